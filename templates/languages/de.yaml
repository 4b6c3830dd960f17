# A model-written translation of en.yaml, whose comments explain each text.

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
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Vergleichs-Sudoku
  odd-even: Gerade-Ungerade-Sudoku
  consecutive: Nachbar-Sudoku
  kropki: Kropki-Sudoku
  thermo: Thermo-Sudoku
  anti-knight: Anti-Springer-Sudoku
  killer+x: Killer-X-Sudoku
  killer+jigsaw: Killer-Chaos-Sudoku
  jigsaw+x: Chaos-X-Sudoku
  thermo+anti-knight: Anti-Springer-Thermo-Sudoku

book:
  volume: "Band {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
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
  inside: Das steckt drin
  notes: Notizen
  log: {title: Rätseltagebuch, number: Nr., date: Datum, time: Zeit}

caption:
  puzzle: "Rätsel {number}"
  answer: "Lösung auf Seite {page}"
  answer_short: "Lösung S. {page}"
  key: "Lösungsteil, Seite {page}"
  key_short: "Lösungsteil S. {page}"
  next_page: "Lösung auf der nächsten Seite"
  next_page_short: "Siehe nächste Seite"
  next_time: "Lösung folgt"
  solution_of: "Lösung {number}"
  solution_of_date: "Lösung vom {date}"
  back: "Rätsel auf Seite {page}"
  back_short: "S. {page}"
  clues: {one: "{count} Vorgabe", other: "{count} Vorgaben"}
  time: "Richtzeit {count} Min."
  joint: " · "

date:
  full: "{weekday}, {day}. {month} {year}"
  weekday: "{weekday}, {day}. {month}"
  day: "{day}. {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day}. {month}"
  short_with_year: "{day}. {month} {year}"
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni,
    7: Juli, 8: August, 9: September, 10: Oktober, 11: November, 12: Dezember}
  short_months: {1: Jan., 2: Feb., 3: März, 4: Apr., 5: Mai, 6: Juni,
    7: Juli, 8: Aug., 9: Sept., 10: Okt., 11: Nov., 12: Dez.}
  weekdays: {1: Montag, 2: Dienstag, 3: Mittwoch, 4: Donnerstag, 5: Freitag, 6: Samstag, 7: Sonntag}
  short_weekdays: {1: Mo, 2: Di, 3: Mi, 4: Do, 5: Fr, 6: Sa, 7: So}

buttons:
  index: "Übersicht"
  puzzle: "Rätsel"
  hint: "Tipp"
  solution: "Lösung"

opener:
  part: "Teil {number}"
  needs:
    naked-singles: "Es gibt immer ein Feld, in das nur eine Ziffer passt. Trag sie ein, und das nächste ergibt sich."
    scanning: "Genaues Hinsehen genügt. Wähle eine Ziffer und suche den einzigen Platz, der ihr noch bleibt."
    singles: "Jeder Schritt bringt sofort eine Ziffer: Sie hat nur noch einen Platz, oder ins Feld passt keine andere."
    marks: "Beginne dort, wo eine Markierung an eine Ziffer grenzt, und folge den Markierungen von Feld zu Feld. Auch eine fehlende Markierung verrät etwas."
    parity: "Setze eine Ziffer nach der anderen. Übergehe bei ungeraden Ziffern die grauen Quadrate und bei geraden die grauen Kreise."
    less: "Beginne bei den Zeichen. Suche die Plätze der kleinsten und der größten Ziffer, und folge den längsten Ketten."
    thermo: "Beginne bei den längsten Thermometern. Kleine Ziffern gehören in die Nähe der Kugel, große in die Nähe der Spitze."
    sums: "Beginne bei den Summen. Überlege, welche Ziffern einen Käfig füllen können, und setze sie nacheinander."
    targets: "Beginne mit den Käfigen, in die nur wenige Ziffern passen. Notiere, was jeder enthalten kann, und setze die Ziffern nacheinander."
    look-ahead: "Meist geht es Ziffer für Ziffer voran, doch ab und zu musst du einen Schritt vorausdenken."
    locked-candidates: "Notizen zahlen sich aus. Suche Ziffern, denen nur wenige Felder bleiben, und streiche sie anderswo."
    subsets: "Mach dir Notizen. Rechne mit Paaren und Dreiern, die ihre Felder für andere Ziffern sperren."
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

phrase:
  cell: "Z{row}S{column}"
  named: "„{name}“"
  comma: "{first}, {last}"
  and: "{first} und {last}"
  or: "{first} oder {last}"
  notation: "Felder heißen nach Zeile und Spalte: {cell} ist das Feld in Zeile 2, Spalte 3."
  box_numbers: "Die Blöcke sind von links nach rechts nummeriert, oben beginnend."

house:
  row: "Zeile {number}"
  column: "Spalte {number}"
  box: "Block {number}"
  window: "Fenster {number}"
  region: "der Region von {cell}"
  cage: "dem Käfig von {cell}"
  falling_diagonal: "der fallenden Diagonale"
  rising_diagonal: "der steigenden Diagonale"
  box_at: "dem Block von {cell}"
  row_part: "Zeile {number} (Spalten {first} bis {last})"
  column_part: "Spalte {number} (Zeilen {first} bis {last})"

symbol:
  circle: "Kreis"
  triangle: "Dreieck"
  square: "Quadrat"
  star: "Stern"
  heart: "Herz"
  moon: "Mond"
  cross: "Kreuz"
  diamond: "Raute"
  spiral: "Spirale"
  arrow: "Pfeil"
  lightning: "Blitz"
  cloud: "Wolke"
  cat: "Katze"
  fish: "Fisch"
  house: "Haus"
  flower: "Blume"
  apple: "Apfel"
  car: "Auto"
  tree: "Baum"
  sun: "Sonne"
  boat: "Boot"
  butterfly: "Schmetterling"
  umbrella: "Schirm"
  snail: "Schnecke"
  elephant: "Elefant"
  duck: "Ente"
  rabbit: "Hase"
  turtle: "Schildkröte"
  giraffe: "Giraffe"
  owl: "Eule"
  dog: "Hund"
  crab: "Krabbe"
  snake: "Schlange"
  banana: "Banane"
  ice-cream: "Eis"
  cherries: "Kirschen"
  cheese: "Käse"
  carrot: "Karotte"
  egg: "Ei"
  grapes: "Trauben"
  bread: "Brot"
  cupcake: "Muffin"
  bus: "Bus"
  plane: "Flugzeug"
  bicycle: "Fahrrad"
  ship: "Schiff"
  rocket: "Rakete"
  train: "Zug"
  helicopter: "Hubschrauber"
  tractor: "Traktor"
  balloon: "Ballon"
  numbered: "Bild {number}"

