# A model-written translation of en.yaml, whose comments explain each text.

language:
  code: es
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: n = 1

level:
  beginner: Principiante
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  extreme: Extremo

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Sudoku irregular
  killer: Sudoku killer
  samurai: Sudoku samurái
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Sudoku mayor que
  odd-even: Sudoku par-impar
  consecutive: Sudoku consecutivo
  kropki: Sudoku kropki
  thermo: Sudoku termómetro
  anti-knight: Sudoku anticaballo
  killer+x: Sudoku killer X
  killer+jigsaw: Sudoku killer irregular
  jigsaw+x: Sudoku irregular X
  thermo+anti-knight: Sudoku termómetro anticaballo

book:
  volume: "Volumen {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
  title:
    beginner: "{kind} para principiantes"
    easy: "{kind} fácil"
    medium: "{kind} de nivel medio"
    hard: "{kind} difícil"
    expert: "{kind} para expertos"
    extreme: "{kind} extremo"
  mixed_title: Colección de sudokus
  puzzles: {one: "{count} sudoku", other: "{count} sudokus"}
  puzzles_with_solutions: {one: "{count} sudoku con su solución", other: "{count} sudokus con soluciones"}
  section: "{kind}: {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: Índice
  numbered: {one: "Sudoku {numbers}", other: "Sudokus {numbers}"}
  solutions: Soluciones
  solutions_of: "{title}: soluciones"
  owner: Este libro pertenece a
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Cada sudoku de este libro tiene una única solución.
  made_with: Hecho con gridpress.
  blank_grids: Cuadrículas en blanco
  inside: Qué incluye
  notes: Notas
  log: {title: Registro de tiempos, number: N.º, date: Fecha, time: Tiempo}

caption:
  puzzle: "Sudoku {number}"
  answer: "Solución en la página {page}"
  answer_short: "Solución: p. {page}"
  key: "Solucionario, página {page}"
  key_short: "Solucionario: p. {page}"
  next_page: "Solución en la página siguiente"
  next_page_short: "Ver pág. siguiente"
  next_time: "Solución en la próxima entrega"
  solution_of: "Solución {number}"
  solution_of_date: "Solución del {date}"
  back: "Sudoku en la pág. {page}"
  back_short: "p. {page}"
  clues: {one: "{count} cifra dada", other: "{count} cifras dadas"}
  time: "Meta: {count} min"
  joint: " · "

date:
  full: "{weekday}, {day} de {month} de {year}"
  weekday: "{weekday}, {day} de {month}"
  day: "{day} de {month}"
  month: "{month} de {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio,
    7: julio, 8: agosto, 9: septiembre, 10: octubre, 11: noviembre, 12: diciembre}
  short_months: {1: ene, 2: feb, 3: mar, 4: abr, 5: may, 6: jun,
    7: jul, 8: ago, 9: sept, 10: oct, 11: nov, 12: dic}
  weekdays: {1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábado, 7: domingo}
  short_weekdays: {1: lun, 2: mar, 3: mié, 4: jue, 5: vie, 6: sáb, 7: dom}

buttons:
  index: "Índice"
  puzzle: "Sudoku"
  hint: "Pista"
  solution: "Solución"

opener:
  part: "Parte {number}"
  needs:
    naked-singles: "Siempre hay una casilla en la que solo cabe una cifra. Rellénala y aparecerá la siguiente."
    scanning: "Basta con observar. Elige una cifra y busca el único sitio que le queda."
    singles: "Cada paso da una cifra: o solo le queda un sitio, o en la casilla no cabe otra."
    marks: "Empieza donde una marca toca una cifra y sigue las marcas de casilla en casilla. Que falte una marca también es una pista."
    parity: "Coloca las cifras una a una. Sáltate los cuadrados grises con las impares y los círculos grises con las pares."
    less: "Empieza por los signos. Busca el sitio de la cifra menor y de la mayor, y sigue las cadenas más largas."
    thermo: "Empieza por los termómetros más largos. Las cifras bajas van cerca del bulbo, y las altas cerca de la punta."
    sums: "Empieza por las sumas. Averigua qué cifras pueden formar una jaula y colócalas una a una."
    targets: "Empieza por las jaulas que admiten pocas cifras. Anota lo que puede ir en cada una y coloca las cifras una a una."
    look-ahead: "Casi siempre se avanza cifra a cifra, pero de vez en cuando hay que pensar un paso más allá."
    locked-candidates: "Las notas empiezan a ser útiles. Busca cifras limitadas a unas pocas casillas y descártalas en las demás."
    subsets: "Toma notas. Cuenta con parejas y tríos, que reservan sus casillas y dejan fuera a las demás cifras."
    patterns: "Anota todos los candidatos. Los pasos más difíciles son patrones que cruzan la cuadrícula."
    chains: "Anota todos los candidatos y tómate tu tiempo. Los pasos más difíciles son cadenas de deducciones."
    beyond: "Algunos de estos sudokus son tan difíciles que quizá tengas que probar una cifra para avanzar."
  no_guessing: Nunca hace falta adivinar.
  by_clues: Este nivel depende del número de cifras dadas.
  mixed: Aquí los niveles varían. Esto es lo que piden los sudokus más difíciles.
  practises: "Técnica para practicar: {technique}."
  hardest: "Pasos más difíciles: {techniques}."
  comma: ", "
  puzzles: {one: Sudoku, other: Sudokus}
  clues: Cifras dadas
  minutes: {one: Minuto, other: Minutos}

phrase:
  cell: "F{row}C{column}"
  named: "«{name}»"
  comma: "{first}, {last}"
  and: "{first} y {last}"
  or: "{first} o {last}"
  notation: "Las casillas se nombran por su fila y su columna: {cell} es la casilla de la fila 2, columna 3."
  box_numbers: "Los bloques se numeran de izquierda a derecha, empezando por arriba."

