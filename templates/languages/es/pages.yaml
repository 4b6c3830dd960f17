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

book:
  sized: "{variant} {size}×{size}"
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
  notes: Notas
  log: {title: Registro de tiempos, number: N.º, date: Fecha, time: Tiempo}

caption:
  puzzle: "Sudoku {number}"
  answer: "Solución en la página {page}"
  answer_short: "Solución: p. {page}"
  key: "Solucionario, página {page}"
  key_short: "Solucionario: p. {page}"
  back: "Sudoku en la pág. {page}"
  back_short: "p. {page}"
  clues: {one: "{count} pista", other: "{count} pistas"}
  time: "Meta: {count} min"
  joint: " · "

opener:
  part: "Parte {number}"
  needs:
    naked-singles: "Siempre hay una casilla en la que solo cabe un número. Rellénala y aparecerá la siguiente."
    scanning: "Basta con observar. Elige un número y busca el único sitio que le queda."
    singles: "Cada paso da un número: o solo le queda un sitio, o en la casilla no cabe otro."
    sums: "Empieza por las sumas. Averigua qué números pueden formar una jaula y colócalos uno a uno."
    look-ahead: "Casi siempre se avanza número a número, pero de vez en cuando hay que pensar un paso más allá."
    locked-candidates: "Las notas empiezan a ser útiles. Busca números limitados a unas pocas casillas y descártalos en las demás."
    subsets: "Toma notas. Cuenta con parejas y tríos, que reservan sus casillas y dejan fuera a los demás números."
    patterns: "Anota todos los candidatos. Los pasos más difíciles son patrones que cruzan la cuadrícula."
    chains: "Anota todos los candidatos y tómate tu tiempo. Los pasos más difíciles son cadenas de deducciones."
    beyond: "Algunos de estos sudokus son tan difíciles que quizá tengas que probar un número para avanzar."
  no_guessing: Nunca hace falta adivinar.
  by_clues: Este nivel depende del número de pistas.
  mixed: Aquí los niveles varían. Esto es lo que piden los sudokus más difíciles.
  practises: "Técnica para practicar: {technique}."
  hardest: "Pasos más difíciles: {techniques}."
  comma: ", "
  puzzles: {one: Sudoku, other: Sudokus}
  clues: Pistas
  minutes: {one: Minuto, other: Minutos}
