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
  not_found: "Este libro no tiene ningún sudoku {name}."
  zoom: Ampliar las casillas
  keys: "Muévete con las flechas. Espacio activa las notas, ? da una pista y Ctrl+Z deshace."
  grid: Cuadrícula de sudoku
  keypad: Teclado
  cell: "Fila {row}, columna {column}"
  cage: "jaula de suma {sum}"
  empty: vacía
  given: dado
  wrong: incorrecto
  level: Nivel
  variant: Variante
  size: Tamaño
  boxes: Bloques
  language: Idioma
  working: Un momento…
  cancel: Cancelar
  box_shape:
    wide: Anchos
    tall: Altos
  page:
    design: Diseñar
    play: Jugar
    helper: Ayudante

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
  status:
    unique: Este sudoku tiene una sola solución.
    multiple: "Este sudoku tiene más de una solución. ¿Falta algún número?"
    none: Este sudoku no tiene solución. Revisa los números.
    clash: Los números marcados chocan entre sí.
    unknown: Aún no se sabe si este sudoku tiene una sola solución.