rules:
  title: "So wird gespielt"
  goal: "Einige Felder sind schon ausgefüllt. Die übrigen werden so gefüllt, dass alle diese Regeln gelten."
  goal_bare: "Die Felder werden so gefüllt, dass alle diese Regeln gelten."
  house: "In {house} steht {each} genau einmal."
  cages: "Die Ziffern in einem gestrichelten Käfig sind alle verschieden und ergeben zusammen die kleine Zahl in seiner Ecke."
  grids: "Fünf Gitter überlappen sich. Für jedes gelten die Regeln, und ein gemeinsamer Block zählt für beide."
  promise: "Jedes Rätsel hat genau eine Lösung."
  brief: "Fülle das Gitter so aus, dass {each} in {houses} genau einmal vorkommt."
  brief_cages: "Fülle das Gitter so aus, dass {each} in {houses} genau einmal vorkommt und die Ziffern jedes gestrichelten Käfigs verschieden sind und zusammen seine kleine Zahl ergeben."
  targets: "Die Ziffern in jedem fett umrandeten Käfig ergeben die Zahl in seiner Ecke. Das Zeichen sagt, wie: {signs}. Eine Zahl ohne Zeichen ist die Ziffer des Feldes. Im Käfig darf sich eine Ziffer wiederholen, in einer Zeile oder Spalte nicht."
  brief_targets: "Fülle das Gitter so aus, dass {each} in {houses} genau einmal vorkommt und die Ziffern jedes Käfigs mit seinem Zeichen seine kleine Zahl ergeben: {signs}. Eine Zahl ohne Zeichen ist die Ziffer des Feldes. Im Käfig darf sich eine Ziffer wiederholen, in einer Zeile oder Spalte nicht."
  sign:
    sum: "+ für die Summe"
    difference: "− für die größere minus die kleinere"
    product: "× für das Produkt"
    quotient: "÷ für die größere geteilt durch die kleinere"
  brief_grids: "Fülle die fünf überlappenden Gitter so aus, dass {each} in {houses} jedes Gitters genau einmal vorkommt."
  word: "Stehen unter einem Gitter Buchstaben, wird es mit diesen gefüllt. Die umrahmten Felder ergeben dann ein Wort."
  brief_word: "Die umrahmten Felder ergeben ein Wort."
  odd: "In einem Feld mit grauem Kreis steht eine ungerade Ziffer."
  even: "In einem Feld mit grauem Quadrat steht eine gerade Ziffer. In den übrigen Feldern ist beides möglich."
  bar: "Zwei Ziffern mit einem Balken dazwischen unterscheiden sich um 1, wie 3 und 4."
  no_bar: "Alle Balken sind eingezeichnet: Benachbarte Ziffern ohne Balken unterscheiden sich nie um 1."
  white_dot: "Zwei Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1, wie 4 und 5."
  black_dot: "An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen, wie 3 und 6. Zwischen 1 und 2 kann der Punkt weiß oder schwarz sein."
  no_dot: "Alle Punkte sind eingezeichnet: Benachbarte Ziffern ohne Punkt unterscheiden sich nicht um 1, und keine ist das Doppelte der anderen."
  apart_1_2: "In Feldern, die einen Springerzug auseinanderliegen, zwei Schritte geradeaus und einen zur Seite, steht nie dieselbe Ziffer."
  less: "Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Ziffer und öffnet sich zur größeren."
  thermo: "Auf einem grauen Thermometer steigen die Ziffern von der Kugel bis zur Spitze, in beliebig großen Schritten."
  brief_less: "Fülle das Gitter so aus, dass {each} in {houses} genau einmal vorkommt und jedes Zeichen auf die kleinere Ziffer zeigt."
  brief_thermo: "Fülle das Gitter so aus, dass {each} in {houses} genau einmal vorkommt und die Ziffern auf jedem Thermometer von der Kugel an steigen."
  at_sections: "Hat eine Rätselart eigene Regeln, stehen sie auf der ersten Seite ihres Teils."
  no_boxes: "Hat ein Gitter keine Blöcke, zählen nur seine Zeilen und Spalten."
  first_move: "Ein erster Zug"
  first_scan: "Gesucht ist ein Platz für {digit} in den markierten Feldern. Wo ein Kreuz steht, verbieten es die Regeln."
  first_place: "Also gehört {digit} in das Feld, das übrig bleibt."
  each:
    digit: "jede Ziffer von {first} bis {last}"
    number: "jede Zahl von {first} bis {last}"
    listed: "jedes der Zeichen {symbols}"
    word: "jedes Wort"
    symbol: "jedes Symbol"
    shape: "jede Form"
    picture: "jedes Bild"
    letter: "jeder Buchstabe"
  every:
    row: "jeder Zeile"
    column: "jeder Spalte"
    box: "jedem {rows}×{columns}-Block"
    region: "jeder fett umrandeten Region"
    diagonal: "jeder markierten Diagonale"
    window: "jedem markierten Fenster"

