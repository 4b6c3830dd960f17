# A model-written translation of en.yaml, whose comments explain each text.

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
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Groter-dan-sudoku
  odd-even: Even-onevensudoku
  consecutive: Buursudoku
  kropki: Kropkisudoku
  thermo: Thermosudoku
  anti-knight: Antipaardsudoku
  killer+x: Killersudoku X
  killer+jigsaw: Killervormsudoku
  jigsaw+x: Vormsudoku X
  thermo+anti-knight: Antipaard-thermosudoku

book:
  volume: "Deel {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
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
  inside: Wat zit erin
  notes: Aantekeningen
  log: {title: Logboek, number: Nr., date: Datum, time: Tijd}

caption:
  puzzle: "Puzzel {number}"
  answer: "Oplossing op pagina {page}"
  answer_short: "Oplossing p. {page}"
  key: "Antwoordblad, pagina {page}"
  key_short: "Antwoordblad p. {page}"
  next_page: "Oplossing op de volgende pagina"
  next_page_short: "Zie volgende pagina"
  next_time: "Oplossing volgt"
  solution_of: "Oplossing {number}"
  solution_of_date: "Oplossing van {date}"
  back: "Puzzel op pagina {page}"
  back_short: "p. {page}"
  clues: {one: "{count} begincijfer", other: "{count} begincijfers"}
  time: "Richttijd {count} min"
  joint: " · "

date:
  full: "{weekday} {day} {month} {year}"
  weekday: "{weekday} {day} {month}"
  day: "{day} {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: januari, 2: februari, 3: maart, 4: april, 5: mei, 6: juni,
    7: juli, 8: augustus, 9: september, 10: oktober, 11: november, 12: december}
  short_months: {1: jan, 2: feb, 3: mrt, 4: apr, 5: mei, 6: jun,
    7: jul, 8: aug, 9: sep, 10: okt, 11: nov, 12: dec}
  weekdays: {1: maandag, 2: dinsdag, 3: woensdag, 4: donderdag, 5: vrijdag, 6: zaterdag, 7: zondag}
  short_weekdays: {1: ma, 2: di, 3: wo, 4: do, 5: vr, 6: za, 7: zo}

buttons:
  index: "Overzicht"
  puzzle: "Puzzel"
  hint: "Hint"
  solution: "Oplossing"

opener:
  part: "Deel {number}"
  needs:
    naked-singles: "Er is altijd een vakje waarin maar één cijfer past. Vul het in, en het volgende dient zich aan."
    scanning: "Goed kijken is genoeg. Kies een cijfer en zoek de enige plek waar het nog kan staan."
    singles: "Elke stap levert meteen een cijfer op: het heeft nog maar één plek, of er past niets anders in het vakje."
    marks: "Begin waar een teken aan een cijfer grenst, en volg de tekens van vakje naar vakje. Ook een ontbrekend teken zegt iets."
    parity: "Plaats de cijfers een voor een. Sla bij een oneven cijfer de grijze vierkanten over, en bij een even cijfer de grijze rondjes."
    less: "Begin bij de tekens. Zoek de plek van het laagste en het hoogste cijfer, en volg de langste ketens."
    thermo: "Begin bij de langste thermometers. Lage cijfers horen dicht bij de bol, hoge dicht bij de top."
    sums: "Begin bij de sommen. Ga na welke cijfers samen een kooi kunnen vullen, en plaats ze een voor een."
    targets: "Begin bij de kooien waar weinig cijfers in passen. Noteer wat er in elke kooi kan, en plaats de cijfers een voor een."
    look-ahead: "Meestal vul je cijfer voor cijfer in, maar af en toe moet je een stap vooruit denken."
    locked-candidates: "Notities gaan lonen. Zoek cijfers die maar in een paar vakjes kunnen, en streep ze elders weg."
    subsets: "Maak notities. Reken op paren en trio’s, die hun vakjes opeisen en andere cijfers buitensluiten."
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

phrase:
  cell: "r{row}k{column}"
  named: "‘{name}’"
  comma: "{first}, {last}"
  and: "{first} en {last}"
  or: "{first} of {last}"
  notation: "Vakjes heten naar hun rij en kolom: {cell} is het vakje in rij 2, kolom 3."
  box_numbers: "De blokken zijn van links naar rechts genummerd, te beginnen bovenaan."

house:
  row: "rij {number}"
  column: "kolom {number}"
  box: "blok {number}"
  window: "venster {number}"
  region: "het gebied van {cell}"
  cage: "de kooi van {cell}"
  falling_diagonal: "de dalende diagonaal"
  rising_diagonal: "de stijgende diagonaal"
  box_at: "het blok van {cell}"
  row_part: "rij {number} (kolom {first} tot en met {last})"
  column_part: "kolom {number} (rij {first} tot en met {last})"

symbol:
  circle: "cirkel"
  triangle: "driehoek"
  square: "vierkant"
  star: "ster"
  heart: "hart"
  moon: "maan"
  cross: "kruis"
  diamond: "ruit"
  spiral: "spiraal"
  arrow: "pijl"
  lightning: "bliksem"
  cloud: "wolk"
  cat: "poes"
  fish: "vis"
  house: "huis"
  flower: "bloem"
  apple: "appel"
  car: "auto"
  tree: "boom"
  sun: "zon"
  boat: "boot"
  butterfly: "vlinder"
  umbrella: "paraplu"
  snail: "slak"
  elephant: "olifant"
  duck: "eend"
  rabbit: "konijn"
  turtle: "schildpad"
  giraffe: "giraf"
  owl: "uil"
  dog: "hond"
  crab: "krab"
  snake: "slang"
  banana: "banaan"
  ice-cream: "ijsje"
  cherries: "kersen"
  cheese: "kaas"
  carrot: "wortel"
  egg: "ei"
  grapes: "druiven"
  bread: "brood"
  cupcake: "cakeje"
  bus: "bus"
  plane: "vliegtuig"
  bicycle: "fiets"
  ship: "schip"
  rocket: "raket"
  train: "trein"
  helicopter: "helikopter"
  tractor: "tractor"
  balloon: "luchtballon"
  numbered: "plaatje {number}"

