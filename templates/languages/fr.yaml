# A model-written translation of en.yaml, whose comments explain each text.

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
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Sudoku comparaison
  odd-even: Sudoku pair-impair
  consecutive: Sudoku consécutif
  kropki: Sudoku kropki
  thermo: Sudoku thermomètre
  anti-knight: Sudoku anti-cavalier
  killer+x: Sudoku killer X
  killer+jigsaw: Sudoku killer irrégulier
  jigsaw+x: Sudoku irrégulier X
  thermo+anti-knight: Sudoku thermo anti-cavalier

book:
  volume: "Volume {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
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
  inside: À l’intérieur
  notes: Notes
  log: {title: Carnet de bord, number: N°, date: Date, time: Temps}

caption:
  puzzle: "Grille {number}"
  answer: "Solution page {page}"
  answer_short: "Solution p. {page}"
  key: "Corrigé, page {page}"
  key_short: "Corrigé p. {page}"
  next_page: "Solution page suivante"
  next_page_short: "Voir page suivante"
  next_time: "Solution à suivre"
  solution_of: "Solution {number}"
  solution_of_date: "Solution du {date}"
  back: "Grille page {page}"
  back_short: "p. {page}"
  clues: {one: "{count} chiffre donné", other: "{count} chiffres donnés"}
  time: "Objectif {count} min"
  joint: " · "

date:
  full: "{weekday} {day} {month} {year}"
  weekday: "{weekday} {day} {month}"
  day: "{day} {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}er"
  range: "{first} – {last}"
  months: {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin,
    7: juillet, 8: août, 9: septembre, 10: octobre, 11: novembre, 12: décembre}
  short_months: {1: janv., 2: févr., 3: mars, 4: avr., 5: mai, 6: juin,
    7: juil., 8: août, 9: sept., 10: oct., 11: nov., 12: déc.}
  weekdays: {1: lundi, 2: mardi, 3: mercredi, 4: jeudi, 5: vendredi, 6: samedi, 7: dimanche}
  short_weekdays: {1: lun., 2: mar., 3: mer., 4: jeu., 5: ven., 6: sam., 7: dim.}

buttons:
  index: "Index"
  puzzle: "Grille"
  hint: "Indice"
  solution: "Solution"

opener:
  part: "Partie {number}"
  needs:
    naked-singles: "Il y a toujours une case où un seul chiffre convient. Remplissez-la, et la suivante se dévoile."
    scanning: "Il suffit d’observer. Choisissez un chiffre et cherchez la seule place qui lui reste."
    singles: "Chaque étape donne un chiffre : il n’a plus qu’une place, ou la case n’en admet pas d’autre."
    marks: "Partez d’une marque qui touche un chiffre, et suivez les marques de case en case. Une marque absente est aussi un indice."
    parity: "Placez les chiffres un à un. Écartez les carrés gris pour un chiffre impair, et les disques gris pour un chiffre pair."
    less: "Partez des signes. Cherchez la place du plus petit et du plus grand chiffre, et suivez les chaînes les plus longues."
    thermo: "Partez des thermomètres les plus longs. Les petits chiffres vont près du réservoir, les grands près de la pointe."
    sums: "Partez des sommes. Cherchez quels chiffres peuvent composer une cage, puis placez-les un à un."
    targets: "Partez des cages que peu de chiffres peuvent remplir. Notez ce que chacune peut contenir, puis placez les chiffres un à un."
    look-ahead: "On avance le plus souvent chiffre par chiffre, mais il faut parfois prévoir un coup d’avance."
    locked-candidates: "Les notes deviennent utiles. Repérez les chiffres confinés à quelques cases et éliminez-les ailleurs."
    subsets: "Prenez des notes. Attendez-vous à des paires et des triplets, qui ferment leurs cases aux autres chiffres."
    patterns: "Notez tous les candidats. Les étapes les plus dures sont des motifs qui traversent la grille."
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

phrase:
  cell: "L{row}C{column}"
  named: "« {name} »"
  comma: "{first}, {last}"
  and: "{first} et {last}"
  or: "{first} ou {last}"
  notation: "Les cases sont désignées par leur ligne et leur colonne : {cell} est la case de la ligne 2, colonne 3."
  box_numbers: "Les blocs sont numérotés de gauche à droite, en partant du haut."

house:
  row: "la ligne {number}"
  column: "la colonne {number}"
  box: "le bloc {number}"
  window: "la fenêtre {number}"
  region: "la région de {cell}"
  cage: "la cage de {cell}"
  falling_diagonal: "la diagonale descendante"
  rising_diagonal: "la diagonale montante"
  box_at: "le bloc de {cell}"
  row_part: "la ligne {number} (colonnes {first} à {last})"
  column_part: "la colonne {number} (lignes {first} à {last})"

symbol:
  circle: "cercle"
  triangle: "triangle"
  square: "carré"
  star: "étoile"
  heart: "cœur"
  moon: "lune"
  cross: "croix"
  diamond: "losange"
  spiral: "spirale"
  arrow: "flèche"
  lightning: "éclair"
  cloud: "nuage"
  cat: "chat"
  fish: "poisson"
  house: "maison"
  flower: "fleur"
  apple: "pomme"
  car: "voiture"
  tree: "sapin"
  sun: "soleil"
  boat: "bateau"
  butterfly: "papillon"
  umbrella: "parapluie"
  snail: "escargot"
  elephant: "éléphant"
  duck: "canard"
  rabbit: "lapin"
  turtle: "tortue"
  giraffe: "girafe"
  owl: "hibou"
  dog: "chien"
  crab: "crabe"
  snake: "serpent"
  banana: "banane"
  ice-cream: "glace"
  cherries: "cerises"
  cheese: "fromage"
  carrot: "carotte"
  egg: "œuf"
  grapes: "raisin"
  bread: "pain"
  cupcake: "petit gâteau"
  bus: "bus"
  plane: "avion"
  bicycle: "vélo"
  ship: "navire"
  rocket: "fusée"
  train: "train"
  helicopter: "hélicoptère"
  tractor: "tracteur"
  balloon: "montgolfière"
  numbered: "image {number}"

