player:
  puzzle: "Puzzel {number}"
  mistakes: Fouten
  time: Tijd
  undo: Ongedaan
  erase: Wissen
  notes: Notities
  hint: Hint
  solve: Oplossen
  solve_question: "De hele oplossing tonen? Het spel is dan afgelopen."
  solve_yes: Oplossing tonen
  solve_no: Verder spelen
  solved: "Opgelost in {time}. Goed gedaan!"
  revealed: Dit is de oplossing.
  answer: "Het antwoord in rij {row}, kolom {column} is {symbol}."
  groundwork: De stappen die eraan voorafgaan
  new_game: Nieuw spel
  restart: Opnieuw
  restart_question: "Deze puzzel leegmaken en opnieuw beginnen?"
  previous: Vorige puzzel
  next: Volgende puzzel
  number: Nummer of code van de puzzel
  not_found: "In dit boek staat geen puzzel {name}."
  zoom: Grotere vakjes
  keys: "Beweeg met de pijltjes. Spatie zet notities aan en uit, ? geeft een hint en Ctrl+Z maakt ongedaan."
  grid: Sudokurooster
  keypad: Toetsen
  cell: "Rij {row}, kolom {column}"
  cage: "kooi met som {sum}"
  empty: leeg
  given: gegeven
  wrong: fout
  level: Niveau
  variant: Variant
  size: Formaat
  boxes: Blokken
  language: Taal
  working: Bezig…
  cancel: Annuleren
  box_shape:
    wide: Liggend
    tall: Staand
  page:
    design: Ontwerpen
    play: Spelen
    helper: Hulp

helper:
  puzzle: Je puzzel
  counts: Kandidaten per vakje
  legend: Wijs een vakje aan om de kandidaten te zien.
  possible: "Kandidaten: {list}"
  impossible: Hier past niets
  start: Typ een puzzel in het rooster, plak er een of vraag een nieuwe.
  next_step: Volgende stap
  hints_only: Alleen hints
  new_puzzle: Nieuwe puzzel
  clear_all: Alles wissen
  paste: Of plak een puzzel, in welke vorm ook
  read: Deze tekst gebruiken
  done: De puzzel is opgelost.
  status:
    unique: Deze puzzel heeft precies één oplossing.
    multiple: "Deze puzzel heeft meer dan één oplossing. Ontbreekt er een cijfer?"
    none: Deze puzzel heeft geen oplossing. Controleer de cijfers.
    clash: De gemarkeerde cijfers botsen.
    unknown: Het is nog niet bekend of deze puzzel één oplossing heeft.
