# A model-written translation of en.yaml, whose comments explain each text.

language:
  code: it
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: i = 1 and v = 0

level:
  beginner: Principiante
  easy: Facile
  medium: Medio
  hard: Difficile
  expert: Esperto
  extreme: Diabolico

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Sudoku irregolare
  killer: Killer sudoku
  samurai: Sudoku samurai
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Sudoku maggiore-minore
  odd-even: Sudoku pari e dispari
  consecutive: Sudoku consecutivo
  kropki: Sudoku kropki
  thermo: Sudoku termometro
  anti-knight: Sudoku anticavallo
  killer+x: Killer sudoku X
  killer+jigsaw: Killer sudoku irregolare
  jigsaw+x: Sudoku X irregolare
  thermo+anti-knight: Sudoku termometro anticavallo

book:
  volume: "Volume {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
  title:
    beginner: "{kind} per principianti"
    easy: "{kind} facile"
    medium: "{kind} di livello medio"
    hard: "{kind} difficile"
    expert: "{kind} per esperti"
    extreme: "{kind} diabolico"
  mixed_title: Raccolta di sudoku
  puzzles: {one: "{count} schema", other: "{count} schemi"}
  puzzles_with_solutions: {one: "{count} schema con soluzione", other: "{count} schemi con soluzioni"}
  section: "{kind}: {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: Indice
  numbered: {one: "Schema {numbers}", other: "Schemi {numbers}"}
  solutions: Soluzioni
  solutions_of: "{title}: soluzioni"
  owner: Questo libro appartiene a
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Ogni schema di questo libro ha una sola soluzione.
  made_with: Realizzato con gridpress.
  blank_grids: Griglie vuote
  inside: Che cosa contiene
  notes: Appunti
  log: {title: Registro dei tempi, number: N., date: Data, time: Tempo}

# No article stands before a date, since it would change with the day: "del 7", but "dell’8".
caption:
  puzzle: "Schema {number}"
  answer: "Soluzione a pagina {page}"
  answer_short: "Soluzione a p. {page}"
  key: "Fascicolo soluzioni, pagina {page}"
  key_short: "Soluzioni, p. {page}"
  next_page: "Soluzione alla pagina seguente"
  next_page_short: "Vedi p. seguente"
  next_time: "Soluzione la prossima volta"
  solution_of: "Soluzione {number}"
  solution_of_date: "Soluzione: {date}"
  back: "Schema a pagina {page}"
  back_short: "p. {page}"
  clues: {one: "{count} indizio", other: "{count} indizi"}
  time: "Obiettivo: {count} min"
  joint: " · "

date:
  full: "{weekday} {day} {month} {year}"
  weekday: "{weekday} {day} {month}"
  day: "{day} {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}º"
  range: "{first} – {last}"
  months: {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno,
    7: luglio, 8: agosto, 9: settembre, 10: ottobre, 11: novembre, 12: dicembre}
  short_months: {1: gen, 2: feb, 3: mar, 4: apr, 5: mag, 6: giu,
    7: lug, 8: ago, 9: set, 10: ott, 11: nov, 12: dic}
  weekdays: {1: lunedì, 2: martedì, 3: mercoledì, 4: giovedì, 5: venerdì, 6: sabato, 7: domenica}
  short_weekdays: {1: lun, 2: mar, 3: mer, 4: gio, 5: ven, 6: sab, 7: dom}

buttons:
  index: "Indice"
  puzzle: "Schema"
  hint: "Aiuto"
  solution: "Soluzione"

opener:
  part: "Parte {number}"
  needs:
    naked-singles: "C’è sempre una casella in cui può andare una sola cifra. Riempila e si sblocca la successiva."
    scanning: "Basta osservare. Scegli una cifra e cerca l’unico posto in cui può ancora andare."
    singles: "Ogni passo dà una cifra: o le resta un solo posto, o nella casella non può andare altro."
    marks: "Parti dove un segno tocca una cifra e segui i segni di casella in casella. Anche un segno che manca dice qualcosa."
    parity: "Inserisci una cifra alla volta. Salta i quadrati grigi con le cifre dispari e i cerchi grigi con quelle pari."
    less: "Parti dai segni. Cerca il posto della cifra più bassa e della più alta, e segui le catene più lunghe."
    thermo: "Parti dai termometri più lunghi. Le cifre basse stanno vicino al bulbo, quelle alte vicino alla punta."
    sums: "Parti dalle somme. Scopri quali cifre possono formare una gabbia e inseriscile una alla volta."
    targets: "Parti dalle gabbie che ammettono poche cifre. Annota che cosa può andare in ciascuna e inserisci le cifre una alla volta."
    look-ahead: "Di solito si procede una cifra alla volta, ma ogni tanto bisogna pensare una mossa più avanti."
    locked-candidates: "Gli appunti cominciano a servire. Cerca le cifre confinate in poche caselle ed escludile dalle altre."
    subsets: "Annota i candidati. Serviranno coppie e triple, che occupano le loro caselle e lasciano fuori le altre cifre."
    patterns: "Annota tutti i candidati. I passi più difficili sono figure che attraversano la griglia, come X-Wing e Swordfish."
    chains: "Annota tutti i candidati e non avere fretta. I passi più difficili sono catene di «se questo, allora quello»."
    beyond: "Alcuni di questi schemi sono così difficili che forse dovrai provare una cifra e vedere dove porta."
  no_guessing: Non serve mai tirare a indovinare.
  by_clues: Questo livello dipende dal numero di indizi.
  mixed: Qui i livelli variano. Ecco che cosa richiedono gli schemi più difficili.
  practises: "Tecnica da allenare: {technique}."
  hardest: "Passi più difficili: {techniques}."
  comma: ", "
  puzzles: {one: Schema, other: Schemi}
  clues: Indizi
  minutes: {one: Minuto, other: Minuti}