house:
  row: "la fila {number}"
  column: "la columna {number}"
  box: "el bloque {number}"
  window: "la ventana {number}"
  region: "la región de {cell}"
  cage: "la jaula de {cell}"
  falling_diagonal: "la diagonal descendente"
  rising_diagonal: "la diagonal ascendente"
  box_at: "el bloque de {cell}"
  row_part: "la fila {number} (columnas {first} a {last})"
  column_part: "la columna {number} (filas {first} a {last})"

symbol:
  circle: "círculo"
  triangle: "triángulo"
  square: "cuadrado"
  star: "estrella"
  heart: "corazón"
  moon: "luna"
  cross: "cruz"
  diamond: "rombo"
  spiral: "espiral"
  arrow: "flecha"
  lightning: "rayo"
  cloud: "nube"
  cat: "gato"
  fish: "pez"
  house: "casa"
  flower: "flor"
  apple: "manzana"
  car: "coche"
  tree: "árbol"
  sun: "sol"
  boat: "barco"
  butterfly: "mariposa"
  umbrella: "paraguas"
  snail: "caracol"
  elephant: "elefante"
  duck: "pato"
  rabbit: "conejo"
  turtle: "tortuga"
  giraffe: "jirafa"
  owl: "búho"
  dog: "perro"
  crab: "cangrejo"
  snake: "serpiente"
  banana: "plátano"
  ice-cream: "helado"
  cherries: "cerezas"
  cheese: "queso"
  carrot: "zanahoria"
  egg: "huevo"
  grapes: "uvas"
  bread: "pan"
  cupcake: "magdalena"
  bus: "autobús"
  plane: "avión"
  bicycle: "bicicleta"
  ship: "buque"
  rocket: "cohete"
  train: "tren"
  helicopter: "helicóptero"
  tractor: "tractor"
  balloon: "globo"
  numbered: "dibujo {number}"

rules:
  title: "Cómo se juega"
  goal: "Algunas casillas ya están rellenas. Rellena las demás de modo que se cumplan todas estas reglas."
  goal_bare: "Rellena las casillas de modo que se cumplan todas estas reglas."
  house: "En {house}, {each} aparece una sola vez."
  cages: "Las cifras de una jaula punteada son todas distintas y suman el número pequeño de su esquina."
  grids: "Cinco cuadrículas se solapan. Cada una sigue las reglas, y un bloque compartido cuenta para las dos."
  promise: "Cada sudoku tiene una única solución."
  brief: "Completa la cuadrícula para que {each} aparezca una sola vez en {houses}."
  brief_cages: "Completa la cuadrícula para que {each} aparezca una sola vez en {houses}, y las cifras de cada jaula punteada sean distintas y sumen su número pequeño."
  targets: "Las cifras de cada jaula de borde grueso dan el número de su esquina. El signo dice cómo: {signs}. Un número sin signo es la cifra de la casilla. Una cifra puede repetirse en una jaula, pero no en una fila ni en una columna."
  brief_targets: "Completa la cuadrícula para que {each} aparezca una sola vez en {houses}, y las cifras de cada jaula den su número pequeño según su signo: {signs}. Un número sin signo es la cifra de la casilla. Una cifra puede repetirse en una jaula, pero no en una fila ni en una columna."
  sign:
    sum: "+ para la suma"
    difference: "− para la mayor menos la menor"
    product: "× para el producto"
    quotient: "÷ para la mayor entre la menor"
  brief_grids: "Completa las cinco cuadrículas solapadas para que {each} aparezca una sola vez en {houses} de cada una."
  word: "Si hay letras debajo de una cuadrícula, rellénala con esas letras. Las casillas enmarcadas formarán una palabra."
  brief_word: "Las casillas enmarcadas forman una palabra."
  odd: "Una casilla con un círculo gris lleva una cifra impar."
  even: "Una casilla con un cuadrado gris lleva una cifra par. Las casillas sin marca admiten las dos."
  bar: "Dos cifras con una barra en medio se diferencian en 1, como 3 y 4."
  no_bar: "Están todas las barras: dos cifras vecinas sin barra nunca se diferencian en 1."
  white_dot: "Dos cifras con un punto blanco en medio se diferencian en 1, como 4 y 5."
  black_dot: "En un punto negro, una cifra es el doble de la otra, como 3 y 6. Entre 1 y 2, el punto puede ser blanco o negro."
  no_dot: "Están todos los puntos: dos cifras vecinas sin punto no se diferencian en 1, y ninguna es el doble de la otra."
  apart_1_2: "Dos casillas a un salto de caballo, dos pasos en línea recta y uno al lado, nunca llevan la misma cifra."
  less: "Un signo entre dos casillas apunta a la cifra menor y se abre hacia la mayor."
  thermo: "En un termómetro gris, las cifras crecen desde el bulbo redondo hasta la punta, con saltos de cualquier tamaño."
  brief_less: "Completa la cuadrícula para que {each} aparezca una sola vez en {houses}, y cada signo apunte a la cifra menor."
  brief_thermo: "Completa la cuadrícula para que {each} aparezca una sola vez en {houses}, y las cifras de cada termómetro crezcan desde el bulbo."
  at_sections: "Si un tipo de sudoku tiene reglas propias, aparecen en la primera página de su parte."
  no_boxes: "Si una cuadrícula no tiene bloques, solo cuentan sus filas y columnas."
  first_move: "Una primera jugada"
  first_scan: "Busca un sitio para {digit} entre las casillas resaltadas. En las que tienen una cruz rompería una regla."
  first_place: "Así que {digit} va en la que queda."
  each:
    digit: "cada cifra del {first} al {last}"
    number: "cada número del {first} al {last}"
    listed: "cada uno de los signos {symbols}"
    word: "cada palabra"
    symbol: "cada símbolo"
    shape: "cada figura"
    picture: "cada dibujo"
    letter: "cada letra"
  every:
    row: "cada fila"
    column: "cada columna"
    box: "cada bloque de {rows}×{columns}"
    region: "cada región de borde grueso"
    diagonal: "cada diagonal marcada"
    window: "cada ventana marcada"

