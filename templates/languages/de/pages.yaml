language:
  code: de
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: n = 1

level:
  beginner: Einsteiger
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  extreme: Extrem

variant:
  classic: Sudoku
  x: X-Sudoku
  windoku: Windoku
  jigsaw: Chaos-Sudoku
  killer: Killer-Sudoku
  samurai: Samurai-Sudoku

book:
  sized: "{variant} {size}×{size}"
  title:
    beginner: "{kind} für Einsteiger"
    easy: "{kind} – leicht"
    medium: "{kind} – mittel"
    hard: "{kind} – schwer"
    expert: "{kind} für Experten"
    extreme: "{kind} – extrem"
  mixed_title: Sudoku-Sammlung
  puzzles: "{count} Rätsel"
  puzzles_with_solutions: {one: "{count} Rätsel mit Lösung", other: "{count} Rätsel mit Lösungen"}
  section: "{kind}: {level}"
  level_range: "{low} bis {high}"
  range: "{first}–{last}"
  contents: Inhalt
  numbered: "Rätsel {numbers}"
  solutions: Lösungen
  solutions_of: "{title}: Lösungen"
  owner: Dieses Buch gehört
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Jedes Rätsel in diesem Buch hat genau eine Lösung.
  made_with: Erstellt mit gridpress.
  blank_grids: Leere Gitter
  notes: Notizen
  log: {title: Rätseltagebuch, number: Nr., date: Datum, time: Zeit}

caption:
  puzzle: "Rätsel {number}"
  answer: "Lösung auf Seite {page}"
  answer_short: "Lösung S. {page}"
  key: "Lösungsteil, Seite {page}"
  key_short: "Lösungsteil S. {page}"
  back: "Rätsel auf Seite {page}"
  back_short: "S. {page}"
  clues: {one: "{count} Vorgabe", other: "{count} Vorgaben"}
  time: "Richtzeit {count} Min."
  joint: " · "

opener:
  part: "Teil {number}"
  needs:
    naked-singles: "Es gibt immer ein Feld, in das nur eine Ziffer passt. Trag sie ein, und das nächste ergibt sich."
    scanning: "Genaues Hinsehen genügt. Wähle eine Ziffer und suche den einzigen Platz, der ihr noch bleibt."
    singles: "Jeder Schritt bringt sofort eine Ziffer: Sie hat nur noch einen Platz, oder ins Feld passt keine andere."
    sums: "Beginne bei den Summen. Überlege, welche Ziffern einen Käfig füllen können, und setze sie nacheinander."
    look-ahead: "Meist geht es Ziffer für Ziffer voran, doch ab und zu musst du einen Schritt vorausdenken."
    locked-candidates: "Notizen zahlen sich aus. Suche Ziffern, denen nur wenige Felder bleiben, und streiche sie anderswo."
    subsets: "Mach dir Notizen. Rechne mit Paaren und Drillingen, die ihre Felder für andere Ziffern sperren."
    patterns: "Notiere alle Kandidaten. Die schwersten Schritte sind Muster, die sich über das ganze Gitter ziehen."
    chains: "Notiere alle Kandidaten und lass dir Zeit. Die schwersten Schritte sind Ketten aus „wenn, dann“."
    beyond: "Manche dieser Rätsel sind so schwer, dass du vielleicht eine Ziffer ausprobieren musst."
  no_guessing: Raten musst du nie.
  by_clues: Diese Stufe richtet sich nach der Zahl der Vorgaben.
  mixed: Die Stufen sind hier gemischt. Das verlangen die schwersten Rätsel von dir.
  practises: "Technik zum Üben: {technique}."
  hardest: "Schwerste Schritte: {techniques}."
  comma: ", "
  puzzles: Rätsel
  clues: Vorgaben
  minutes: {one: Minute, other: Minuten}