phrase:
  cell: "r{row}c{column}"
  named: "«{name}»"
  comma: "{first}, {last}"
  and: "{first} e {last}"
  or: "{first} o {last}"
  notation: "Le caselle sono indicate con riga e colonna: {cell} è la casella della riga 2, colonna 3."
  box_numbers: "I riquadri sono numerati da sinistra a destra, partendo dall’alto."

# "In" merges with the article, so it stands here and not in the sentences.
house:
  row: "nella riga {number}"
  column: "nella colonna {number}"
  box: "nel riquadro {number}"
  window: "nella finestra {number}"
  region: "nella regione di {cell}"
  cage: "nella gabbia di {cell}"
  falling_diagonal: "nella diagonale discendente"
  rising_diagonal: "nella diagonale ascendente"
  box_at: "nel riquadro di {cell}"
  row_part: "nella riga {number} (colonne da {first} a {last})"
  column_part: "nella colonna {number} (righe da {first} a {last})"

symbol:
  circle: cerchio
  triangle: triangolo
  square: quadrato
  star: stella
  heart: cuore
  moon: luna
  cross: croce
  diamond: rombo
  spiral: spirale
  arrow: freccia
  lightning: fulmine
  cloud: nuvola
  cat: gatto
  fish: pesce
  house: casa
  flower: fiore
  apple: mela
  car: auto
  tree: albero
  sun: sole
  boat: barca
  butterfly: farfalla
  umbrella: ombrello
  snail: chiocciola
  elephant: elefante
  duck: anatra
  rabbit: coniglio
  turtle: tartaruga
  giraffe: giraffa
  owl: gufo
  dog: cane
  crab: granchio
  snake: serpente
  banana: banana
  ice-cream: gelato
  cherries: ciliegie
  cheese: formaggio
  carrot: carota
  egg: uovo
  grapes: uva
  bread: pane
  cupcake: dolcetto
  bus: autobus
  plane: aereo
  bicycle: bicicletta
  ship: nave
  rocket: razzo
  train: treno
  helicopter: elicottero
  tractor: trattore
  balloon: mongolfiera
  numbered: "disegno {number}"

rules:
  title: "Come si gioca"
  goal: "Alcune caselle sono già piene. Riempi le altre rispettando tutte queste regole."
  goal_bare: "Riempi le caselle rispettando tutte queste regole."
  house: "In {house}, {each} compare una sola volta."
  cages: "Le cifre di una gabbia tratteggiata sono tutte diverse, e la loro somma è il numerino nell’angolo."
  grids: "Cinque griglie si sovrappongono. Ognuna segue le regole, e un riquadro in comune fra due griglie vale per entrambe."
  promise: "Ogni schema ha una sola soluzione."
  brief: "Completa la griglia in modo che {each} compaia una sola volta in {houses}."
  brief_cages: "Completa la griglia in modo che {each} compaia una sola volta in {houses}. Le cifre di ogni gabbia tratteggiata sono diverse, e la loro somma è il numerino nell’angolo."
  targets: "Le cifre di ogni gabbia dal bordo spesso danno il numero scritto nell’angolo. Il segno dice come: {signs}. Un numero senza segno è la cifra della casella. Una cifra può ripetersi in una gabbia, ma non in una riga o in una colonna."
  brief_targets: "Completa la griglia in modo che {each} compaia una sola volta in {houses}. Le cifre di ogni gabbia danno il numerino nell’angolo secondo il segno: {signs}. Un numero senza segno è la cifra della casella. Una cifra può ripetersi in una gabbia, ma non in una riga o in una colonna."
  sign:
    sum: "+ per la somma"
    difference: "− per la maggiore meno la minore"
    product: "× per il prodotto"
    quotient: "÷ per la maggiore divisa per la minore"
  brief_grids: "Completa le cinque griglie sovrapposte in modo che {each} compaia una sola volta in {houses} di ciascuna griglia."
  word: "Se sotto la griglia ci sono delle lettere, riempila con quelle. Le caselle incorniciate formeranno una parola."
  brief_word: "Le caselle incorniciate formano una parola."
  odd: "In una casella con un cerchio grigio va una cifra dispari."
  even: "In una casella con un quadrato grigio va una cifra pari. Nelle caselle senza segno la cifra può essere pari o dispari."
  bar: "Due cifre separate da una barretta differiscono di 1, come 3 e 4."
  no_bar: "Le barrette sono tutte indicate: due cifre vicine senza barretta non differiscono mai di 1."
  white_dot: "Due cifre separate da un pallino bianco differiscono di 1, come 4 e 5."
  black_dot: "Con un pallino nero, una cifra è il doppio dell’altra, come 3 e 6. Tra 1 e 2 il pallino può essere bianco o nero."
  no_dot: "I pallini sono tutti indicati: due cifre vicine senza pallino non differiscono di 1, e nessuna è il doppio dell’altra."
  apart_1_2: "Due caselle a una mossa di cavallo, cioè due passi in una direzione e uno di lato, non hanno mai la stessa cifra."
  less: "Un segno tra due caselle punta verso la cifra minore e si apre verso la maggiore."
  thermo: "Lungo un termometro grigio le cifre crescono dal bulbo rotondo alla punta, anche a salti."
  brief_less: "Completa la griglia in modo che {each} compaia una sola volta in {houses}. Ogni segno punta verso la cifra minore."
  brief_thermo: "Completa la griglia in modo che {each} compaia una sola volta in {houses}. Lungo ogni termometro le cifre crescono a partire dal bulbo."
  at_sections: "Se una parte del libro ha regole proprie, le trovi nella sua prima pagina."
  no_boxes: "Se una griglia non ha riquadri, contano solo le righe e le colonne."
  first_move: "Una prima mossa"
  first_scan: "Cerca un posto per {digit} tra le caselle evidenziate. In quelle con la crocetta andrebbe contro una regola."
  first_place: "Quindi metti {digit} nella casella che resta."
  each:
    digit: "ogni cifra da {first} a {last}"
    number: "ogni numero da {first} a {last}"
    listed: "ciascuno dei simboli {symbols}"
    word: "ogni parola"
    symbol: "ogni simbolo"
    shape: "ogni forma"
    picture: "ogni disegno"
    letter: "ogni lettera"
  every:
    row: "ogni riga"
    column: "ogni colonna"
    box: "ogni riquadro {rows}×{columns}"
    region: "ogni regione dal bordo spesso"
    diagonal: "ogni diagonale segnata"
    window: "ogni finestra segnata"

