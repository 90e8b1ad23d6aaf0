"""What differs between the tools that keep one agent in one file."""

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
        Dialect(format="gemini-agent", tool="Gemini CLI", folders=(".gemini/agents",)),
        Dialect(
            format="opencode-agent",
            tool="OpenCode",
            folders=(".opencode/agents", ".opencode/agent", "opencode/agents", "opencode/agent"),
            name_key="nothing",
            restricting=("tools", "permission"),
            choosing_tools=("tools", "permission"),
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