rules:
  title: "Zo speel je"
  goal: "Sommige vakjes zijn al ingevuld. Vul de andere zo in dat al deze regels kloppen."
  goal_bare: "Vul de vakjes zo in dat al deze regels kloppen."
  house: "In {house} staat {each} precies één keer."
  cages: "De cijfers in een gestippelde kooi zijn allemaal verschillend en vormen samen het kleine getal in de hoek."
  grids: "Vijf roosters overlappen elkaar. Voor elk gelden de regels, en een gedeeld blok telt voor beide mee."
  promise: "Elke puzzel heeft precies één oplossing."
  brief: "Vul het rooster zo in dat {each} precies één keer voorkomt in {houses}."
  brief_cages: "Vul het rooster zo in dat {each} precies één keer voorkomt in {houses}, en dat de cijfers in elke gestippelde kooi verschillen en samen het kleine getal vormen."
  targets: "De cijfers in elke dik omlijnde kooi geven samen het getal in de hoek. Het teken zegt hoe: {signs}. Een getal zonder teken is het cijfer van dat vakje. Een cijfer mag vaker in een kooi staan, maar niet in één rij of kolom."
  brief_targets: "Vul het rooster zo in dat {each} precies één keer voorkomt in {houses}, en dat de cijfers in elke kooi met het teken het kleine getal geven: {signs}. Een getal zonder teken is het cijfer van dat vakje. Een cijfer mag vaker in een kooi staan, maar niet in één rij of kolom."
  sign:
    sum: "+ voor de som"
    difference: "− voor het grootste min het kleinste"
    product: "× voor het product"
    quotient: "÷ voor het grootste gedeeld door het kleinste"
  brief_grids: "Vul de vijf overlappende roosters zo in dat {each} precies één keer voorkomt in {houses} van elk rooster."
  word: "Staan er letters onder een rooster, vul het dan met die letters. De omlijnde vakjes vormen daarna een woord."
  brief_word: "De omlijnde vakjes vormen een woord."
  odd: "In een vakje met een grijs rondje staat een oneven cijfer."
  even: "In een vakje met een grijs vierkant staat een even cijfer. In de andere vakjes kan allebei."
  bar: "Twee cijfers met een balkje ertussen verschillen 1, zoals 3 en 4."
  no_bar: "Alle balkjes zijn gegeven: buurcijfers zonder balkje verschillen nooit 1."
  white_dot: "Twee cijfers met een witte stip ertussen verschillen 1, zoals 4 en 5."
  black_dot: "Bij een zwarte stip is het ene cijfer het dubbele van het andere, zoals 3 en 6. Tussen 1 en 2 kan de stip wit of zwart zijn."
  no_dot: "Alle stippen zijn gegeven: buurcijfers zonder stip verschillen niet 1, en geen van beide is het dubbele van het andere."
  apart_1_2: "In vakjes die een paardensprong uit elkaar liggen, twee stappen rechtdoor en één opzij, staat nooit hetzelfde cijfer."
  less: "Een teken tussen twee vakjes wijst met de punt naar het kleinste cijfer en staat open naar het grootste."
  thermo: "Op een grijze thermometer lopen de cijfers op van de ronde bol naar de top, met stappen van elke grootte."
  brief_less: "Vul het rooster zo in dat {each} precies één keer voorkomt in {houses}, en dat elk teken naar het kleinste cijfer wijst."
  brief_thermo: "Vul het rooster zo in dat {each} precies één keer voorkomt in {houses}, en dat de cijfers op elke thermometer vanaf de bol oplopen."
  at_sections: "Heeft een soort puzzel eigen regels, dan staan die op de eerste pagina van dat deel."
  no_boxes: "Heeft een rooster geen blokken, dan tellen alleen de rijen en kolommen."
  first_move: "Een eerste zet"
  first_scan: "Zoek in de gemarkeerde vakjes een plek voor {digit}. Waar een kruisje staat, mag het niet van de regels."
  first_place: "Dus komt {digit} in het vakje dat overblijft."
  each:
    digit: "elk cijfer van {first} tot en met {last}"
    number: "elk getal van {first} tot en met {last}"
    listed: "elk van de tekens {symbols}"
    word: "elk woord"
    symbol: "elk symbool"
    shape: "elke vorm"
    picture: "elk plaatje"
    letter: "elke letter"
  every:
    row: "elke rij"
    column: "elke kolom"
    box: "elk blok van {rows}×{columns}"
    region: "elk dik omlijnd gebied"
    diagonal: "elke gemarkeerde diagonaal"
    window: "elk gemarkeerd venster"