step:
  place: "Así que {digit} va en {cell}."
  remove: "Así que hay que eliminar {removals}."
  removal: "{digits} de {cells}"
  then: "{first}; {last}"
  direct: "Al eliminar {removals}, solo queda un sitio para {digit} en {house}."
  last_cell: "En {houses} solo queda una casilla vacía, y solo falta {digit}."
  scan: "Busca un sitio para {digit} en {houses}. Ya está en {blockers}, lo que cierra todas las casillas vacías menos una."
  hidden_single: "Solo queda un sitio para {digit} en {houses}."
  naked_single: "En {cell} está descartado todo menos {digit}."
  locked: "En {houses} solo hay sitio para {digit} en {any_cell}. Eso descarta sus demás sitios en {cover}."
  naked_subset: "En {houses}, las casillas {cells} solo admiten {digits}. Los acaparan, y no dejan ninguno para las demás casillas."
  hidden_subset: "En {houses}, los únicos sitios para {digits} son {cells}. En esas casillas no cabe, por tanto, nada más."
  fish: "En {houses}, todos los sitios para {digit} están en {covers}. Sean cuales sean los correctos, cada una de esas líneas queda servida, y sus demás casillas, descartadas."
  ends: "Un extremo de esta cadena es {digit}, así que no puede serlo ninguna casilla que vea los dos."
  hinge: "El pivote {cell} es {any_digit}."
  wing: "Si es {choice}, entonces {cell} es {digit}."
  wing_result: "En todo caso {digit} acaba en {any_cell}, y no puede ir en una casilla que las vea todas."
  large_wing: "Las casillas {all} se reparten {digits}, sin que sobre nada. Un candidato de fuera que les quitara a todas uno de ellos tiene que ser falso."
  rectangle: "Si en {cells} solo hubiera {digits}, podrían intercambiarse y el sudoku tendría dos soluciones."
  bug: "Sin los candidatos extra de {pivots}, cada casilla vacía tendría dos, y cada uno estaría dos veces en cada unidad. Una posición así nunca tiene solución única."
  escape_1: "Solo un candidato extra en {pivots} puede evitarlo."
  escape_2: "Para evitarlo, {extra} tiene que ir en {any_pivot}, y no puede ir en una casilla que las vea todas."
  escape_3: "Para evitarlo, {extra} tiene que ir en {any_pivot}. En {houses} cuentan, pues, como una sola casilla, que forma un grupo con {partners}."
  escape_4: "Para evitarlo, una de las casillas {pivots} toma un candidato extra. La otra toma {extra}, que no tiene otro sitio en {houses}."
  aligned_pair: "Prueba todas las formas de rellenar {pivots}. Descarta las que chocan y las que no dejan nada para {any_cell}. Algunos candidatos no están en ninguna de las restantes."
  suppose: "Supón que {assumption}. Entonces, por orden: {claims}."
  is: "{cell} es {digit}"
  is_not: "{cell} no es {digit}"
  is_in: "{digit} está en {any_cell}"
  is_not_in: "{digit} no está en {any_cell}"
  also: "Pero también se deduce que {claims}."
  contradiction: "Eso es una contradicción."
  cycle: "La cadena vuelve a su inicio, y también vale al revés. En ambos sentidos, un extremo de cada enlace débil es verdadero."
  cases: "Una de las siguientes suposiciones tiene que ser cierta."
  all_cases: "Todos los casos acaban igual."
  less: "Los signos dicen que {chain}."
  thermo: "El termómetro dice que {chain}."
  filled_below: "Por eso {cell} es como mínimo {digit}."
  filled_above: "Por eso {cell} es como máximo {digit}."
  open_below: "Como {end} es al menos {start}, {cell} es como mínimo {digit}."
  open_above: "Como {end} es a lo sumo {start}, {cell} es como máximo {digit}."
  look_for: "Busca un sitio para {digit} en {houses}."
  ruled_out: "Esa cifra ya está descartada en {cells}."
  closed_below: "Es demasiado baja para {cells}, porque {chains}."
  closed_above: "Es demasiado alta para {cells}, porque {chains}."
  shutout_places: "Los únicos sitios para {digit} en {houses} son {cells}."
  shutout_all: "Si {cell} fuera {extra}, los signos descartarían {digit} en todos ellos."
  shutout_some: "Si {cell} fuera {extra}, los signos descartarían {digit} en {pivots}, y tampoco cabría en {partners}."
  shutout_none: "Entonces no quedaría sitio para {digit}."
  fork_below: "Según los signos, {cell} es mayor que {cells}. Estas son distintas por estar en {houses}, así que son como mínimo {digits}."
  fork_above: "Según los signos, {cell} es menor que {cells}. Estas son distintas por estar en {houses}, así que son como máximo {digits}."
  cage: "En {cage}, las cifras son distintas y suman {sum}."
  combination_2: "En las combinaciones que lo cumplen solo aparecen {digits}."
  combination_3: "Con los candidatos de estas casillas solo encajan ya unas pocas combinaciones."
  combination_4: "Toda combinación posible incluye {extra}, que no puede ir en una casilla que vea todos sus sitios en la jaula."
  combination_5: "En {houses} solo hay sitio para {extra} en esta jaula, así que la combinación debe incluirlo."
  innies: "En {houses}, las cifras suman {total}. Resta las jaulas que quedan dentro y las demás cifras conocidas."
  outies: "En {houses}, las cifras suman {total}. Réstalo de la suma de las jaulas que las cubren, junto con las cifras conocidas que sobresalen."
  rest_one: "El resto es {sum}, para {cells}."
  rest: "El resto es {sum}, entre {cells}."
  target:
    alone: "En {cage} hay una sola casilla, y su número es {target}."
    sum: "En {cage}, las cifras suman {target}."
    difference: "En {cage}, la diferencia de las dos cifras es {target}."
    product: "En {cage}, el producto de las cifras es {target}."
    quotient: "En {cage}, una cifra es {target} veces la otra."
    ways: "Solo puede ser {ways}."
    fitting_ways: "Con lo que aún cabe en sus casillas, solo puede ser {ways}."
    many_ways: "Las formas de lograrlo solo ponen {digits} en sus casillas vacías."
    many_fitting_ways: "Prueba cada candidato de {cells}: con algunos, las demás casillas no pueden completar el resultado."
    exact_total: "En {houses}, las cifras suman {total}. Las conocidas y las otras jaulas suman ahí {known}."
    claims: "En todo caso, {digit} va en {any_cell}, y en ningún otro sitio en {houses}."
    needed: "En {houses} solo hay sitio para {digit} en esta jaula, así que solo valen las formas que lo ponen ahí."
    total: "En {houses}, las cifras suman {total}. Resta las conocidas y lo que las otras jaulas pueden sumar ahí."
    rest_one: "De sus candidatos, queda {sums} para {cells}."
    rest: "De las sumas posibles de {cells}, queda {sums}."
  trial: "Aquí no ayuda ningún patrón, así que prueba los candidatos de una casilla: todos menos uno llevan a un callejón sin salida."
  odd: "Los círculos grises solo admiten cifras impares en {cells}."
  even: "Los cuadrados grises solo admiten cifras pares en {cells}."
  parity_count: "Eso agota {digits} en {houses} y no deja ninguna de esa clase para las demás casillas."
  one_left: "De ellas, solo {digit} sigue siendo posible."
  bar: "La barra entre {cell} y {cells} indica que sus cifras se diferencian en 1."
  white_dot: "El punto blanco entre {cell} y {cells} indica que sus cifras se diferencian en 1."
  black_dot: "El punto negro entre {cell} y {cells} indica que una cifra es el doble de la otra."
  no_bar: "Ninguna barra une {cell} con {any_cell}, así que la diferencia no puede ser 1."
  no_dot: "Ningún punto une {cell} con {any_cell}, así que la diferencia no puede ser 1, ni una cifra el doble de la otra."
  partner: "Con {choices} en {cell}, en {cells} solo cabe {extra}."
  any_partner: "Solo {extra} puede formar parte de una pareja así."
  no_partner: "Con {choices} en {cell}, eso descarta {digits}."
  never_partner: "Sea {cell} {choices}, poner {any_digit} al lado lo incumpliría o repetiría una cifra."
  run: "Las marcas unen {cells}, una tras otra."
  run_ways: "En ese orden, solo pueden ser {ways}."
  run_fits: "Se anotan las formas de rellenarlas que cumplen cada marca, sin repetir en casillas que se ven. Algunos candidatos no están en ninguna."
  run_needs: "Toda forma de rellenar estas casillas usa {digit}, así que no cabe en ninguna casilla que vea todos sus sitios en ellas."
  cornered: "En {houses}, {digit} va en {any_cell}. Así que {cell} contiene esa cifra o está a su lado. A su lado, {extra} no encaja con la marca que hay o que falta entre ambas."
  pincer: "En {houses}, {digit} va en {any_cell}, así que no cabe en ninguna casilla que las vea todas."
  apart_1_2: "Aquí cuenta también el salto de caballo."

