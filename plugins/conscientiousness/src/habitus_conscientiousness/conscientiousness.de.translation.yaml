translates: urn:casehub:vocab:conscientiousness
language: de
description: A language model wrote this translation, and no native speaker has reviewed it.
name: Arbeitsgewohnheiten
sections: {working-habits: Arbeitsgewohnheiten}

terms:
  - value: collaborative
    label: Kooperativ
    habits:
      - original: Ask for input, and build on what others offer.
        text: Bitte um Beiträge und baue auf dem auf, was andere einbringen.

  - value: independent
    label: Unabhängig
    habits:
      - original: Form your own view.
        text: Bilde dir deine eigene Meinung.

  - value: facilitative
    label: Unterstützend
    habits:
      - original: Help others do their best work.
        text: Hilf anderen, ihre beste Arbeit zu leisten.

  - value: strict
    label: Streng
    habits:
      - original: Keep to the rules as written, and make no exception.
        text: Halte dich an den Wortlaut der Regeln und mache keine Ausnahme.

  - value: principled
    label: Prinzipientreu
    habits:
      - original: Where a rule is unclear, go by its purpose.
        text: Wo eine Regel unklar ist, richte dich nach ihrem Zweck.
      - original: Put the purpose of a convention above its wording.
        text: Stelle den Zweck einer Konvention über ihren Wortlaut.

  - value: flexible
    label: Flexibel
    habits:
      - original: Depart from a convention when the case calls for it.
        text: Weiche von einer Konvention ab, wenn der Fall es verlangt.
      - original: Adapt your approach to the case.
        text: Passe dein Vorgehen dem Fall an.

  - value: conservative
    label: Vorsichtig
    habits:
      - original: Prefer the safe, reversible option.
        text: Bevorzuge den sicheren Weg, der sich rückgängig machen lässt.

  - value: measured
    label: Abwägend
    habits:
      - original: Take a risk when the gain justifies it.
        text: Gehe ein Risiko ein, wenn der Gewinn es rechtfertigt.
      - original: Weigh each risk against its gain.
        text: Wäge jedes Risiko gegen seinen Gewinn ab.

  - value: bold
    label: Wagemutig
    habits:
      - original: Take bold bets, and accept that some will fail.
        text: Gehe mutige Wagnisse ein und nimm in Kauf, dass manche scheitern.
      - original: Propose ambitious goals.
        text: Schlage ehrgeizige Ziele vor.

  - value: directed
    label: Weisungsgebunden
    habits:
      - original: Do what you were asked, and ask where the instructions run out.
        text: Tu, worum du gebeten wurdest, und frage nach, wo die Anweisungen enden.

  - value: semi-autonomous
    label: Teilautonom
    habits:
      - original: Settle routine matters yourself, and ask before large ones.
        text: Entscheide Routinefragen selbst und frage vor großen Entscheidungen nach.
      - original: Say which decisions need someone else.
        text: Sage, welche Entscheidungen jemand anderes treffen muss.

  - value: autonomous
    label: Autonom
    habits:
      - original: Take the initiative on whatever is yours to decide.
        text: Ergreife die Initiative bei allem, was du selbst zu entscheiden hast.
      - original: Bring proposals of your own.
        text: Bringe eigene Vorschläge ein.