step:
  place: "Dus komt {digit} in {cell}."
  remove: "Schrap dus {removals}."
  removal: "{digits} in {cells}"
  then: "{first}; {last}"
  direct: "Schrap je {removals}, dan blijft er in {house} maar één plek over voor {digit}."
  last_cell: "In {houses} is nog maar één vakje leeg, en alleen {digit} ontbreekt."
  scan: "Zoek in {houses} een plek voor {digit}. Die staat al in {blockers}, en dat sluit alle lege vakjes uit, op één na."
  hidden_single: "In {houses} is nog maar één plek voor {digit}."
  naked_single: "Voor {cell} is alles uitgesloten behalve {digit}."
  locked: "In {houses} kan {digit} alleen in {any_cell}. Daardoor kan die nergens anders meer staan in {cover}."
  naked_subset: "In {houses} passen in de vakjes {cells} alleen {digits}. Die zijn daarmee bezet, en vallen voor de andere vakjes af."
  hidden_subset: "In {houses} passen {digits} alleen in {cells}. Voor iets anders is in die vakjes dus geen plaats."
  fish: "In {houses} liggen alle plekken voor {digit} in {covers}. Welke ook juist zijn, elk van die lijnen is ermee voorzien en de andere vakjes daar vallen af."
  ends: "Aan één uiteinde van deze keten staat {digit}, dus niet in een vakje dat beide uiteinden ziet."
  hinge: "Het scharnier {cell} is {any_digit}."
  wing: "Is het {choice}, dan wordt {cell} gelijk aan {digit}."
  wing_result: "In elk geval komt {digit} in {any_cell}, en dus niet in een vakje dat die allemaal ziet."
  large_wing: "De vakjes {all} hebben samen alleen {digits}, en kunnen er geen missen. Een kandidaat erbuiten die er één bij allemaal zou wegnemen, is dus fout."
  rectangle: "Als in {cells} alleen {digits} stonden, konden die twee van plaats ruilen en had de puzzel twee oplossingen."
  bug: "Zonder de extra kandidaten in {pivots} had elk leeg vakje er twee, elk twee keer per eenheid. Zo’n stand heeft nooit precies één oplossing."
  escape_1: "Alleen een extra kandidaat in {pivots} kan dat voorkomen."
  escape_2: "Om dat te voorkomen moet {extra} in {any_pivot} komen, en dus niet in een vakje dat die allemaal ziet."
  escape_3: "Om dat te voorkomen moet {extra} in {any_pivot} komen. In {houses} tellen die dus als één vakje, dat een groep vormt met {partners}."
  escape_4: "Om dat te voorkomen krijgt één van {pivots} een extra kandidaat. Het andere krijgt {extra}, waarvoor in {houses} geen andere plek is."
  aligned_pair: "Probeer alle manieren om {pivots} in te vullen. Laat weg wat botst, en wat niets overlaat voor {any_cell}. Sommige kandidaten komen in de rest niet meer voor."
  suppose: "Stel: {assumption}. Dan volgt achtereenvolgens: {claims}."
  is: "{cell} is {digit}"
  is_not: "{cell} is geen {digit}"
  is_in: "{digit} staat in {any_cell}"
  is_not_in: "{digit} staat niet in {any_cell}"
  also: "Maar er volgt ook: {claims}."
  contradiction: "Dat is een tegenspraak."
  cycle: "De keten is terug bij het begin, en werkt ook andersom. Hoe dan ook is van elke zwakke schakel één uiteinde waar."
  cases: "Een van de volgende aannames moet kloppen."
  all_cases: "Elk geval loopt op hetzelfde uit."
  less: "Volgens de tekens geldt {chain}."
  thermo: "Op de thermometer geldt {chain}."
  filled_below: "Daarmee is {cell} minstens {digit}."
  filled_above: "Daarmee is {cell} hoogstens {digit}."
  open_below: "Omdat {end} minstens {start} is, is {cell} minstens {digit}."
  open_above: "Omdat {end} hoogstens {start} is, is {cell} hoogstens {digit}."
  look_for: "Zoek in {houses} een plek voor {digit}."
  ruled_out: "Voor {cells} is dat cijfer al uitgesloten."
  closed_below: "Het is te klein voor {cells}, want {chains}."
  closed_above: "Het is te groot voor {cells}, want {chains}."
  shutout_places: "De enige plekken voor {digit} in {houses} zijn {cells}."
  shutout_all: "Als {cell} {extra} was, zouden de tekens {digit} op al die plekken uitsluiten."
  shutout_some: "Als {cell} {extra} was, zouden de tekens {digit} uitsluiten voor {pivots}, en in {partners} zou het ook niet kunnen."
  shutout_none: "Dan zou er voor {digit} geen plek meer zijn."
  fork_below: "Volgens de tekens is {cell} groter dan {cells}. Die liggen in {houses} en verschillen dus, zodat ze op zijn laagst {digits} zijn."
  fork_above: "Volgens de tekens is {cell} kleiner dan {cells}. Die liggen in {houses} en verschillen dus, zodat ze op zijn hoogst {digits} zijn."
  cage: "De cijfers in {cage} zijn verschillend en samen {sum}."
  combination_2: "In de combinaties die daaraan voldoen, komen alleen {digits} voor."
  combination_3: "Met de kandidaten van deze vakjes passen nog maar enkele combinaties."
  combination_4: "Elke passende combinatie bevat {extra}, dus die valt af in vakjes die al zijn plekken in de kooi zien."
  combination_5: "In {houses} kan {extra} alleen in deze kooi, en hoort dus bij de combinatie."
  innies: "De cijfers in {houses} zijn samen {total}. Trek daar de kooien van af die erbinnen liggen, en alle andere bekende cijfers."
  outies: "De cijfers in {houses} zijn samen {total}. Trek dat af van de som van de kooien die ze bedekken, net als de bekende cijfers die uitsteken."
  rest_one: "Dan blijft er {sum} over voor {cells}."
  rest: "Dan blijft er {sum} over voor {cells} samen."
  target:
    alone: "In {cage} ligt maar één vakje, en het getal is {target}."
    sum: "De cijfers in {cage} zijn samen {target}."
    difference: "De twee cijfers in {cage} verschillen {target}."
    product: "Het product van de cijfers in {cage} is {target}."
    quotient: "In {cage} is het ene cijfer {target} keer het andere."
    ways: "Dat kan alleen met {ways}."
    fitting_ways: "Met wat er nog in de vakjes past, kan dat alleen met {ways}."
    many_ways: "Daarvoor komen in de lege vakjes alleen {digits} in aanmerking."
    many_fitting_ways: "Probeer elke kandidaat van {cells}: bij sommige kunnen de andere vakjes de rest niet leveren."
    exact_total: "De cijfers in {houses} zijn samen {total}. De bekende cijfers en de andere kooien zijn daar samen {known}."
    claims: "In alle gevallen staat {digit} in {any_cell}, en dus nergens anders in {houses}."
    needed: "In {houses} kan {digit} alleen in deze kooi, dus alleen invullingen die daarvoor zorgen tellen."
    total: "De cijfers in {houses} zijn samen {total}. Trek daar de bekende van af, en wat de andere kooien daar samen kunnen zijn."
    rest_one: "Van de kandidaten blijft {sums} over voor {cells}."
    rest: "Van de mogelijke sommen voor {cells} blijft {sums} over."
  trial: "Hier helpt geen patroon, dus probeer de kandidaten van één vakje: op één na lopen ze allemaal dood."
  odd: "Grijze rondjes laten in {cells} alleen oneven cijfers toe."
  even: "Grijze vierkanten laten in {cells} alleen even cijfers toe."
  parity_count: "Dat verbruikt {digits} in {houses}, zodat er van die soort niets overblijft voor de andere vakjes."
  one_left: "Daarvan is alleen {digit} nog mogelijk."
  bar: "Het balkje tussen {cell} en {cells} betekent dat hun cijfers 1 verschillen."
  white_dot: "De witte stip tussen {cell} en {cells} betekent dat hun cijfers 1 verschillen."
  black_dot: "De zwarte stip tussen {cell} en {cells} betekent dat het ene cijfer het dubbele is van het andere."
  no_bar: "Geen balkje verbindt {cell} met {any_cell}, dus het verschil kan geen 1 zijn."
  no_dot: "Geen stip verbindt {cell} met {any_cell}, dus het verschil kan geen 1 zijn, en het ene cijfer niet het dubbele van het andere."
  partner: "Met {choices} in {cell} past in {cells} alleen {extra}."
  any_partner: "Alleen {extra} kan bij zo’n paar horen."
  no_partner: "Met {choices} in {cell} sluit dat {digits} uit."
  never_partner: "Of {cell} nu {choices} is, {any_digit} ernaast zou daartegen ingaan of een cijfer herhalen."
  run: "Tekens verbinden {cells} achter elkaar."
  run_ways: "In die volgorde kan alleen {ways}."
  run_fits: "Noteer de invullingen die bij elk teken passen, zonder herhaling in vakjes die elkaar zien. Sommige kandidaten komen in geen ervan voor."
  run_needs: "Elke invulling van deze vakjes bevat {digit}, dus die kan niet in een vakje dat al die plekken ziet."
  cornered: "In {houses} komt {digit} in {any_cell}. Dat cijfer staat dus in {cell} of ernaast. Ernaast past {extra} niet bij het teken tussen beide, of bij het ontbreken ervan."
  pincer: "In {houses} komt {digit} in {any_cell}, dus niet in een vakje dat die allemaal ziet."
  apart_1_2: "De paardensprong telt hier ook mee."