step:
  place: "Quindi metti {digit} in {cell}."
  remove: "Quindi elimina {removals}."
  removal: "{digits} da {cells}"
  then: "{first}; {last}"
  direct: "Se elimini {removals}, {house} resta un solo posto per {digit}."
  last_cell: "C’è una sola casella vuota {houses}, e manca solo {digit}."
  scan: "Cerca un posto per {digit} {houses}. C’è già in {blockers}, e questo esclude tutte le caselle vuote tranne una."
  hidden_single: "Resta un solo posto per {digit} {houses}."
  naked_single: "In {cell} resta possibile solo {digit}."
  locked: "Gli unici posti per {digit} {houses} sono {cells}. Si trovano anche {cover}, dove quindi non può andare in nessun’altra casella."
  naked_subset: "Le caselle {cells}, {houses}, ammettono soltanto {digits}. Questi candidati servono tutti lì, e non ne resta nessuno per le altre caselle."
  hidden_subset: "Gli unici posti per {digits} {houses} sono {cells}. In quelle caselle non c’è dunque spazio per altro."
  fish: "I posti per {digit} {houses} si trovano tutti {covers}. Quelli giusti, quali che siano, sono uno per ciascuna di queste ultime, e ne escludono le altre caselle."
  ends: "Un estremo di questa catena deve essere {digit}, perciò non può esserlo nessuna casella che li vede entrambi."
  hinge: "Il perno {cell} è {any_digit}."
  wing: "Se è {choice}, allora {cell} è {digit}."
  wing_result: "In ogni caso {digit} finisce in {any_cell}, perciò non può andare in una casella che le vede tutte."
  large_wing: "Le caselle {all} hanno da spartirsi solo {digits}, e non avanza nulla. Un candidato esterno che togliesse a tutte una di queste cifre è per forza sbagliato."
  rectangle: "Se in {cells} ci fossero solo {digits}, le due cifre potrebbero scambiarsi di posto e lo schema avrebbe due soluzioni."
  bug: "Senza i candidati in più di {pivots}, ogni casella vuota ne avrebbe due, e ciascuno comparirebbe due volte in ogni unità. Una posizione così non ha mai una sola soluzione."
  escape_1: "Solo un candidato in più in {pivots} può evitarlo."
  escape_2: "Per evitarlo, {extra} deve andare in {any_pivot}, perciò non può andare in una casella che le vede tutte."
  escape_3: "Per evitarlo, {extra} deve andare in {any_pivot}. Così {houses} valgono come una sola casella, che forma un gruppo con {partners}."
  escape_4: "Per evitarlo, una tra {pivots} prende un candidato in più. L’altra prende {extra}, che non ha altri posti {houses}."
  aligned_pair: "Prova tutti i modi di riempire {pivots}. Scarta quelli in conflitto e quelli che non lasciano nulla per {any_cell}. Alcuni candidati non compaiono in nessuno dei modi rimasti."
  # "Supponi che" would need the subjunctive, and the claims serve as conclusions too.
  suppose: "Ipotesi: {assumption}. Allora, nell’ordine: {claims}."
  is: "{cell} è {digit}"
  is_not: "{cell} non è {digit}"
  is_in: "{digit} è in {any_cell}"
  is_not_in: "{digit} non è in {any_cell}"
  also: "Ma ne segue anche che {claims}."
  contradiction: "È una contraddizione."
  cycle: "La catena torna al punto di partenza e vale anche al contrario. In entrambi i versi, un estremo di ogni legame debole è vero."
  cases: "Una delle ipotesi seguenti deve essere giusta."
  all_cases: "Tutti i casi portano allo stesso risultato."
  less: "I segni dicono che {chain}."
  thermo: "Il termometro dice che {chain}."
  filled_below: "Perciò {cell} vale almeno {digit}."
  filled_above: "Perciò {cell} vale al massimo {digit}."
  open_below: "Poiché {end} vale almeno {start}, {cell} vale almeno {digit}."
  open_above: "Poiché {end} vale al massimo {start}, {cell} vale al massimo {digit}."
  look_for: "Cerca un posto per {digit} {houses}."
  ruled_out: "Questa cifra è già esclusa da {cells}."
  closed_below: "È una cifra troppo bassa per {cells}, perché {chains}."
  closed_above: "È una cifra troppo alta per {cells}, perché {chains}."
  shutout_places: "Gli unici posti per {digit} {houses} sono {cells}."
  shutout_all: "Se {cell} fosse {extra}, i segni escluderebbero {digit} da tutti questi posti."
  shutout_some: "Se {cell} fosse {extra}, i segni escluderebbero {digit} da {pivots}, e non potrebbe andare nemmeno in {partners}."
  shutout_none: "Non resterebbe nessun posto per {digit}."
  fork_below: "Secondo i segni, {cell} è maggiore di {cells}. Queste hanno cifre diverse, perché stanno {houses}, e valgono dunque come minimo {digits}."
  fork_above: "Secondo i segni, {cell} è minore di {cells}. Queste hanno cifre diverse, perché stanno {houses}, e valgono dunque al massimo {digits}."
  cage: "Le cifre {cage} sono diverse e la loro somma è {sum}."
  combination_2: "Le combinazioni che danno questa somma usano solo {digits}."
  combination_3: "Con i candidati di queste caselle restano possibili solo poche combinazioni."
  combination_4: "Ogni combinazione possibile contiene {extra}, che perciò non può andare in una casella che vede tutti i suoi posti nella gabbia."
  combination_5: "C’è posto per {extra} {houses} solo dentro questa gabbia, perciò la combinazione deve contenere questa cifra."
  innies: "La somma delle cifre {houses} è {total}. Sottrai le gabbie che stanno tutte all’interno e le altre cifre già note."
  outies: "La somma delle cifre {houses} è {total}. Somma le gabbie che coprono quelle caselle, poi sottrai questo totale e le cifre note che sporgono."
  rest_one: "Per {cells} resta {sum}."
  rest: "Per la somma di {cells} resta {sum}."
  target:
    alone: "C’è una sola casella {cage}, e il suo numero è {target}."
    sum: "La somma delle cifre {cage} è {target}."
    difference: "La differenza tra le due cifre {cage} è {target}."
    product: "Il prodotto delle cifre {cage} è {target}."
    quotient: "Una delle due cifre {cage} è {target} volte l’altra."
    ways: "Si ottiene solo con {ways}."
    fitting_ways: "Con i candidati rimasti nelle sue caselle, si ottiene solo con {ways}."
    many_ways: "Comunque si faccia, nelle sue caselle vuote c’è posto solo per {digits}."
    many_fitting_ways: "Prova ogni candidato di {cells}: con alcuni, le altre caselle non riescono a dare il risultato."
    exact_total: "La somma delle cifre {houses} è {total}. Lì le cifre note e le altre gabbie danno {known}."
    claims: "Comunque la si riempia, {digit} è in {any_cell}, e dunque in nessun altro posto {houses}."
    needed: "C’è posto per {digit} {houses} solo dentro questa gabbia, perciò contano solo le combinazioni che mettono lì questa cifra."
    total: "La somma delle cifre {houses} è {total}. Sottrai quelle note e ciò che le altre gabbie possono dare lì."
    rest_one: "Tra i candidati di {cells} resta solo {sums}."
    rest: "Tra le somme possibili di {cells} resta solo {sums}."
  trial: "Qui nessuna tecnica aiuta, perciò prova i candidati di una casella: tutti tranne uno portano in un vicolo cieco."
  odd: "I cerchi grigi ammettono solo cifre dispari in {cells}."
  even: "I quadrati grigi ammettono solo cifre pari in {cells}."
  parity_count: "Così si esauriscono {digits} {houses}, e per le altre caselle non restano cifre di quel tipo."
  one_left: "Tra queste cifre, resta possibile solo {digit}."
  bar: "La barretta tra {cell} e {cells} indica che le loro cifre differiscono di 1."
  white_dot: "Il pallino bianco tra {cell} e {cells} indica che le loro cifre differiscono di 1."
  black_dot: "Il pallino nero tra {cell} e {cells} indica che una cifra è il doppio dell’altra."
  no_bar: "Nessuna barretta unisce {cell} a {any_cell}, perciò non possono differire di 1."
  no_dot: "Nessun pallino unisce {cell} a {any_cell}, perciò non possono differire di 1, e nessuna può essere il doppio dell’altra."
  partner: "Con {choices} in {cell}, in {cells} può andare solo {extra}."
  any_partner: "In una coppia così può esserci solo {extra}."
  no_partner: "Con {choices} in {cell}, questo esclude {digits}."
  never_partner: "Che {cell} sia {choices}, metterle accanto {any_digit} violerebbe questa regola o ripeterebbe una cifra."
  run: "I segni uniscono {cells}, una dopo l’altra."
  run_ways: "In quest’ordine possono contenere solo {ways}."
  run_fits: "Elenca i modi di riempirle che rispettano tutti i segni, senza ripetizioni nelle caselle che si vedono. Alcuni candidati non compaiono mai."
  run_needs: "Ogni modo di riempire queste caselle usa {digit}, che perciò non può andare in una casella che vede tutti i suoi posti tra di esse."
  cornered: "Per {digit}, {houses}, c’è posto solo in {any_cell}. Dunque {cell} contiene questa cifra oppure le sta accanto. Lì accanto, {extra} non rispetterebbe il segno tra le due caselle, o la sua assenza."
  pincer: "Per {digit}, {houses}, c’è posto solo in {any_cell}, perciò non può andare in una casella che le vede tutte."
  apart_1_2: "Qui conta anche la mossa del cavallo."

