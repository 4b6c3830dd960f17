cover:
  with_solutions: Avec toutes les solutions
  puzzles: {one: grille, other: grilles}
  inside: Dans ce livre
  blurb:
    opening:
      one: "À vos crayons\u00a0! Ce livre contient **une grille**, à solution unique."
      other: "À vos crayons\u00a0! Ce livre réunit **{count} grilles**, toutes à solution unique."
    graded: "Chaque niveau reflète le raisonnement que la grille demande vraiment\u00a0: vous savez à quoi vous attendre."
    solutions: "Un blocage, un doute\u00a0? Les solutions sont en fin d’ouvrage."
