cover:
  with_solutions: Met alle oplossingen
  puzzles: {one: puzzel, other: puzzels}
  inside: In dit boek
  blurb:
    opening:
      one: Pak een potlood. In dit boek staat **één puzzel**, met precies één oplossing.
      other: Pak een potlood. In dit boek staan **{count} puzzels**, elk met precies één oplossing.
    graded: Het niveau volgt uit het denkwerk dat een puzzel echt vraagt, dus je weet waar je aan begint.
    solutions: Loop je vast, of wil je het zeker weten? De oplossingen staan achterin.
