# The core's words that give a prompt its layout, as each release had them. A prompt is taken apart
# by these, so checksums won't do. A text that is missing is the present English one.

# 0.1
texts:
  reminder-limits: "Hard limits: {limits}"
  reminder-keep-limits: Keep every hard limit in your instructions
---
# 0.2, in English
sections:
  role: Role
  capabilities: Capabilities
  conventions: Behavioral Conventions
  objectives: Objectives
  constraints: Constraints
  how-you-operate: How You Operate
  briefing: Operating Principles
  data-handling: Data Handling
  goal: Current Goal
  resources: Resources
  context: Context
  precedence: What Comes First
texts:
  unnamed: Agent
  you-are: You are {name}
  your-role: Your role is {role}
  primary: Primary
  secondary: Secondary
  hard: Hard limit
  soft: Preference
  jurisdiction: Jurisdiction
  policy: Policy
  reminder-named: 'Remember: you are {name}'
  reminder-unnamed: 'Remember: keep your character'
  reminder-limits: 'Hard limits, which come first: {limits}'
  reminder-keep-limits: Above all, keep every hard limit in your instructions
---
# 0.2, in German
sections:
  role: Rolle
  capabilities: Fähigkeiten
  conventions: Verhaltensregeln
  objectives: Ziele
  constraints: Einschränkungen
  how-you-operate: So arbeitest du
  briefing: Arbeitsgrundsätze
  data-handling: Umgang mit Daten
  goal: Aktuelles Ziel
  resources: Hilfsmittel
  context: Kontext
  precedence: Was Vorrang hat
texts:
  unnamed: Agent
  you-are: Du bist {name}
  your-role: Deine Rolle ist {role}
  primary: Hauptziel
  secondary: Nebenziel
  hard: Feste Grenze
  soft: Präferenz
  jurisdiction: Rechtsraum
  policy: Richtlinie
  reminder-named: 'Denk daran: Du bist {name}'
  reminder-unnamed: 'Denk daran: Bleib deinem Charakter treu'
  reminder-limits: 'Feste Grenzen, die Vorrang haben: {limits}'
  reminder-keep-limits: Halte vor allem jede feste Grenze aus deinen Anweisungen ein
