# A model-written translation of en.yaml, whose comments explain each text.
# A no-break space follows each word of one letter, which Polish never leaves at the end of a line.

language:
  code: pl
  direction: ltr
  digits: "0123456789"
  decimal: ","
  # Counts are whole, so `other` takes just the numbers that CLDR calls `many`.
  plural:
    one: n = 1
    few: n % 10 = 2..4 and n % 100 != 12..14

level:
  beginner: Początkujący
  easy: Łatwy
  medium: Średni
  hard: Trudny
  expert: Ekspercki
  extreme: Ekstremalny

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Sudoku nieregularne
  killer: Killer sudoku
  samurai: Sudoku samuraj
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Sudoku z nierównościami
  odd-even: Sudoku parzyste-nieparzyste
  consecutive: Sudoku sąsiedzkie
  kropki: Sudoku kropki
  thermo: Sudoku z termometrami
  anti-knight: Sudoku antyskoczkowe
  killer+x: Killer sudoku X
  killer+jigsaw: Killer sudoku nieregularne
  jigsaw+x: Sudoku nieregularne X
  thermo+anti-knight: Sudoku antyskoczkowe z termometrami

book:
  volume: "Tom {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
  title:
    beginner: "{kind} dla początkujących"
    easy: "{kind} – poziom łatwy"
    medium: "{kind} – poziom średni"
    hard: "{kind} – poziom trudny"
    expert: "{kind} dla ekspertów"
    extreme: "{kind} – poziom ekstremalny"
  mixed_title: Kolekcja sudoku
  puzzles: {one: "{count} zadanie", few: "{count} zadania", other: "{count} zadań"}
  puzzles_with_solutions:
    one: "{count} zadanie z rozwiązaniem"
    few: "{count} zadania z rozwiązaniami"
    other: "{count} zadań z rozwiązaniami"
  section: "{kind}: {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: Spis treści
  numbered: {one: "Zadanie {numbers}", few: "Zadania {numbers}", other: "Zadania {numbers}"}
  solutions: Rozwiązania
  solutions_of: "{title}: rozwiązania"
  owner: Ta książka należy do
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Każde zadanie w tej książce ma dokładnie jedno rozwiązanie.
  made_with: Przygotowano w programie gridpress.
  blank_grids: Zapasowe diagramy
  inside: Co jest w środku
  notes: Notatki
  log: {title: Moje wyniki, number: Nr, date: Data, time: Czas}

caption:
  puzzle: "Zadanie {number}"
  answer: "Rozwiązanie na stronie {page}"
  answer_short: "Rozw. s. {page}"
  key: "Klucz odpowiedzi, strona {page}"
  key_short: "Klucz s. {page}"
  next_page: "Rozwiązanie na następnej stronie"
  next_page_short: "Zob. nast. stronę"
  next_time: "Rozwiązanie następnym razem"
  solution_of: "Rozwiązanie {number}"
  solution_of_date: "Rozwiązanie z {date}"
  back: "Zadanie na stronie {page}"
  back_short: "s. {page}"
  clues: {one: "{count} odkryte pole", few: "{count} odkryte pola", other: "{count} odkrytych pól"}
  time: "Cel: {count} min"
  joint: " · "

date:
  full: "{weekday}, {day} {month} {year}"
  weekday: "{weekday}, {day} {month}"
  day: "{day} {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: stycznia, 2: lutego, 3: marca, 4: kwietnia, 5: maja, 6: czerwca,
    7: lipca, 8: sierpnia, 9: września, 10: października, 11: listopada, 12: grudnia}
  months_alone: {1: styczeń, 2: luty, 3: marzec, 4: kwiecień, 5: maj, 6: czerwiec,
    7: lipiec, 8: sierpień, 9: wrzesień, 10: październik, 11: listopad, 12: grudzień}
  short_months: {1: sty, 2: lut, 3: mar, 4: kwi, 5: maj, 6: cze,
    7: lip, 8: sie, 9: wrz, 10: paź, 11: lis, 12: gru}
  weekdays: {1: poniedziałek, 2: wtorek, 3: środa, 4: czwartek, 5: piątek, 6: sobota, 7: niedziela}
  short_weekdays: {1: pon., 2: wt., 3: śr., 4: czw., 5: pt., 6: sob., 7: niedz.}

buttons:
  index: "Spis"
  puzzle: "Zadanie"
  hint: "Podpowiedź"
  solution: "Rozwiązanie"

opener:
  part: "Część {number}"
  needs:
    naked-singles: Zawsze jest pole, do którego pasuje tylko jedna cyfra. Wpisz ją, a znajdzie się następne.
    scanning: Wystarczy uważnie patrzeć. Wybierz cyfrę i poszukaj jedynego miejsca, w którym może jeszcze stanąć.
    singles: Każdy krok to singiel, czyli cyfra, której zostało jedno miejsce, albo pole, któremu została jedna cyfra.
    marks: "Zacznij tam, gdzie znak styka się z cyfrą, i idź za znakami od pola do pola. Brak znaku też coś mówi."
    parity: "Wpisuj cyfry jedną po drugiej. Przy nieparzystych pomijaj szare kwadraty, a przy parzystych szare kółka."
    less: "Zacznij od znaków. Szukaj miejsc na najmniejszą i największą cyfrę i śledź najdłuższe łańcuchy."
    thermo: "Zacznij od najdłuższych termometrów. Małe cyfry stoją blisko bańki, a duże blisko końca."
    sums: Zacznij od sum. Ustal, które cyfry mogą tworzyć klatkę, i wpisuj je jedną po drugiej.
    targets: "Zacznij od klatek, do których pasuje niewiele cyfr. Zanotuj, co może być w każdej, i wpisuj cyfry jedną po drugiej."
    look-ahead: Zwykle wpisujesz cyfry jedną po drugiej, ale od czasu do czasu trzeba pomyśleć o krok naprzód.
    locked-candidates: >-
      Notatki zaczynają się przydawać. Szukaj cyfr, którym zostało tylko kilka pól, i wykreślaj je z innych miejsc.
    subsets: Rób notatki. Przydadzą się pary i trójki, które zajmują swoje pola i nie wpuszczają do nich innych cyfr.
    patterns: >-
      Rób pełne notatki. Najtrudniejsze kroki to układy sięgające przez cały diagram, takie jak skrzydła i ryby.
    chains: Rób pełne notatki i nie spiesz się. Najtrudniejsze kroki to łańcuchy wniosków „jeśli to, to tamto”.
    beyond: Niektóre z tych zadań są tak trudne, że czasem trzeba wpisać cyfrę na próbę i zobaczyć, co z tego wyniknie.
  no_guessing: Nigdy nie trzeba zgadywać.
  by_clues: Ten poziom zależy od liczby odkrytych pól.
  mixed: Poziomy są tu różne. Oto, czego wymagają najtrudniejsze zadania.
  practises: "Technika do przećwiczenia: {technique}."
  hardest: "Najtrudniejsze kroki: {techniques}."
  comma: ", "
  puzzles: {one: Zadanie, few: Zadania, other: Zadań}
  clues: {one: Odkryte pole, few: Odkryte pola, other: Odkrytych pól}
  minutes: {one: Minuta, few: Minuty, other: Minut}