rules:
  title: "Règles du jeu"
  goal: "Certaines cases sont déjà remplies. Remplissez les autres en respectant toutes ces règles."
  goal_bare: "Remplissez les cases en respectant toutes ces règles."
  house: "Dans {house}, {each} figure une seule fois."
  cages: "Les chiffres d’une cage en pointillé sont tous différents, et leur somme est le petit nombre inscrit dans son coin."
  grids: "Cinq grilles se chevauchent. Chacune suit les règles, et un bloc commun compte pour les deux."
  promise: "Chaque grille a une seule solution."
  brief: "Complète la grille pour que {each} figure une seule fois dans {houses}."
  brief_cages: "Complète la grille pour que {each} figure une seule fois dans {houses}, et que les chiffres de chaque cage en pointillé soient différents et aient pour somme son petit nombre."
  targets: "Les chiffres de chaque cage à bord épais donnent le nombre inscrit dans son coin. Le signe dit comment : {signs}. Un nombre sans signe est le chiffre de la case. Un chiffre peut se répéter dans une cage, mais pas dans une ligne ni une colonne."
  brief_targets: "Complète la grille pour que {each} figure une seule fois dans {houses}, et que les chiffres de chaque cage donnent son petit nombre selon son signe : {signs}. Un nombre sans signe est le chiffre de la case. Un chiffre peut se répéter dans une cage, mais pas dans une ligne ni une colonne."
  sign:
    sum: "+ pour leur somme"
    difference: "− pour le plus grand moins le plus petit"
    product: "× pour leur produit"
    quotient: "÷ pour le plus grand divisé par le plus petit"
  brief_grids: "Complète les cinq grilles qui se chevauchent pour que {each} figure une seule fois dans {houses} de chacune."
  word: "Quand des lettres figurent sous une grille, remplissez-la avec ces lettres. Les cases encadrées forment alors un mot."
  brief_word: "Les cases encadrées forment un mot."
  odd: "Une case à disque gris contient un chiffre impair."
  even: "Une case à carré gris contient un chiffre pair. Les cases sans marque acceptent les deux."
  bar: "Deux chiffres séparés par une barre diffèrent de 1, comme 3 et 4."
  no_bar: "Toutes les barres sont tracées, si bien que deux chiffres voisins sans barre ne diffèrent jamais de 1."
  white_dot: "Deux chiffres séparés par un point blanc diffèrent de 1, comme 4 et 5."
  black_dot: "À un point noir, un chiffre est le double de l’autre, comme 3 et 6. Entre 1 et 2, le point peut être blanc ou noir."
  no_dot: "Tous les points sont tracés, si bien que deux chiffres voisins sans point ne diffèrent pas de 1, et qu’aucun n’est le double de l’autre."
  apart_1_2: "Deux cases séparées par un saut de cavalier, deux pas tout droit et un de côté, ne contiennent jamais le même chiffre."
  less: "Un signe entre deux cases pointe vers le plus petit chiffre et s’ouvre vers le plus grand."
  thermo: "Sur un thermomètre gris, les chiffres croissent du réservoir rond jusqu’à la pointe, avec des écarts quelconques."
  brief_less: "Complète la grille pour que {each} figure une seule fois dans {houses}, et que chaque signe pointe vers le plus petit chiffre."
  brief_thermo: "Complète la grille pour que {each} figure une seule fois dans {houses}, et que les chiffres de chaque thermomètre croissent depuis son réservoir."
  at_sections: "Si un type de grille a ses propres règles, elles figurent sur la première page de sa partie."
  no_boxes: "Si une grille n’a pas de blocs, seules ses lignes et ses colonnes comptent."
  first_move: "Un premier coup"
  first_scan: "Cherchons une place pour {digit} parmi les cases mises en évidence. Les règles excluent celles qui portent une croix."
  first_place: "On place donc {digit} dans celle qui reste."
  each:
    digit: "chaque chiffre de {first} à {last}"
    number: "chaque nombre de {first} à {last}"
    listed: "chacun des signes {symbols}"
    word: "chaque mot"
    symbol: "chaque symbole"
    shape: "chaque forme"
    picture: "chaque image"
    letter: "chaque lettre"
  every:
    row: "chaque ligne"
    column: "chaque colonne"
    box: "chaque bloc de {rows}×{columns}"
    region: "chaque région au contour épais"
    diagonal: "chaque diagonale marquée"
    window: "chaque fenêtre marquée"

