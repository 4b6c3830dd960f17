cover:
  with_solutions: Con todas las soluciones
  puzzles: {one: sudoku, other: sudokus}
  inside: En este libro
  blurb:
    opening:
      one: Lápiz en mano. Este libro contiene **un sudoku** con solución única.
      other: Lápiz en mano. Este libro reúne **{count} sudokus**, todos con solución única.
    graded: Cada nivel refleja el razonamiento que de verdad hace falta, así que no hay sorpresas.
    solutions: ¿Un atasco o una duda? Las soluciones están al final.