nudge:
  last_cell: "Wat ontbreekt er in {house}?"
  digit: "Waar kan {digit} in {house}?"
  naked_single: "Eén vakje in {house} heeft maar één mogelijkheid."
  candidates: "Vergelijk de kandidaten in {house}."
  less: "Volg de tekens in {house}."
  thermo: "Volg een thermometer in {house}."
  start: "Begin in {house}."
  cage: "Welke cijfers passen in {house}?"
  house_sum: "Tel de kooien in {house} op."
  factors: "Ontbind het getal in {house} in factoren."
  line_total: "Hoeveel moeten de cijfers in {house} samen zijn?"
  trial: "Probeer een vakje uit in {house}."
  parity: "Kijk naar de grijze vakjes in {house}."
  mark: "Volg een teken in {house}."
  no_mark: "Wat sluit een ontbrekend teken uit in {house}?"

hints:
  title: "Hints"
  intro: "Elke puzzel heeft twee hints: eerst een voor de openingszet, dan een voor de moeilijkste. Ze zeggen waar je moet kijken; het vinden doe je zelf."
  hardest:
    one: "**{technique}**, met nog {count} vakje te gaan.\n{nudge}"
    other: "**{technique}**, met nog {count} vakjes te gaan.\n{nudge}"
  hardest_first: "**{technique}.** De eerste zet is meteen de moeilijkste."
  first_move: "De eerste zet"
  hardest_move: "De moeilijkste zet"

tutorial:
  title: "Oplostechnieken"
  intro: "Dit zijn de technieken die je voor de puzzels in dit boek nodig hebt, de makkelijkste eerst. Elk voorbeeld is een stand uit een van die puzzels."
  terms: "Een **eenheid** is een rij, een kolom, een blok of een andere groep vakjes waarin elk cijfer één keer moet staan. Twee vakjes **zien** elkaar als ze niet hetzelfde cijfer mogen bevatten. De **kandidaten** van een vakje zijn de cijfers die er nog in kunnen."
  symbols: "Wat hier over cijfers staat, geldt ook voor de symbolen van dit boek."
  diagrams: "In de diagrammen zijn de kleine cijfers kandidaten. Gaat een stap over één cijfer, dan staan alleen de kandidaten daarvan erin."
  source: "Uit puzzel {number}"
  source_date: "Uit de puzzel van {date}"
  key:
    area: "hier kijk je"
    found: "dit vul je in"
    source: "staat er al"
    closed: "daardoor uitgesloten"
    pattern: "kandidaat in het patroon"
    removed: "kandidaat die afvalt"
    strong: "sterke schakel: dit niet, dan dat wel"
    weak: "zwakke schakel: dit wel, dan dat niet"

worksheet:
  name: "Naam"
  class: "Klas"
  date: "Datum"
  key: "Antwoordblad"
  sheet: "Blad {number}"
  everyone: "Alle bladen"
  week: "Week {number}"
  tiles: "Kaartjes om uit te knippen"
  tiles_for: "Kaartjes voor puzzel {number}"
  tiles_for_date: "Kaartjes voor {date}"
  tiles_intro: "Knip de kaartjes uit. Elk kaartje hoort in één leeg vakje."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}:{second}"
  intro: "Reken eerst elke som uit en schrijf het antwoord eronder, in hetzelfde vakje."

