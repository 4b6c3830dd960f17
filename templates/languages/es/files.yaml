terminal:
  placed: "se coloca"
  reduced: "pierde un candidato"
  evidence: "el motivo"
  solved: "El sudoku ya está resuelto."
  candidates:
    one: "{count} candidato"
    other: "{count} candidatos"