step:
  place: "Also gehört {digit} in {cell}."
  remove: "Also streicht man {removals}."
  removal: "{digits} in {cells}"
  then: "{first}; {last}"
  direct: "Streicht man {removals}, bleibt in {house} nur ein Platz für {digit}."
  last_cell: "In {houses} ist nur noch ein Feld leer, und es fehlt nur {digit}."
  scan: "Gesucht ist ein Platz für {digit} in {houses}. Was schon in {blockers} steht, sperrt alle leeren Felder bis auf eines."
  hidden_single: "In {houses} gibt es nur noch einen Platz für {digit}."
  naked_single: "Für {cell} ist alles außer {digit} ausgeschlossen."
  locked: "In {houses} passt {digit} nur in {any_cell}. Damit scheiden in {cover} alle anderen Plätze aus."
  naked_subset: "In {houses} passen in die Felder {cells} nur {digits}. Diese sind damit vergeben und entfallen für die übrigen Felder."
  hidden_subset: "In {houses} passen {digits} nur in {cells}. Für etwas anderes ist in diesen Feldern kein Platz."
  fish: "In {houses} liegen alle Plätze für {digit} in {covers}. Welche auch stimmen: Jede dieser Linien ist damit versorgt, und ihre übrigen Felder scheiden aus."
  ends: "An einem Ende dieser Kette steht {digit}, also in keinem Feld, das beide Enden sieht."
  hinge: "Das Angelfeld {cell} ist {any_digit}."
  wing: "Ist es {choice}, so steht {digit} in {cell}."
  wing_result: "In jedem Fall landet {digit} in {any_cell}, also in keinem Feld, das sie alle sieht."
  large_wing: "Die Felder {all} teilen sich {digits} und können nichts davon entbehren. Ein Kandidat außerhalb, der ihnen allen eines davon nähme, muss falsch sein."
  rectangle: "Stünden in {cells} nur {digits}, könnten beide die Plätze tauschen, und das Rätsel hätte zwei Lösungen."
  bug: "Ohne die zusätzlichen Kandidaten in {pivots} hätte jedes leere Feld zwei, und jeder käme in jeder Einheit zweimal vor. Eine solche Stellung hat nie genau eine Lösung."
  escape_1: "Nur ein zusätzlicher Kandidat in {pivots} kann das verhindern."
  escape_2: "Um das zu verhindern, muss {extra} in {any_pivot} stehen, also in keinem Feld, das sie alle sieht."
  escape_3: "Um das zu verhindern, muss {extra} in {any_pivot} stehen. In {houses} wirken sie daher wie ein Feld, das mit {partners} eine Gruppe bildet."
  escape_4: "Um das zu verhindern, erhält eines der Felder {pivots} einen zusätzlichen Kandidaten. Das andere erhält {extra}, wofür es in {houses} keinen anderen Platz gibt."
  aligned_pair: "Man probiert alle Belegungen für {pivots}. Es entfällt, was sich widerspricht oder für {any_cell} nichts übrig lässt. Manche Kandidaten kommen danach nicht mehr vor."
  suppose: "Angenommen, {assumption}. Dann gilt der Reihe nach: {claims}."
  is: "{cell} ist {digit}"
  is_not: "{cell} ist nicht {digit}"
  is_in: "{digit} steht in {any_cell}"
  is_not_in: "{digit} steht nicht in {any_cell}"
  also: "Es folgt aber auch: {claims}."
  contradiction: "Das ist ein Widerspruch."
  cycle: "Die Kette ist wieder am Anfang und gilt auch rückwärts. So oder so ist ein Ende jeder schwachen Verbindung wahr."
  cases: "Eine der folgenden Annahmen muss stimmen."
  all_cases: "Jeder Fall endet gleich."
  less: "Laut den Zeichen gilt {chain}."
  thermo: "Auf dem Thermometer gilt {chain}."
  filled_below: "Damit ist {cell} mindestens {digit}."
  filled_above: "Damit ist {cell} höchstens {digit}."
  open_below: "Da {end} mindestens {start} ist, ist {cell} mindestens {digit}."
  open_above: "Da {end} höchstens {start} ist, ist {cell} höchstens {digit}."
  look_for: "Gesucht ist ein Platz für {digit} in {houses}."
  ruled_out: "Für {cells} ist die Ziffer schon ausgeschlossen."
  closed_below: "Für {cells} ist sie zu klein, denn es gilt {chains}."
  closed_above: "Für {cells} ist sie zu groß, denn es gilt {chains}."
  shutout_places: "In {houses} bleiben für {digit} nur {cells}."
  shutout_all: "Wäre {cell} {extra}, würden die Zeichen {digit} an jedem dieser Plätze ausschließen."
  shutout_some: "Wäre {cell} {extra}, würden die Zeichen {digit} für {pivots} ausschließen, und auch in {partners} ginge es nicht."
  shutout_none: "Dann bliebe für {digit} kein Platz."
  fork_below: "Laut den Zeichen ist {cell} größer als {cells}. Diese liegen in {houses} und sind daher verschieden, also mindestens {digits}."
  fork_above: "Laut den Zeichen ist {cell} kleiner als {cells}. Diese liegen in {houses} und sind daher verschieden, also höchstens {digits}."
  cage: "Die Ziffern in {cage} sind verschieden und ergeben {sum}."
  combination_2: "In den passenden Kombinationen kommen nur {digits} vor."
  combination_3: "Mit den Kandidaten dieser Felder passen nur noch wenige Kombinationen."
  combination_4: "Jede passende Kombination enthält {extra}; das entfällt also in Feldern, die alle Plätze dafür im Käfig sehen."
  combination_5: "In {houses} passt {extra} nur in diesen Käfig und gehört daher zur Kombination."
  innies: "Die Ziffern in {houses} ergeben {total}. Davon zieht man die Käfige ab, die darin liegen, und alle anderen bekannten Ziffern."
  outies: "Die Ziffern in {houses} ergeben {total}. Das zieht man von der Summe der Käfige ab, die sie bedecken, ebenso die bekannten Ziffern, die herausragen."
  rest_one: "Es bleibt {sum} für {cells}."
  rest: "Es bleibt {sum} für {cells} zusammen."
  target:
    alone: "In {cage} liegt nur ein Feld, und seine Zahl ist {target}."
    sum: "Die Ziffern in {cage} haben die Summe {target}."
    difference: "Die beiden Ziffern in {cage} haben die Differenz {target}."
    product: "Die Ziffern in {cage} haben das Produkt {target}."
    quotient: "In {cage} ist eine Ziffer das {target}-Fache der anderen."
    ways: "Das geht nur mit {ways}."
    fitting_ways: "Mit dem, was in seinen Feldern noch möglich ist, geht das nur mit {ways}."
    many_ways: "Dafür kommen in seinen leeren Feldern nur {digits} in Frage."
    many_fitting_ways: "Probiert man jeden Kandidaten von {cells}, so können bei einigen die anderen Felder den Rest nicht liefern."
    exact_total: "Die Ziffern in {houses} ergeben {total}. Die bekannten Ziffern und die anderen Käfige ergeben dort {known}."
    claims: "In jedem Fall steht {digit} in {any_cell} und daher sonst nirgends in {houses}."
    needed: "In {houses} passt {digit} nur in diesen Käfig, also zählen nur die Belegungen, die das leisten."
    total: "Die Ziffern in {houses} ergeben {total}. Davon zieht man die bekannten ab und das, was die anderen Käfige dort ergeben können."
    rest_one: "Von den Kandidaten bleibt {sums} für {cells}."
    rest: "Von den möglichen Summen für {cells} bleibt {sums}."
  trial: "Hier hilft kein Muster, also probiert man die Kandidaten eines Feldes: Alle bis auf einen führen in eine Sackgasse."
  odd: "Graue Kreise lassen in {cells} nur ungerade Ziffern zu."
  even: "Graue Quadrate lassen in {cells} nur gerade Ziffern zu."
  parity_count: "Das verbraucht {digits} in {houses}, und für die übrigen Felder bleibt keine Ziffer dieser Art."
  one_left: "Davon ist nur noch {digit} möglich."
  bar: "Der Balken zwischen {cell} und {cells} bedeutet, dass sich ihre Ziffern um 1 unterscheiden."
  white_dot: "Der weiße Punkt zwischen {cell} und {cells} bedeutet, dass sich ihre Ziffern um 1 unterscheiden."
  black_dot: "Der schwarze Punkt zwischen {cell} und {cells} bedeutet, dass eine Ziffer das Doppelte der anderen ist."
  no_bar: "Kein Balken verbindet {cell} mit {any_cell}, also ist der Unterschied nicht 1."
  no_dot: "Kein Punkt verbindet {cell} mit {any_cell}, also ist der Unterschied nicht 1 und keine Ziffer das Doppelte der anderen."
  partner: "Mit {choices} in {cell} passt in {cells} nur {extra}."
  any_partner: "Zu so einem Paar kann nur {extra} gehören."
  no_partner: "Mit {choices} in {cell} schließt das {digits} aus."
  never_partner: "Ob in {cell} nun {choices} steht: {any_digit} daneben würde dagegen verstoßen oder eine Ziffer wiederholen."
  run: "Markierungen verbinden {cells} der Reihe nach."
  run_ways: "In dieser Reihenfolge geht nur {ways}."
  run_fits: "Man notiert alle Belegungen, die jede Markierung erfüllen und in Feldern, die sich sehen, nichts wiederholen. Manche Kandidaten kommen in keiner vor."
  run_needs: "Jede Belegung dieser Felder enthält {digit}. Ein Feld, das alle diese Plätze sieht, scheidet dafür aus."
  cornered: "In {houses} passt {digit} nur in {any_cell}. Also steht diese Ziffer in {cell} oder gleich daneben. Daneben passt {extra} nicht zu der Markierung zwischen beiden oder zu ihrem Fehlen."
  pincer: "In {houses} passt {digit} nur in {any_cell}, also in kein Feld, das all diese sieht."
  apart_1_2: "Dabei zählt auch der Springerzug."