nudge:
  last_cell: "Che cosa manca {house}?"
  digit: "Dove puoi mettere {digit} {house}?"
  naked_single: "Una casella {house} ha una sola possibilità."
  candidates: "Confronta i candidati {house}."
  less: "Segui i segni {house}."
  thermo: "Segui un termometro {house}."
  start: "Comincia {house}."
  cage: "Quali cifre possono andare {house}?"
  house_sum: "Somma le gabbie {house}."
  factors: "Scomponi in fattori il numero {house}."
  line_total: "Quanto deve fare la somma delle cifre {house}?"
  trial: "Fai un tentativo in una casella {house}."
  parity: "Guarda le caselle grigie {house}."
  mark: "Segui un segno {house}."
  no_mark: "Che cosa esclude l’assenza di un segno {house}?"

hints:
  title: "Aiuti"
  intro: "Ogni schema ha due aiuti: uno per la prima mossa e uno per la più difficile. Ti dicono dove guardare, e lasciano a te la scoperta."
  hardest:
    one: "**{technique}**, quando manca {count} casella.\n{nudge}"
    other: "**{technique}**, quando mancano {count} caselle.\n{nudge}"
  hardest_first: "**{technique}.** La prima mossa è anche la più difficile."
  first_move: "La prima mossa"
  hardest_move: "La mossa più difficile"