step:
  place: "On place donc {digit} en {cell}."
  remove: "On élimine donc {removals}."
  removal: "{digits} en {cells}"
  then: "{first} ; {last}"
  direct: "Si l’on élimine {removals}, il ne reste qu’une place pour {digit} dans {house}."
  last_cell: "Il ne reste qu’une case vide dans {houses}, et il ne manque que {digit}."
  scan: "Cherchons une place pour {digit} dans {houses}. Sa présence en {blockers} ferme toutes les cases vides sauf une."
  hidden_single: "Il ne reste qu’une place pour {digit} dans {houses}."
  naked_single: "En {cell}, tout est exclu sauf {digit}."
  locked: "Dans {houses}, on ne peut placer {digit} qu’en {any_cell}. Cela exclut toutes ses autres places dans {cover}."
  naked_subset: "Dans {houses}, les cases {cells} n’admettent que {digits}. Elles les accaparent, et n’en laissent pas aux autres cases."
  hidden_subset: "Dans {houses}, les seules places pour {digits} sont {cells}. Ces cases ne peuvent donc rien recevoir d’autre."
  fish: "Dans {houses}, toutes les places pour {digit} se trouvent dans {covers}. Quelles que soient les bonnes, chacun de ces alignements est servi, et ses autres cases sont exclues."
  ends: "Un bout de cette chaîne vaut {digit}, ce qui l’exclut de toute case qui voit les deux bouts."
  hinge: "Le pivot {cell} vaut {any_digit}."
  wing: "S’il vaut {choice}, alors {cell} vaut {digit}."
  wing_result: "Dans tous les cas, on trouve {digit} en {any_cell}, ce qui l’exclut de toute case qui les voit toutes."
  large_wing: "Les cases {all} se partagent {digits}, sans rien de trop. Un candidat extérieur qui les priverait toutes de l’un d’eux est forcément faux."
  rectangle: "Si {cells} ne contenaient que {digits}, on pourrait échanger les deux, et la grille aurait deux solutions."
  bug: "Sans les candidats supplémentaires en {pivots}, chaque case vide en aurait deux, chacun présent deux fois par unité. Une telle position n’a jamais une solution unique."
  escape_1: "Seul un candidat supplémentaire en {pivots} peut l’éviter."
  escape_2: "Pour l’éviter, il faut {extra} en {any_pivot}, ce qui l’exclut de toute case qui les voit toutes."
  escape_3: "Pour l’éviter, il faut {extra} en {any_pivot}. Dans {houses}, elles comptent donc pour une seule case, qui forme un groupe avec {partners}."
  escape_4: "Pour l’éviter, l’une des cases {pivots} prend un candidat supplémentaire. L’autre prend {extra}, qui n’a pas d’autre place dans {houses}."
  aligned_pair: "Essayons toutes les façons de remplir {pivots}. Écartons celles qui se contredisent, et celles qui ne laissent rien pour {any_cell}. Certains candidats ne figurent dans aucune des autres."
  suppose: "Supposons ceci : {assumption}. Alors, tour à tour : {claims}."
  is: "{cell} vaut {digit}"
  is_not: "{cell} ne vaut pas {digit}"
  is_in: "{digit} est en {any_cell}"
  is_not_in: "{digit} n’est pas en {any_cell}"
  also: "Mais on en déduit aussi : {claims}."
  contradiction: "C’est une contradiction."
  cycle: "La chaîne revient à son départ, et vaut aussi à rebours. Dans les deux sens, un bout de chaque lien faible est vrai."
  cases: "L’une des hypothèses suivantes est forcément vraie."
  all_cases: "Tous les cas aboutissent au même résultat."
  less: "D’après les signes, {chain}."
  thermo: "D’après le thermomètre, {chain}."
  filled_below: "Ainsi, {cell} vaut au moins {digit}."
  filled_above: "Ainsi, {cell} vaut au plus {digit}."
  open_below: "Comme {end} vaut au moins {start}, {cell} vaut au moins {digit}."
  open_above: "Comme {end} vaut au plus {start}, {cell} vaut au plus {digit}."
  look_for: "Cherchons une place pour {digit} dans {houses}."
  ruled_out: "Ce chiffre est déjà exclu en {cells}."
  closed_below: "Il est trop petit pour {cells}, car {chains}."
  closed_above: "Il est trop grand pour {cells}, car {chains}."
  shutout_places: "Les seules places pour {digit} dans {houses} sont {cells}."
  shutout_all: "Si {cell} valait {extra}, les signes excluraient {digit} de chacune."
  shutout_some: "Si {cell} valait {extra}, les signes excluraient {digit} de {pivots}, et il n’irait pas non plus en {partners}."
  shutout_none: "Il ne resterait alors aucune place pour {digit}."
  fork_below: "D’après les signes, {cell} dépasse {cells}. Ces cases diffèrent, car elles sont dans {houses}, et valent donc au moins {digits}."
  fork_above: "D’après les signes, {cell} vaut moins que {cells}. Ces cases diffèrent, car elles sont dans {houses}, et valent donc au plus {digits}."
  cage: "Dans {cage}, les chiffres sont différents et ont pour somme {sum}."
  combination_2: "Les combinaisons qui conviennent ne contiennent que {digits}."
  combination_3: "Vu les candidats de ces cases, seules quelques combinaisons conviennent encore."
  combination_4: "Toute combinaison possible contient {extra}, ce qui l’exclut des cases qui voient toutes ses places dans la cage."
  combination_5: "Dans {houses}, on ne peut placer {extra} que dans cette cage : la combinaison doit le contenir."
  innies: "Dans {houses}, la somme des chiffres est {total}. Retranchons les cages qui s’y trouvent, et les autres chiffres connus."
  outies: "Dans {houses}, la somme des chiffres est {total}. Retranchons-la de la somme des cages qui les couvrent, ainsi que les chiffres connus qui dépassent."
  rest_one: "Il reste {sum} pour {cells}."
  rest: "Il reste {sum} en tout pour {cells}."
  target:
    alone: "Dans {cage}, il n’y a qu’une case, et son nombre est {target}."
    sum: "Dans {cage}, la somme des chiffres est {target}."
    difference: "Dans {cage}, la différence des deux chiffres est {target}."
    product: "Dans {cage}, le produit des chiffres est {target}."
    quotient: "Dans {cage}, un chiffre vaut {target} fois l’autre."
    ways: "Cela ne peut être que {ways}."
    fitting_ways: "Vu ce que ses cases peuvent encore contenir, cela ne peut être que {ways}."
    many_ways: "Les façons d’y arriver ne mettent que {digits} dans ses cases vides."
    many_fitting_ways: "Essayons chaque candidat de {cells} : pour certains, les autres cases ne peuvent pas faire le reste."
    exact_total: "Dans {houses}, la somme des chiffres est {total}. Les chiffres connus et les autres cages y totalisent {known}."
    claims: "Dans tous les cas, {digit} est en {any_cell}, et donc nulle part ailleurs dans {houses}."
    needed: "Dans {houses}, {digit} ne peut aller que dans cette cage : seules comptent les façons qui l’y placent."
    total: "Dans {houses}, la somme des chiffres est {total}. Retranchons ceux qui sont connus, et ce que les autres cages peuvent y totaliser."
    rest_one: "Parmi ses candidats, il reste {sums} pour {cells}."
    rest: "Parmi les sommes possibles de {cells}, il reste {sums}."
  trial: "Aucun motif n’aide ici, il faut donc essayer les candidats d’une case : tous sauf un mènent à une impasse."
  odd: "Les disques gris n’admettent que des chiffres impairs en {cells}."
  even: "Les carrés gris n’admettent que des chiffres pairs en {cells}."
  parity_count: "Cela épuise {digits} dans {houses}, et n’en laisse aucun de cette sorte aux autres cases."
  one_left: "Parmi eux, seul {digit} est encore possible."
  bar: "La barre entre {cell} et {cells} indique que leurs chiffres diffèrent de 1."
  white_dot: "Le point blanc entre {cell} et {cells} indique que leurs chiffres diffèrent de 1."
  black_dot: "Le point noir entre {cell} et {cells} indique qu’un chiffre est le double de l’autre."
  no_bar: "Aucune barre ne relie {cell} à {any_cell}, donc l’écart ne peut pas être de 1."
  no_dot: "Aucun point ne relie {cell} à {any_cell}, donc l’écart ne peut pas être de 1, ni un chiffre le double de l’autre."
  partner: "Avec {choices} en {cell}, cela n’autorise que {extra} en {cells}."
  any_partner: "Seul {extra} peut faire partie d’une telle paire."
  no_partner: "Avec {choices} en {cell}, cela exclut {digits}."
  never_partner: "Que {cell} vaille {choices}, placer {any_digit} à côté enfreindrait cela ou répéterait un chiffre."
  run: "Des marques relient {cells}, de proche en proche."
  run_ways: "Dans cet ordre, ce ne peut être que {ways}."
  run_fits: "On liste les façons de les remplir qui respectent chaque marque, sans répétition entre cases qui se voient. Certains candidats ne figurent dans aucune."
  run_needs: "Toute façon de remplir ces cases utilise {digit}, ce qui l’exclut de toute case qui y voit toutes ses places."
  cornered: "Dans {houses}, {digit} va en {any_cell}. Donc {cell} contient ce chiffre ou en est voisine. À côté de lui, {extra} ne convient pas à la marque présente ou absente entre les deux."
  pincer: "Dans {houses}, {digit} va en {any_cell}, ce qui l’exclut de toute case qui les voit toutes."
  apart_1_2: "Le saut de cavalier compte ici aussi."

