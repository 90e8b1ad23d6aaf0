"""What differs between the tools that keep one agent in one file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import attrs


@attrs.frozen(kw_only=True)
class Dialect:
    """One tool's agent file.

    Attributes:
        format: The value of ``--format`` and ``--from``.
        tool: The tool's name, for messages.
        suffix: How its files end.
        syntax: Whether settings are front matter above the prose, or TOML around it.
        folders: Where the tool looks, if that is all that tells its files from another's.
        name_key: What the key ``name`` holds. Unless that is the id, the file's name is the id.
        digits: Whether a name may hold digits; if not, they are spelt out.
        restricting: The settings that limit what the agent may use or do.
        choosing_tools: Those of them that say which tools it has.
        longest: The most characters of prose that the tool accepts.
        subfolders: Whether it reads them, has them as part of an agent's id, or skips them.
        keys: If it rejects unknown settings, those that it knows.
        kinds: The settings that must be a list or a mapping.
        inputs: If it fills in ``${WORD}`` and fails on an unknown one, the words that it knows.
        reserved: The ids of its own agents, which a file of that name overrides.
        defaults: The settings that a new file needs.
    """

    format: str
    tool: str
    suffix: str = ".md"
    syntax: Literal["front matter", "toml"] = "front matter"
    folders: tuple[str, ...] = ()
    name_key: Literal["id", "display name", "nothing"] = "id"
    digits: bool = True
    restricting: tuple[str, ...] = ("tools",)
    choosing_tools: tuple[str, ...] = ("tools",)
    longest: int | None = None
    subfolders: Literal["read", "in the id", "skipped"] = "read"
    keys: tuple[str, ...] = ()
    kinds: Mapping[str, type] = attrs.field(factory=dict, hash=False)
    inputs: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    defaults: Mapping[str, str] = attrs.field(factory=dict, hash=False)

    def below_folder(self, file: str) -> str | None:
        """Return a file's path from the tool's folder, if it is in one."""
        path = Path(os.path.abspath(file)).as_posix()
        ends = [
            path.lower().rfind(f"/{f}/") + len(f) + 2
            for f in self.folders
            if f"/{f}/" in path.lower()
        ]
        return path[max(ends) :] if ends else None


DIALECTS = {
    dialect.format: dialect
    for dialect in (
        Dialect(
            format="claude-agent",
            tool="Claude Code",
            folders=(".claude/agents",),
            digits=False,
            restricting=("tools", "disallowedTools", "permissionMode", "hooks"),
            choosing_tools=("tools", "disallowedTools"),
        ),
        Dialect(
            format="copilot-agent",
            tool="Copilot",
            suffix=".agent.md",
            folders=(".github/agents", ".copilot/agents"),
            name_key="display name",
            longest=30_000,
        ),
        Dialect(
            format="gemini-agent",
            tool="Gemini CLI",
            folders=(".gemini/agents",),
            subfolders="skipped",
            keys=(
                *("kind", "name", "description", "display_name", "tools", "mcp_servers", "model"),
                *("temperature", "max_turns", "timeout_mins"),
                *("agent_card_url", "agent_card_json", "auth"),  # These are a remote agent's.
            ),
            kinds={"tools": list},
            inputs=("query", "today", "cliVersion", "activeModel"),
        ),
        Dialect(
            format="opencode-agent",
            tool="OpenCode",
            folders=(".opencode/agents", ".opencode/agent", "opencode/agents", "opencode/agent"),
            name_key="nothing",
            restricting=("tools", "permission", "permissions"),
            choosing_tools=("tools", "permission", "permissions"),
            subfolders="in the id",
            kinds={"tools": dict, "permission": dict, "permissions": list},
            reserved=("build", "plan", "general", "explore", "title", "summary", "compaction"),
            # Only an agent with this mode, or "subagent", is sure to be handed tasks.
            defaults={"mode": "all"},
        ),
        Dialect(
            format="codex-agent",
            tool="Codex",
            suffix=".toml",
            syntax="toml",
            restricting=("sandbox_mode", "approval_policy", "web_search", "tools", "features"),
            choosing_tools=("sandbox_mode", "tools"),
        ),
    )
}


def dialect_of(file: str) -> Dialect:
    """Return the tool that a file's ending and folder point to, as its readers' records do."""
    ending = [d for d in DIALECTS.values() if d.suffix != ".md" and file.lower().endswith(d.suffix)]
    inside = [d for d in DIALECTS.values() if d.below_folder(file)]
    return next(iter(ending + inside), DIALECTS["claude-agent"])