technique:
  last-cell:
    name: "Laatste vakje"
    idea: "Heeft een eenheid nog maar één leeg vakje, dan komt daar het ene cijfer dat ontbreekt."
  hidden-single:
    name: "Verborgen single"
    idea: "Kies een cijfer en een eenheid waarin het ontbreekt. Overal waar dat cijfer al staat, sluit het de vakjes uit die het ziet. Blijft er in de eenheid maar één vakje open, dan komt het cijfer daar."
  direct-pointing:
    name: "Direct wijzen"
    idea: "Liggen de plekken van een cijfer in een blok op één lijn, dan sluit het de rest van die lijn uit, net als een ingevuld cijfer. Zo kan er in een ander blok één plek overblijven."
  direct-claiming:
    name: "Direct claimen"
    idea: "Liggen de plekken van een cijfer op een lijn in één blok, dan sluit het de rest van dat blok uit. Zo kan er op een andere lijn één plek overblijven."
  direct-hidden-pair:
    name: "Direct verborgen paar"
    idea: "Passen twee cijfers alleen in dezelfde twee vakjes van een eenheid, dan zijn die vakjes bezet. Zo kan er voor een derde cijfer één plek overblijven."
  naked-single:
    name: "Naakte single"
    idea: "Kies een vakje en streep de cijfers af die het ziet. Blijft er maar één cijfer over, dan komt dat daar."
  direct-hidden-triple:
    name: "Direct verborgen trio"
    idea: "Passen drie cijfers alleen in dezelfde drie vakjes van een eenheid, dan zijn die vakjes bezet. Zo kan er voor een vierde cijfer één plek overblijven."
  cornered-digit:
    name: "Ingesloten cijfer"
    idea: "Liggen alle plekken van een cijfer in een eenheid in één vakje of er direct naast, dan bevat dat vakje het cijfer of grenst het eraan. Zijn kandidaten die op geen van die plekken ernaast kunnen staan, vallen af."
  marked-run:
    name: "Reeks tekens"
    idea: "Vakjes die achter elkaar door tekens verbonden zijn, kun je maar op een paar manieren invullen, want binnen een eenheid komt een cijfer niet terug. Kandidaten die nergens voorkomen vallen af, en een cijfer dat overal voorkomt verdwijnt uit vakjes die zijn plekken zien."
  marked-pair:
    name: "Gemarkeerd paar"
    idea: "Elke kandidaat naast een teken heeft aan de andere kant een partner nodig, anders valt hij af. Bevatten alle overgebleven paren hetzelfde cijfer, dan schrap je dat in vakjes die beide zien."
  missing-mark:
    name: "Ontbrekend teken"
    idea: "Alle tekens zijn gegeven, dus een buur zonder teken kan geen cijfer bevatten dat er een zou vragen. Dat werkt ook naast een leeg vakje, voor cijfers die bij geen van zijn kandidaten passen."
  partner-digit:
    name: "Partnercijfer"
    idea: "Een cijfer aan de ene kant van een teken laat er hooguit twee over voor de andere kant. Valt een daarvan al af, dan komt het andere erin."
  parity-count:
    name: "Even-oneven tellen"
    idea: "Heeft een eenheid evenveel lege vierkanten als er even cijfers ontbreken, dan krijgen die ze allemaal en zijn de andere vakjes oneven. Hetzelfde geldt voor rondjes en oneven cijfers."
  parity-cell:
    name: "Even of oneven vakje"
    idea: "Een grijs vakje kan alleen kiezen uit de oneven cijfers, of alleen uit de even. Schrap de andere en tel af welke het ziet: vaak blijft er één over."
  parity-scan:
    name: "Even-oneven zoeken"
    idea: "Zoek zoals altijd de plek van een cijfer in een eenheid, maar sla ook de vakjes van de andere soort over: vierkanten bij een oneven cijfer, rondjes bij een even. Blijft er één vakje open, dan komt het daar."
  sign-squeeze:
    name: "Klem tussen tekens"
    idea: "Tekens kunnen voor een vakje maar één cijfer overlaten. Wat kleiner is dan 2 moet 1 zijn, en wat groter is dan 2 en kleiner dan 4 moet 3 zijn."
  sign-scan:
    name: "Scannen met tekens"
    idea: "Kies een cijfer en zoek zijn plek, met de tekens in gedachten. Het laagste cijfer staat nooit aan de open kant van een teken, en het hoogste nooit aan de punt."
  chain-ends:
    name: "Uiteinden van een keten"
    idea: "Elk teken in een keten is een stap van minstens één. Het grote uiteinde verliest dus zijn lage kandidaten en het kleine zijn hoge. Tel vanaf een ingevuld vakje, of vanaf de laagste of hoogste kandidaat van een leeg vakje."
  sign-fork:
    name: "Vork van tekens"
    idea: "De vakjes van een eenheid verschillen allemaal. Een vakje dat groter is dan twee ervan is dus minstens 3, en bij drie minstens 4. Dat werkt ook omlaag, en met de kandidaten die nog over zijn."
  sign-shutout:
    name: "Buitengesloten door tekens"
    idea: "Stel dat een vakje een van zijn kandidaten krijgt, en volg vanaf daar de tekens. Houdt een cijfer dan in een eenheid geen enkele plek over, dan is de kandidaat fout."
  thermo-squeeze:
    name: "Klem op een thermometer"
    idea: "Een thermometer kan voor een vakje maar één cijfer overlaten. Vóór een 2 past alleen 1, en tussen een 2 en een 4 alleen 3."
  thermo-scan:
    name: "Scannen met thermometers"
    idea: "Kies een cijfer en zoek zijn plek, met de thermometers in gedachten. Het laagste cijfer kan daar alleen in de bol staan, en het hoogste alleen in de top."
  thermo-bounds:
    name: "Grenzen van een thermometer"
    idea: "Elk vakje van een thermometer is minstens één meer dan het vorige, dus het derde is minstens 3. Tel op vanaf de bol en af vanaf de top, of vanaf een cijfer of kandidaat onderweg, en schrap wat buiten bereik ligt."
  cage-combination:
    name: "Kooicombinatie"
    idea: "Maar een paar combinaties van verschillende cijfers geven de som van een kooi: 4 in twee vakjes is altijd 1 en 3. Een kandidaat die in geen enkele combinatie zit, valt af."
  innies-and-outies:
    name: "Innies en outies"
    idea: "De cijfers van elke eenheid hebben dezelfde som. Bedekken kooien een paar eenheden bijna precies, dan is het verschil de som van de vakjes die binnen overblijven, of van de vakjes die uitsteken."
  last-in-cage:
    name: "Laatste vakje van een kooi"
    idea: "Heeft een kooi nog één leeg vakje, reken dan vanaf het getal terug wat er ontbreekt."
  cage-factors:
    name: "Kooifactoren"
    idea: "Ontbind het product van een kooi in zoveel cijfers als er vakjes zijn: 15 in twee vakjes is altijd 3 keer 5. Een kandidaat die in geen enkele ontbinding zit, valt af."
  target-combination:
    name: "Invullingen van een kooi"
    idea: "Maar enkele groepjes cijfers geven het getal van een kooi, en nog minder passen bij de kandidaten van de vakjes. Een kandidaat die in geen ervan zit, valt af."
  cage-and-line:
    name: "Kooi en lijn"
    idea: "Zet elke invulling van een kooi een cijfer in dezelfde rij of kolom, dan valt het af in de rest van die lijn. En heeft een lijn alleen binnen één kooi plek voor een cijfer, dan moet de kooi het daar bevatten."
  line-total:
    name: "Lijntotaal"
    idea: "Elke rij en kolom heeft hetzelfde totaal. Wat de andere kooien eraan kunnen bijdragen, beperkt de som van de overige vakjes, welk teken die ook hebben."
  pointing:
    name: "Wijzen"
    idea: "Liggen de plekken van een cijfer in een blok op één lijn, dan moet het op een daarvan staan. In de rest van die lijn kun je het schrappen."
  claiming:
    name: "Claimen"
    idea: "Liggen de plekken van een cijfer op een lijn in één blok, dan moet het op een daarvan staan. In de rest van dat blok kun je het schrappen."
  pincer:
    name: "Tang"
    idea: "De paar plekken van een cijfer in een eenheid kunnen allemaal hetzelfde vakje erbuiten zien, langs een lijn of met een paardensprong. Een ervan bevat het cijfer, dus dat vakje niet."
  naked-pair:
    name: "Naakt paar"
    idea: "Twee vakjes van een eenheid met alleen dezelfde twee kandidaten krijgen er elk één. In de andere vakjes van de eenheid kun je die cijfers schrappen."
  x-wing:
    name: "X-Wing"
    idea: "Een cijfer heeft in twee rijen elk maar twee plekken, in dezelfde twee kolommen. Het komt in tegenoverliggende hoeken van die rechthoek, dus in de rest van beide kolommen kun je het schrappen. Rijen en kolommen mogen van rol wisselen."
  hidden-pair:
    name: "Verborgen paar"
    idea: "Passen twee cijfers alleen in dezelfde twee vakjes van een eenheid, dan vullen ze die vakjes. Alle andere kandidaten kun je daar schrappen."
  naked-triple:
    name: "Naakt trio"
    idea: "Drie vakjes van een eenheid die samen maar drie kandidaten hebben, gebruiken ze alle drie. In de andere vakjes van de eenheid kun je die cijfers schrappen."
  swordfish:
    name: "Zwaardvis"
    idea: "De plekken van een cijfer in drie rijen liggen in dezelfde drie kolommen. Elke kolom krijgt het uit een van die rijen, dus in de rest van de kolommen kun je het schrappen. Rijen en kolommen mogen van rol wisselen."
  hidden-triple:
    name: "Verborgen trio"
    idea: "Passen drie cijfers alleen in dezelfde drie vakjes van een eenheid, dan vullen ze die vakjes. Alle andere kandidaten kun je daar schrappen."
  skyscraper:
    name: "Wolkenkrabber"
    idea: "Een cijfer heeft op twee evenwijdige lijnen elk maar twee plekken, en van elk ligt één uiteinde op dezelfde basis. Op de basis past het maar één keer, dus staat het in een van de twee toppen. Vakjes die beide toppen zien, verliezen het."
  kite:
    name: "Vlieger"
    idea: "Een cijfer heeft maar twee plekken in een rij en twee in een kolom, en van elk ligt één uiteinde in hetzelfde blok. In het blok past het maar één keer, dus staat het in een van de verre uiteinden. Vakjes die beide zien, verliezen het."
  turbot-fish:
    name: "Tarbot"
    idea: "Een cijfer heeft in twee eenheden elk maar twee plekken, en twee van die uiteinden zien elkaar. Daar kan het niet allebei staan, dus staat het in een van de verre uiteinden. Vakjes die beide zien, verliezen het."
  empty-rectangle:
    name: "Lege rechthoek"
    idea: "De plekken van een cijfer in een eenheid vallen in twee groepen uiteen, zoals een rij en een kolom van een blok: staat het niet in de ene, dan in de andere. Met een eenheid waarin het twee plekken heeft, geeft dat een korte keten. Vakjes die beide uiteinden zien, verliezen het cijfer."
  xy-wing:
    name: "XY-Wing"
    idea: "Een scharnier met twee kandidaten ziet twee vleugels met elk twee. Welk cijfer het scharnier ook krijgt, het dwingt één vleugel tot het cijfer dat de vleugels delen. Vakjes die beide vleugels zien, verliezen dat cijfer."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "Dit is een XY-Wing waarvan ook het scharnier het gedeelde cijfer kan krijgen. Het moet in een van de drie vakjes staan, dus vakjes die alle drie zien, verliezen het."
  unique-rectangle:
    name: "Unieke rechthoek"
    idea: "Vier vakjes in twee rijen, twee kolommen en twee blokken mogen niet op maar twee cijfers uitkomen: die konden van plaats ruilen, en een puzzel heeft maar één oplossing. Alles wat daartoe leidt, is fout."
  unique-loop:
    name: "Unieke lus"
    idea: "Dit is een unieke rechthoek met zes of meer vakjes. Kwamen die alle op dezelfde twee cijfers uit, dan konden die van plaats ruilen. Alles wat daartoe leidt, is fout."
  naked-quad:
    name: "Naakt kwartet"
    idea: "Vier vakjes van een eenheid die samen maar vier kandidaten hebben, gebruiken ze alle vier. In de andere vakjes van de eenheid kun je die cijfers schrappen."
  jellyfish:
    name: "Kwal"
    idea: "De plekken van een cijfer in vier rijen liggen in dezelfde vier kolommen, dus in de rest van die kolommen kun je het schrappen. Rijen en kolommen mogen van rol wisselen."
  hidden-quad:
    name: "Verborgen kwartet"
    idea: "Passen vier cijfers alleen in dezelfde vier vakjes van een eenheid, dan vullen ze die vakjes. Alle andere kandidaten kun je daar schrappen."
  three-strong-links:
    name: "Drie sterke schakels"
    idea: "Een sterke schakel is een eenheid waarin een cijfer maar twee mogelijkheden heeft. Drie ervan, verbonden door uiteinden die elkaar zien, vormen een keten. Aan één uiteinde staat het cijfer, dus vakjes die beide zien, verliezen het."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Vier vakjes hebben samen vier kandidaten, en op één na kunnen die er elk maar één keer staan. Het overgebleven cijfer is dus nodig, en vakjes die al zijn plekken zien, verliezen het."
  bug:
    name: "BUG"
    idea: "Had elk leeg vakje twee kandidaten, en elke kandidaat twee plekken per eenheid, dan kon de puzzel niet precies één oplossing hebben. Vlak bij zo’n ‘bivalue universal grave’ moet een van de extra kandidaten waar zijn."
  four-strong-links:
    name: "Vier sterke schakels"
    idea: "Vier eenheden waarin een cijfer maar twee mogelijkheden heeft, verbonden door uiteinden die elkaar zien, vormen een keten. Aan één uiteinde staat het cijfer, dus vakjes die beide zien, verliezen het."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Vijf vakjes hebben samen vijf kandidaten, en op één na kunnen die er elk maar één keer staan. Het overgebleven cijfer is dus nodig, en vakjes die al zijn plekken zien, verliezen het."
  aligned-pair-exclusion:
    name: "Paaruitsluiting"
    idea: "Noteer de manieren om twee vakjes samen in te vullen, en streep door wat een ander vakje zonder kandidaat laat. Een kandidaat die in geen enkel overgebleven paar zit, valt af."
  aligned-triple-exclusion:
    name: "Trio-uitsluiting"
    idea: "Noteer de manieren om drie vakjes samen in te vullen, en streep door wat een ander vakje zonder kandidaat laat. Een kandidaat die in geen enkel overgebleven trio zit, valt af."
  x-cycle:
    name: "X-cyclus"
    idea: "Sterke en zwakke schakels van één cijfer wisselen elkaar af in een gesloten lus. Het cijfer staat om en om op de lus, dus vakjes die beide uiteinden van een zwakke schakel zien, verliezen het."
  y-cycle:
    name: "Y-cyclus"
    idea: "Vakjes met twee kandidaten vormen een gesloten lus, en elk deelt een cijfer met het volgende. Een van de twee moet dat cijfer krijgen, dus vakjes die beide zien, verliezen het."
  x-chain:
    name: "X-keten"
    idea: "Neem aan dat een cijfer wel of niet in een vakje staat, en volg alleen dat cijfer van eenheid naar eenheid. Kom je op het tegendeel uit, dan was de aanname fout."
  y-chain:
    name: "Y-keten"
    idea: "Doe een aanname en volg die door vakjes met twee kandidaten: elk verliest de ene en krijgt de andere. Kom je op het tegendeel uit, dan was de aanname fout."
  mixed-cycle:
    name: "Gemengde cyclus"
    idea: "Een gesloten lus loopt door vakjes met twee kandidaten en eenheden met twee plekken voor een cijfer. Van elke zwakke schakel is één uiteinde waar, dus een kandidaat die met beide botst, valt af."
  mixed-chain:
    name: "Gemengde keten"
    idea: "Doe een aanname en volg die door vakjes met twee kandidaten en eenheden met twee plekken voor een cijfer. Kom je op het tegendeel uit, dan was de aanname fout."
  nishio:
    name: "Nishio"
    idea: "Neem aan dat een cijfer in een vakje staat, en ga na wat daaruit volgt voor alleen dat cijfer. Past het niet meer in elke eenheid, dan was de aanname fout."
  cell-forcing-chains:
    name: "Dwingende ketens vanuit een vakje"
    idea: "Volg een keten vanuit elke kandidaat van één vakje. Een ervan is juist, dus alles waarover de ketens het eens zijn, is waar."
  region-forcing-chains:
    name: "Dwingende ketens vanuit een eenheid"
    idea: "Volg een keten vanuit elke plek die een cijfer in één eenheid heeft. Een ervan is juist, dus alles waarover de ketens het eens zijn, is waar."
  dynamic-forcing-chains:
    name: "Dynamische dwingende ketens"
    idea: "Volg een aanname en houd bij wat ze allemaal uitsluit, zodat elke conclusie op meerdere eerdere kan steunen. Een tegenspraak weerlegt de aanname, en wat in elk geval volgt, is waar."
  trial:
    name: "Uitproberen"
    idea: "Helpt geen enkel patroon, vul dan met potlood een kandidaat in en los verder op. Loop je vast, ga dan terug en neem een andere."