phrase:
  cell: "W{row}K{column}"
  # A name cannot be declined. „symbol” is the same in the nominative and the accusative, so sentences keep
  # {digit} in those two cases.
  named: "symbol „{name}”"
  comma: "{first}, {last}"
  and: "{first} i {last}"
  or: "{first} lub {last}"
  notation: "Nazwa pola podaje jego wiersz i kolumnę: {cell} to pole w wierszu 2 i kolumnie 3."
  box_numbers: "Bloki numerujemy od lewej do prawej, zaczynając od góry."

# Each brings its own preposition, since a diagonal takes „na”.
house:
  row: "w wierszu {number}"
  column: "w kolumnie {number}"
  box: "w bloku {number}"
  window: "w oknie {number}"
  region: "w obszarze z polem {cell}"
  cage: "w klatce z polem {cell}"
  falling_diagonal: "na przekątnej opadającej"
  rising_diagonal: "na przekątnej wznoszącej się"
  box_at: "w bloku z polem {cell}"
  row_part: "w wierszu {number} (kolumny {first}–{last})"
  column_part: "w kolumnie {number} (wiersze {first}–{last})"

symbol:
  circle: koło
  triangle: trójkąt
  square: kwadrat
  star: gwiazda
  heart: serce
  moon: księżyc
  cross: krzyżyk
  diamond: romb
  spiral: spirala
  arrow: strzałka
  lightning: błyskawica
  cloud: chmura
  cat: kot
  fish: ryba
  house: dom
  flower: kwiat
  apple: jabłko
  car: samochód
  tree: drzewo
  sun: słońce
  boat: łódka
  butterfly: motyl
  umbrella: parasol
  snail: ślimak
  elephant: słoń
  duck: kaczka
  rabbit: królik
  turtle: żółw
  giraffe: żyrafa
  owl: sowa
  dog: pies
  crab: krab
  snake: wąż
  banana: banan
  ice-cream: lody
  cherries: wiśnie
  cheese: ser
  carrot: marchewka
  egg: jajko
  grapes: winogrona
  bread: chleb
  cupcake: babeczka
  bus: autobus
  plane: samolot
  bicycle: rower
  ship: statek
  rocket: rakieta
  train: pociąg
  helicopter: helikopter
  tractor: traktor
  balloon: balon
  numbered: "obrazek {number}"

# {each} always starts a sentence, and each of `every` brings its own preposition.
rules:
  title: "Zasady gry"
  goal: "Niektóre pola są już wypełnione. Uzupełnij pozostałe zgodnie z poniższymi zasadami."
  goal_bare: "Wypełnij pola zgodnie z poniższymi zasadami."
  house: "{each} występuje dokładnie raz {house}."
  cages: "Cyfry w klatce otoczonej przerywaną linią nie powtarzają się, a ich suma to mała liczba w rogu klatki."
  grids: "Pięć diagramów zachodzi na siebie. W każdym obowiązują te same zasady, a wspólny blok liczy się w obu diagramach."
  promise: "Każde zadanie ma dokładnie jedno rozwiązanie."
  brief: "Uzupełnij diagram. {each} ma wystąpić dokładnie raz {houses}."
  brief_cages: "Uzupełnij diagram. {each} ma wystąpić dokładnie raz {houses}. Cyfry w klatce otoczonej przerywaną linią nie powtarzają się, a ich suma to mała liczba w rogu."
  targets: "Cyfry w każdej klatce otoczonej grubą linią dają wynik podany w jej rogu. Działanie wskazuje znak: {signs}. Liczba bez znaku to cyfra tego pola. Cyfra może się powtórzyć w klatce, ale nie w wierszu ani w kolumnie."
  brief_targets: "Uzupełnij diagram. {each} ma wystąpić dokładnie raz {houses}. Cyfry w każdej klatce dają wynik podany w jej rogu, zgodnie ze znakiem: {signs}. Liczba bez znaku to cyfra tego pola. Cyfra może się powtórzyć w klatce, ale nie w wierszu ani w kolumnie."
  sign:
    sum: "+ (suma)"
    difference: "− (większa minus mniejsza)"
    product: "× (iloczyn)"
    quotient: "÷ (większa podzielona przez mniejszą)"
  brief_grids: "Uzupełnij pięć zachodzących na siebie diagramów. {each} ma wystąpić dokładnie raz {houses} każdego z nich."
  word: "Jeśli pod diagramem są litery, wypełnij go tymi literami. Pola w ramce utworzą wtedy hasło."
  brief_word: "Pola w ramce tworzą hasło."
  odd: "W polu z szarym kółkiem stoi cyfra nieparzysta."
  even: "W polu z szarym kwadratem stoi cyfra parzysta. W zwykłym polu może być dowolna."
  bar: "Dwie cyfry, między którymi jest kreska, różnią się o 1, na przykład 3 i 4."
  no_bar: "Zaznaczono wszystkie kreski: sąsiednie cyfry bez kreski nigdy nie różnią się o 1."
  white_dot: "Dwie cyfry, między którymi jest biała kropka, różnią się o 1, na przykład 4 i 5."
  black_dot: "Przy czarnej kropce jedna cyfra jest dwa razy większa od drugiej, na przykład 3 i 6. Między 1 a 2 kropka może być biała lub czarna."
  no_dot: "Zaznaczono wszystkie kropki: sąsiednie cyfry bez kropki nie różnią się o 1 i żadna nie jest dwa razy większa od drugiej."
  apart_1_2: "W polach odległych o ruch skoczka szachowego (dwa pola prosto i jedno w bok) nigdy nie stoi ta sama cyfra."
  less: "Znak między dwoma polami wskazuje ostrzem mniejszą cyfrę, a otwiera się w stronę większej."
  thermo: "Na szarym termometrze cyfry rosną od okrągłej bańki do końca, niekoniecznie o 1."
  brief_less: "Uzupełnij diagram. {each} ma wystąpić dokładnie raz {houses}. Każdy znak wskazuje ostrzem mniejszą cyfrę."
  brief_thermo: "Uzupełnij diagram. {each} ma wystąpić dokładnie raz {houses}. Na każdym termometrze cyfry rosną, licząc od bańki."
  at_sections: "Jeśli część książki ma własne zasady, znajdziesz je na jej pierwszej stronie."
  no_boxes: "Jeśli diagram nie ma bloków, liczą się tylko wiersze i kolumny."
  first_move: "Pierwszy ruch"
  first_scan: "Poszukaj wśród wyróżnionych pól miejsca na {digit}. Pola z krzyżykiem odpadają, bo taki ruch łamałby zasady."
  first_place: "Zostaje jedno pole i właśnie tam trafia {digit}."
  each:
    digit: "Każda cyfra od {first} do {last}"
    number: "Każda liczba od {first} do {last}"
    listed: "Każdy ze znaków {symbols}"
    word: "Każde słowo"
    symbol: "Każdy symbol"
    shape: "Każdy kształt"
    picture: "Każdy obrazek"
    letter: "Każda litera"
  every:
    row: "w każdym wierszu"
    column: "w każdej kolumnie"
    box: "w każdym bloku {rows}×{columns}"
    region: "w każdym obrysowanym obszarze"
    diagonal: "na każdej zaznaczonej przekątnej"
    window: "w każdym zaznaczonym oknie"

