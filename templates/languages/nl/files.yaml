terminal:
  placed: "komt hier"
  reduced: "verliest een kandidaat"
  evidence: "de reden"
  go_on: "Deze stap vult nog geen vakje in. {flag} laat zien hoe het verdergaat."
  solved: "De puzzel is al opgelost."
  candidates:
    one: "{count} kandidaat"
    other: "{count} kandidaten"