nudge:
  last_cell: "Que manque-t-il dans {house} ?"
  digit: "Où placer {digit} dans {house} ?"
  naked_single: "Dans {house}, une case n’a qu’une possibilité."
  candidates: "Comparez les candidats dans {house}."
  less: "Suivez les signes dans {house}."
  thermo: "Suivez un thermomètre dans {house}."
  start: "Commencez dans {house}."
  cage: "Quels chiffres conviennent dans {house} ?"
  house_sum: "Additionnez les cages dans {house}."
  factors: "Décomposez en facteurs le nombre dans {house}."
  line_total: "Quelle doit être la somme des chiffres dans {house} ?"
  trial: "Faites un essai dans {house}."
  parity: "Regardez les cases grises dans {house}."
  mark: "Suivez une marque dans {house}."
  no_mark: "Qu’exclut une marque absente dans {house} ?"

hints:
  title: "Indices"
  intro: "Chaque grille a deux indices : d’abord pour le premier coup, puis pour le plus difficile. Ils disent où chercher, et vous laissent trouver."
  hardest:
    one: "**{technique}**, à {count} case de la fin.\n{nudge}"
    other: "**{technique}**, à {count} cases de la fin.\n{nudge}"
  hardest_first: "**{technique}.** Le premier coup est aussi le plus difficile."
  first_move: "Le premier coup"
  hardest_move: "Le coup le plus difficile"