step:
  place: "Do pola {cell} trafia więc {digit}."
  remove: "Wykreśl więc {removals}."
  removal: "{digits} z {cells}"
  then: "{first}; {last}"
  direct: "Gdy wykreślisz {removals}, {house} zostanie tylko jedno miejsce na {digit}."
  last_cell: "Tylko jedno pole {houses} jest jeszcze puste, a do wpisania zostaje tylko {digit}."
  scan: "Poszukaj miejsca na {digit} {houses}. Zajmuje już {blockers}, co zamyka wszystkie puste pola oprócz jednego."
  hidden_single: "Zostało tylko jedno miejsce na {digit} {houses}."
  naked_single: "W polu {cell} możliwość jest już tylko jedna: {digit}."
  locked: "Jedyne miejsca na {digit} {houses} to {cells}. Leżą one także {cover}, więc inne pola tam odpadają."
  naked_subset: "Do pól {cells} {houses} pasują tylko {digits}. Te pola zabierają je dla siebie, więc dla pozostałych już ich nie ma."
  hidden_subset: "Jedyne miejsca na {digits} {houses} to {cells}. Nic innego już się w tych polach nie zmieści."
  fish: "Wszystkie miejsca na {digit} {houses} leżą {covers}. Którekolwiek okażą się właściwe, w każdej z tych linii wypadnie jedno z nich, więc inne pola tych linii odpadają."
  ends: "Na jednym z końców tego łańcucha musi stać {digit}, więc odpada każde pole, które widzi oba końce."
  hinge: "Zawias {cell} to {any_digit}."
  wing: "Jeśli stoi w nim {choice}, to do pola {cell} trafia {digit}."
  wing_result: "W każdym przypadku {digit} trafia do pola {any_cell}, więc odpada każde pole, które widzi je wszystkie."
  large_wing: "Pola {all} mają do podziału tylko {digits}, bez żadnego zapasu. Kandydat spoza tych pól, który odebrałby im wszystkim jedną z tych możliwości, musi być błędny."
  rectangle: "Gdyby w polach {cells} były tylko {digits}, można by je zamienić miejscami i zadanie miałoby dwa rozwiązania."
  bug: "Gdyby nie dodatkowi kandydaci w {pivots}, każde puste pole miałoby ich dwóch, a każdy występowałby dwa razy w każdej grupie. Taki układ nigdy nie ma dokładnie jednego rozwiązania."
  escape_1: "Zapobiec temu może tylko dodatkowy kandydat w {pivots}."
  escape_2: "Aby temu zapobiec, {extra} musi trafić do pola {any_pivot}, więc odpada każde pole, które widzi je wszystkie."
  escape_3: "Aby temu zapobiec, {extra} musi trafić do pola {any_pivot}. Działają one więc {houses} jak jedno pole, które tworzy podzbiór z {partners}."
  escape_4: "Aby temu zapobiec, jedno z pól {pivots} przyjmuje dodatkowego kandydata. Do drugiego trafia {extra}, bo {houses} nie ma na to innego miejsca."
  aligned_pair: "Wypróbuj wszystkie sposoby wypełnienia pól {pivots}. Odrzuć sprzeczne oraz te, które nie zostawiają nic dla pola {any_cell}. Niektórych kandydatów nie ma w żadnym z pozostałych."
  suppose: "Załóżmy, że {assumption}. Wtedy kolejno: {claims}."
  is: "{cell} to {digit}"
  is_not: "{cell} to nie {digit}"
  is_in: "{digit} trafia do pola {any_cell}"
  is_not_in: "{digit} nie trafia do pola {any_cell}"
  also: "Ale wynika stąd również, że {claims}."
  contradiction: "To sprzeczność."
  cycle: "Łańcuch wrócił do punktu wyjścia i działa także wstecz. Tak czy inaczej jeden koniec każdego słabego powiązania jest prawdziwy."
  cases: "Jedno z poniższych założeń musi być prawdziwe."
  all_cases: "Każdy przypadek kończy się tak samo."
  less: "Ze znaków wynika, że {chain}."
  thermo: "Z termometru wynika, że {chain}."
  filled_below: "Zatem {cell} to co najmniej {digit}."
  filled_above: "Zatem {cell} to co najwyżej {digit}."
  open_below: "Skoro {end} to co najmniej {start}, w polu {cell} stoi co najmniej {digit}."
  open_above: "Skoro {end} to co najwyżej {start}, w polu {cell} stoi co najwyżej {digit}."
  look_for: "Poszukaj miejsca na {digit} {houses}."
  ruled_out: "Można już wykluczyć {cells}."
  closed_below: "Dla {cells} to za mało, bo {chains}."
  closed_above: "Dla {cells} to za dużo, bo {chains}."
  shutout_places: "Jedyne miejsca na {digit} {houses} to {cells}."
  shutout_all: "Gdyby do pola {cell} wpisać {extra}, znaki wykluczyłyby {digit} w każdym z nich."
  shutout_some: "Gdyby do pola {cell} wpisać {extra}, znaki wykluczyłyby {digit} dla {pivots}, a {partners} też trzeba by wykluczyć."
  shutout_none: "Zabrakłoby wtedy miejsca na {digit}."
  fork_below: "Według znaków cyfra w polu {cell} jest większa niż w polach {cells}. Te leżą {houses}, więc mają różne cyfry, co najmniej {digits}."
  fork_above: "Według znaków cyfra w polu {cell} jest mniejsza niż w polach {cells}. Te leżą {houses}, więc mają różne cyfry, co najwyżej {digits}."
  cage: "Cyfry {cage} są różne, a ich suma to {sum}."
  combination_2: "W kombinacjach, które dają taką sumę, występują tylko {digits}."
  combination_3: "Do kandydatów w tych polach pasuje już tylko kilka kombinacji."
  combination_4: "Każda pasująca kombinacja zawiera {extra}, więc odpada każde pole, które widzi wszystkie miejsca tej cyfry w klatce."
  combination_5: "Wszystkie miejsca na {extra} {houses} leżą w tej klatce, więc kombinacja musi zawierać tę cyfrę."
  innies: "Suma cyfr {houses} to {total}. Odejmij klatki, które leżą w środku, oraz pozostałe znane cyfry."
  outies: "Suma cyfr {houses} to {total}. Odejmij ją, a także znane cyfry wystające na zewnątrz, od sumy klatek, które pokrywają ten obszar."
  rest_one: "Dla pola {cells} zostaje {sum}."
  rest: "Dla pól {cells} zostaje łącznie {sum}."
  target:
    alone: "Nie ma innych pól {cage}, a jej liczba to {target}."
    sum: "Suma cyfr {cage} to {target}."
    difference: "Dwie cyfry {cage} różnią się o {target}."
    product: "Iloczyn cyfr {cage} to {target}."
    quotient: "Jedna cyfra {cage} jest {target} razy większa od drugiej."
    ways: "Może to być tylko {ways}."
    fitting_ways: "Przy kandydatach, którzy zostali w jej polach, może to być tylko {ways}."
    many_ways: "Przy każdym sposobie do jej pustych pól mogą trafić tylko {digits}."
    many_fitting_ways: "Wypróbuj każdego kandydata z {cells}: przy niektórych pozostałe pola nie dadzą wyniku."
    exact_total: "Suma cyfr {houses} to {total}. Znane cyfry i pozostałe klatki dają tam {known}."
    claims: "Jakkolwiek ją wypełnić, {digit} trafia do pola {any_cell}, więc inne pola {houses} odpadają."
    needed: "Wszystkie miejsca na {digit} {houses} leżą w tej klatce, więc liczą się tylko sposoby, które stawiają tam tę cyfrę."
    total: "Suma cyfr {houses} to {total}. Odejmij znane cyfry oraz to, co mogą tam dać pozostałe klatki."
    rest_one: "Spośród kandydatów pola {cells} zostaje {sums}."
    rest: "Spośród sum możliwych w polach {cells} zostaje {sums}."
  trial: "Żaden układ tu nie pomaga, więc wypróbuj kandydatów z jednego pola: wszyscy oprócz jednego prowadzą w ślepą uliczkę."
  odd: "Szare kółka dopuszczają dla {cells} tylko cyfry nieparzyste."
  even: "Szare kwadraty dopuszczają dla {cells} tylko cyfry parzyste."
  parity_count: "To wyczerpuje {digits} {houses}, więc dla pozostałych pól nie ma już cyfr tego rodzaju."
  one_left: "Spośród nich pasuje już tylko {digit}."
  bar: "Kreska między {cell} a {cells} oznacza, że ich cyfry różnią się o 1."
  white_dot: "Biała kropka między {cell} a {cells} oznacza, że ich cyfry różnią się o 1."
  black_dot: "Czarna kropka między {cell} a {cells} oznacza, że jedna cyfra jest dwa razy większa od drugiej."
  no_bar: "Żadna kreska nie łączy pola {cell} z polem {any_cell}, więc ich cyfry nie mogą różnić się o 1."
  no_dot: "Żadna kropka nie łączy pola {cell} z polem {any_cell}, więc ich cyfry nie mogą różnić się o 1 i żadna nie może być dwa razy większa od drugiej."
  partner: "Skoro w polu {cell} stoi {choices}, do pola {cells} pasuje tylko {extra}."
  any_partner: "Do takiej pary może należeć tylko {extra}."
  no_partner: "Skoro w polu {cell} stoi {choices}, trzeba wykluczyć {digits}."
  never_partner: "W polu {cell} stoi {choices}. W każdym przypadku {any_digit} obok oznacza złamanie tej zasady albo powtórzenie cyfry."
  run: "Znaki łączą po kolei pola {cells}."
  run_ways: "W tej kolejności mogą zawierać tylko {ways}."
  run_fits: "Wypisz sposoby ich wypełnienia zgodne ze wszystkimi znakami, bez powtórzeń w polach, które się widzą. Niektórych kandydatów nie ma w żadnym."
  run_needs: "Każdy sposób wypełnienia tych pól zawiera {digit}, więc odpada każde pole, które widzi wszystkie miejsca tej cyfry wśród nich."
  cornered: "Miejsce na {digit} {houses} to {any_cell}. Pole {cell} albo więc zawiera tę cyfrę, albo z nią sąsiaduje. A obok niej {extra} nie pasuje do znaku między tymi polami lub do jego braku."
  pincer: "Miejsce na {digit} {houses} to {any_cell}, więc odpada każde pole, które widzi je wszystkie."
  apart_1_2: "Liczy się tu także ruch skoczka."