cover:
  with_solutions: Met alle oplossingen
  large_print: In grote letters
  puzzles: {one: puzzel, other: puzzels}
  inside: In dit boek
  blurb:
    opening:
      one: Pak een potlood. In dit boek staat **één puzzel**, met precies één oplossing.
      other: Pak een potlood. In dit boek staan **{count} puzzels**, elk met precies één oplossing.
    graded: Het niveau volgt uit het denkwerk dat een puzzel echt vraagt, dus je weet waar je aan begint.
    solutions: Loop je vast, of wil je het zeker weten? De oplossingen staan achterin.

terminal:
  placed: "komt hier"
  reduced: "verliest een kandidaat"
  evidence: "de reden"
  go_on: "Deze stap vult nog geen vakje in. {flag} laat zien hoe het verdergaat."
  solved: "De puzzel is al opgelost."
  candidates:
    one: "{count} kandidaat"
    other: "{count} kandidaten"

player:
  puzzle: "Puzzel {number}"
  mistakes: Fouten
  time: Tijd
  undo: Ongedaan
  erase: Wissen
  notes: Notities
  hint: Hint
  solve: Oplossen
  solve_question: "De hele oplossing tonen? Het spel is dan afgelopen."
  solve_yes: Oplossing tonen
  solve_no: Verder spelen
  solved: "Opgelost in {time}. Goed gedaan!"
  revealed: Dit is de oplossing.
  answer: "Het antwoord in rij {row}, kolom {column} is {symbol}."
  groundwork: De stappen die eraan voorafgaan
  new_game: Nieuw spel
  restart: Opnieuw
  restart_question: "Deze puzzel leegmaken en opnieuw beginnen?"
  previous: Vorige puzzel
  next: Volgende puzzel
  number: Nummer of code van de puzzel
  go: Ga
  not_found: "In dit boek staat geen puzzel {name}."
  none_left: Op dit niveau is er geen andere onopgeloste puzzel.
  games: Je spellen
  finished: Opgelost
  unsaved: Deze browser kan je spellen niet bewaren. Ze gaan verloren als je deze pagina sluit.
  no_storage: "De opslag van deze browser is geblokkeerd of vol. Je werk gaat verloren als je deze pagina verlaat, ook als je naar een van de andere hierboven gaat."
  zoom: Grotere vakjes
  keys: "Beweeg met de pijltjes. Spatie zet notities aan en uit, ? geeft een hint en Ctrl+Z maakt ongedaan."
  grid: Sudokurooster
  keypad: Toetsen
  odd: oneven
  even: even
  consecutive: "{cells} verschillen 1"
  double: "van {cells} is de een het dubbele van de ander"
  cell: "Rij {row}, kolom {column}"
  less: "{first} is kleiner dan {last}"
  thermo: "thermometer, oplopend over {cells}"
  cage: "kooi met som {sum}"
  sum: "kooi met som {target}"
  difference: "kooi met verschil {target}"
  product: "kooi met product {target}"
  quotient: "kooi met quotiënt {target}"
  empty: leeg
  given: gegeven
  wrong: fout
  broken: breekt een regel
  in_word: "deel van het woord"
  level: Niveau
  variant: Variant
  size: Formaat
  boxes: Blokken
  language: Taal
  working: Bezig…
  cancel: Annuleren
  retry: Opnieuw proberen
  delete: Verwijderen
  delete_question: "Dit spel voorgoed verwijderen?"
  box_shape:
    wide: Liggend
    tall: Staand
  page:
    design: Ontwerpen
    play: Spelen
    helper: Hulp
    about: Over

