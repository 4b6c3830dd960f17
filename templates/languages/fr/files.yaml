terminal:
  placed: "à inscrire"
  reduced: "perd un candidat"
  evidence: "la raison"
  go_on: "Cette étape ne remplit encore aucune case. {flag} montre la suite."
  solved: "La grille est déjà résolue."
  candidates:
    one: "{count} candidat"
    other: "{count} candidats"