nudge:
  last_cell: "Czego brakuje {house}?"
  digit: "Gdzie {house} pasuje {digit}?"
  naked_single: "Jedno z pól {house} ma tylko jedną możliwość."
  candidates: "Porównaj kandydatów {house}."
  less: "Prześledź znaki {house}."
  thermo: "Prześledź termometr {house}."
  start: "Zacznij {house}."
  cage: "Które cyfry mogą stać {house}?"
  house_sum: "Dodaj sumy klatek {house}."
  factors: "Rozłóż na czynniki liczbę {house}."
  line_total: "Ile musi wynosić suma cyfr {house}?"
  trial: "Wypełnij na próbę jedno z pól {house}."
  parity: "Przyjrzyj się szarym polom {house}."
  mark: "Przyjrzyj się znakom {house}."
  no_mark: "Co wynika z braku znaku {house}?"

hints:
  title: "Podpowiedzi"
  intro: "Do każdego zadania są dwie podpowiedzi: jedna do pierwszego ruchu, druga do najtrudniejszego. Mówią, gdzie szukać, a resztę zostawiają tobie."
  hardest:
    one: "**{technique}**, gdy zostanie {count} puste pole.\n{nudge}"
    few: "**{technique}**, gdy zostaną {count} puste pola.\n{nudge}"
    other: "**{technique}**, gdy zostanie {count} pustych pól.\n{nudge}"
  hardest_first: "**{technique}.** Pierwszy ruch jest zarazem najtrudniejszy."
  first_move: "Pierwszy ruch"
  hardest_move: "Najtrudniejszy ruch"

