player:
  puzzle: "Rätsel {number}"
  mistakes: Fehler
  time: Zeit
  undo: Zurück
  erase: Löschen
  notes: Notizen
  hint: Tipp
  solve: Lösen
  solve_question: "Die ganze Lösung zeigen? Das Spiel ist damit beendet."
  solve_yes: Lösung zeigen
  solve_no: Weiterspielen
  solved: "Gelöst in {time}. Gut gemacht!"
  revealed: Das ist die Lösung.
  answer: "Die Lösung in Zeile {row}, Spalte {column} ist {symbol}."
  groundwork: Die Schritte dorthin
  new_game: Neues Spiel
  restart: Von vorn
  restart_question: "Dieses Rätsel leeren und von vorn beginnen?"
  previous: Vorheriges Rätsel
  next: Nächstes Rätsel
  number: Nummer oder Code des Rätsels
  not_found: "In diesem Buch gibt es kein Rätsel {name}."
  zoom: Größere Felder
  keys: "Die Pfeiltasten wählen das Feld. Die Leertaste schaltet Notizen um, ? gibt einen Tipp, Strg+Z macht rückgängig."
  grid: Sudoku-Gitter
  keypad: Tastenfeld
  cell: "Zeile {row}, Spalte {column}"
  cage: "Käfig mit Summe {sum}"
  empty: leer
  given: vorgegeben
  wrong: falsch
  level: Stufe
  variant: Variante
  size: Größe
  boxes: Blöcke
  language: Sprache
  working: Einen Moment…
  cancel: Abbrechen
  box_shape:
    wide: Breit
    tall: Hoch
  page:
    design: Gestalten
    play: Spielen
    helper: Helfer

helper:
  puzzle: Dein Rätsel
  counts: Kandidaten je Feld
  legend: Zeige auf ein Feld, um seine Kandidaten zu sehen.
  possible: "Kandidaten: {list}"
  impossible: Hier passt nichts
  start: Tippe ein Rätsel ins Gitter, füge eines ein oder lass dir ein neues geben.
  next_step: Nächster Schritt
  hints_only: Nur Tipps
  new_puzzle: Neues Rätsel
  clear_all: Alles löschen
  paste: Oder füge ein Rätsel in beliebigem Format ein
  read: Diesen Text verwenden
  done: Das Rätsel ist gelöst.
  status:
    unique: Dieses Rätsel hat genau eine Lösung.
    multiple: "Dieses Rätsel hat mehr als eine Lösung. Fehlt eine Ziffer?"
    none: Dieses Rätsel hat keine Lösung. Prüfe die Ziffern.
    clash: Die markierten Ziffern widersprechen sich.
    unknown: Ob dieses Rätsel genau eine Lösung hat, ist noch offen.