nudge:
  last_cell: "Was fehlt in {house}?"
  digit: "Wohin passt {digit} in {house}?"
  naked_single: "Ein Feld in {house} hat nur eine Möglichkeit."
  candidates: "Ein Blick auf die Kandidaten in {house} lohnt sich."
  less: "Was verraten die Zeichen in {house}?"
  thermo: "Was verrät ein Thermometer in {house}?"
  start: "Der Anfang liegt in {house}."
  cage: "Welche Ziffern sind in {house} möglich?"
  house_sum: "Was ergeben die Käfige in {house}?"
  factors: "Welche Faktoren hat die Zahl in {house}?"
  line_total: "Welche Summe müssen die Ziffern in {house} haben?"
  trial: "In {house} hilft nur Probieren."
  parity: "Die grauen Felder in {house} helfen weiter."
  mark: "Eine Markierung in {house} hilft weiter."
  no_mark: "Was schließt eine fehlende Markierung in {house} aus?"

hints:
  title: "Tipps"
  intro: "Zu jedem Rätsel gibt es zwei Tipps: erst einen für den ersten Zug, dann einen für den schwersten. Sie verraten, wo man suchen muss, aber nicht, was man findet."
  hardest:
    one: "**{technique}**, bei {count} leerem Feld.\n{nudge}"
    other: "**{technique}**, bei {count} leeren Feldern.\n{nudge}"
  hardest_first: "**{technique}.** Der erste Zug ist zugleich der schwerste."
  first_move: "Der erste Zug"
  hardest_move: "Der schwerste Zug"

tutorial:
  title: "Lösungstechniken"
  intro: "Diese Techniken braucht man für die Rätsel in diesem Buch, die leichteste zuerst. Jedes Beispiel ist eine Stellung aus einem dieser Rätsel."
  terms: "Eine **Einheit** ist eine Zeile, eine Spalte, ein Block oder eine andere Gruppe von Feldern, die jede Ziffer einmal enthalten muss. Zwei Felder **sehen** einander, wenn sie nicht dieselbe Ziffer enthalten dürfen. Die **Kandidaten** eines Feldes sind die Ziffern, die dort noch möglich sind."
  symbols: "Was hier über Ziffern steht, gilt ebenso für die Symbole dieses Buches."
  diagrams: "In den Diagrammen sind die kleinen Ziffern Kandidaten. Geht es in einem Schritt um eine einzige Ziffer, sind nur deren Kandidaten zu sehen."
  source: "Aus Rätsel {number}"
  source_date: "Aus dem Rätsel vom {date}"
  key:
    area: "hier wird gesucht"
    found: "wird eingetragen"
    source: "steht schon da"
    closed: "dadurch gesperrt"
    pattern: "Kandidat im Muster"
    removed: "Kandidat entfällt"
    strong: "starke Verbindung: dies nicht, also jenes"
    weak: "schwache Verbindung: dies, also jenes nicht"