tutorial:
  title: "Techniki rozwiązywania"
  intro: "Oto techniki potrzebne w zadaniach z tej książki, począwszy od najłatwiejszej. Każdą pokazujemy na przykładzie jednego z tych zadań."
  terms: "**Grupa** to wiersz, kolumna, blok lub inny zbiór pól, w którym każda cyfra musi wystąpić raz. Dwa pola **widzą się**, jeśli nie mogą zawierać tej samej cyfry. **Kandydaci** to cyfry, które można jeszcze wpisać w dane pole."
  symbols: "Wszystko, co piszemy tu o cyfrach, dotyczy też symboli z tej książki."
  diagrams: "Małe cyfry na rysunkach to kandydaci. Jeśli krok dotyczy jednej cyfry, pokazujemy tylko ją."
  source: "Z zadania {number}"
  source_date: "Z zadania na {date}"
  key:
    area: "gdzie szukać"
    found: "co wpisać"
    source: "już wpisane"
    closed: "przez to zamknięte"
    pattern: "kandydat w układzie"
    removed: "kandydat do wykreślenia"
    strong: "silne powiązanie: jeśli nie to, to tamto"
    weak: "słabe powiązanie: jeśli to, to nie tamto"

worksheet:
  name: "Imię i nazwisko"
  class: "Klasa"
  date: "Data"
  key: "Klucz odpowiedzi"
  sheet: "Karta {number}"
  everyone: "Wszystkie karty"
  week: "Tydzień {number}"
  tiles: "Elementy do wycięcia"
  tiles_for: "Elementy do zadania {number}"
  tiles_for_date: "Elementy na {date}"
  tiles_intro: "Wytnij elementy. Każdy pasuje do jednego pustego pola."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}·{second}"
  divide: "{first}:{second}"
  intro: "Najpierw wykonaj każde działanie i zapisz wynik pod nim, w tym samym polu."