tutorial:
  title: "Tecniche di risoluzione"
  intro: "Ecco le tecniche che servono per gli schemi di questo libro, a partire dalla più facile. Ognuna è illustrata con una posizione tratta da uno di essi."
  terms: "Un’**unità** è una riga, una colonna, un riquadro o un altro gruppo di caselle che deve contenere ogni cifra una volta. Due caselle **si vedono** se non possono avere la stessa cifra. I **candidati** di una casella sono le cifre che possono ancora andarci."
  symbols: "Ciò che si dice qui delle cifre vale anche per i simboli di questo libro."
  diagrams: "Nei diagrammi le cifre piccole sono i candidati. Se un passo riguarda una sola cifra, sono mostrati solo i suoi candidati."
  source: "Dallo schema {number}"
  source_date: "Dallo schema del giorno {date}"
  key:
    area: "dove guardare"
    found: "da inserire"
    source: "già presente"
    closed: "casella esclusa"
    pattern: "candidato della figura"
    removed: "candidato da eliminare"
    strong: "legame forte: se non è questo, è quello"
    weak: "legame debole: se è questo, non è quello"

worksheet:
  name: "Nome"
  class: "Classe"
  date: "Data"
  key: "Soluzioni"
  sheet: "Scheda {number}"
  everyone: "Tutte le schede"
  week: "Settimana {number}"
  tiles: "Tessere da ritagliare"
  tiles_for: "Tessere per lo schema {number}"
  tiles_for_date: "Tessere per il giorno {date}"
  tiles_intro: "Ritaglia le tessere. Ognuna va in una casella vuota."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}:{second}"
  intro: "Prima calcola ogni operazione e scrivi sotto il risultato, nella stessa casella."

