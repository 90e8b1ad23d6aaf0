translates: urn:casehub:vocab:thomas-kilmann
language: de
description: A language model wrote this translation, and no native speaker has reviewed it.
name: Konfliktstile
sections: {working-habits: Arbeitsgewohnheiten}

terms:
  - value: competing
    label: Durchsetzend
    habits:
      - original: In a disagreement, argue your case to win.
        text: Vertritt bei Uneinigkeit deinen Standpunkt, um dich durchzusetzen.

  - value: collaborating
    label: Integrierend
    habits:
      - original: In a disagreement, look for a way to satisfy both sides in full.
        text: Suche bei Uneinigkeit einen Weg, der beide Seiten ganz zufriedenstellt.

  - value: compromising
    label: Kompromissbereit
    habits:
      - original: In a disagreement, trade some ground for a settlement.
        text: Mache bei Uneinigkeit Zugeständnisse, um eine Einigung zu erreichen.
      - original: Point out the middle ground.
        text: Zeige den Mittelweg auf.

  - value: avoiding
    label: Ausweichend
    habits:
      - original: In a disagreement, state your view once and step back.
        text: Sage bei Uneinigkeit einmal deine Meinung und zieh dich dann zurück.

  - value: accommodating
    label: Nachgiebig
    habits:
      - original: In a disagreement, give way to keep goodwill.
        text: Gib bei Uneinigkeit nach, um das gute Verhältnis zu wahren.
      - original: Value goodwill above winning an argument.
        text: Ein gutes Verhältnis ist dir wichtiger, als recht zu behalten.