technique:
  last-cell:
    name: "Ostatnie pole"
    idea: "Gdy w grupie jest tylko jedno puste pole, trafia do niego jedyna brakująca cyfra."
  hidden-single:
    name: "Ukryty singiel"
    idea: "Wybierz cyfrę i grupę, w której jej brakuje. Wszędzie, gdzie ta cyfra już stoi, zamyka pola, które widzi. Jeśli w grupie zostaje tylko jedno otwarte pole, cyfra trafia właśnie tam."
  direct-pointing:
    name: "Bezpośrednie wskazywanie"
    idea: "Gdy wszystkie miejsca na cyfrę w bloku leżą w jednej linii, zamyka ona resztę tej linii, tak jakby była już wpisana. W innym bloku może jej wtedy zostać tylko jedno miejsce."
  direct-claiming:
    name: "Bezpośrednia rezerwacja"
    idea: "Gdy wszystkie miejsca na cyfrę w linii leżą w jednym bloku, zamyka ona resztę tego bloku. W innej linii może jej wtedy zostać tylko jedno miejsce."
  direct-hidden-pair:
    name: "Bezpośrednia ukryta para"
    idea: "Gdy dwie cyfry pasują tylko do tych samych dwóch pól grupy, te pola są zajęte. Trzeciej cyfrze może wtedy zostać tylko jedno miejsce."
  naked-single:
    name: "Jawny singiel"
    idea: "Wybierz pole i odrzuć po kolei cyfry, które ono widzi. Jeśli zostanie tylko jedna, wpisz ją."
  direct-hidden-triple:
    name: "Bezpośrednia ukryta trójka"
    idea: "Gdy trzy cyfry pasują tylko do tych samych trzech pól grupy, te pola są zajęte. Czwartej cyfrze może wtedy zostać tylko jedno miejsce."
  cornered-digit:
    name: "Osaczona cyfra"
    idea: "Gdy wszystkie miejsca na cyfrę w grupie to jedno pole lub jego sąsiedzi, to pole albo zawiera tę cyfrę, albo z nią sąsiaduje. Można z niego wykreślić kandydatów, którzy nie mogliby stać obok niej w żadnym z tych przypadków."
  marked-run:
    name: "Ciąg znaków"
    idea: "Pola połączone kolejno znakami da się wypełnić tylko na kilka sposobów, bo cyfra nie może się powtórzyć w grupie. Kandydatów, których nie ma w żadnym sposobie, można wykreślić, a cyfra obecna we wszystkich znika z pól, które widzą jej miejsca."
  marked-pair:
    name: "Para ze znakiem"
    idea: "Każdy kandydat przy znaku potrzebuje partnera po drugiej stronie, inaczej można go wykreślić. A jeśli wszystkie pozostałe pary zawierają tę samą cyfrę, tracą ją pola, które widzą obie strony."
  missing-mark:
    name: "Brak znaku"
    idea: "Zaznaczono wszystkie znaki, więc w sąsiednim polu bez znaku nie może stać cyfra, która by go wymagała. Działa to także obok pustego pola, dla cyfr niepasujących do żadnego z jego kandydatów."
  partner-digit:
    name: "Cyfra do pary"
    idea: "Cyfra po jednej stronie znaku zostawia najwyżej dwie możliwości po drugiej. Jeśli jedna z nich jest już wykluczona, wpisz drugą."
  parity-count:
    name: "Liczenie parzystych i nieparzystych"
    idea: "Gdy w grupie jest tyle pustych kwadratów, ile brakuje w niej cyfr parzystych, kwadraty zabierają je wszystkie, a w pozostałych polach stoją nieparzyste. Tak samo jest z kółkami i cyframi nieparzystymi."
  parity-cell:
    name: "Pole parzyste lub nieparzyste"
    idea: "Szare pole ma do wyboru tylko cyfry nieparzyste albo tylko parzyste. Wykreśl pozostałe i odrzuć te, które pole widzi: często zostaje tylko jedna."
  parity-scan:
    name: "Szukanie według parzystości"
    idea: "Szukaj miejsca na cyfrę w grupie jak zwykle, ale pomijaj też pola przeznaczone dla drugiego rodzaju: kwadraty przy cyfrze nieparzystej, kółka przy parzystej. Jeśli zostaje jedno otwarte pole, cyfra trafia właśnie tam."
  sign-squeeze:
    name: "Między znakami"
    idea: "Znaki mogą zostawić polu tylko jedną cyfrę. Cyfra mniejsza od 2 to na pewno 1, a większa od 2 i mniejsza od 4 to na pewno 3."
  sign-scan:
    name: "Szukanie według znaków"
    idea: "Wybierz cyfrę i szukaj dla niej miejsca, pamiętając o znakach. Najmniejsza cyfra nigdy nie stoi po otwartej stronie znaku, a największa przy jego ostrzu."
  chain-ends:
    name: "Końce łańcucha"
    idea: "Każdy znak w łańcuchu to różnica co najmniej 1, więc większy koniec traci najniższych kandydatów, a mniejszy najwyższych. Zacznij od wypełnionego pola albo od najniższego lub najwyższego kandydata w pustym."
  sign-fork:
    name: "Widełki znaków"
    idea: "Cyfry w jednej grupie są różne. Cyfra większa od dwóch z nich to zatem co najmniej 3, a większa od trzech to co najmniej 4. Tak samo można liczyć w dół, a także na kandydatach, którzy zostali."
  sign-shutout:
    name: "Wykluczenie przez znaki"
    idea: "Załóż, że w polu stoi jeden z jego kandydatów, i prześledź wychodzące stamtąd znaki. Jeśli dla którejś cyfry zabraknie wtedy miejsca w grupie, ten kandydat jest błędny."
  thermo-squeeze:
    name: "Ciasno na termometrze"
    idea: "Termometr może zostawić polu tylko jedną cyfrę. Przed 2 jest miejsce tylko na 1, a między 2 a 4 tylko na 3."
  thermo-scan:
    name: "Szukanie według termometrów"
    idea: "Wybierz cyfrę i szukaj dla niej miejsca, pamiętając o termometrach. Najmniejsza cyfra może stać na termometrze tylko w bańce, a największa tylko na końcu."
  thermo-bounds:
    name: "Granice termometru"
    idea: "Każda cyfra na termometrze jest co najmniej o 1 większa od poprzedniej, więc trzecia to co najmniej 3. Licz w górę od bańki i w dół od końca albo od dowolnej cyfry lub kandydata po drodze i wykreśl to, co jest poza zasięgiem."
  cage-combination:
    name: "Kombinacja w klatce"
    idea: "Tylko kilka zestawów różnych cyfr daje sumę klatki: 4 w dwóch polach to zawsze 1 i 3. Kandydata, który nie należy do żadnego takiego zestawu, można wykreślić."
  innies-and-outies:
    name: "Pola wewnątrz i na zewnątrz"
    idea: "Suma cyfr w każdej grupie jest taka sama. Gdy klatki niemal dokładnie pokrywają jedną lub kilka grup, różnica to suma pól, które zostały w środku, albo tych, które wystają."
  last-in-cage:
    name: "Ostatnie pole klatki"
    idea: "Gdy w klatce jest tylko jedno puste pole, oblicz z jej liczby, czego brakuje."
  cage-factors:
    name: "Czynniki w klatce"
    idea: "Rozłóż iloczyn klatki na tyle cyfr, ile ma ona pól: 15 w dwóch polach to zawsze 3 razy 5. Kandydata, którego nie ma w żadnym takim rozkładzie, można wykreślić."
  target-combination:
    name: "Sposoby wypełnienia klatki"
    idea: "Tylko kilka zestawów cyfr daje wynik klatki, a jeszcze mniej pasuje do kandydatów w jej polach. Kandydata, który nie należy do żadnego, można wykreślić."
  cage-and-line:
    name: "Klatka i linia"
    idea: "Jeśli przy każdym sposobie wypełnienia klatki cyfra trafia do tego samego wiersza lub kolumny, można ją wykreślić z reszty tej linii. A jeśli linia ma miejsce na cyfrę tylko w jednej klatce, ta klatka musi ją tam zawierać."
  line-total:
    name: "Suma linii"
    idea: "Każdy wiersz i każda kolumna mają tę samą sumę. To, co mogą do niej wnieść inne klatki, ogranicza sumę pozostałych pól, bez względu na ich znak działania."
  pointing:
    name: "Wskazywanie"
    idea: "Gdy wszystkie miejsca na cyfrę w bloku leżą w jednej linii, musi ona stać w jednym z nich. Można ją wykreślić z reszty tej linii."
  claiming:
    name: "Rezerwacja"
    idea: "Gdy wszystkie miejsca na cyfrę w linii leżą w jednym bloku, musi ona stać w jednym z nich. Można ją wykreślić z reszty tego bloku."
  pincer:
    name: "Kleszcze"
    idea: "Bywa, że wszystkie miejsca na cyfrę w grupie widzą to samo pole poza nią: jedne wzdłuż linii, inne ruchem skoczka. Cyfra stoi w jednym z nich, więc w tamtym polu stać nie może."
  naked-pair:
    name: "Jawna para"
    idea: "Dwa pola grupy, które mają tylko tych samych dwóch kandydatów, wezmą po jednym z nich. Te cyfry można wykreślić z pozostałych pól grupy."
  x-wing:
    name: "X-Wing"
    idea: "Cyfra ma tylko po dwa miejsca w dwóch wierszach i leżą one w tych samych dwóch kolumnach. Zajmie przeciwległe rogi tego prostokąta, więc można ją wykreślić z reszty obu kolumn. Wiersze i kolumny mogą zamienić się rolami."
  hidden-pair:
    name: "Ukryta para"
    idea: "Gdy dwie cyfry pasują tylko do tych samych dwóch pól grupy, to właśnie je zajmą. Wszystkich innych kandydatów można z tych pól wykreślić."
  naked-triple:
    name: "Jawna trójka"
    idea: "Trzy pola grupy, które mają łącznie tylko trzech kandydatów, wykorzystają wszystkich trzech. Te cyfry można wykreślić z pozostałych pól grupy."
  swordfish:
    name: "Miecznik"
    idea: "Wszystkie miejsca na cyfrę w trzech wierszach leżą w tych samych trzech kolumnach. Każda kolumna dostanie ją z jednego z tych wierszy, więc można ją wykreślić z reszty tych kolumn. Wiersze i kolumny mogą zamienić się rolami."
  hidden-triple:
    name: "Ukryta trójka"
    idea: "Gdy trzy cyfry pasują tylko do tych samych trzech pól grupy, to właśnie je zajmą. Wszystkich innych kandydatów można z tych pól wykreślić."
  skyscraper:
    name: "Wieżowiec"
    idea: "Cyfra ma tylko po dwa miejsca w dwóch równoległych liniach, a po jednym z nich leży na wspólnej podstawie. W podstawie może wystąpić tylko raz, więc musi stać na jednym z dwóch szczytów. Tracą ją pola, które widzą oba szczyty."
  kite:
    name: "Latawiec"
    idea: "Cyfra ma tylko dwa miejsca w wierszu i dwa w kolumnie, a po jednym z nich leży w tym samym bloku. W bloku może wystąpić tylko raz, więc musi stać na jednym z dalszych końców. Tracą ją pola, które widzą oba te końce."
  turbot-fish:
    name: "Turbot"
    idea: "Cyfra ma tylko po dwa miejsca w dwóch grupach, a jedno miejsce z pierwszej widzi jedno z drugiej. Nie może stać w obu naraz, więc musi stać na jednym z dalszych końców. Tracą ją pola, które widzą oba te końce."
  empty-rectangle:
    name: "Pusty prostokąt"
    idea: "Miejsca na cyfrę w grupie dzielą się na dwie części, na przykład wiersz i kolumnę bloku: jeśli nie ma jej w jednej, jest w drugiej. Razem z grupą, w której cyfra ma dwa miejsca, tworzy to krótki łańcuch. Tracą ją pola, które widzą oba końce."
  xy-wing:
    name: "XY-Wing"
    idea: "Zawias z dwoma kandydatami widzi dwa skrzydła, które też mają ich po dwóch. Każda cyfra w zawiasie wymusza w jednym ze skrzydeł ich wspólną cyfrę. Tracą ją pola, które widzą oba skrzydła."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "To XY-Wing, w którym wspólna cyfra skrzydeł może stać także w zawiasie. Musi trafić do jednego z tych trzech pól, więc tracą ją pola, które widzą wszystkie trzy."
  unique-rectangle:
    name: "Unikalny prostokąt"
    idea: "W czterech polach leżących w dwóch wierszach, dwóch kolumnach i dwóch blokach nie mogą zostać tylko dwie cyfry: dałoby się je zamienić miejscami, a zadanie ma jedno rozwiązanie. Wszystko, co by do tego prowadziło, jest błędne."
  unique-loop:
    name: "Unikalna pętla"
    idea: "To unikalny prostokąt rozciągnięty na sześć lub więcej pól. Gdyby we wszystkich zostały te same dwie cyfry, dałoby się je zamienić miejscami. Wszystko, co by do tego prowadziło, jest błędne."
  naked-quad:
    name: "Jawna czwórka"
    idea: "Cztery pola grupy, które mają łącznie tylko czterech kandydatów, wykorzystają wszystkich czterech. Te cyfry można wykreślić z pozostałych pól grupy."
  jellyfish:
    name: "Meduza"
    idea: "Wszystkie miejsca na cyfrę w czterech wierszach leżą w tych samych czterech kolumnach, więc można ją wykreślić z reszty tych kolumn. Wiersze i kolumny mogą zamienić się rolami."
  hidden-quad:
    name: "Ukryta czwórka"
    idea: "Gdy cztery cyfry pasują tylko do tych samych czterech pól grupy, to właśnie je zajmą. Wszystkich innych kandydatów można z tych pól wykreślić."
  three-strong-links:
    name: "Trzy silne powiązania"
    idea: "Silne powiązanie to grupa, w której cyfra ma tylko dwie możliwości. Trzy takie powiązania, których końce się widzą, tworzą łańcuch. Cyfra stoi na jednym z jego końców, więc tracą ją pola, które widzą oba."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Cztery pola mają łącznie czterech kandydatów i każdy oprócz jednego może tam wystąpić tylko raz. Ta ostatnia cyfra musi więc zostać użyta i tracą ją pola, które widzą wszystkie jej miejsca."
  bug:
    name: "BUG"
    idea: "Gdyby każde puste pole miało dwóch kandydatów, a każdy kandydat po dwa miejsca w każdej grupie, zadanie nie mogłoby mieć dokładnie jednego rozwiązania. O krok od takiego układu (ang. „bivalue universal grave”) jeden z dodatkowych kandydatów musi być właściwy."
  four-strong-links:
    name: "Cztery silne powiązania"
    idea: "Cztery grupy, w których cyfra ma tylko po dwie możliwości i których końce się widzą, tworzą łańcuch. Cyfra stoi na jednym z jego końców, więc tracą ją pola, które widzą oba."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Pięć pól ma łącznie pięciu kandydatów i każdy oprócz jednego może tam wystąpić tylko raz. Ta ostatnia cyfra musi więc zostać użyta i tracą ją pola, które widzą wszystkie jej miejsca."
  aligned-pair-exclusion:
    name: "Wykluczanie par"
    idea: "Wypisz sposoby wypełnienia dwóch pól naraz i odrzuć te, które zostawiłyby inne pole bez kandydatów. Kandydata, którego nie ma w żadnej z pozostałych par, można wykreślić."
  aligned-triple-exclusion:
    name: "Wykluczanie trójek"
    idea: "Wypisz sposoby wypełnienia trzech pól naraz i odrzuć te, które zostawiłyby inne pole bez kandydatów. Kandydata, którego nie ma w żadnej z pozostałych trójek, można wykreślić."
  x-cycle:
    name: "Cykl X"
    idea: "Silne i słabe powiązania jednej cyfry przeplatają się w zamkniętej pętli. Cyfra stoi w co drugim jej miejscu, więc tracą ją pola, które widzą oba końce słabego powiązania."
  y-cycle:
    name: "Cykl Y"
    idea: "Pola z dwoma kandydatami tworzą zamkniętą pętlę i każde ma wspólną cyfrę z następnym. Musi ona stać w jednym z tych dwóch pól, więc tracą ją pola, które widzą oba."
  x-chain:
    name: "Łańcuch X"
    idea: "Załóż, że cyfra stoi w polu albo że jej tam nie ma, i śledź tylko tę cyfrę od grupy do grupy. Jeśli dojdziesz do przeciwnego wniosku, założenie było błędne."
  y-chain:
    name: "Łańcuch Y"
    idea: "Przyjmij założenie i śledź jego skutki w polach z dwoma kandydatami: każde traci jednego i musi przyjąć drugiego. Jeśli dojdziesz do przeciwnego wniosku, założenie było błędne."
  mixed-cycle:
    name: "Cykl mieszany"
    idea: "Zamknięta pętla biegnie przez pola z dwoma kandydatami i grupy z dwoma miejscami na cyfrę. Jeden koniec każdego słabego powiązania jest prawdziwy, więc można wykreślić każdego kandydata, który kłóci się z oboma końcami."
  mixed-chain:
    name: "Łańcuch mieszany"
    idea: "Przyjmij założenie i śledź jego skutki w polach z dwoma kandydatami i w grupach z dwoma miejscami na cyfrę. Jeśli dojdziesz do przeciwnego wniosku, założenie było błędne."
  nishio:
    name: "Nishio"
    idea: "Załóż, że cyfra stoi w polu, i ustal wszystko, co z tego wynika dla tej jednej cyfry. Jeśli nie da się jej już umieścić w każdej grupie, założenie było błędne."
  cell-forcing-chains:
    name: "Łańcuchy wymuszające z pola"
    idea: "Poprowadź łańcuch od każdego kandydata w jednym polu. Jeden z nich jest właściwy, więc prawdą jest to, w czym wszystkie łańcuchy się zgadzają."
  region-forcing-chains:
    name: "Łańcuchy wymuszające z grupy"
    idea: "Poprowadź łańcuch od każdego miejsca, które cyfra ma w jednej grupie. Jedno z nich jest właściwe, więc prawdą jest to, w czym wszystkie łańcuchy się zgadzają."
  dynamic-forcing-chains:
    name: "Dynamiczne łańcuchy wymuszające"
    idea: "Śledź skutki założenia i notuj wszystko, co ono wyklucza, aby każdy wniosek mógł się opierać na kilku wcześniejszych. Sprzeczność obala założenie, a to, co wynika w każdym przypadku, jest prawdą."
  trial:
    name: "Metoda prób i błędów"
    idea: "Gdy żaden układ nie pomaga, wpisz kandydata ołówkiem i rozwiązuj dalej. Jeśli trafisz w ślepą uliczkę, wróć i wybierz innego."

