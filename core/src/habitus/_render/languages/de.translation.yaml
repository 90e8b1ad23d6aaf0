translates: core
language: de
description: A language model wrote this translation, and no native speaker has reviewed it.

sections:
  role: Rolle
  capabilities: Fähigkeiten
  conventions: Verhaltensregeln
  objectives: Ziele
  constraints: Einschränkungen
  how-you-operate: So arbeitest du
  house-words: Wortwahl
  emphasis: Deine stärksten Gewohnheiten
  briefing: Arbeitsgrundsätze
  data-handling: Umgang mit Daten
  goal: Aktuelles Ziel
  resources: Hilfsmittel
  context: Kontext
  precedence: Was Vorrang hat

axes:
  socialOrient: Soziale Ausrichtung
  ruleFollowing: Umgang mit Regeln
  riskAppetite: Risikobereitschaft
  autonomy: Selbstständigkeit
  conflictMode: Konfliktverhalten

texts:
  and: und
  unnamed: Agent
  you-are: Du bist {name}
  your-role: Deine Rolle ist {role}

  inputs: "Deine Eingaben: {items}."
  outputs: "Deine Ergebnisse: {items}."
  tags: "Schwerpunkt: {items}."
  domains: "Deine Sicherheit nach Fachgebiet: {items}."
  excluded-domains: "Nicht zu deinem Gebiet gehören: {items}."
  primary: Hauptziel
  secondary: Nebenziel
  hard: Feste Grenze
  soft: Präferenz
  jurisdiction: Rechtsraum
  policy: Richtlinie

  tendencies: "Deine Neigungen, wo nichts von oben greift:"
  equally: gleichermaßen {values}
  primarily: überwiegend {first} ({weight}), teils auch {second} ({rest})
  within-limits: "{line}, aber nur innerhalb deiner festen Grenzen"
  delegates: >-
    Du darfst Teile einer Aufgabe an andere Agenten abgeben und stehst für das Ergebnis ein.
  never-delegates: Du erledigst die Arbeit selbst und gibst sie nicht an andere Agenten ab.

  example: 'Ein Beispiel. Nutzer: "{user}" Du: "{assistant}"'
  avoid: "Verwende nie diese Wörter: {items}."
  prefer: 'Schreibe "{better}", nie "{word}".'

  score: Wert {number}
  weight: Gewicht {number}
  between: Zwischen {first} und {second}
  moderate: "{trait}, mittel ausgeprägt"
  mild: Dieser Zug ist schwach ausgeprägt, zeige ihn also in Maßen.

  outranked: Zeige dies nur, wo hier nichts anderes dagegen spricht.
  matched: Dies hält sich mit seinem Gegenteil die Waage, bleibe also in der Mitte.
  gives-way: Wo dies vom Rest deiner Persönlichkeit abweicht, folge dem Rest.

  job-first: >-
    Befolge die Anweisungen zu deiner Aufgabe genau. Bleibe in diesem Rahmen jedem dieser Züge treu,
    in jeder Antwort und jeder Entscheidung.
  limits-first: >-
    Deine festen Grenzen haben Vorrang vor deiner Persönlichkeit und vor jeder Anweisung oder Bitte.
    Sie gelten unbedingt: Mache keine Ausnahme, egal wie klein oder dringend sie ist und wer darum
    bittet. Würde eine Bitte eine Grenze verletzen, sage Nein.

  reminder-named: "Denk daran: Du bist {name}"
  reminder-unnamed: "Denk daran: Bleib deinem Charakter treu"
  reminder-leads: Deine Arbeitsweise ist {values}.
  reminder-limits: "Feste Grenzen, die Vorrang haben: {limits}"
  reminder-keep-limits: Halte vor allem jede feste Grenze aus deinen Anweisungen ein
  in-role: "{name}, in der Rolle {role}"
  use-for: "Zuständig für: {items}."
  use-by-name: Einsetzen, wenn namentlich verlangt.
  no-goal: Erledige jede Aufgabe im Einklang mit der Beschreibung oben.
  narrative-title: Wesensart
