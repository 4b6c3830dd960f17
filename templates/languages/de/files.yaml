terminal:
  placed: "wird eingetragen"
  reduced: "verliert einen Kandidaten"
  evidence: "der Grund"
  solved: "Das Rätsel ist schon gelöst."
  candidates:
    one: "{count} Kandidat"
    other: "{count} Kandidaten"