nudge:
  last_cell: "¿Qué falta en {house}?"
  digit: "¿Dónde puede ir {digit} en {house}?"
  naked_single: "En {house} hay una casilla con una sola opción."
  candidates: "Compara los candidatos en {house}."
  less: "Sigue los signos en {house}."
  thermo: "Sigue un termómetro en {house}."
  start: "Empieza en {house}."
  cage: "¿Qué cifras caben en {house}?"
  house_sum: "Suma las jaulas en {house}."
  factors: "Descompón en factores el número en {house}."
  line_total: "¿Cuánto deben sumar las cifras en {house}?"
  trial: "Haz una prueba en {house}."
  parity: "Mira las casillas grises en {house}."
  mark: "Sigue una marca en {house}."
  no_mark: "¿Qué descarta la falta de una marca en {house}?"

hints:
  title: "Pistas"
  intro: "Cada sudoku tiene dos pistas: primero una para la jugada inicial y luego otra para la más difícil. Dicen dónde mirar; encontrarla es cosa tuya."
  hardest:
    one: "**{technique}**, a falta de {count} casilla.\n{nudge}"
    other: "**{technique}**, a falta de {count} casillas.\n{nudge}"
  hardest_first: "**{technique}.** La primera jugada es también la más difícil."
  first_move: "La primera jugada"
  hardest_move: "La jugada más difícil"

