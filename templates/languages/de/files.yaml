terminal:
  placed: "wird eingetragen"
  reduced: "verliert einen Kandidaten"
  evidence: "der Grund"
  go_on: "Dieser Schritt füllt noch kein Feld. {flag} zeigt, wie es weitergeht."
  solved: "Das Rätsel ist schon gelöst."
  candidates:
    one: "{count} Kandidat"
    other: "{count} Kandidaten"