technique:
  last-cell:
    name: "Ultima casella"
    idea: "Quando un’unità ha una sola casella vuota, lì va l’unica cifra che manca."
  hidden-single:
    name: "Singolo nascosto"
    idea: "Scegli una cifra e un’unità in cui manca. Dove è già presente, la cifra esclude le caselle che vede. Se nell’unità resta libera una sola casella, la cifra va lì."
  direct-pointing:
    name: "Puntamento diretto"
    idea: "Quando i posti di una cifra in un riquadro stanno tutti su una linea, il resto della linea è escluso, come se la cifra fosse già scritta. Così può restarle un solo posto in un altro riquadro."
  direct-claiming:
    name: "Riduzione diretta"
    idea: "Quando i posti di una cifra su una linea stanno tutti in un riquadro, il resto del riquadro è escluso. Così può restarle un solo posto su un’altra linea."
  direct-hidden-pair:
    name: "Coppia nascosta diretta"
    idea: "Quando due cifre possono andare solo nelle stesse due caselle di un’unità, quelle caselle sono occupate. Così a una terza cifra può restare un solo posto."
  naked-single:
    name: "Singolo nudo"
    idea: "Scegli una casella e scarta le cifre che vede. Se ne resta una sola, va lì."
  direct-hidden-triple:
    name: "Tripla nascosta diretta"
    idea: "Quando tre cifre possono andare solo nelle stesse tre caselle di un’unità, quelle caselle sono occupate. Così a una quarta cifra può restare un solo posto."
  cornered-digit:
    name: "Cifra alle strette"
    idea: "Quando i posti di una cifra in un’unità sono solo una casella e le sue vicine, quella casella contiene la cifra oppure le sta accanto. Si possono eliminare i suoi candidati che non potrebbero starle accanto in nessuno di quei posti."
  marked-run:
    name: "Serie di segni"
    idea: "Le caselle unite una dopo l’altra dai segni si possono riempire solo in pochi modi, perché in un’unità una cifra non si ripete. I candidati che non compaiono mai si eliminano, e una cifra che compare sempre si elimina dalle caselle che vedono i suoi posti."
  marked-pair:
    name: "Coppia segnata"
    idea: "Ogni candidato accanto a un segno ha bisogno di un compagno dall’altra parte, altrimenti si elimina. E se tutte le coppie rimaste usano la stessa cifra, le caselle che vedono entrambi i lati la perdono."
  missing-mark:
    name: "Segno mancante"
    idea: "I segni sono tutti indicati, perciò una casella vicina senza segno non può avere una cifra che lo richiederebbe. Vale anche accanto a una casella vuota, per le cifre che non si accordano con nessuno dei suoi candidati."
  partner-digit:
    name: "Cifra compagna"
    idea: "Una cifra da un lato di un segno ne lascia al massimo due per l’altro lato. Se una delle due è già esclusa, si inserisce l’altra."
  parity-count:
    name: "Conta di pari e dispari"
    idea: "Quando in un’unità i quadrati vuoti sono tanti quante le cifre pari che mancano, i quadrati le prendono tutte e le altre caselle sono dispari. Lo stesso vale per i cerchi e le cifre dispari."
  parity-cell:
    name: "Casella pari o dispari"
    idea: "Una casella grigia può scegliere solo tra le cifre dispari, o solo tra le pari. Cancella le altre e scarta quelle che vede: spesso ne resta una sola."
  parity-scan:
    name: "Ricerca con pari e dispari"
    idea: "Cerca come al solito il posto di una cifra in un’unità, ma salta anche le caselle riservate all’altro tipo: i quadrati per una cifra dispari, i cerchi per una pari. Se resta libera una sola casella, la cifra va lì."
  sign-squeeze:
    name: "Stretta tra i segni"
    idea: "I segni possono lasciare a una casella una sola cifra. Una casella minore di 2 deve essere 1, e una maggiore di 2 e minore di 4 deve essere 3."
  sign-scan:
    name: "Ricerca con i segni"
    idea: "Scegli una cifra e cerca il suo posto tenendo conto dei segni. La cifra più bassa non va mai dal lato aperto di un segno, e la più alta mai dal lato della punta."
  chain-ends:
    name: "Estremi di una catena"
    idea: "Ogni segno di una catena è un salto di almeno uno, perciò l’estremo maggiore perde i candidati bassi e l’estremo minore quelli alti. Parti da una casella piena, o dal candidato più basso o più alto di una vuota."
  sign-fork:
    name: "Bivio di segni"
    idea: "Le caselle di un’unità sono tutte diverse. Una casella maggiore di due di esse vale quindi almeno 3, e una maggiore di tre almeno 4. Funziona anche verso il basso, e con qualunque candidato sia rimasto."
  sign-shutout:
    name: "Esclusione con i segni"
    idea: "Supponi che in una casella vada uno dei suoi candidati e segui i segni da lì. Se in un’unità una cifra resta senza posto, il candidato è sbagliato."
  thermo-squeeze:
    name: "Stretta sul termometro"
    idea: "Un termometro può lasciare a una casella una sola cifra. Prima di un 2 c’è posto solo per l’1, e tra un 2 e un 4 solo per il 3."
  thermo-scan:
    name: "Ricerca con i termometri"
    idea: "Scegli una cifra e cerca il suo posto tenendo conto dei termometri. Su un termometro la cifra più bassa può stare solo nel bulbo, e la più alta solo sulla punta."
  thermo-bounds:
    name: "Limiti del termometro"
    idea: "Ogni casella di un termometro vale almeno uno più della precedente, perciò la terza vale almeno 3. Conta in su dal bulbo e in giù dalla punta, o da una cifra o un candidato lungo il percorso, ed elimina ciò che è fuori portata."
  cage-combination:
    name: "Combinazioni della gabbia"
    idea: "Solo pochi gruppi di cifre diverse danno la somma di una gabbia: 4 in due caselle è sempre 1 e 3. Un candidato che non fa parte di nessuno di questi gruppi si può eliminare."
  innies-and-outies:
    name: "Caselle interne ed esterne"
    idea: "Le cifre di ogni unità danno lo stesso totale. Quando delle gabbie coprono quasi esattamente alcune unità, la differenza è la somma delle caselle che avanzano all’interno, o di quelle che sporgono."
  last-in-cage:
    name: "Ultima casella della gabbia"
    idea: "Quando una gabbia ha una sola casella vuota, parti dal suo numero e calcola a ritroso ciò che manca."
  cage-factors:
    name: "Fattori della gabbia"
    idea: "Scomponi il prodotto di una gabbia in tante cifre quante sono le sue caselle: 15 in due caselle è sempre 3 per 5. Un candidato che non compare in nessuna scomposizione si può eliminare."
  target-combination:
    name: "Modi di riempire una gabbia"
    idea: "Solo pochi gruppi di cifre danno il numero di una gabbia, e ancora meno si accordano con i candidati delle sue caselle. Un candidato che non fa parte di nessuno si può eliminare."
  cage-and-line:
    name: "Gabbia e linea"
    idea: "Se ogni modo di riempire una gabbia mette una cifra nella stessa riga o colonna, la si può eliminare dal resto di quella linea. E se su una linea una cifra ha posto solo dentro una gabbia, la gabbia deve metterla lì."
  line-total:
    name: "Totale della linea"
    idea: "Tutte le righe e le colonne danno lo stesso totale. Ciò che le altre gabbie possono portarvi limita la somma delle caselle che restano, qualunque sia il loro segno."
  pointing:
    name: "Puntamento"
    idea: "Quando i posti di una cifra in un riquadro stanno tutti su una linea, uno di essi deve contenerla. La si può eliminare dal resto di quella linea."
  claiming:
    name: "Riduzione linea-riquadro"
    idea: "Quando i posti di una cifra su una linea stanno tutti in un riquadro, uno di essi deve contenerla. La si può eliminare dal resto di quel riquadro."
  pincer:
    name: "Tenaglia"
    idea: "I pochi posti di una cifra in un’unità possono vedere tutti la stessa casella esterna, alcuni lungo una linea e altri a mossa di cavallo. Uno di essi contiene la cifra, perciò quella casella non può averla."
  naked-pair:
    name: "Coppia nuda"
    idea: "Due caselle di un’unità che hanno solo gli stessi due candidati ne prendono uno ciascuna. Quelle cifre si possono eliminare dalle altre caselle dell’unità."
  x-wing:
    name: "X-Wing"
    idea: "Una cifra ha solo due posti in ciascuna di due righe, e questi stanno nelle stesse due colonne. Occupa angoli opposti di questo rettangolo, perciò la si può eliminare dal resto delle due colonne. Righe e colonne possono scambiarsi i ruoli."
  hidden-pair:
    name: "Coppia nascosta"
    idea: "Quando due cifre possono andare solo nelle stesse due caselle di un’unità, le occupano. Da lì si possono eliminare tutti gli altri candidati."
  naked-triple:
    name: "Tripla nuda"
    idea: "Tre caselle di un’unità che in tutto hanno solo tre candidati li usano tutti e tre. Quelle cifre si possono eliminare dalle altre caselle dell’unità."
  swordfish:
    name: "Swordfish"
    idea: "I posti di una cifra in tre righe stanno tutti nelle stesse tre colonne. Ogni colonna la riceve da una di quelle righe, perciò la si può eliminare dal resto delle colonne. Righe e colonne possono scambiarsi i ruoli."
  hidden-triple:
    name: "Tripla nascosta"
    idea: "Quando tre cifre possono andare solo nelle stesse tre caselle di un’unità, le occupano. Da lì si possono eliminare tutti gli altri candidati."
  skyscraper:
    name: "Grattacielo"
    idea: "Una cifra ha solo due posti su ciascuna di due linee parallele, e un estremo di ognuna poggia su una base comune. La base può contenerla una volta sola, perciò va in una delle due cime. Le caselle che vedono entrambe le cime la perdono."
  kite:
    name: "Aquilone a due fili"
    idea: "Una cifra ha solo due posti in una riga e due in una colonna, e un estremo di ognuna sta nello stesso riquadro. Il riquadro può contenerla una volta sola, perciò va in uno degli estremi lontani. Le caselle che li vedono entrambi la perdono."
  turbot-fish:
    name: "Turbot fish"
    idea: "Una cifra ha solo due posti in ciascuna di due unità, e un estremo dell’una vede un estremo dell’altra. Non può stare in tutti e due, perciò va in uno degli estremi lontani. Le caselle che li vedono entrambi la perdono."
  empty-rectangle:
    name: "Rettangolo vuoto"
    idea: "I posti di una cifra in un’unità formano due gruppi, come una riga e una colonna di un riquadro: se non è nell’uno, è nell’altro. Con un’unità in cui ha due posti nasce una breve catena. Le caselle che vedono entrambi gli estremi perdono la cifra."
  xy-wing:
    name: "XY-Wing"
    idea: "Un perno con due candidati vede due ali con due candidati ciascuna. Qualunque cifra prenda, costringe un’ala a prendere la cifra che le ali hanno in comune. Le caselle che vedono entrambe le ali perdono quella cifra."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "È un XY-Wing il cui perno può prendere anche la cifra comune alle ali. Una delle tre caselle deve contenerla, perciò quelle che le vedono tutte e tre la perdono."
  unique-rectangle:
    name: "Rettangolo unico"
    idea: "Quattro caselle in due righe, due colonne e due riquadri non possono ridursi a due sole cifre: queste potrebbero scambiarsi di posto, e uno schema ha una sola soluzione. Tutto ciò che porterebbe a questo è sbagliato."
  unique-loop:
    name: "Anello unico"
    idea: "È un rettangolo unico con sei o più caselle. Se si riducessero tutte alle stesse due cifre, queste potrebbero scambiarsi di posto. Tutto ciò che porterebbe a questo è sbagliato."
  naked-quad:
    name: "Quadrupla nuda"
    idea: "Quattro caselle di un’unità che in tutto hanno solo quattro candidati li usano tutti e quattro. Quelle cifre si possono eliminare dalle altre caselle dell’unità."
  jellyfish:
    name: "Jellyfish"
    idea: "I posti di una cifra in quattro righe stanno tutti nelle stesse quattro colonne, perciò la si può eliminare dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli."
  hidden-quad:
    name: "Quadrupla nascosta"
    idea: "Quando quattro cifre possono andare solo nelle stesse quattro caselle di un’unità, le occupano. Da lì si possono eliminare tutti gli altri candidati."
  three-strong-links:
    name: "Tre legami forti"
    idea: "Un legame forte è un’unità in cui una cifra ha solo due possibilità. Tre legami, uniti da estremi che si vedono, formano una catena. Uno dei suoi estremi contiene la cifra, perciò le caselle che li vedono entrambi la perdono."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Quattro caselle hanno in tutto quattro candidati, e tutti tranne uno possono comparirvi una volta sola. La cifra che resta è dunque necessaria, e le caselle che vedono tutti i suoi posti la perdono."
  bug:
    name: "BUG"
    idea: "Se ogni casella vuota avesse due candidati, e ogni candidato due posti in ogni unità, lo schema non potrebbe avere una sola soluzione. A un passo da questa «tomba universale a due valori», uno dei candidati in più deve essere vero."
  four-strong-links:
    name: "Quattro legami forti"
    idea: "Quattro unità in cui una cifra ha solo due possibilità, unite da estremi che si vedono, formano una catena. Uno dei suoi estremi contiene la cifra, perciò le caselle che li vedono entrambi la perdono."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Cinque caselle hanno in tutto cinque candidati, e tutti tranne uno possono comparirvi una volta sola. La cifra che resta è dunque necessaria, e le caselle che vedono tutti i suoi posti la perdono."
  aligned-pair-exclusion:
    name: "Esclusione a coppie allineate"
    idea: "Elenca i modi di riempire due caselle insieme e cancella quelli che lascerebbero un’altra casella senza candidati. Un candidato che non compare in nessuna delle coppie rimaste si può eliminare."
  aligned-triple-exclusion:
    name: "Esclusione a triple allineate"
    idea: "Elenca i modi di riempire tre caselle insieme e cancella quelli che lascerebbero un’altra casella senza candidati. Un candidato che non compare in nessuno dei modi rimasti si può eliminare."
  x-cycle:
    name: "Ciclo X"
    idea: "Legami forti e deboli su una stessa cifra si alternano in un anello chiuso. La cifra occupa un posto sì e uno no, perciò le caselle che vedono entrambi gli estremi di un legame debole la perdono."
  y-cycle:
    name: "Ciclo Y"
    idea: "Alcune caselle con due candidati formano un anello chiuso, e ognuna ha una cifra in comune con la successiva. Una delle due deve contenere quella cifra, perciò le caselle che le vedono entrambe la perdono."
  x-chain:
    name: "Catena X"
    idea: "Supponi che una cifra sia in una casella, o che non ci sia, e segui solo quella cifra di unità in unità. Se arrivi al contrario, l’ipotesi era sbagliata."
  y-chain:
    name: "Catena Y"
    idea: "Fai un’ipotesi e seguila attraverso caselle con due candidati: ognuna ne perde uno e deve prendere l’altro. Se arrivi al contrario, l’ipotesi era sbagliata."
  mixed-cycle:
    name: "Ciclo misto"
    idea: "Un anello chiuso passa per caselle con due candidati e per unità con due posti per una cifra. Un estremo di ogni legame debole è vero, perciò si può eliminare ogni candidato in conflitto con entrambi."
  mixed-chain:
    name: "Catena mista"
    idea: "Fai un’ipotesi e seguila attraverso caselle con due candidati e unità con due posti per una cifra. Se arrivi al contrario, l’ipotesi era sbagliata."
  nishio:
    name: "Nishio"
    idea: "Supponi che una cifra sia in una casella e ricava tutto ciò che ne segue per quella sola cifra. Se non trova più posto in tutte le unità, l’ipotesi era sbagliata."
  cell-forcing-chains:
    name: "Catene forzate da una casella"
    idea: "Segui una catena da ogni candidato di una casella. Uno di essi è giusto, perciò è vero ciò su cui tutte le catene concordano."
  region-forcing-chains:
    name: "Catene forzate da un’unità"
    idea: "Segui una catena da ogni posto che una cifra ha in un’unità. Uno di essi è giusto, perciò è vero ciò su cui tutte le catene concordano."
  dynamic-forcing-chains:
    name: "Catene forzate dinamiche"
    idea: "Segui un’ipotesi e tieni conto di tutto ciò che esclude, così ogni conclusione può basarsi su più conclusioni precedenti. Una contraddizione la smentisce, e ciò che segue in ogni caso è vero."
  trial:
    name: "Per tentativi"
    idea: "Quando nessuna tecnica aiuta, scrivi a matita un candidato e vai avanti. Se finisci in un vicolo cieco, torna indietro e provane un altro."