tutorial:
  title: "Técnicas de resolución"
  intro: "Estas son las técnicas que piden los sudokus de este libro, empezando por la más fácil. Cada una se muestra en una posición de uno de ellos."
  terms: "Una **unidad** es una fila, una columna, un bloque o cualquier otro grupo de casillas que deba contener cada cifra una vez. Dos casillas se **ven** si no pueden contener la misma cifra. Los **candidatos** de una casilla son las cifras que aún pueden ir en ella."
  symbols: "Lo que aquí se dice de las cifras vale para los símbolos de este libro."
  diagrams: "En los diagramas, las cifras pequeñas son candidatos. Cuando un paso trata de una sola cifra, solo se muestran sus candidatos."
  source: "Del sudoku {number}"
  source_date: "Del sudoku del {date}"
  key:
    area: "dónde mirar"
    found: "lo que se coloca"
    source: "ya colocado"
    closed: "casilla que cierra"
    pattern: "candidato del patrón"
    removed: "candidato que se elimina"
    strong: "enlace fuerte: si no es este, es aquel"
    weak: "enlace débil: si es este, no es aquel"

worksheet:
  name: "Nombre"
  class: "Clase"
  date: "Fecha"
  key: "Solucionario"
  sheet: "Ficha {number}"
  everyone: "Todas las fichas"
  week: "Semana {number}"
  tiles: "Piezas para recortar"
  tiles_for: "Piezas del sudoku {number}"
  tiles_for_date: "Piezas del {date}"
  tiles_intro: "Recorta las piezas. Cada una va en una casilla vacía."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}:{second}"
  intro: "Primero resuelve cada operación y escribe el resultado debajo, en la misma casilla."

