#!/bin/bash
# Has Claude Code, OpenCode and Gemini CLI load what Habitus exports, with no network.
# It needs Linux and npm, and installs 600 MB, so pytest doesn't run it.
# To use tools that are installed already, set TOOLS to the folder that holds their node_modules.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tools=${TOOLS:-$work}
[ -d "$tools/node_modules" ] ||
    npm install --silent --prefix "$tools" @anthropic-ai/claude-code opencode-ai @google/gemini-cli

mkdir "$work/home" "$work/project"
cd "$work/project"
for tool in claude opencode gemini; do
    options=(--format "$tool-agent" --out ".$tool/agents")
    habitus render "$root/examples/team.yaml" "${options[@]}" 2>/dev/null
    habitus render "$root/tests/frameworks/data/hand-written-agent.md" ISTJ "${options[@]}" 2>/dev/null
done

offline() {
    env -i HOME="$work/home" PATH="$tools/node_modules/.bin:$PATH" unshare -rn "$@" </dev/null 2>&1
}

expect_all() {
    for agent in architect reviewer liaison operator scout code-reviewer; do
        grep -qE "(^|[ ,])$agent($|[ ,])" <<<"$2" || { echo "$1 doesn't list $agent: $2"; exit 1; }
    done
    echo "$1 lists all six agents."
}

# Asked for an agent that it lacks, Claude Code names those that it has.
expect_all "Claude Code" "$(offline claude --print --agent none hello || true)"
expect_all OpenCode "$(offline opencode agent list)"
loader=$(grep -l '^  parseAgentMarkdown,' "$tools"/node_modules/@google/gemini-cli/bundle/chunk-*.js | head -1)
expect_all "Gemini CLI" "$(offline node --input-type=module --eval "
    const found = await (await import('$loader')).loadAgentsFromDirectory('.gemini/agents');
    console.log(found.errors.length ? found.errors : found.agents.map((a) => a.name).join(' '));
    process.exit();")"
