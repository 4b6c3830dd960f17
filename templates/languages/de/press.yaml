cover:
  with_solutions: Mit allen Lösungen
  puzzles: Rätsel
  inside: In diesem Buch
  blurb:
    opening:
      one: Bleistift gespitzt? Dieses Buch enthält **ein Rätsel** mit genau einer Lösung.
      other: Bleistift gespitzt? Dieses Buch enthält **{count} Rätsel**, jedes mit genau einer Lösung.
    graded: Die Stufe richtet sich nach den Denkschritten, die ein Rätsel wirklich verlangt.
    solutions: Festgefahren oder einfach neugierig? Die Lösungen stehen hinten im Buch.
