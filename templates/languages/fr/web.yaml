player:
  puzzle: "Grille {number}"
  mistakes: Erreurs
  time: Temps
  undo: Annuler
  erase: Effacer
  notes: Notes
  hint: Indice
  solve: Résoudre
  solve_question: "Afficher toute la solution ? La partie sera terminée."
  solve_yes: Afficher la solution
  solve_no: Continuer
  solved: "Résolu en {time}. Bravo !"
  revealed: Voici la solution.
  answer: "La réponse en ligne {row}, colonne {column} est {symbol}."
  groundwork: Les étapes qui y mènent
  new_game: Nouvelle partie
  restart: Recommencer
  restart_question: "Effacer cette grille et recommencer ?"
  previous: Grille précédente
  next: Grille suivante
  number: Numéro ou code de la grille
  not_found: "Ce livre ne contient pas de grille {name}."
  zoom: Agrandir les cases
  keys: "Les flèches déplacent. Espace active les notes, ? donne un indice et Ctrl+Z annule."
  grid: Grille de sudoku
  keypad: Pavé de saisie
  cell: "Ligne {row}, colonne {column}"
  cage: "cage de somme {sum}"
  empty: vide
  given: donné
  wrong: faux
  level: Niveau
  variant: Variante
  size: Taille
  boxes: Blocs
  language: Langue
  working: Un instant…
  cancel: Abandonner
  box_shape:
    wide: Larges
    tall: Hauts
  page:
    design: Créer
    play: Jouer
    helper: Assistant

helper:
  puzzle: Votre grille
  counts: Candidats par case
  legend: Pointez une case pour voir ses candidats.
  possible: "Candidats : {list}"
  impossible: Rien ne convient ici
  start: Saisissez une grille, collez-en une ou demandez-en une nouvelle.
  next_step: Étape suivante
  hints_only: Indices seuls
  new_puzzle: Nouvelle grille
  clear_all: Tout effacer
  paste: Ou collez une grille, dans n’importe quel format
  read: Utiliser ce texte
  done: La grille est résolue.
  status:
    unique: Cette grille a une seule solution.
    multiple: "Cette grille a plusieurs solutions. Manque-t-il un chiffre ?"
    none: Cette grille n’a pas de solution. Vérifiez ses chiffres.
    clash: Les chiffres marqués sont en conflit.
    unknown: On ne sait pas encore si cette grille a une seule solution.
