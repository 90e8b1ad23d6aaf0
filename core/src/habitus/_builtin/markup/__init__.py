"""Editing users' text as text: our `blocks` in their Markdown, and values in their YAML.

Nothing here touches a file, so a format can spell its output without importing `writing`. Like
that plugin, it has no hooks.
"""