tutorial:
  title: "Techniques de résolution"
  intro: "Voici les techniques que demandent les grilles de ce livre, de la plus facile à la plus difficile. Chacune est illustrée par une position tirée de l’une de ces grilles."
  terms: "Une **unité** est une ligne, une colonne, un bloc ou tout autre groupe de cases qui doit contenir chaque chiffre une fois. Deux cases se **voient** si elles ne peuvent pas contenir le même chiffre. Les **candidats** d’une case sont les chiffres qui peuvent encore y aller."
  symbols: "Ce qui est dit ici des chiffres vaut pour les symboles de ce livre."
  diagrams: "Dans les schémas, les petits chiffres sont les candidats. Quand une étape porte sur un seul chiffre, seuls ses candidats sont montrés."
  source: "Tiré de la grille {number}"
  source_date: "Tiré de la grille du {date}"
  key:
    area: "où chercher"
    found: "ce que l’on place"
    source: "déjà placé"
    closed: "case ainsi fermée"
    pattern: "candidat du motif"
    removed: "candidat à éliminer"
    strong: "lien fort : pas ceci, donc cela"
    weak: "lien faible : ceci, donc pas cela"

worksheet:
  name: "Nom"
  class: "Classe"
  date: "Date"
  key: "Corrigé"
  sheet: "Fiche {number}"
  everyone: "Toutes les fiches"
  week: "Semaine {number}"
  tiles: "Étiquettes à découper"
  tiles_for: "Étiquettes de la grille {number}"
  tiles_for_date: "Étiquettes du {date}"
  tiles_intro: "Découpe les étiquettes. Chacune va dans une case vide."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}÷{second}"
  intro: "Fais d’abord chaque calcul, et écris le résultat en dessous, dans la même case."