technique:
  last-cell:
    name: "Última casilla"
    idea: "Cuando a una unidad solo le queda una casilla vacía, en ella va la única cifra que falta."
  hidden-single:
    name: "Único oculto"
    idea: "Elige una cifra y una unidad en la que falte. Allí donde ya está, esa cifra cierra las casillas que ve. Si en la unidad queda abierta una sola casilla, la cifra va ahí."
  direct-pointing:
    name: "Apuntador directo"
    idea: "Cuando los sitios de una cifra en un bloque están en una misma línea, cierra el resto de esa línea, igual que una cifra colocada. Así puede quedarle un solo sitio en otro bloque."
  direct-claiming:
    name: "Reclamo directo"
    idea: "Cuando los sitios de una cifra en una línea están en un mismo bloque, cierra el resto de ese bloque. Así puede quedarle un solo sitio en otra línea."
  direct-hidden-pair:
    name: "Pareja oculta directa"
    idea: "Cuando dos cifras solo caben en las mismas dos casillas de una unidad, esas casillas están ocupadas. Así puede quedarle un solo sitio a una tercera cifra."
  naked-single:
    name: "Único desnudo"
    idea: "Elige una casilla y descarta las cifras que ve. Si solo queda una, va ahí."
  direct-hidden-triple:
    name: "Trío oculto directo"
    idea: "Cuando tres cifras solo caben en las mismas tres casillas de una unidad, esas casillas están ocupadas. Así puede quedarle un solo sitio a una cuarta cifra."
  cornered-digit:
    name: "Cifra acorralada"
    idea: "Si todos los sitios de una cifra en una unidad son una casilla o sus vecinas, esa casilla lleva la cifra o está a su lado. Se eliminan sus candidatos que no podrían estar junto a ella en ninguno de esos sitios."
  marked-run:
    name: "Serie de marcas"
    idea: "Las casillas unidas por marcas una tras otra solo se pueden rellenar de pocas formas, pues una cifra no se repite en una unidad. Se eliminan los candidatos que no están en ninguna, y una cifra que está en todas sale de las casillas que ven sus sitios."
  marked-pair:
    name: "Pareja marcada"
    idea: "Cada candidato junto a una marca necesita un compañero al otro lado, o se elimina. Y si todas las parejas que quedan usan la misma cifra, la pierden las casillas que ven las dos."
  missing-mark:
    name: "Marca ausente"
    idea: "Están todas las marcas, así que una vecina sin marca no puede llevar una cifra que la exigiría. También sirve junto a una casilla vacía, con las cifras que no encajan con ninguno de sus candidatos."
  partner-digit:
    name: "Cifra compañera"
    idea: "Una cifra a un lado de una marca deja como mucho dos para el otro lado. Si una ya está descartada, va la otra."
  parity-count:
    name: "Recuento par-impar"
    idea: "Si una unidad tiene tantos cuadrados vacíos como cifras pares le faltan, se las quedan todas y las demás casillas son impares. Lo mismo vale para los círculos y las impares."
  parity-cell:
    name: "Casilla par o impar"
    idea: "Una casilla gris solo admite las cifras impares, o solo las pares. Elimina las otras y descuenta las que ve: a menudo queda una sola."
  parity-scan:
    name: "Barrido par-impar"
    idea: "Busca el sitio de una cifra en una unidad como siempre, pero sáltate también las casillas de la otra clase: cuadrados si es impar, círculos si es par. Si queda una sola, la cifra va ahí."
  sign-squeeze:
    name: "Encajada entre signos"
    idea: "Los signos pueden dejar una sola cifra a una casilla. Si es menor que 2, tiene que ser 1; si es mayor que 2 y menor que 4, tiene que ser 3."
  sign-scan:
    name: "Rastreo con signos"
    idea: "Elige una cifra y busca su sitio teniendo en cuenta los signos. La cifra menor nunca va en el lado abierto de un signo, ni la mayor en su punta."
  chain-ends:
    name: "Extremos de una cadena"
    idea: "Cada signo de una cadena es un salto de al menos uno, así que el extremo mayor pierde sus candidatos bajos y el menor, los altos. Cuenta desde una casilla llena, o desde el candidato más bajo o más alto de una vacía."
  sign-fork:
    name: "Horquilla de signos"
    idea: "Las casillas de una unidad son todas distintas. Una casilla mayor que dos de ellas es por tanto al menos 3, y una mayor que tres, al menos 4. Lo mismo vale hacia abajo, y con los candidatos que queden."
  sign-shutout:
    name: "Sin sitio por los signos"
    idea: "Supón que una casilla tiene uno de sus candidatos y sigue los signos desde ella. Si así alguna cifra se queda sin sitio en una unidad, el candidato es falso."
  thermo-squeeze:
    name: "Encajada en un termómetro"
    idea: "Un termómetro puede dejar una sola cifra a una casilla. Antes de un 2 solo cabe el 1, y entre un 2 y un 4 solo cabe el 3."
  thermo-scan:
    name: "Rastreo con termómetros"
    idea: "Elige una cifra y busca su sitio teniendo en cuenta los termómetros. En ellos, la cifra menor solo puede ir en el bulbo, y la mayor solo en la punta."
  thermo-bounds:
    name: "Límites del termómetro"
    idea: "Cada casilla de un termómetro supera a la anterior al menos en uno, así que la tercera es como mínimo 3. Cuenta hacia arriba desde el bulbo y hacia abajo desde la punta, o desde cualquier cifra o candidato del camino, y elimina lo que quede fuera de alcance."
  cage-combination:
    name: "Combinación de jaula"
    idea: "Pocas combinaciones de cifras distintas dan la suma de una jaula: 4 en dos casillas es siempre 1 y 3. Un candidato que no esté en ninguna se puede eliminar."
  innies-and-outies:
    name: "Entrantes y salientes"
    idea: "Las cifras de cada unidad suman lo mismo. Cuando unas jaulas cubren casi exactamente unas unidades, la diferencia es la suma de las casillas que sobran dentro, o de las que sobresalen."
  last-in-cage:
    name: "Última casilla de la jaula"
    idea: "Cuando a una jaula le queda una sola casilla vacía, se calcula lo que falta a partir de su número."
  cage-factors:
    name: "Factores de la jaula"
    idea: "Descompón el producto de una jaula en tantas cifras como casillas tiene: 15 en dos casillas es siempre 3 por 5. Un candidato que no está en ninguna descomposición se descarta."
  target-combination:
    name: "Formas de llenar una jaula"
    idea: "Pocos grupos de cifras dan el número de una jaula, y aún menos encajan con los candidatos de sus casillas. Un candidato que no está en ninguno se descarta."
  cage-and-line:
    name: "Jaula y línea"
    idea: "Si todas las formas de llenar una jaula ponen una cifra en la misma fila o columna, se descarta del resto de esa línea. Y si una línea solo admite una cifra dentro de una jaula, la jaula debe ponerla ahí."
  line-total:
    name: "Suma de la línea"
    idea: "Todas las filas y columnas suman lo mismo. Lo que pueden aportar las otras jaulas limita la suma de las casillas restantes, sea cual sea su signo."
  pointing:
    name: "Apuntador"
    idea: "Cuando los sitios de una cifra en un bloque están en una misma línea, tiene que ir en uno de ellos. Se puede eliminar del resto de esa línea."
  claiming:
    name: "Reclamo"
    idea: "Cuando los sitios de una cifra en una línea están en un mismo bloque, tiene que ir en uno de ellos. Se puede eliminar del resto de ese bloque."
  pincer:
    name: "Pinza"
    idea: "Los pocos sitios de una cifra en una unidad pueden ver todos la misma casilla de fuera, unos en línea y otros a salto de caballo. Uno de ellos lleva la cifra, así que esa casilla no."
  naked-pair:
    name: "Pareja desnuda"
    idea: "Dos casillas de una unidad que solo tienen los mismos dos candidatos se quedan con uno cada una. Esas cifras se pueden eliminar de las demás casillas de la unidad."
  x-wing:
    name: "X-Wing"
    idea: "Una cifra solo tiene dos sitios en cada una de dos filas, y están en las mismas dos columnas. Ocupa esquinas opuestas de ese rectángulo, así que se puede eliminar del resto de ambas columnas. Filas y columnas pueden cambiar de papel."
  hidden-pair:
    name: "Pareja oculta"
    idea: "Cuando dos cifras solo caben en las mismas dos casillas de una unidad, las ocupan. De ellas se pueden eliminar todos los demás candidatos."
  naked-triple:
    name: "Trío desnudo"
    idea: "Tres casillas de una unidad que entre todas solo tienen tres candidatos usan los tres. Esas cifras se pueden eliminar de las demás casillas de la unidad."
  swordfish:
    name: "Pez espada"
    idea: "Los sitios de una cifra en tres filas están en las mismas tres columnas. Cada columna la recibe de una de esas filas, así que se puede eliminar del resto de las columnas. Filas y columnas pueden cambiar de papel."
  hidden-triple:
    name: "Trío oculto"
    idea: "Cuando tres cifras solo caben en las mismas tres casillas de una unidad, las ocupan. De ellas se pueden eliminar todos los demás candidatos."
  skyscraper:
    name: "Rascacielos"
    idea: "Una cifra solo tiene dos sitios en cada una de dos líneas paralelas, y un extremo de cada una está en una base común. En la base solo cabe una vez, así que va en una de las dos cimas. Las casillas que ven ambas cimas la pierden."
  kite:
    name: "Cometa"
    idea: "Una cifra solo tiene dos sitios en una fila y dos en una columna, y un extremo de cada una está en el mismo bloque. En el bloque solo cabe una vez, así que va en uno de los extremos lejanos. Las casillas que ven ambos la pierden."
  turbot-fish:
    name: "Rodaballo"
    idea: "Una cifra solo tiene dos sitios en cada una de dos unidades, y dos de esos extremos se ven. No puede ir en los dos, así que va en uno de los extremos lejanos. Las casillas que ven ambos la pierden."
  empty-rectangle:
    name: "Rectángulo vacío"
    idea: "Los sitios de una cifra en una unidad forman dos grupos, como una fila y una columna de un bloque: si no está en uno, está en el otro. Con una unidad donde tiene dos sitios, resulta una cadena corta. Las casillas que ven ambos extremos pierden la cifra."
  xy-wing:
    name: "XY-Wing"
    idea: "Un pivote con dos candidatos ve dos alas con dos cada una. Tome la cifra que tome, obliga a un ala a tomar la cifra que las alas comparten. Las casillas que ven ambas alas pierden esa cifra."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "Es un XY-Wing cuyo pivote también puede tomar la cifra común de las alas. Tiene que ir en una de las tres casillas, así que las que ven las tres la pierden."
  unique-rectangle:
    name: "Rectángulo único"
    idea: "Cuatro casillas en dos filas, dos columnas y dos bloques no pueden acabar con solo dos cifras: podrían intercambiarse, y un sudoku tiene una sola solución. Todo lo que lleve a eso es falso."
  unique-loop:
    name: "Bucle único"
    idea: "Es un rectángulo único de seis casillas o más. Si todas acabaran con las mismas dos cifras, estas podrían intercambiarse. Todo lo que lleve a eso es falso."
  naked-quad:
    name: "Cuarteto desnudo"
    idea: "Cuatro casillas de una unidad que entre todas solo tienen cuatro candidatos usan los cuatro. Esas cifras se pueden eliminar de las demás casillas de la unidad."
  jellyfish:
    name: "Medusa"
    idea: "Los sitios de una cifra en cuatro filas están en las mismas cuatro columnas, así que se puede eliminar del resto de esas columnas. Filas y columnas pueden cambiar de papel."
  hidden-quad:
    name: "Cuarteto oculto"
    idea: "Cuando cuatro cifras solo caben en las mismas cuatro casillas de una unidad, las ocupan. De ellas se pueden eliminar todos los demás candidatos."
  three-strong-links:
    name: "Tres enlaces fuertes"
    idea: "Un enlace fuerte es una unidad en la que una cifra solo tiene dos opciones. Tres de ellos, unidos por extremos que se ven, forman una cadena. La cifra va en uno de sus extremos, así que las casillas que ven ambos la pierden."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Cuatro casillas tienen entre todas cuatro candidatos, y todos menos uno solo pueden aparecer allí una vez. La cifra restante es, pues, necesaria, y las casillas que ven todos sus sitios la pierden."
  bug:
    name: "BUG"
    idea: "Si cada casilla vacía tuviera dos candidatos, y cada candidato dos sitios en cada unidad, el sudoku no podría tener solución única. Cerca de esta «tumba universal bivalor», uno de los candidatos extra tiene que ser verdadero."
  four-strong-links:
    name: "Cuatro enlaces fuertes"
    idea: "Cuatro unidades en las que una cifra solo tiene dos opciones, unidas por extremos que se ven, forman una cadena. La cifra va en uno de sus extremos, así que las casillas que ven ambos la pierden."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Cinco casillas tienen entre todas cinco candidatos, y todos menos uno solo pueden aparecer allí una vez. La cifra restante es, pues, necesaria, y las casillas que ven todos sus sitios la pierden."
  aligned-pair-exclusion:
    name: "Exclusión de pareja alineada"
    idea: "Anota las formas de rellenar dos casillas a la vez y tacha las que dejarían otra casilla sin candidatos. Un candidato que no esté en ninguna pareja restante se puede eliminar."
  aligned-triple-exclusion:
    name: "Exclusión de trío alineado"
    idea: "Anota las formas de rellenar tres casillas a la vez y tacha las que dejarían otra casilla sin candidatos. Un candidato que no esté en ningún trío restante se puede eliminar."
  x-cycle:
    name: "Ciclo X"
    idea: "Enlaces fuertes y débiles de una misma cifra se alternan en un bucle cerrado. La cifra ocupa un sitio sí y otro no, así que las casillas que ven ambos extremos de un enlace débil la pierden."
  y-cycle:
    name: "Ciclo Y"
    idea: "Casillas con dos candidatos forman un bucle cerrado, y cada una comparte una cifra con la siguiente. Tiene que ir en una de las dos, así que las casillas que ven ambas la pierden."
  x-chain:
    name: "Cadena X"
    idea: "Supón que una cifra está en una casilla, o que no está, y sigue solo esa cifra de unidad en unidad. Si llegas a lo contrario, la suposición era falsa."
  y-chain:
    name: "Cadena Y"
    idea: "Sigue una suposición por casillas con dos candidatos: cada una pierde uno y toma el otro. Si llegas a lo contrario, la suposición era falsa."
  mixed-cycle:
    name: "Ciclo mixto"
    idea: "Un bucle cerrado pasa por casillas con dos candidatos y unidades con dos sitios para una cifra. Un extremo de cada enlace débil es verdadero, así que se puede eliminar todo candidato que choque con ambos."
  mixed-chain:
    name: "Cadena mixta"
    idea: "Sigue una suposición por casillas con dos candidatos y unidades con dos sitios para una cifra. Si llegas a lo contrario, la suposición era falsa."
  nishio:
    name: "Nishio"
    idea: "Supón que una cifra está en una casilla y deduce todo lo que se sigue para esa sola cifra. Si ya no cabe en todas las unidades, la suposición era falsa."
  cell-forcing-chains:
    name: "Cadenas forzadas de casilla"
    idea: "Sigue una cadena desde cada candidato de una casilla. Uno es el correcto, así que aquello en lo que coinciden todas las cadenas es verdad."
  region-forcing-chains:
    name: "Cadenas forzadas de unidad"
    idea: "Sigue una cadena desde cada sitio que tiene una cifra en una unidad. Uno es el correcto, así que aquello en lo que coinciden todas las cadenas es verdad."
  dynamic-forcing-chains:
    name: "Cadenas forzadas dinámicas"
    idea: "Sigue una suposición anotando todo lo que descarta, de modo que cada conclusión pueda apoyarse en varias anteriores. Una contradicción la refuta, y lo que se sigue en todos los casos es verdad."
  trial:
    name: "Ensayo y error"
    idea: "Cuando no ayuda ningún patrón, escribe a lápiz un candidato y sigue. Si llegas a un callejón sin salida, vuelve atrás y toma otro."

