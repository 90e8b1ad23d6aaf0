"""The kernel's rules that import-linter can't see."""

import ast
from pathlib import Path

import habitus

CORE = Path(habitus.__file__).parent


def parts(file, kind):
    return [node for node in ast.walk(ast.parse(file.read_text("utf-8"))) if isinstance(node, kind)]


def is_private(name):
    # A named tuple's methods are public. Their underscore only keeps them apart from its fields.
    public = ("_replace", "_asdict", "_fields")
    return name.startswith("_") and not name.endswith("__") and name not in public


def test_no_module_reads_or_imports_anothers_private_names():
    strays = []
    for file in CORE.rglob("*.py"):
        attributes = parts(file, ast.Attribute)
        own = {node.attr for node in attributes if ast.unparse(node.value) in ("self", "cls")}
        own |= {node.name for node in parts(file, ast.FunctionDef)}
        own |= {ast.unparse(node.target) for node in parts(file, ast.AnnAssign)}
        used = {node.attr for node in attributes} - own
        used |= {alias.name for node in parts(file, ast.ImportFrom) for alias in node.names}
        strays += [f"{file.name}: {name}" for name in used if is_private(name)]
    assert strays == []


def test_the_hooks_import_nothing_from_above_even_for_types():
    modules = {node.module for node in parts(CORE / "_plugins/hooks.py", ast.ImportFrom)}
    assert {name for name in modules if name.startswith("habitus")} == {"habitus._plugins.records"}