cover:
  with_solutions: Con tutte le soluzioni
  large_print: A caratteri grandi
  puzzles: {one: schema, other: schemi}
  inside: In questo libro
  blurb:
    opening:
      one: Prendi una matita. In questo libro trovi **uno schema**, con una sola soluzione.
      other: Prendi una matita. In questo libro trovi **{count} schemi**, ognuno con una sola soluzione.
    graded: Ogni livello rispecchia il ragionamento che serve davvero, così sai sempre che cosa ti aspetta.
    solutions: Non riesci ad andare avanti, o vuoi solo controllare? Le soluzioni sono in fondo al libro.

terminal:
  placed: "da inserire"
  reduced: "perde un candidato"
  evidence: "il motivo"
  go_on: "Questo passo non riempie ancora nessuna casella. {flag} mostra come si prosegue."
  solved: "Lo schema è già risolto."
  candidates:
    one: "{count} candidato"
    other: "{count} candidati"

player:
  puzzle: "Schema {number}"
  mistakes: Errori
  time: Tempo
  undo: Annulla
  erase: Cancella
  notes: Note
  hint: Aiuto
  solve: Risolvi
  solve_question: "Vuoi vedere tutta la soluzione? La partita finirà."
  solve_yes: Mostra la soluzione
  solve_no: Continua a giocare
  solved: "Risolto in {time}. Complimenti!"
  revealed: Ecco la soluzione.
  answer: "Nella riga {row}, colonna {column} va {symbol}."
  groundwork: I passi per arrivarci
  new_game: Nuova partita
  restart: Ricomincia
  restart_question: "Vuoi svuotare lo schema e ricominciare?"
  previous: Schema precedente
  next: Schema successivo
  number: Numero o codice dello schema
  go: Vai
  not_found: "In questo libro non c’è lo schema {name}."
  none_left: Non ci sono altri schemi da finire a questo livello.
  games: Le tue partite
  finished: Risolto
  unsaved: Questo browser non può salvare le tue partite, che andranno perse quando chiudi la pagina.
  no_storage: "La memoria di questo browser è bloccata o piena, perciò il tuo lavoro andrà perso se lasci la pagina, anche per una delle altre qui sopra."
  zoom: Caselle più grandi
  keys: "Spostati con le frecce. Spazio attiva e disattiva le note, ? dà un aiuto e Ctrl+Z annulla."
  grid: Griglia del sudoku
  keypad: Tastierino
  odd: dispari
  even: pari
  consecutive: "{cells} differiscono di 1"
  double: "tra {cells}, una è il doppio dell’altra"
  cell: "Riga {row}, colonna {column}"
  less: "{first} è minore di {last}"
  thermo: "termometro che sale lungo {cells}"
  cage: "gabbia con somma {sum}"
  sum: "gabbia con somma {target}"
  difference: "gabbia con differenza {target}"
  product: "gabbia con prodotto {target}"
  quotient: "gabbia con quoziente {target}"
  empty: vuota
  given: indizio
  wrong: errore
  broken: viola una regola
  in_word: "parte della parola"
  level: Livello
  variant: Variante
  size: Dimensione
  boxes: Riquadri
  language: Lingua
  working: Un momento…
  cancel: Annulla
  retry: Riprova
  delete: Elimina
  delete_question: "Vuoi eliminare per sempre questa partita?"
  box_shape:
    wide: Larghi
    tall: Alti
  page:
    design: Crea
    play: Gioca
    helper: Assistente
    about: Info

