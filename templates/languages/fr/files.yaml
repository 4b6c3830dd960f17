terminal:
  placed: "à inscrire"
  reduced: "perd un candidat"
  evidence: "la raison"
  solved: "La grille est déjà résolue."
  candidates:
    one: "{count} candidat"
    other: "{count} candidats"
