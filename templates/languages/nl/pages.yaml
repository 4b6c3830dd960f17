language:
  code: nl
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: n = 1

level:
  beginner: Beginner
  easy: Makkelijk
  medium: Gemiddeld
  hard: Moeilijk
  expert: Expert
  extreme: Extreem

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Vormsudoku
  killer: Killersudoku
  samurai: Samoeraisudoku

book:
  sized: "{variant} {size}×{size}"
  title:
    beginner: "{kind} voor beginners"
    easy: "{kind} – makkelijk"
    medium: "{kind} – gemiddeld"
    hard: "{kind} – moeilijk"
    expert: "{kind} voor experts"
    extreme: "{kind} – extreem"
  mixed_title: Sudokuverzameling
  puzzles: {one: "{count} puzzel", other: "{count} puzzels"}
  puzzles_with_solutions: {one: "{count} puzzel met oplossing", other: "{count} puzzels met oplossingen"}
  section: "{kind}: {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: Inhoud
  numbered: {one: "Puzzel {numbers}", other: "Puzzels {numbers}"}
  solutions: Oplossingen
  solutions_of: "{title}: oplossingen"
  owner: Dit boek is van
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Elke puzzel in dit boek heeft precies één oplossing.
  made_with: Gemaakt met gridpress.
  blank_grids: Lege roosters
  notes: Aantekeningen
  log: {title: Logboek, number: Nr., date: Datum, time: Tijd}

caption:
  puzzle: "Puzzel {number}"
  answer: "Oplossing op pagina {page}"
  answer_short: "Oplossing p. {page}"
  key: "Antwoordblad, pagina {page}"
  key_short: "Antwoordblad p. {page}"
  back: "Puzzel op pagina {page}"
  back_short: "p. {page}"
  clues: {one: "{count} begincijfer", other: "{count} begincijfers"}
  time: "Richttijd {count} min"
  joint: " · "

opener:
  part: "Deel {number}"
  needs:
    naked-singles: "Er is altijd een vakje waarin maar één cijfer past. Vul het in, en het volgende dient zich aan."
    scanning: "Goed kijken is genoeg. Kies een cijfer en zoek de enige plek waar het nog kan staan."
    singles: "Elke stap levert meteen een cijfer op: het heeft nog maar één plek, of er past niets anders in het vakje."
    sums: "Begin bij de sommen. Ga na welke cijfers samen een kooi kunnen vullen, en plaats ze een voor een."
    look-ahead: "Meestal vul je cijfer voor cijfer in, maar af en toe moet je een stap vooruit denken."
    locked-candidates: "Notities gaan lonen. Zoek cijfers die maar in een paar vakjes kunnen, en streep ze elders weg."
    subsets: "Maak notities. Reken op paren en drietallen, die hun vakjes opeisen en andere cijfers buitensluiten."
    patterns: "Noteer alle kandidaten. De lastigste stappen zijn patronen die over het hele rooster reiken."
    chains: "Noteer alle kandidaten en neem de tijd. De lastigste stappen zijn ketens van ‘als dit, dan dat’."
    beyond: "Sommige van deze puzzels zijn zo moeilijk dat je wellicht een cijfer moet proberen om verder te komen."
  no_guessing: Gokken hoeft nooit.
  by_clues: Dit niveau is bepaald door het aantal begincijfers.
  mixed: De niveaus lopen hier uiteen. Dit vragen de moeilijkste puzzels van je.
  practises: "Techniek om te oefenen: {technique}."
  hardest: "Lastigste stappen: {techniques}."
  comma: ", "
  puzzles: {one: Puzzel, other: Puzzels}
  clues: Begincijfers
  minutes: {one: Minuut, other: Minuten}