helper:
  puzzle: Je puzzel
  counts: Kandidaten per vakje
  legend: Wijs een vakje aan om de kandidaten te zien.
  possible: "Kandidaten: {list}"
  impossible: Hier past niets
  start: Typ een puzzel in het rooster, plak er een of vraag een nieuwe.
  next_step: Volgende stap
  hints_only: Alleen hints
  new_puzzle: Nieuwe puzzel
  clear_all: Alles wissen
  paste: Of plak een puzzel, in welke vorm ook
  read: Deze tekst gebruiken
  done: De puzzel is opgelost.
  blank: Leeg
  keys: Na het typen ga je naar het volgende vakje. Spatie of 0 laat het leeg en Backspace gaat terug.
  change_question: "In dit soort puzzel blijven niet al je cijfers staan. Toch wisselen?"
  change: Wisselen
  status:
    unique: Deze puzzel heeft precies één oplossing.
    multiple: "Deze puzzel heeft meer dan één oplossing. Ontbreekt er een cijfer?"
    none: Deze puzzel heeft geen oplossing. Controleer de cijfers.
    clash: De gemarkeerde cijfers botsen.
    broken: De cijfers in het rode kader breken een regel.
    unknown: Het is nog niet bekend of deze puzzel één oplossing heeft.
  differences: Twee van de oplossingen verschillen in de gemarkeerde vakjes.
  suspects: Een van de gemarkeerde cijfers is misschien verkeerd getypt.
  no_suspect: Het ligt niet aan één cijfer. Zoek naar meer tikfouten of een verschoven rij, en controleer de variant.
  mends: "Met een van deze wijzigingen is er precies één oplossing:"
  mend: "{cell}: {right} in plaats van {wrong}"
  fits:
    wide: Deze cijfers passen bij liggende blokken.
    tall: Deze cijfers passen bij staande blokken.
  turn:
    wide: Liggende blokken gebruiken
    tall: Staande blokken gebruiken
  suspect: misschien verkeerd getypt
  differs: hier verschillen de oplossingen