technique:
  last-cell:
    name: "Dernière case"
    idea: "Quand une unité n’a plus qu’une case vide, cette case reçoit le seul chiffre qui manque."
  hidden-single:
    name: "Singleton caché"
    idea: "Choisissez un chiffre et une unité où il manque. Partout où il figure déjà, il ferme les cases qu’il voit. S’il ne reste qu’une case ouverte dans l’unité, c’est sa place."
  direct-pointing:
    name: "Pointage direct"
    idea: "Quand les places d’un chiffre dans un bloc sont alignées, il ferme le reste de cet alignement, comme un chiffre déjà placé. Il peut ainsi ne lui rester qu’une place dans un autre bloc."
  direct-claiming:
    name: "Réservation directe"
    idea: "Quand les places d’un chiffre sur une ligne ou une colonne sont dans un même bloc, il ferme le reste de ce bloc. Il peut ainsi ne lui rester qu’une place sur un autre alignement."
  direct-hidden-pair:
    name: "Paire cachée directe"
    idea: "Quand deux chiffres ne vont que dans les deux mêmes cases d’une unité, ces cases sont prises. Il peut ainsi ne rester qu’une place à un troisième chiffre."
  naked-single:
    name: "Singleton nu"
    idea: "Choisissez une case et écartez les chiffres qu’elle voit. S’il n’en reste qu’un, c’est le sien."
  direct-hidden-triple:
    name: "Triplet caché direct"
    idea: "Quand trois chiffres ne vont que dans les trois mêmes cases d’une unité, ces cases sont prises. Il peut ainsi ne rester qu’une place à un quatrième chiffre."
  cornered-digit:
    name: "Chiffre acculé"
    idea: "Si toutes les places d’un chiffre dans une unité sont une case ou ses voisines, cette case contient le chiffre ou le touche. On élimine ses candidats qui ne pourraient le côtoyer à aucune de ces places."
  marked-run:
    name: "Suite de marques"
    idea: "Des cases reliées de proche en proche ne se remplissent que de quelques façons, car un chiffre ne revient pas dans une unité. On élimine les candidats absents de toutes, et un chiffre présent dans toutes quitte les cases qui voient ses places."
  marked-pair:
    name: "Paire marquée"
    idea: "Chaque candidat près d’une marque a besoin d’un partenaire de l’autre côté, sinon on l’élimine. Et si toutes les paires restantes utilisent le même chiffre, les cases qui voient les deux le perdent."
  missing-mark:
    name: "Marque absente"
    idea: "Toutes les marques sont tracées, donc une voisine sans marque ne peut contenir un chiffre qui en exigerait une. Cela vaut aussi près d’une case vide, pour les chiffres qui ne vont avec aucun de ses candidats."
  partner-digit:
    name: "Chiffre partenaire"
    idea: "Un chiffre d’un côté d’une marque en laisse au plus deux pour l’autre côté. Si l’un est déjà exclu, on place l’autre."
  parity-count:
    name: "Décompte pair-impair"
    idea: "Si une unité a autant de carrés vides qu’il lui manque de chiffres pairs, ils les prennent tous, et ses autres cases sont impaires. De même pour les disques et les impairs."
  parity-cell:
    name: "Case paire ou impaire"
    idea: "Une case grise n’admet que les chiffres impairs, ou que les pairs. Éliminez les autres, puis ceux qu’elle voit, et il n’en reste souvent qu’un."
  parity-scan:
    name: "Balayage pair-impair"
    idea: "Cherchez la place d’un chiffre dans une unité en écartant aussi les cases de l’autre sorte, les carrés s’il est impair et les disques s’il est pair. S’il ne reste qu’une case, il y va."
  sign-squeeze:
    name: "Encadrement par les signes"
    idea: "Les signes peuvent ne laisser qu’un chiffre à une case. Si elle est inférieure à 2, c’est 1. Si elle est supérieure à 2 et inférieure à 4, c’est 3."
  sign-scan:
    name: "Balayage avec les signes"
    idea: "On cherche la place d’un chiffre en tenant compte des signes. Le plus petit chiffre n’est jamais du côté ouvert d’un signe, et le plus grand jamais à sa pointe."
  chain-ends:
    name: "Bouts d’une chaîne"
    idea: "Chaque signe d’une chaîne est un pas d’au moins un. Le grand bout perd donc ses petits candidats, et le petit bout ses grands. On compte depuis une case remplie, ou depuis le plus petit ou le plus grand candidat d’une case vide."
  sign-fork:
    name: "Fourche de signes"
    idea: "Les cases d’une unité sont toutes différentes. Une case supérieure à deux d’entre elles vaut donc au moins 3, et au moins 4 si elle en dépasse trois. Cela vaut aussi vers le bas, et avec les candidats qui restent."
  sign-shutout:
    name: "Exclusion par les signes"
    idea: "On suppose qu’une case prend l’un de ses candidats, et on suit les signes à partir d’elle. Si un chiffre n’a alors plus aucune place dans une unité, ce candidat est faux."
  thermo-squeeze:
    name: "Encadrement sur un thermomètre"
    idea: "Un thermomètre peut ne laisser qu’un chiffre à une case. Avant un 2, il n’y a de place que pour 1, et entre un 2 et un 4, que pour 3."
  thermo-scan:
    name: "Balayage avec les thermomètres"
    idea: "On cherche la place d’un chiffre en tenant compte des thermomètres. Le plus petit chiffre ne peut y être que dans le réservoir, et le plus grand qu’à la pointe."
  thermo-bounds:
    name: "Bornes d’un thermomètre"
    idea: "Chaque case d’un thermomètre dépasse la précédente d’au moins un, et la troisième vaut donc au moins 3. On compte en montant depuis le réservoir et en descendant depuis la pointe, ou depuis un chiffre ou un candidat en chemin, et on élimine ce qui est hors de portée."
  cage-combination:
    name: "Combinaison de cage"
    idea: "Peu de combinaisons de chiffres différents donnent la somme d’une cage : 4 en deux cases, c’est toujours 1 et 3. Un candidat qui ne figure dans aucune peut être éliminé."
  innies-and-outies:
    name: "Cases rentrantes et sortantes"
    idea: "Les chiffres de chaque unité ont la même somme. Quand des cages couvrent presque exactement des unités, la différence est la somme des cases qui restent à l’intérieur, ou de celles qui dépassent."
  last-in-cage:
    name: "Dernière case d’une cage"
    idea: "Quand une cage n’a plus qu’une case vide, on calcule ce qui manque à partir de son nombre."
  cage-factors:
    name: "Facteurs d’une cage"
    idea: "On décompose le produit d’une cage en autant de chiffres qu’elle a de cases : 15 en deux cases, c’est toujours 3 fois 5. Un candidat absent de toute décomposition s’élimine."
  target-combination:
    name: "Façons de remplir une cage"
    idea: "Peu de groupes de chiffres donnent le nombre d’une cage, et moins encore s’accordent avec les candidats de ses cases. Un candidat absent de tous s’élimine."
  cage-and-line:
    name: "Cage et ligne"
    idea: "Si toutes les façons de remplir une cage mettent un chiffre dans la même ligne ou colonne, il s’élimine du reste de celle-ci. Et si une ligne n’a de place pour un chiffre que dans une cage, la cage doit l’y mettre."
  line-total:
    name: "Total d’une ligne"
    idea: "Toutes les lignes et colonnes ont le même total. Ce que les autres cages peuvent y apporter limite la somme des cases restantes, quel que soit leur signe."
  pointing:
    name: "Pointage"
    idea: "Quand les places d’un chiffre dans un bloc sont alignées, l’une d’elles le reçoit forcément. On peut l’éliminer du reste de cet alignement."
  claiming:
    name: "Réservation"
    idea: "Quand les places d’un chiffre sur une ligne ou une colonne sont dans un même bloc, l’une d’elles le reçoit forcément. On peut l’éliminer du reste de ce bloc."
  pincer:
    name: "Tenaille"
    idea: "Les quelques places d’un chiffre dans une unité peuvent toutes voir la même case extérieure, en ligne ou par un saut de cavalier. L’une contient le chiffre, donc pas cette case."
  naked-pair:
    name: "Paire nue"
    idea: "Deux cases d’une unité qui n’ont que les deux mêmes candidats en prennent un chacune. On peut éliminer ces chiffres des autres cases de l’unité."
  x-wing:
    name: "X-Wing"
    idea: "Un chiffre n’a que deux places sur chacune de deux lignes, dans les deux mêmes colonnes. Il occupe deux coins opposés de ce rectangle : on peut l’éliminer du reste des deux colonnes. Lignes et colonnes peuvent échanger leurs rôles."
  hidden-pair:
    name: "Paire cachée"
    idea: "Quand deux chiffres ne vont que dans les deux mêmes cases d’une unité, ils les occupent. On peut en éliminer tous les autres candidats."
  naked-triple:
    name: "Triplet nu"
    idea: "Trois cases d’une unité qui n’ont en tout que trois candidats les utilisent tous les trois. On peut éliminer ces chiffres des autres cases de l’unité."
  swordfish:
    name: "Espadon"
    idea: "Les places d’un chiffre sur trois lignes sont dans les trois mêmes colonnes. Chaque colonne le reçoit de l’une de ces lignes : on peut l’éliminer du reste des colonnes. Lignes et colonnes peuvent échanger leurs rôles."
  hidden-triple:
    name: "Triplet caché"
    idea: "Quand trois chiffres ne vont que dans les trois mêmes cases d’une unité, ils les occupent. On peut en éliminer tous les autres candidats."
  skyscraper:
    name: "Gratte-ciel"
    idea: "Un chiffre n’a que deux places sur chacun de deux alignements parallèles, dont deux bouts reposent sur une même base. La base ne peut le contenir qu’une fois : il est donc à l’un des deux sommets. Les cases qui voient les deux sommets le perdent."
  kite:
    name: "Cerf-volant"
    idea: "Un chiffre n’a que deux places sur une ligne et deux sur une colonne, avec un bout de chacune dans le même bloc. Le bloc ne peut le contenir qu’une fois : il est donc à l’un des bouts éloignés. Les cases qui voient les deux le perdent."
  turbot-fish:
    name: "Turbot"
    idea: "Un chiffre n’a que deux places dans chacune de deux unités, et deux de ces bouts se voient. Ils ne peuvent pas le contenir tous les deux : il est donc à l’un des bouts éloignés. Les cases qui voient les deux le perdent."
  empty-rectangle:
    name: "Rectangle vide"
    idea: "Les places d’un chiffre dans une unité forment deux groupes, par exemple une ligne et une colonne d’un bloc : s’il n’est pas dans l’un, il est dans l’autre. Avec une unité où il a deux places, cela forme une courte chaîne. Les cases qui voient les deux bouts perdent ce chiffre."
  xy-wing:
    name: "XY-Wing"
    idea: "Un pivot à deux candidats voit deux ailes qui en ont deux chacune. Quel que soit son chiffre, il impose à une aile le chiffre que les ailes partagent. Les cases qui voient les deux ailes perdent ce chiffre."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "C’est un XY-Wing dont le pivot peut aussi prendre le chiffre commun aux ailes. L’une des trois cases le contient : les cases qui les voient toutes les trois le perdent."
  unique-rectangle:
    name: "Rectangle unique"
    idea: "Quatre cases sur deux lignes, deux colonnes et deux blocs ne peuvent pas finir avec deux chiffres seulement : on pourrait les échanger, or une grille n’a qu’une solution. Tout ce qui y mènerait est faux."
  unique-loop:
    name: "Boucle unique"
    idea: "C’est un rectangle unique de six cases ou plus. Si elles finissaient toutes avec les deux mêmes chiffres, on pourrait les échanger. Tout ce qui y mènerait est faux."
  naked-quad:
    name: "Quadruplet nu"
    idea: "Quatre cases d’une unité qui n’ont en tout que quatre candidats les utilisent tous. On peut éliminer ces chiffres des autres cases de l’unité."
  jellyfish:
    name: "Méduse"
    idea: "Les places d’un chiffre sur quatre lignes sont dans les quatre mêmes colonnes : on peut l’éliminer du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles."
  hidden-quad:
    name: "Quadruplet caché"
    idea: "Quand quatre chiffres ne vont que dans les quatre mêmes cases d’une unité, ils les occupent. On peut en éliminer tous les autres candidats."
  three-strong-links:
    name: "Trois liens forts"
    idea: "Un lien fort est une unité où un chiffre n’a que deux possibilités. Trois liens dont les bouts se voient forment une chaîne. Le chiffre est à l’un de ses bouts : les cases qui voient les deux le perdent."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Quatre cases ont en tout quatre candidats, et tous sauf un ne peuvent y figurer qu’une fois. Le dernier est donc indispensable : les cases qui voient toutes ses places le perdent."
  bug:
    name: "BUG"
    idea: "Si chaque case vide avait deux candidats, et chaque candidat deux places par unité, la grille ne pourrait pas avoir une solution unique. Près de ce « bivalue universal grave », l’un des candidats supplémentaires est forcément vrai."
  four-strong-links:
    name: "Quatre liens forts"
    idea: "Quatre unités où un chiffre n’a que deux possibilités, et dont les bouts se voient, forment une chaîne. Le chiffre est à l’un de ses bouts : les cases qui voient les deux le perdent."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Cinq cases ont en tout cinq candidats, et tous sauf un ne peuvent y figurer qu’une fois. Le dernier est donc indispensable : les cases qui voient toutes ses places le perdent."
  aligned-pair-exclusion:
    name: "Exclusion de paire alignée"
    idea: "Énumérez les façons de remplir deux cases, et rayez celles qui laisseraient une autre case sans candidat. Un candidat absent de toutes les paires restantes peut être éliminé."
  aligned-triple-exclusion:
    name: "Exclusion de triplet aligné"
    idea: "Énumérez les façons de remplir trois cases, et rayez celles qui laisseraient une autre case sans candidat. Un candidat absent de tous les triplets restants peut être éliminé."
  x-cycle:
    name: "Cycle X"
    idea: "Des liens forts et faibles sur un même chiffre alternent le long d’une boucle. Le chiffre y occupe une place sur deux : les cases qui voient les deux bouts d’un lien faible le perdent."
  y-cycle:
    name: "Cycle Y"
    idea: "Des cases à deux candidats forment une boucle, et chacune partage un chiffre avec la suivante. L’une des deux le contient : les cases qui voient les deux le perdent."
  x-chain:
    name: "Chaîne X"
    idea: "Supposez qu’un chiffre est dans une case, ou qu’il n’y est pas, et suivez ce seul chiffre d’unité en unité. Si vous arrivez au contraire, l’hypothèse était fausse."
  y-chain:
    name: "Chaîne Y"
    idea: "Suivez une hypothèse à travers des cases à deux candidats : chacune perd l’un et prend l’autre. Si vous arrivez au contraire, l’hypothèse était fausse."
  mixed-cycle:
    name: "Cycle mixte"
    idea: "Une boucle passe par des cases à deux candidats et des unités où un chiffre a deux places. Un bout de chaque lien faible est vrai : tout candidat incompatible avec les deux peut être éliminé."
  mixed-chain:
    name: "Chaîne mixte"
    idea: "Suivez une hypothèse à travers des cases à deux candidats et des unités où un chiffre a deux places. Si vous arrivez au contraire, l’hypothèse était fausse."
  nishio:
    name: "Nishio"
    idea: "Supposez qu’un chiffre est dans une case, et tirez-en toutes les conséquences pour ce seul chiffre. S’il ne trouve plus place dans chaque unité, l’hypothèse était fausse."
  cell-forcing-chains:
    name: "Chaînes forcées d’une case"
    idea: "Suivez une chaîne depuis chaque candidat d’une case. L’un d’eux est le bon : ce sur quoi toutes les chaînes s’accordent est vrai."
  region-forcing-chains:
    name: "Chaînes forcées d’une unité"
    idea: "Suivez une chaîne depuis chaque place d’un chiffre dans une unité. L’une d’elles est la bonne : ce sur quoi toutes les chaînes s’accordent est vrai."
  dynamic-forcing-chains:
    name: "Chaînes forcées dynamiques"
    idea: "Suivez une hypothèse en notant tout ce qu’elle exclut, pour que chaque conclusion puisse s’appuyer sur plusieurs autres. Une contradiction la réfute, et ce qui découle de tous les cas est vrai."
  trial:
    name: "Essai et erreur"
    idea: "Quand aucun motif n’aide, inscrivez un candidat au crayon et continuez. En cas d’impasse, revenez en arrière et prenez-en un autre."