worksheet:
  name: "Name"
  class: "Klasse"
  date: "Datum"
  key: "Lösungen"
  sheet: "Blatt {number}"
  everyone: "Alle Blätter"
  week: "Woche {number}"
  tiles: "Kärtchen zum Ausschneiden"
  tiles_for: "Kärtchen für Rätsel {number}"
  tiles_for_date: "Kärtchen für den {date}"
  tiles_intro: "Schneide die Kärtchen aus. Jedes gehört in ein leeres Feld."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}·{second}"
  divide: "{first}:{second}"
  intro: "Rechne zuerst jede Aufgabe aus und schreibe das Ergebnis darunter in dasselbe Feld."

technique:
  last-cell:
    name: "Letztes Feld"
    idea: "Hat eine Einheit nur noch ein leeres Feld, gehört dort die eine fehlende Ziffer hinein."
  hidden-single:
    name: "Versteckter Einer"
    idea: "Man wählt eine Ziffer und eine Einheit, in der sie fehlt. Wo die Ziffer schon steht, sperrt sie alle Felder, die sie sieht. Bleibt in der Einheit nur ein Feld offen, gehört sie dorthin."
  direct-pointing:
    name: "Direktes Zeigen"
    idea: "Liegen die Plätze einer Ziffer in einem Block auf einer Linie, sperrt sie den Rest dieser Linie wie eine eingetragene Ziffer. So kann ihr in einem anderen Block ein einziger Platz bleiben."
  direct-claiming:
    name: "Direktes Beanspruchen"
    idea: "Liegen die Plätze einer Ziffer auf einer Linie in einem Block, sperrt sie den Rest dieses Blocks. So kann ihr auf einer anderen Linie ein einziger Platz bleiben."
  direct-hidden-pair:
    name: "Direktes verstecktes Paar"
    idea: "Passen zwei Ziffern nur in dieselben zwei Felder einer Einheit, sind diese Felder besetzt. So kann einer dritten Ziffer ein einziger Platz bleiben."
  naked-single:
    name: "Nackter Einer"
    idea: "Man wählt ein Feld und zählt die Ziffern ab, die es sieht. Bleibt nur eine übrig, gehört sie dorthin."
  direct-hidden-triple:
    name: "Direkter versteckter Dreier"
    idea: "Passen drei Ziffern nur in dieselben drei Felder einer Einheit, sind diese Felder besetzt. So kann einer vierten Ziffer ein einziger Platz bleiben."
  cornered-digit:
    name: "Eingeengte Ziffer"
    idea: "Liegen alle Plätze einer Ziffer in einer Einheit in einem Feld oder direkt daneben, enthält dieses Feld die Ziffer oder grenzt an sie. Seine Kandidaten, die an keinem dieser Plätze neben ihr stehen könnten, fallen weg."
  marked-run:
    name: "Markierungskette"
    idea: "Felder, die der Reihe nach durch Markierungen verbunden sind, lassen nur wenige Belegungen zu, weil sich in einer Einheit keine Ziffer wiederholt. Kandidaten, die in keiner vorkommen, fallen weg, und eine Ziffer, die in allen vorkommt, verlässt die Felder, die ihre Plätze sehen."
  marked-pair:
    name: "Markiertes Paar"
    idea: "Jeder Kandidat an einer Markierung braucht auf der anderen Seite einen Partner, sonst fällt er weg. Enthalten alle übrigen Paare dieselbe Ziffer, streicht man sie in den Feldern, die beide sehen."
  missing-mark:
    name: "Fehlende Markierung"
    idea: "Alle Markierungen sind eingezeichnet. Ein Nachbar ohne Markierung kann also keine Ziffer enthalten, die eine verlangen würde. Das geht auch neben einem leeren Feld, für Ziffern, die zu keinem seiner Kandidaten passen."
  partner-digit:
    name: "Partnerziffer"
    idea: "Eine Ziffer auf einer Seite einer Markierung lässt für die andere Seite höchstens zwei zu. Scheidet eine davon schon aus, setzt man die andere."
  parity-count:
    name: "Gerade-Ungerade-Zählung"
    idea: "Hat eine Einheit so viele leere Quadrate, wie ihr gerade Ziffern fehlen, nehmen die Quadrate alle auf, und die übrigen Felder sind ungerade. Dasselbe gilt für Kreise und ungerade Ziffern."
  parity-cell:
    name: "Gerades oder ungerades Feld"
    idea: "Ein graues Feld hat nur die ungeraden oder nur die geraden Ziffern zur Wahl. Man streicht die anderen und zählt ab, welche es sieht: Oft bleibt nur eine."
  parity-scan:
    name: "Gerade-Ungerade-Suche"
    idea: "Man sucht wie gewohnt den Platz einer Ziffer in einer Einheit, übergeht aber auch die Felder der anderen Art: Quadrate bei einer ungeraden Ziffer, Kreise bei einer geraden. Bleibt ein Feld offen, gehört sie dorthin."
  sign-squeeze:
    name: "Zwischen Zeichen eingeklemmt"
    idea: "Zeichen können einem Feld eine einzige Ziffer lassen. Was kleiner als 2 ist, muss 1 sein, und was größer als 2 und kleiner als 4 ist, muss 3 sein."
  sign-scan:
    name: "Suchen mit Zeichen"
    idea: "Man sucht den Platz einer Ziffer und achtet dabei auf die Zeichen. Die kleinste Ziffer steht nie an der offenen Seite eines Zeichens, die größte nie an seiner Spitze."
  chain-ends:
    name: "Enden einer Kette"
    idea: "Jedes Zeichen einer Kette ist ein Schritt von mindestens eins. Das große Ende verliert so seine kleinen Kandidaten und das kleine Ende seine großen. Man zählt von einem gefüllten Feld aus oder vom kleinsten oder größten Kandidaten eines leeren."
  sign-fork:
    name: "Zeichengabel"
    idea: "Die Felder einer Einheit sind alle verschieden. Ein Feld, das größer ist als zwei von ihnen, ist daher mindestens 3, bei dreien mindestens 4. Das gilt auch abwärts und mit den Kandidaten, die noch übrig sind."
  sign-shutout:
    name: "Von Zeichen ausgesperrt"
    idea: "Man nimmt für ein Feld einen Kandidaten an und folgt von dort den Zeichen. Bleibt dann einer Ziffer in einer Einheit kein Platz mehr, ist der Kandidat falsch."
  thermo-squeeze:
    name: "Im Thermometer eingeklemmt"
    idea: "Ein Thermometer kann einem Feld eine einzige Ziffer lassen. Vor einer 2 ist nur Platz für die 1, zwischen einer 2 und einer 4 nur für die 3."
  thermo-scan:
    name: "Suchen mit Thermometern"
    idea: "Man sucht den Platz einer Ziffer und achtet dabei auf die Thermometer. Die kleinste Ziffer kann dort nur in der Kugel stehen, die größte nur in der Spitze."
  thermo-bounds:
    name: "Thermometergrenzen"
    idea: "Jedes Feld eines Thermometers ist um mindestens eins größer als das vorige, das dritte also mindestens 3. Man zählt von der Kugel aufwärts und von der Spitze abwärts, oder von einer Ziffer oder einem Kandidaten unterwegs, und streicht, was außer Reichweite liegt."
  cage-combination:
    name: "Käfigkombination"
    idea: "Nur wenige Kombinationen verschiedener Ziffern ergeben die Summe eines Käfigs: 4 in zwei Feldern ist immer 1 und 3. Ein Kandidat, der in keiner vorkommt, entfällt."
  innies-and-outies:
    name: "Innies und Outies"
    idea: "Die Ziffern jeder Einheit haben dieselbe Summe. Decken Käfige einige Einheiten fast genau ab, ist die Differenz die Summe der innen übrigen oder der herausragenden Felder."
  last-in-cage:
    name: "Letztes Feld im Käfig"
    idea: "Hat ein Käfig nur noch ein leeres Feld, rechnet man von seiner Zahl zurück, was fehlt."
  cage-factors:
    name: "Käfigfaktoren"
    idea: "Man zerlegt das Produkt eines Käfigs in so viele Ziffern, wie er Felder hat: 15 in zwei Feldern ist immer 3 mal 5. Ein Kandidat, der in keiner Zerlegung vorkommt, entfällt."
  target-combination:
    name: "Käfigbelegungen"
    idea: "Nur wenige Ziffernfolgen ergeben die Zahl eines Käfigs, und noch weniger passen zu den Kandidaten seiner Felder. Ein Kandidat, der in keiner vorkommt, entfällt."
  cage-and-line:
    name: "Käfig und Linie"
    idea: "Bringt jede Belegung eines Käfigs eine Ziffer in dieselbe Zeile oder Spalte, entfällt sie im Rest dieser Linie. Und hat eine Linie für eine Ziffer nur in einem Käfig Platz, muss der Käfig sie dort enthalten."
  line-total:
    name: "Liniensumme"
    idea: "Jede Zeile und Spalte hat dieselbe Summe. Was die anderen Käfige dazu beitragen können, begrenzt die Summe der übrigen Felder, gleich welches Zeichen sie haben."
  pointing:
    name: "Zeigen"
    idea: "Liegen die Plätze einer Ziffer in einem Block auf einer Linie, muss sie auf einem davon stehen. Im Rest dieser Linie kann man sie streichen."
  claiming:
    name: "Beanspruchen"
    idea: "Liegen die Plätze einer Ziffer auf einer Linie in einem Block, muss sie auf einem davon stehen. Im Rest dieses Blocks kann man sie streichen."
  pincer:
    name: "Zange"
    idea: "Die wenigen Plätze einer Ziffer in einer Einheit können alle dasselbe Feld außerhalb sehen, teils entlang einer Linie, teils per Springerzug. Einer von ihnen enthält die Ziffer, dieses Feld also nicht."
  naked-pair:
    name: "Nacktes Paar"
    idea: "Zwei Felder einer Einheit mit nur denselben zwei Kandidaten erhalten je einen davon. In den übrigen Feldern der Einheit kann man diese Ziffern streichen."
  x-wing:
    name: "X-Wing"
    idea: "Eine Ziffer hat in zwei Zeilen je nur zwei Plätze, und zwar in denselben zwei Spalten. Sie besetzt gegenüberliegende Ecken dieses Rechtecks und entfällt im Rest beider Spalten. Zeilen und Spalten können die Rollen tauschen."
  hidden-pair:
    name: "Verstecktes Paar"
    idea: "Passen zwei Ziffern nur in dieselben zwei Felder einer Einheit, füllen sie diese Felder. Alle anderen Kandidaten kann man dort streichen."
  naked-triple:
    name: "Nackter Dreier"
    idea: "Drei Felder einer Einheit, die zusammen nur drei Kandidaten haben, verbrauchen alle drei. In den übrigen Feldern der Einheit kann man diese Ziffern streichen."
  swordfish:
    name: "Schwertfisch"
    idea: "Die Plätze einer Ziffer in drei Zeilen liegen in denselben drei Spalten. Jede Spalte erhält sie aus einer dieser Zeilen, also entfällt sie im Rest der Spalten. Zeilen und Spalten können die Rollen tauschen."
  hidden-triple:
    name: "Versteckter Dreier"
    idea: "Passen drei Ziffern nur in dieselben drei Felder einer Einheit, füllen sie diese Felder. Alle anderen Kandidaten kann man dort streichen."
  skyscraper:
    name: "Wolkenkratzer"
    idea: "Eine Ziffer hat auf zwei parallelen Linien je nur zwei Plätze, und je ein Ende liegt auf einer gemeinsamen Basis. Dort kann sie nur einmal stehen, also steht sie in einer der beiden Spitzen. Felder, die beide Spitzen sehen, verlieren sie."
  kite:
    name: "Drachen"
    idea: "Eine Ziffer hat nur zwei Plätze in einer Zeile und zwei in einer Spalte, und je ein Ende liegt im selben Block. Dort kann sie nur einmal stehen, also steht sie an einem der fernen Enden. Felder, die beide sehen, verlieren sie."
  turbot-fish:
    name: "Turbot-Fisch"
    idea: "Eine Ziffer hat in zwei Einheiten je nur zwei Plätze, und zwei dieser Enden sehen einander. In beiden zugleich kann sie nicht stehen, also steht sie an einem der fernen Enden. Felder, die beide sehen, verlieren sie."
  empty-rectangle:
    name: "Leeres Rechteck"
    idea: "Die Plätze einer Ziffer in einer Einheit zerfallen in zwei Gruppen, etwa eine Zeile und eine Spalte eines Blocks: Steht sie nicht in der einen, dann in der anderen. Mit einer Einheit, in der sie zwei Plätze hat, ergibt das eine kurze Kette. Felder, die beide Enden sehen, verlieren die Ziffer."
  xy-wing:
    name: "XY-Wing"
    idea: "Ein Angelfeld mit zwei Kandidaten sieht zwei Flügel mit je zweien. Welche Ziffer es auch erhält, es zwingt einen Flügel zu der Ziffer, die beide Flügel teilen. Felder, die beide Flügel sehen, verlieren diese Ziffer."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "Das ist ein XY-Wing, dessen Angelfeld auch die gemeinsame Ziffer erhalten kann. Sie muss in einem der drei Felder stehen, also verlieren sie alle Felder, die alle drei sehen."
  unique-rectangle:
    name: "Eindeutiges Rechteck"
    idea: "Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken dürfen am Ende nicht nur zwei Ziffern enthalten: Diese könnten die Plätze tauschen, und ein Rätsel hat nur eine Lösung. Was dazu führen würde, ist falsch."
  unique-loop:
    name: "Eindeutige Schleife"
    idea: "Das ist ein eindeutiges Rechteck mit sechs oder mehr Feldern. Enthielten sie am Ende nur dieselben zwei Ziffern, könnten diese die Plätze tauschen. Was dazu führen würde, ist falsch."
  naked-quad:
    name: "Nackter Vierer"
    idea: "Vier Felder einer Einheit, die zusammen nur vier Kandidaten haben, verbrauchen alle vier. In den übrigen Feldern der Einheit kann man diese Ziffern streichen."
  jellyfish:
    name: "Qualle"
    idea: "Die Plätze einer Ziffer in vier Zeilen liegen in denselben vier Spalten, also entfällt sie im Rest dieser Spalten. Zeilen und Spalten können die Rollen tauschen."
  hidden-quad:
    name: "Versteckter Vierer"
    idea: "Passen vier Ziffern nur in dieselben vier Felder einer Einheit, füllen sie diese Felder. Alle anderen Kandidaten kann man dort streichen."
  three-strong-links:
    name: "Drei starke Verbindungen"
    idea: "Eine starke Verbindung ist eine Einheit, in der eine Ziffer nur zwei Möglichkeiten hat. Drei davon, deren Enden einander sehen, bilden eine Kette. An einem Ende steht die Ziffer; Felder, die beide sehen, verlieren sie."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Vier Felder haben zusammen vier Kandidaten, und alle bis auf einen können dort nur einmal stehen. Die übrige Ziffer wird also gebraucht; Felder, die alle ihre Plätze sehen, verlieren sie."
  bug:
    name: "BUG"
    idea: "Hätte jedes leere Feld zwei Kandidaten und jeder Kandidat in jeder Einheit zwei Plätze, könnte das Rätsel nicht genau eine Lösung haben. Kurz vor diesem „Bivalue Universal Grave“ muss einer der zusätzlichen Kandidaten wahr sein."
  four-strong-links:
    name: "Vier starke Verbindungen"
    idea: "Vier Einheiten, in denen eine Ziffer nur zwei Möglichkeiten hat und deren Enden einander sehen, bilden eine Kette. An einem Ende steht die Ziffer; Felder, die beide sehen, verlieren sie."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Fünf Felder haben zusammen fünf Kandidaten, und alle bis auf einen können dort nur einmal stehen. Die übrige Ziffer wird also gebraucht; Felder, die alle ihre Plätze sehen, verlieren sie."
  aligned-pair-exclusion:
    name: "Paarausschluss"
    idea: "Man notiert alle Belegungen zweier Felder und streicht jene, die einem anderen Feld keinen Kandidaten ließen. Ein Kandidat, der in keinem übrigen Paar vorkommt, entfällt."
  aligned-triple-exclusion:
    name: "Dreierausschluss"
    idea: "Man notiert alle Belegungen dreier Felder und streicht jene, die einem anderen Feld keinen Kandidaten ließen. Ein Kandidat, der in keiner übrigen Belegung vorkommt, entfällt."
  x-cycle:
    name: "X-Zyklus"
    idea: "Starke und schwache Verbindungen einer Ziffer wechseln sich in einer geschlossenen Schleife ab. Die Ziffer steht auf jedem zweiten Platz; Felder, die beide Enden einer schwachen Verbindung sehen, verlieren sie."
  y-cycle:
    name: "Y-Zyklus"
    idea: "Felder mit zwei Kandidaten bilden eine geschlossene Schleife, und jedes teilt eine Ziffer mit dem nächsten. Eines der beiden muss sie erhalten; Felder, die beide sehen, verlieren sie."
  x-chain:
    name: "X-Kette"
    idea: "Man nimmt an, dass eine Ziffer in einem Feld steht oder nicht steht, und verfolgt nur diese Ziffer von Einheit zu Einheit. Ergibt sich das Gegenteil, war die Annahme falsch."
  y-chain:
    name: "Y-Kette"
    idea: "Man verfolgt eine Annahme durch Felder mit zwei Kandidaten: Jedes verliert den einen und erhält den anderen. Ergibt sich das Gegenteil, war die Annahme falsch."
  mixed-cycle:
    name: "Gemischter Zyklus"
    idea: "Eine geschlossene Schleife läuft durch Felder mit zwei Kandidaten und Einheiten mit zwei Plätzen für eine Ziffer. Ein Ende jeder schwachen Verbindung ist wahr; ein Kandidat, der beiden widerspricht, entfällt."
  mixed-chain:
    name: "Gemischte Kette"
    idea: "Man verfolgt eine Annahme durch Felder mit zwei Kandidaten und Einheiten mit zwei Plätzen für eine Ziffer. Ergibt sich das Gegenteil, war die Annahme falsch."
  nishio:
    name: "Nishio"
    idea: "Man nimmt an, dass eine Ziffer in einem Feld steht, und zieht alle Folgerungen für diese eine Ziffer. Findet sie nicht mehr in jeder Einheit Platz, war die Annahme falsch."
  cell-forcing-chains:
    name: "Zwangsketten aus einem Feld"
    idea: "Man verfolgt von jedem Kandidaten eines Feldes aus eine Kette. Einer stimmt, also ist wahr, worin alle Ketten übereinstimmen."
  region-forcing-chains:
    name: "Zwangsketten aus einer Einheit"
    idea: "Man verfolgt von jedem Platz einer Ziffer in einer Einheit aus eine Kette. Einer stimmt, also ist wahr, worin alle Ketten übereinstimmen."
  dynamic-forcing-chains:
    name: "Dynamische Zwangsketten"
    idea: "Man verfolgt eine Annahme und merkt sich alles, was sie ausschließt, sodass jeder Schluss auf mehreren früheren aufbauen kann. Ein Widerspruch widerlegt sie, und was in jedem Fall folgt, ist wahr."
  trial:
    name: "Versuch und Irrtum"
    idea: "Hilft kein Muster, trägt man einen Kandidaten mit Bleistift ein und löst weiter. In einer Sackgasse geht man zurück und nimmt einen anderen."