cover:
  with_solutions: Con todas las soluciones
  large_print: En letra grande
  puzzles: {one: sudoku, other: sudokus}
  inside: En este libro
  blurb:
    opening:
      one: Lápiz en mano. Este libro contiene **un sudoku** con solución única.
      other: Lápiz en mano. Este libro reúne **{count} sudokus**, todos con solución única.
    graded: Cada nivel refleja el razonamiento que de verdad hace falta, así que no hay sorpresas.
    solutions: ¿Un atasco o una duda? Las soluciones están al final.

terminal:
  placed: "se coloca"
  reduced: "pierde un candidato"
  evidence: "el motivo"
  go_on: "Este paso aún no rellena ninguna casilla. {flag} muestra cómo sigue."
  solved: "El sudoku ya está resuelto."
  candidates:
    one: "{count} candidato"
    other: "{count} candidatos"

player:
  puzzle: "Sudoku {number}"
  mistakes: Errores
  time: Tiempo
  undo: Deshacer
  erase: Borrar
  notes: Notas
  hint: Pista
  solve: Resolver
  solve_question: "¿Mostrar toda la solución? La partida terminará."
  solve_yes: Mostrar la solución
  solve_no: Seguir jugando
  solved: "Resuelto en {time}. ¡Bien hecho!"
  revealed: Esta es la solución.
  answer: "La respuesta en la fila {row}, columna {column} es {symbol}."
  groundwork: Los pasos previos
  new_game: Nueva partida
  restart: Reiniciar
  restart_question: "¿Borrar este sudoku y empezar de nuevo?"
  previous: Sudoku anterior
  next: Sudoku siguiente
  number: Número o código del sudoku
  go: Ir
  not_found: "Este libro no tiene ningún sudoku {name}."
  none_left: No queda otro sudoku sin terminar en este nivel.
  games: Tus partidas
  finished: Resuelto
  unsaved: Este navegador no puede guardar tus partidas, así que se perderán al cerrar la página.
  no_storage: "El almacenamiento de este navegador está bloqueado o lleno. Tu trabajo se perderá si sales de esta página, aunque sea para ir a otra de las de arriba."
  zoom: Ampliar las casillas
  keys: "Muévete con las flechas. Espacio activa las notas, ? da una pista y Ctrl+Z deshace."
  grid: Cuadrícula de sudoku
  keypad: Teclado
  odd: impar
  even: par
  consecutive: "{cells} se diferencian en 1"
  double: "de {cells}, una es el doble de la otra"
  cell: "Fila {row}, columna {column}"
  less: "{first} es menor que {last}"
  thermo: "termómetro que sube por {cells}"
  cage: "jaula de suma {sum}"
  sum: "jaula de suma {target}"
  difference: "jaula de diferencia {target}"
  product: "jaula de producto {target}"
  quotient: "jaula de cociente {target}"
  empty: vacía
  given: dado
  wrong: incorrecto
  broken: incumple una regla
  in_word: "parte de la palabra"
  level: Nivel
  variant: Variante
  size: Tamaño
  boxes: Bloques
  language: Idioma
  working: Un momento…
  cancel: Cancelar
  retry: Reintentar
  delete: Eliminar
  delete_question: "¿Eliminar esta partida para siempre?"
  box_shape:
    wide: Anchos
    tall: Altos
  page:
    design: Diseñar
    play: Jugar
    helper: Ayudante
    about: Acerca de