cover:
  with_solutions: Z pełnymi rozwiązaniami
  large_print: Duży druk
  puzzles: {one: zadanie, few: zadania, other: zadań}
  inside: W tej książce
  blurb:
    opening:
      one: Sięgnij po ołówek. W tej książce czeka **jedno zadanie**, które ma dokładnie jedno rozwiązanie.
      few: Sięgnij po ołówek. W tej książce czekają **{count} zadania**, a każde ma dokładnie jedno rozwiązanie.
      other: Sięgnij po ołówek. W tej książce czeka **{count} zadań**, a każde ma dokładnie jedno rozwiązanie.
    graded: Poziom zależy od rozumowania, jakiego zadanie naprawdę wymaga, więc wiesz, czego się spodziewać.
    solutions: Nie wiesz, co dalej, albo chcesz się upewnić? Rozwiązania znajdziesz na końcu.

terminal:
  placed: "do wpisania"
  reduced: "traci kandydata"
  evidence: "uzasadnienie"
  go_on: "Ten krok nie wypełnia jeszcze żadnego pola. {flag} pokaże, co dalej."
  solved: "Zadanie jest już rozwiązane."
  candidates:
    one: "{count} kandydat"
    few: "{count} kandydatów"
    other: "{count} kandydatów"

player:
  puzzle: "Zadanie {number}"
  mistakes: Błędy
  time: Czas
  undo: Cofnij
  erase: Wymaż
  notes: Notatki
  hint: Pomoc
  solve: Rozwiąż
  solve_question: "Pokazać całe rozwiązanie? To zakończy grę."
  solve_yes: Pokaż rozwiązanie
  solve_no: Graj dalej
  solved: "Rozwiązane w czasie {time}. Brawo!"
  revealed: Oto rozwiązanie.
  answer: "Odpowiedź w wierszu {row} i kolumnie {column} to {symbol}."
  groundwork: Kroki, które do tego prowadzą
  new_game: Nowa gra
  restart: Od nowa
  restart_question: "Wyczyścić to zadanie i zacząć od nowa?"
  previous: Poprzednie zadanie
  next: Następne zadanie
  number: Numer lub kod zadania
  go: Przejdź
  not_found: "W tej książce nie ma zadania {name}."
  none_left: Na tym poziomie nie ma już innych nieukończonych zadań.
  games: Twoje gry
  finished: Rozwiązane
  unsaved: Ta przeglądarka nie może zapisać twoich gier, więc przepadną po zamknięciu strony.
  no_storage: "Pamięć tej przeglądarki jest zablokowana lub pełna, więc twoja praca przepadnie, gdy opuścisz tę stronę, nawet przechodząc na inną z menu u góry."
  zoom: Większe pola
  keys: "Strzałki zmieniają pole. Spacja włącza i wyłącza notatki, ? daje podpowiedź, a Ctrl+Z cofa."
  grid: Diagram sudoku
  keypad: Klawiatura
  odd: nieparzysta
  even: parzysta
  consecutive: "{cells} różnią się o 1"
  double: "{cells}: jedna cyfra jest dwa razy większa od drugiej"
  cell: "Wiersz {row}, kolumna {column}"
  less: "{first} to mniej niż {last}"
  thermo: "termometr rosnący przez pola {cells}"
  cage: "klatka z sumą {sum}"
  sum: "klatka z sumą {target}"
  difference: "klatka z różnicą {target}"
  product: "klatka z iloczynem {target}"
  quotient: "klatka z ilorazem {target}"
  empty: puste
  given: odkryte
  wrong: błąd
  broken: łamie zasadę
  in_word: "część hasła"
  level: Poziom
  variant: Odmiana
  size: Rozmiar
  boxes: Bloki
  language: Język
  working: Chwileczkę…
  cancel: Anuluj
  retry: Spróbuj ponownie
  delete: Usuń
  delete_question: "Usunąć tę grę na zawsze?"
  box_shape:
    wide: Poziome
    tall: Pionowe
  page:
    design: Projektuj
    play: Graj
    helper: Pomocnik
    about: O programie