cover:
  with_solutions: Mit allen Lösungen
  large_print: Im Großdruck
  puzzles: Rätsel
  inside: In diesem Buch
  blurb:
    opening:
      one: Bleistift gespitzt? Dieses Buch enthält **ein Rätsel** mit genau einer Lösung.
      other: Bleistift gespitzt? Dieses Buch enthält **{count} Rätsel**, jedes mit genau einer Lösung.
    graded: Die Stufe richtet sich nach den Denkschritten, die ein Rätsel wirklich verlangt.
    solutions: Festgefahren oder einfach neugierig? Die Lösungen stehen hinten im Buch.

terminal:
  placed: "wird eingetragen"
  reduced: "verliert einen Kandidaten"
  evidence: "der Grund"
  go_on: "Dieser Schritt füllt noch kein Feld. {flag} zeigt, wie es weitergeht."
  solved: "Das Rätsel ist schon gelöst."
  candidates:
    one: "{count} Kandidat"
    other: "{count} Kandidaten"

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
  go: Los
  not_found: "In diesem Buch gibt es kein Rätsel {name}."
  none_left: Auf dieser Stufe gibt es kein weiteres ungelöstes Rätsel.
  games: Deine Spiele
  finished: Gelöst
  unsaved: Dieser Browser kann deine Spiele nicht speichern. Sie gehen verloren, wenn du die Seite schließt.
  no_storage: "Der Speicher dieses Browsers ist gesperrt oder voll. Deine Arbeit geht verloren, wenn du diese Seite verlässt, auch beim Wechsel zu einer der anderen oben."
  zoom: Größere Felder
  keys: "Die Pfeiltasten wählen das Feld. Die Leertaste schaltet Notizen um, ? gibt einen Tipp, Strg+Z macht rückgängig."
  grid: Sudoku-Gitter
  keypad: Tastenfeld
  odd: ungerade
  even: gerade
  consecutive: "{cells} unterscheiden sich um 1"
  double: "von {cells} ist eines das Doppelte des anderen"
  cell: "Zeile {row}, Spalte {column}"
  less: "{first} ist kleiner als {last}"
  thermo: "Thermometer, steigend über {cells}"
  cage: "Käfig mit Summe {sum}"
  sum: "Käfig mit Summe {target}"
  difference: "Käfig mit Differenz {target}"
  product: "Käfig mit Produkt {target}"
  quotient: "Käfig mit Quotient {target}"
  empty: leer
  given: vorgegeben
  wrong: falsch
  broken: verletzt eine Regel
  in_word: "Teil des Wortes"
  level: Stufe
  variant: Variante
  size: Größe
  boxes: Blöcke
  language: Sprache
  working: Einen Moment…
  cancel: Abbrechen
  retry: Erneut versuchen
  delete: Löschen
  delete_question: "Dieses Spiel endgültig löschen?"
  box_shape:
    wide: Breit
    tall: Hoch
  page:
    design: Gestalten
    play: Spielen
    helper: Helfer
    about: Info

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
  blank: Leer
  keys: Nach jeder Eingabe geht es ins nächste Feld. Leertaste oder 0 lässt es leer, die Rücktaste geht zurück.
  change_question: "Bei dieser Rätselart bleiben nicht alle deine Ziffern erhalten. Trotzdem wechseln?"
  change: Wechseln
  status:
    unique: Dieses Rätsel hat genau eine Lösung.
    multiple: "Dieses Rätsel hat mehr als eine Lösung. Fehlt eine Ziffer?"
    none: Dieses Rätsel hat keine Lösung. Prüfe die Ziffern.
    clash: Die markierten Ziffern widersprechen sich.
    broken: Die Ziffern im roten Rahmen verletzen eine Regel.
    unknown: Ob dieses Rätsel genau eine Lösung hat, ist noch offen.
  differences: Zwei der Lösungen unterscheiden sich in den markierten Feldern.
  suspects: Eine der markierten Ziffern könnte vertippt sein.
  no_suspect: Es liegt nicht an einer einzelnen Ziffer. Suche nach mehreren Tippfehlern oder einer verrutschten Zeile und prüfe die Variante.
  mends: "Mit einer dieser Änderungen hat es genau eine Lösung:"
  mend: "{cell}: {right} statt {wrong}"
  fits:
    wide: Diese Ziffern passen zu breiten Blöcken.
    tall: Diese Ziffern passen zu hohen Blöcken.
  turn:
    wide: Breite Blöcke verwenden
    tall: Hohe Blöcke verwenden
  suspect: vielleicht vertippt
  differs: hier unterscheiden sich die Lösungen
