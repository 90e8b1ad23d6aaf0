"""From an agent to sections, and from sections to text."""
