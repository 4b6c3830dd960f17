terminal:
  placed: "se coloca"
  reduced: "pierde un candidato"
  evidence: "el motivo"
  go_on: "Este paso aún no rellena ninguna casilla. {flag} muestra cómo sigue."
  solved: "El sudoku ya está resuelto."
  candidates:
    one: "{count} candidato"
    other: "{count} candidatos"