helper:
  puzzle: Il tuo schema
  counts: Candidati per casella
  legend: Indica una casella per vederne i candidati.
  possible: "Candidati: {list}"
  impossible: Qui non può andare nulla
  start: Scrivi uno schema nella griglia, incollane uno o chiedine uno nuovo.
  next_step: Prossimo passo
  hints_only: Solo aiuti
  new_puzzle: Nuovo schema
  clear_all: Cancella tutto
  paste: Oppure incolla uno schema, in qualsiasi formato
  read: Usa questo testo
  done: Lo schema è risolto.
  blank: Vuota
  keys: Scrivendo passi alla casella successiva. Spazio o 0 la lascia vuota, Backspace torna indietro.
  change_question: "In questo tipo di schema non si possono conservare tutte le tue cifre. Vuoi cambiare lo stesso?"
  change: Cambia
  status:
    unique: Questo schema ha una sola soluzione.
    multiple: "Questo schema ha più di una soluzione. Manca forse una cifra?"
    none: Questo schema non ha soluzione. Controlla le cifre.
    clash: Le cifre evidenziate sono in conflitto.
    broken: Le cifre nella cornice rossa violano una regola.
    unknown: Non si sa ancora se questo schema ha una sola soluzione.
  differences: Due delle soluzioni differiscono nelle caselle evidenziate.
  suspects: Una delle cifre evidenziate potrebbe essere un errore di battitura.
  no_suspect: La causa non è una sola cifra. Cerca più sviste o una riga spostata, e controlla la variante.
  mends: "Con una di queste modifiche ha una sola soluzione:"
  mend: "{cell}: {right} al posto di {wrong}"
  fits:
    wide: Queste cifre si adattano a riquadri larghi.
    tall: Queste cifre si adattano a riquadri alti.
  turn:
    wide: Usa riquadri larghi
    tall: Usa riquadri alti
  suspect: forse un errore di battitura
  differs: qui le soluzioni differiscono