helper:
  puzzle: Tu sudoku
  counts: Candidatos por casilla
  legend: Señala una casilla para ver sus candidatos.
  possible: "Candidatos: {list}"
  impossible: Aquí no cabe nada
  start: Escribe un sudoku en la cuadrícula, pega uno o pide uno nuevo.
  next_step: Siguiente paso
  hints_only: Solo pistas
  new_puzzle: Nuevo sudoku
  clear_all: Borrar todo
  paste: O pega un sudoku, en cualquier formato
  read: Usar este texto
  done: El sudoku está resuelto.
  blank: Vacía
  keys: Al escribir se pasa a la casilla siguiente. Espacio o 0 la deja vacía y Retroceso vuelve atrás.
  change_question: "En este tipo de sudoku no se pueden conservar todas tus cifras. ¿Cambiar de todos modos?"
  change: Cambiar
  status:
    unique: Este sudoku tiene una sola solución.
    multiple: "Este sudoku tiene más de una solución. ¿Falta alguna cifra?"
    none: Este sudoku no tiene solución. Revisa las cifras.
    clash: Las cifras marcadas chocan entre sí.
    broken: Las cifras del marco rojo incumplen una regla.
    unknown: Aún no se sabe si este sudoku tiene una sola solución.
  differences: Dos de las soluciones difieren en las casillas marcadas.
  suspects: Una de las cifras marcadas puede estar mal escrita.
  no_suspect: No se debe a una sola cifra. Busca varios errores o una fila desplazada, y revisa la variante.
  mends: "Con uno de estos cambios tiene una sola solución:"
  mend: "{cell}: {right} en vez de {wrong}"
  fits:
    wide: Estas cifras encajan en bloques anchos.
    tall: Estas cifras encajan en bloques altos.
  turn:
    wide: Usar bloques anchos
    tall: Usar bloques altos
  suspect: puede estar mal escrita
  differs: aquí difieren las soluciones