cover:
  with_solutions: Avec toutes les solutions
  large_print: En gros caractères
  puzzles: {one: grille, other: grilles}
  inside: Dans ce livre
  blurb:
    opening:
      one: "À vos crayons\u00a0! Ce livre contient **une grille**, à solution unique."
      other: "À vos crayons\u00a0! Ce livre réunit **{count} grilles**, toutes à solution unique."
    graded: "Chaque niveau reflète le raisonnement que la grille demande vraiment\u00a0: vous savez à quoi vous attendre."
    solutions: "Un blocage, un doute\u00a0? Les solutions sont en fin d’ouvrage."

terminal:
  placed: "à inscrire"
  reduced: "perd un candidat"
  evidence: "la raison"
  go_on: "Cette étape ne remplit encore aucune case. {flag} montre la suite."
  solved: "La grille est déjà résolue."
  candidates:
    one: "{count} candidat"
    other: "{count} candidats"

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
  go: Aller
  not_found: "Ce livre ne contient pas de grille {name}."
  none_left: Il ne reste aucune autre grille à terminer à ce niveau.
  games: Vos parties
  finished: Résolue
  unsaved: "Ce navigateur ne peut pas enregistrer vos parties\u00a0: elles seront perdues à la fermeture de la page."
  no_storage: "Le stockage de ce navigateur est bloqué ou plein. Votre travail sera perdu si vous quittez cette page, même pour une autre des pages ci-dessus."
  zoom: Agrandir les cases
  keys: "Les flèches déplacent. Espace active les notes, ? donne un indice et Ctrl+Z annule."
  grid: Grille de sudoku
  keypad: Pavé de saisie
  odd: impair
  even: pair
  consecutive: "{cells} diffèrent de 1"
  double: "de {cells}, l’une est le double de l’autre"
  cell: "Ligne {row}, colonne {column}"
  less: "{first} est plus petite que {last}"
  thermo: "thermomètre qui monte par {cells}"
  cage: "cage de somme {sum}"
  sum: "cage de somme {target}"
  difference: "cage de différence {target}"
  product: "cage de produit {target}"
  quotient: "cage de quotient {target}"
  empty: vide
  given: donné
  wrong: faux
  broken: enfreint une règle
  in_word: "fait partie du mot"
  level: Niveau
  variant: Variante
  size: Taille
  boxes: Blocs
  language: Langue
  working: Un instant…
  cancel: Abandonner
  retry: Réessayer
  delete: Supprimer
  delete_question: "Supprimer définitivement cette partie\u00a0?"
  box_shape:
    wide: Larges
    tall: Hauts
  page:
    design: Créer
    play: Jouer
    helper: Assistant
    about: À propos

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
  blank: Vide
  keys: La saisie passe à la case suivante. Espace ou 0 la laisse vide, et Retour arrière recule.
  change_question: "Ce type de grille ne peut pas garder tous vos chiffres. Changer quand même\u00a0?"
  change: Changer
  status:
    unique: Cette grille a une seule solution.
    multiple: "Cette grille a plusieurs solutions. Manque-t-il un chiffre ?"
    none: Cette grille n’a pas de solution. Vérifiez ses chiffres.
    clash: Les chiffres marqués sont en conflit.
    broken: Les chiffres du cadre rouge enfreignent une règle.
    unknown: On ne sait pas encore si cette grille a une seule solution.
  differences: Deux des solutions diffèrent dans les cases marquées.
  suspects: L’un des chiffres marqués est peut-être mal saisi.
  no_suspect: Aucun chiffre n’est seul en cause. Cherchez plusieurs erreurs ou une ligne décalée, et vérifiez la variante.
  mends: "Avec l’un de ces changements, elle a une seule solution\u00a0:"
  mend: "{cell}\u00a0: {right} au lieu de {wrong}"
  fits:
    wide: Ces chiffres conviennent à des blocs larges.
    tall: Ces chiffres conviennent à des blocs hauts.
  turn:
    wide: Utiliser des blocs larges
    tall: Utiliser des blocs hauts
  suspect: peut-être mal saisi
  differs: les solutions diffèrent ici
