terminal:
  placed: "komt hier"
  reduced: "verliest een kandidaat"
  evidence: "de reden"
  solved: "De puzzel is al opgelost."
  candidates:
    one: "{count} kandidaat"
    other: "{count} kandidaten"
