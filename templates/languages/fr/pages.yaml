language:
  code: fr
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: n = 0, 1

level:
  beginner: Débutant
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  extreme: Extrême

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Sudoku irrégulier
  killer: Sudoku killer
  samurai: Sudoku samouraï

book:
  sized: "{variant} {size}×{size}"
  title:
    beginner: "{kind} pour débutants"
    easy: "{kind} facile"
    medium: "{kind} moyen"
    hard: "{kind} difficile"
    expert: "{kind} pour experts"
    extreme: "{kind} extrême"
  mixed_title: Recueil de sudokus
  puzzles: {one: "{count} grille", other: "{count} grilles"}
  puzzles_with_solutions: {one: "{count} grille et sa solution", other: "{count} grilles et leurs solutions"}
  section: "{kind} : {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: Sommaire
  numbered: {one: "Grille {numbers}", other: "Grilles {numbers}"}
  solutions: Solutions
  solutions_of: "{title} : solutions"
  owner: Ce livre appartient à
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Chaque grille de ce livre a une solution et une seule.
  made_with: Réalisé avec gridpress.
  blank_grids: Grilles vierges
  notes: Notes
  log: {title: Carnet de bord, number: N°, date: Date, time: Temps}

caption:
  puzzle: "Grille {number}"
  answer: "Solution page {page}"
  answer_short: "Solution p. {page}"
  key: "Corrigé, page {page}"
  key_short: "Corrigé p. {page}"
  back: "Grille page {page}"
  back_short: "p. {page}"
  clues: {one: "{count} chiffre donné", other: "{count} chiffres donnés"}
  time: "Objectif {count} min"
  joint: " · "

opener:
  part: "Partie {number}"
  needs:
    naked-singles: "Il y a toujours une case où un seul chiffre convient. Remplissez-la, et la suivante se dévoile."
    scanning: "Il suffit d’observer. Choisissez un chiffre et cherchez la seule place qui lui reste."
    singles: "Chaque étape donne un chiffre : il n’a plus qu’une place, ou la case n’en admet pas d’autre."
    sums: "Partez des sommes. Cherchez quels chiffres peuvent composer une cage, puis placez-les un à un."
    look-ahead: "On avance le plus souvent chiffre par chiffre, mais il faut parfois prévoir un coup d’avance."
    locked-candidates: "Les notes deviennent utiles. Repérez les chiffres confinés à quelques cases et éliminez-les ailleurs."
    subsets: "Prenez des notes. Attendez-vous à des paires et des triplets, qui ferment leurs cases aux autres chiffres."
    patterns: "Notez tous les candidats. Les étapes les plus dures sont des figures qui traversent la grille."
    chains: "Notez tous les candidats et prenez votre temps. Les étapes les plus dures sont des chaînes de déductions."
    beyond: "Certaines de ces grilles sont si dures qu’il faudra peut-être essayer un chiffre pour avancer."
  no_guessing: Il n’est jamais nécessaire de deviner.
  by_clues: Ce niveau dépend du nombre de chiffres donnés.
  mixed: Ici, les niveaux varient. Voici ce que demandent les grilles les plus dures.
  practises: "Technique à travailler : {technique}."
  hardest: "Étapes les plus dures : {techniques}."
  comma: ", "
  puzzles: {one: Grille, other: Grilles}
  clues: Chiffres donnés
  minutes: {one: Minute, other: Minutes}