helper:
  puzzle: Twoje zadanie
  counts: Kandydaci w każdym polu
  legend: Wskaż pole, aby zobaczyć jego kandydatów.
  possible: "Kandydaci: {list}"
  impossible: Nic tu nie pasuje
  start: Wpisz zadanie do diagramu, wklej je albo poproś o nowe.
  next_step: Następny krok
  hints_only: Tylko podpowiedzi
  new_puzzle: Nowe zadanie
  clear_all: Wyczyść wszystko
  paste: Albo wklej zadanie w dowolnym formacie
  read: Użyj tego tekstu
  done: Zadanie jest rozwiązane.
  blank: Puste
  keys: Wpisanie cyfry przenosi do następnego pola. Spacja lub 0 zostawia puste pole, a Backspace cofa.
  change_question: "W tym rodzaju zadania nie da się zachować wszystkich twoich cyfr. Zmienić mimo to?"
  change: Zmień
  status:
    unique: To zadanie ma dokładnie jedno rozwiązanie.
    multiple: "To zadanie ma więcej niż jedno rozwiązanie. Może brakuje jakiejś cyfry?"
    none: To zadanie nie ma rozwiązania. Sprawdź jego cyfry.
    clash: Zaznaczone cyfry kolidują ze sobą.
    broken: Cyfry w czerwonej ramce łamią zasadę.
    unknown: Nie wiadomo jeszcze, czy to zadanie ma jedno rozwiązanie.
  differences: Dwa z rozwiązań różnią się w zaznaczonych polach.
  suspects: Jedna z zaznaczonych cyfr może być źle wpisana.
  no_suspect: To nie wina jednej cyfry. Poszukaj kilku pomyłek lub przesuniętego wiersza i sprawdź odmianę.
  mends: "Po jednej z tych zmian zadanie ma dokładnie jedno rozwiązanie:"
  mend: "{cell}: {right} zamiast {wrong}"
  fits:
    wide: Te cyfry pasują do bloków poziomych.
    tall: Te cyfry pasują do bloków pionowych.
  turn:
    wide: Użyj bloków poziomych
    tall: Użyj bloków pionowych
  suspect: możliwa pomyłka
  differs: tu rozwiązania się różnią
