# A model-written translation of en.yaml, whose comments explain each text. The spelling is Brazil's, and the
# words are those that Portugal shares where there are any: "tabuleiro", not "grade" or "grelha".

language:
  code: pt
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: i = 0..1

level:
  beginner: Iniciante
  easy: Fácil
  medium: Médio
  hard: Difícil
  expert: Especialista
  extreme: Extremo

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Sudoku irregular
  killer: Sudoku killer
  samurai: Sudoku samurai
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Sudoku maior-menor
  odd-even: Sudoku par ou ímpar
  consecutive: Sudoku consecutivo
  kropki: Sudoku kropki
  thermo: Sudoku termômetro
  anti-knight: Sudoku anticavalo
  killer+x: Sudoku killer X
  killer+jigsaw: Sudoku killer irregular
  jigsaw+x: Sudoku X irregular
  thermo+anti-knight: Sudoku termômetro anticavalo

book:
  volume: "Volume {number}"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
  title:
    beginner: "{kind} para iniciantes"
    easy: "{kind} fácil"
    medium: "{kind} de nível médio"
    hard: "{kind} difícil"
    expert: "{kind} para especialistas"
    extreme: "{kind} extremo"
  mixed_title: Coletânea de sudokus
  puzzles: {one: "{count} jogo", other: "{count} jogos"}
  puzzles_with_solutions: {one: "{count} jogo com solução", other: "{count} jogos com soluções"}
  section: "{kind}: {level}"
  level_range: "{low} a {high}"
  range: "{first}–{last}"
  contents: Índice
  numbered: {one: "Jogo {numbers}", other: "Jogos {numbers}"}
  solutions: Soluções
  solutions_of: "{title}: soluções"
  owner: Este livro pertence a
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Cada jogo deste livro tem uma única solução.
  made_with: Feito com gridpress.
  blank_grids: Tabuleiros em branco
  inside: Veja por dentro
  notes: Anotações
  log: {title: Tabela de tempos, number: Nº, date: Data, time: Tempo}

caption:
  puzzle: "Jogo {number}"
  answer: "Solução na página {page}"
  answer_short: "Solução na p. {page}"
  key: "Caderno de soluções, página {page}"
  key_short: "Soluções, p. {page}"
  next_page: "Solução na página seguinte"
  next_page_short: "Ver p. seguinte"
  next_time: "Solução na próxima edição"
  solution_of: "Solução {number}"
  solution_of_date: "Solução de {date}"
  back: "Jogo na página {page}"
  back_short: "p. {page}"
  clues: {one: "{count} pista", other: "{count} pistas"}
  time: "Meta: {count} min"
  joint: " · "

date:
  full: "{weekday}, {day} de {month} de {year}"
  weekday: "{weekday}, {day} de {month}"
  day: "{day} de {month}"
  month: "{month} de {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}º"
  range: "{first} – {last}"
  months: {1: janeiro, 2: fevereiro, 3: março, 4: abril, 5: maio, 6: junho,
    7: julho, 8: agosto, 9: setembro, 10: outubro, 11: novembro, 12: dezembro}
  short_months: {1: jan, 2: fev, 3: mar, 4: abr, 5: mai, 6: jun,
    7: jul, 8: ago, 9: set, 10: out, 11: nov, 12: dez}
  weekdays: {1: segunda-feira, 2: terça-feira, 3: quarta-feira, 4: quinta-feira, 5: sexta-feira,
    6: sábado, 7: domingo}
  short_weekdays: {1: seg, 2: ter, 3: qua, 4: qui, 5: sex, 6: sáb, 7: dom}

buttons:
  index: "Índice"
  puzzle: "Jogo"
  hint: "Dica"
  solution: "Solução"

opener:
  part: "Parte {number}"
  needs:
    naked-singles: "Há sempre uma casa em que só cabe um número. Preencha essa casa, e logo aparece a próxima."
    scanning: "Basta observar. Escolha um número e procure o único lugar em que ele ainda cabe."
    singles: "Cada passo dá um número: ou só resta um lugar para ele, ou na casa não cabe outro."
    marks: "Comece onde uma marca toca um número e siga as marcas de casa em casa. A falta de uma marca também diz alguma coisa."
    parity: "Coloque um número de cada vez. Deixe de lado os quadrados cinza para os ímpares e os círculos cinza para os pares."
    less: "Comece pelos sinais. Procure os lugares do menor e do maior número, e siga as cadeias mais longas."
    thermo: "Comece pelos termômetros mais longos. Os números baixos ficam perto do bulbo, e os altos, perto da ponta."
    sums: "Comece pelas somas. Descubra que números podem formar uma gaiola e coloque um de cada vez."
    targets: "Comece pelas gaiolas que admitem poucos números. Anote o que cabe em cada uma e coloque um número de cada vez."
    look-ahead: "Quase sempre basta colocar um número de cada vez, mas de vez em quando é preciso pensar um passo à frente."
    locked-candidates: "As anotações começam a ajudar. Procure números presos em poucas casas e elimine-os das outras."
    subsets: "Anote os candidatos. Conte com pares e trios, que reservam as suas casas e deixam os outros números de fora."
    patterns: "Anote todos os candidatos. Os passos mais difíceis são padrões que atravessam o tabuleiro, como X-Wing e Swordfish."
    chains: "Anote todos os candidatos e não tenha pressa. Os passos mais difíceis são cadeias de “se isto, então aquilo”."
    beyond: "Alguns destes jogos são tão difíceis que talvez seja preciso testar um número e ver no que dá."
  no_guessing: Nunca é preciso adivinhar.
  by_clues: Este nível depende da quantidade de pistas.
  mixed: Aqui os níveis variam. Veja o que os jogos mais difíceis exigem.
  practises: "Técnica para praticar: {technique}."
  hardest: "Passos mais difíceis: {techniques}."
  comma: ", "
  puzzles: {one: Jogo, other: Jogos}
  clues: Pistas
  minutes: {one: Minuto, other: Minutos}

phrase:
  cell: "L{row}C{column}" # A small l would pass for a 1.
  named: "“{name}”"
  comma: "{first}, {last}"
  and: "{first} e {last}"
  or: "{first} ou {last}"
  notation: "As casas são indicadas pela linha e pela coluna: {cell} é a casa da linha 2, coluna 3."
  box_numbers: "Os blocos são numerados da esquerda para a direita, começando por cima."

# "Em" merges with the article, so it stands here and not in the sentences.
house:
  row: "na linha {number}"
  column: "na coluna {number}"
  box: "no bloco {number}"
  window: "na janela {number}"
  region: "na região de {cell}"
  cage: "na gaiola de {cell}"
  falling_diagonal: "na diagonal descendente"
  rising_diagonal: "na diagonal ascendente"
  box_at: "no bloco de {cell}"
  row_part: "na linha {number} (colunas {first} a {last})"
  column_part: "na coluna {number} (linhas {first} a {last})"

symbol:
  circle: círculo
  triangle: triângulo
  square: quadrado
  star: estrela
  heart: coração
  moon: lua
  cross: cruz
  diamond: losango
  spiral: espiral
  arrow: seta
  lightning: raio
  cloud: nuvem
  cat: gato
  fish: peixe
  house: casinha # A "casa" is a cell.
  flower: flor
  apple: maçã
  car: carro
  tree: árvore
  sun: sol
  boat: barco
  butterfly: borboleta
  umbrella: guarda-chuva
  snail: caracol
  elephant: elefante
  duck: pato
  rabbit: coelho
  turtle: tartaruga
  giraffe: girafa
  owl: coruja
  dog: cão
  crab: caranguejo
  snake: cobra
  banana: banana
  ice-cream: sorvete
  cherries: cerejas
  cheese: queijo
  carrot: cenoura
  egg: ovo
  grapes: uvas
  bread: pão
  cupcake: bolinho
  bus: ônibus
  plane: avião
  bicycle: bicicleta
  ship: navio
  rocket: foguete
  train: trem
  helicopter: helicóptero
  tractor: trator
  balloon: balão
  numbered: "figura {number}"

rules:
  title: "Como jogar"
  goal: "Algumas casas já estão preenchidas. Preencha as outras seguindo todas estas regras."
  goal_bare: "Preencha as casas seguindo todas estas regras."
  house: "Em {house}, {each} aparece uma única vez."
  cages: "Os números de uma gaiola tracejada são todos diferentes, e a soma deles é o valor escrito no canto."
  grids: "São cinco tabuleiros sobrepostos. Cada um segue as regras, e um bloco comum a dois deles vale para ambos."
  promise: "Cada jogo tem uma única solução."
  brief: "Complete o tabuleiro de modo que {each} apareça uma única vez em {houses}."
  brief_cages: "Complete o tabuleiro de modo que {each} apareça uma única vez em {houses}. Os números de cada gaiola tracejada são diferentes e somam o valor escrito no canto."
  targets: "Os números de cada gaiola de contorno grosso dão o resultado escrito no canto. O sinal diz como: {signs}. Um valor sem sinal é o número da própria casa. Um número pode aparecer mais de uma vez na gaiola, mas não na mesma linha ou coluna."
  brief_targets: "Complete o tabuleiro de modo que {each} apareça uma única vez em {houses}. Os números de cada gaiola dão o resultado escrito no canto, conforme o sinal: {signs}. Um valor sem sinal é o número da própria casa. Um número pode aparecer mais de uma vez na gaiola, mas não na mesma linha ou coluna."
  sign:
    sum: "+ para a soma"
    difference: "− para o maior menos o menor"
    product: "× para o produto"
    quotient: "÷ para o maior dividido pelo menor"
  brief_grids: "Complete os cinco tabuleiros sobrepostos de modo que {each} apareça uma única vez em {houses} de cada tabuleiro."
  word: "Se houver letras abaixo do tabuleiro, preencha as casas com essas letras. As casas com moldura vão formar uma palavra."
  brief_word: "As casas com moldura formam uma palavra."
  odd: "Uma casa com um círculo cinza leva um número ímpar."
  even: "Uma casa com um quadrado cinza leva um número par. Nas casas sem marca, o número pode ser par ou ímpar."
  bar: "Dois números com uma barra entre eles são consecutivos, como 3 e 4."
  no_bar: "Todas as barras estão indicadas: números lado a lado sem barra entre eles nunca são consecutivos."
  white_dot: "Dois números com um ponto branco entre eles são consecutivos, como 4 e 5."
  black_dot: "Com um ponto preto, um número é o dobro do outro, como 3 e 6. Entre 1 e 2, o ponto pode ser branco ou preto."
  no_dot: "Todos os pontos estão indicados: números lado a lado sem ponto não são consecutivos, e nenhum é o dobro do outro."
  apart_1_2: "Casas a um salto de cavalo, dois passos numa direção e um para o lado, nunca têm o mesmo número."
  less: "Um sinal entre duas casas aponta para o número menor e fica aberto para o maior."
  thermo: "Ao longo de um termômetro cinza, os números crescem do bulbo redondo até a ponta, com saltos de qualquer tamanho."
  brief_less: "Complete o tabuleiro de modo que {each} apareça uma única vez em {houses}. Cada sinal aponta para o número menor."
  brief_thermo: "Complete o tabuleiro de modo que {each} apareça uma única vez em {houses}. Em cada termômetro, os números crescem a partir do bulbo."
  at_sections: "Quando uma parte do livro tem regras próprias, elas estão na primeira página dessa parte."
  no_boxes: "Quando o tabuleiro não tem blocos, só contam as linhas e as colunas."
  first_move: "Uma primeira jogada"
  first_scan: "Procure um lugar para {digit} entre as casas destacadas. Nas que têm um X, isso iria contra uma regra."
  first_place: "Portanto, coloque {digit} na casa que sobra."
  each:
    digit: "cada número de {first} a {last}"
    number: "cada número de {first} a {last}"
    listed: "cada um dos símbolos {symbols}"
    word: "cada palavra"
    symbol: "cada símbolo"
    shape: "cada forma"
    picture: "cada figura"
    letter: "cada letra"
  every:
    row: "cada linha"
    column: "cada coluna"
    box: "cada bloco {rows}×{columns}"
    region: "cada região de contorno grosso"
    diagonal: "cada diagonal marcada"
    window: "cada janela marcada"

step:
  place: "Portanto, coloque {digit} em {cell}."
  remove: "Portanto, elimine {removals}."
  removal: "{digits} de {cells}"
  then: "{first}; {last}"
  direct: "Depois de eliminar {removals}, só resta um lugar para {digit} {house}."
  last_cell: "Só há uma casa vazia {houses}, e só falta {digit}."
  scan: "Procure um lugar para {digit} {houses}. Já aparece em {blockers}, o que bloqueia todas as casas vazias menos uma."
  hidden_single: "Só resta um lugar para {digit} {houses}."
  naked_single: "Em {cell} não cabe nada além de {digit}."
  locked: "Os únicos lugares para {digit} {houses} são {cells}. Essas casas também estão {cover}, onde todas as outras ficam então excluídas."
  naked_subset: "As casas {cells}, {houses}, só admitem {digits}. Elas usam todos esses candidatos, e não sobra nenhum para as outras casas."
  hidden_subset: "Os únicos lugares para {digits} {houses} são {cells}. Assim, não cabe mais nada nessas casas."
  fish: "Os lugares para {digit} {houses} estão todos {covers}. Sejam quais forem os certos, há um em cada uma destas últimas, o que exclui as outras casas delas."
  ends: "Uma das pontas desta cadeia tem de ser {digit}, o que exclui qualquer casa que veja as duas."
  hinge: "O pivô {cell} é {any_digit}."
  wing: "Se for {choice}, então {cell} é {digit}."
  wing_result: "Em qualquer caso, {digit} fica em {any_cell}, e por isso não cabe numa casa que veja todas elas."
  large_wing: "As casas {all} só têm {digits} para dividir entre si, sem sobrar nada. Um candidato de fora que tirasse um desses números de todas elas está errado."
  rectangle: "Se em {cells} só houvesse {digits}, os dois poderiam trocar de lugar, e o jogo teria duas soluções."
  bug: "Sem os candidatos extras de {pivots}, cada casa vazia teria dois, e cada um deles apareceria duas vezes em cada unidade. Uma posição assim nunca tem solução única."
  escape_1: "Só um candidato extra em {pivots} pode evitar isso."
  escape_2: "Para evitar isso, {extra} tem de ficar em {any_pivot}, e então não cabe numa casa que veja todas elas."
  escape_3: "Para evitar isso, {extra} tem de ficar em {any_pivot}. Assim, {houses}, elas valem como uma só casa, que forma um grupo com {partners}."
  escape_4: "Para evitar isso, uma das casas {pivots} recebe um candidato extra. A outra recebe {extra}, que não tem outro lugar {houses}."
  aligned_pair: "Teste todas as maneiras de preencher {pivots}. Descarte as que dão conflito e as que não deixam nada para {any_cell}. Alguns candidatos não aparecem em nenhuma das restantes."
  # "Suponha que" would call for the subjunctive, and the claims serve as conclusions too.
  suppose: "Hipótese: {assumption}. Então, passo a passo: {claims}."
  is: "{cell} é {digit}"
  is_not: "{cell} não é {digit}"
  is_in: "{digit} está em {any_cell}"
  is_not_in: "{digit} não está em {any_cell}"
  also: "Mas também se conclui que {claims}."
  contradiction: "Isso é uma contradição."
  cycle: "A cadeia volta ao início e também vale ao contrário. Nos dois sentidos, uma ponta de cada ligação fraca é verdadeira."
  cases: "Uma das hipóteses a seguir tem de estar certa."
  all_cases: "Todos os casos levam ao mesmo resultado."
  less: "Os sinais dizem que {chain}."
  thermo: "O termômetro diz que {chain}."
  filled_below: "Assim, {cell} vale no mínimo {digit}."
  filled_above: "Assim, {cell} vale no máximo {digit}."
  open_below: "Como {end} vale no mínimo {start}, {cell} vale no mínimo {digit}."
  open_above: "Como {end} vale no máximo {start}, {cell} vale no máximo {digit}."
  look_for: "Procure um lugar para {digit} {houses}."
  ruled_out: "Esse número já está excluído de {cells}."
  closed_below: "É um número baixo demais para {cells}, pois {chains}."
  closed_above: "É um número alto demais para {cells}, pois {chains}."
  shutout_places: "Os únicos lugares para {digit} {houses} são {cells}."
  shutout_all: "Se {cell} fosse {extra}, os sinais excluiriam {digit} de todos eles."
  shutout_some: "Se {cell} fosse {extra}, os sinais excluiriam {digit} de {pivots}, e esse número também não caberia em {partners}."
  shutout_none: "Não sobraria lugar para {digit}."
  fork_below: "Pelos sinais, {cell} é maior que {cells}. Essas casas têm números diferentes, pois estão {houses}, e por isso valem no mínimo {digits}."
  fork_above: "Pelos sinais, {cell} é menor que {cells}. Essas casas têm números diferentes, pois estão {houses}, e por isso valem no máximo {digits}."
  cage: "Os números {cage} são diferentes e somam {sum}."
  combination_2: "As combinações que dão essa soma só usam {digits}."
  combination_3: "Com os candidatos dessas casas, só restam poucas combinações."
  combination_4: "Todas as combinações possíveis incluem {extra}, que por isso não cabe numa casa que veja todos os seus lugares na gaiola."
  combination_5: "Só há lugar para {extra} {houses} dentro desta gaiola, por isso a combinação tem de incluir esse número."
  innies: "Os números {houses} somam {total}. Subtraia as gaiolas que ficam inteiras lá dentro e os outros números já conhecidos."
  outies: "Os números {houses} somam {total}. Some as gaiolas que cobrem essas casas, depois subtraia esse total e os números conhecidos que ficam de fora."
  rest_one: "O que sobra para {cells} é {sum}."
  rest: "O que sobra para a soma de {cells} é {sum}."
  target:
    alone: "Só há uma casa {cage}, e o valor dela é {target}."
    sum: "Os números {cage} somam {target}."
    difference: "A diferença entre os dois números {cage} é {target}."
    product: "O produto dos números {cage} é {target}."
    quotient: "Um dos dois números {cage} é {target} vezes o outro."
    ways: "Isso só é possível com {ways}."
    fitting_ways: "Pelo que ainda cabe nessas casas, isso só é possível com {ways}."
    many_ways: "As maneiras de conseguir isso só usam {digits} nas casas vazias."
    many_fitting_ways: "Teste cada candidato de {cells}: com alguns, as outras casas não conseguem completar o resultado."
    exact_total: "Os números {houses} somam {total}. Ali, os números conhecidos e as outras gaiolas dão {known}."
    claims: "Seja qual for a combinação, {digit} fica em {any_cell}, e em nenhum outro lugar {houses}."
    needed: "Só há lugar para {digit} {houses} dentro desta gaiola, por isso só contam as combinações que põem esse número ali."
    total: "Os números {houses} somam {total}. Subtraia os já conhecidos e o que as outras gaiolas podem somar ali."
    rest_one: "Dos candidatos de {cells}, só resta {sums}."
    rest: "Das somas possíveis de {cells}, só resta {sums}."
  trial: "Aqui nenhum padrão ajuda, por isso teste os candidatos de uma casa: todos menos um levam a um beco sem saída."
  odd: "Os círculos cinza só admitem números ímpares em {cells}."
  even: "Os quadrados cinza só admitem números pares em {cells}."
  parity_count: "Isso esgota {digits} {houses}, e não sobra nenhum número desse tipo para as outras casas."
  one_left: "Desses, só {digit} ainda é possível."
  bar: "A barra entre {cell} e {cells} indica que os números são consecutivos."
  white_dot: "O ponto branco entre {cell} e {cells} indica que os números são consecutivos."
  black_dot: "O ponto preto entre {cell} e {cells} indica que um número é o dobro do outro."
  no_bar: "Nenhuma barra liga {cell} a {any_cell}, por isso os números não podem ser consecutivos."
  no_dot: "Nenhum ponto liga {cell} a {any_cell}, por isso os números não podem ser consecutivos, e nenhum pode ser o dobro do outro."
  partner: "Com {choices} em {cell}, só cabe {extra} em {cells}."
  any_partner: "Um par assim só admite {extra}."
  no_partner: "Com {choices} em {cell}, isso exclui {digits}."
  never_partner: "Seja qual for o número de {cell} ({choices}), pôr {any_digit} ao lado iria contra essa regra ou repetiria um número."
  run: "As marcas ligam {cells}, uma após a outra."
  run_ways: "Nessa ordem, elas só podem ter {ways}."
  run_fits: "Liste as maneiras de preencher essas casas que respeitam todas as marcas, sem repetição em casas que se veem. Alguns candidatos não aparecem em nenhuma."
  run_needs: "Todas as maneiras de preencher essas casas usam {digit}, que por isso não cabe numa casa que veja todos os seus lugares entre elas."
  cornered: "Para {digit}, {houses}, só há lugar em {any_cell}. Assim, {cell} tem esse número ou fica ao lado dele. Ao lado dele, {extra} não respeitaria a marca entre as duas casas, ou a falta dela."
  pincer: "Para {digit}, {houses}, só há lugar em {any_cell}, o que exclui qualquer casa que veja todas elas."
  apart_1_2: "Aqui também conta o salto do cavalo."

nudge:
  last_cell: "O que falta {house}?"
  digit: "Onde colocar {digit} {house}?"
  naked_single: "Há {house} uma casa com uma só opção."
  candidates: "Compare os candidatos {house}."
  less: "Siga os sinais {house}."
  thermo: "Siga um termômetro {house}."
  start: "Comece {house}."
  cage: "Que números cabem {house}?"
  house_sum: "Some as gaiolas {house}."
  factors: "Decomponha em fatores o resultado {house}."
  line_total: "Quanto devem somar os números {house}?"
  trial: "Teste uma casa {house}."
  parity: "Observe as casas cinza {house}."
  mark: "Siga uma marca {house}."
  no_mark: "O que a falta de uma marca exclui {house}?"

hints:
  title: "Dicas"
  intro: "Cada jogo tem duas dicas: uma para a primeira jogada e outra para a mais difícil. Elas dizem onde procurar, e a descoberta fica por sua conta."
  hardest:
    one: "**{technique}**, quando falta {count} casa.\n{nudge}"
    other: "**{technique}**, quando faltam {count} casas.\n{nudge}"
  hardest_first: "**{technique}.** A primeira jogada é também a mais difícil."
  first_move: "A primeira jogada"
  hardest_move: "A jogada mais difícil"

tutorial:
  title: "Técnicas de resolução"
  intro: "Estas são as técnicas que os jogos deste livro exigem, a começar pela mais fácil. Cada uma é mostrada numa posição tirada de um desses jogos."
  terms: "Uma **unidade** é uma linha, uma coluna, um bloco ou qualquer outro grupo de casas que deve ter cada número uma vez. Uma casa **vê** outra quando as duas não podem ter o mesmo número. Os **candidatos** de uma casa são os números que ainda cabem nela."
  symbols: "Tudo o que se diz aqui dos números vale para os símbolos deste livro."
  diagrams: "Nos diagramas, os números pequenos são os candidatos. Quando um passo trata de um só número, aparecem apenas os candidatos dele."
  source: "Do jogo {number}"
  source_date: "Do jogo de {date}"
  key:
    area: "onde procurar"
    found: "o que entra"
    source: "já colocado"
    closed: "casa bloqueada"
    pattern: "candidato do padrão"
    removed: "candidato a eliminar"
    strong: "ligação forte: se não é este, é aquele"
    weak: "ligação fraca: se é este, não é aquele"

worksheet:
  name: "Nome"
  class: "Turma"
  date: "Data"
  key: "Soluções"
  sheet: "Folha {number}"
  everyone: "Todas as folhas"
  week: "Semana {number}"
  tiles: "Peças para recortar"
  tiles_for: "Peças do jogo {number}"
  tiles_for_date: "Peças do jogo de {date}"
  tiles_intro: "Recorte as peças. Cada uma fica numa casa vazia."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}÷{second}"
  intro: "Primeiro resolva cada conta e escreva o resultado logo abaixo, na mesma casa."

technique:
  last-cell:
    name: "Última casa"
    idea: "Quando uma unidade tem só uma casa vazia, ela recebe o único número que falta."
  hidden-single:
    name: "Único oculto"
    idea: "Escolha um número e uma unidade em que ele falta. Onde já aparece, esse número bloqueia as casas que vê. Se só uma casa da unidade continuar livre, o número fica nela."
  direct-pointing:
    name: "Apontamento direto"
    idea: "Quando os lugares de um número num bloco estão todos na mesma linha ou coluna, ele bloqueia o resto dela, como se já estivesse colocado. Assim, pode sobrar um só lugar para ele em outro bloco."
  direct-claiming:
    name: "Redução direta"
    idea: "Quando os lugares de um número numa linha ou coluna estão todos no mesmo bloco, ele bloqueia o resto desse bloco. Assim, pode sobrar um só lugar para ele em outra linha ou coluna."
  direct-hidden-pair:
    name: "Par oculto direto"
    idea: "Quando dois números só cabem nas mesmas duas casas de uma unidade, essas casas ficam ocupadas. Assim, pode sobrar um só lugar para um terceiro número."
  naked-single:
    name: "Candidato único"
    idea: "Escolha uma casa e descarte os números que ela vê. Se sobrar só um, ele fica nessa casa."
  direct-hidden-triple:
    name: "Trio oculto direto"
    idea: "Quando três números só cabem nas mesmas três casas de uma unidade, essas casas ficam ocupadas. Assim, pode sobrar um só lugar para um quarto número."
  cornered-digit:
    name: "Número encurralado"
    idea: "Quando os lugares de um número numa unidade são só uma casa e as vizinhas dela, essa casa tem o número ou fica ao lado dele. Os candidatos dela que não poderiam ficar ao lado dele em nenhum desses lugares podem ser eliminados."
  marked-run:
    name: "Sequência de marcas"
    idea: "Há poucas maneiras de preencher casas ligadas por marcas uma após a outra, pois um número não se repete na unidade. Os candidatos que não aparecem em nenhuma são eliminados, e um número que aparece em todas sai das casas que veem os lugares dele."
  marked-pair:
    name: "Par marcado"
    idea: "Cada candidato ao lado de uma marca precisa de um parceiro do outro lado, senão é eliminado. E se todos os pares que sobram usam o mesmo número, ele sai das casas que veem os dois lados."
  missing-mark:
    name: "Marca ausente"
    idea: "Todas as marcas estão indicadas, por isso uma casa vizinha sem marca não pode ter um número que exigiria uma. Isso também vale ao lado de uma casa vazia, para os números que não combinam com nenhum candidato dela."
  partner-digit:
    name: "Número parceiro"
    idea: "Um número de um lado de uma marca deixa no máximo dois para o outro lado. Se um deles já está excluído, entra o outro."
  parity-count:
    name: "Contagem de pares e ímpares"
    idea: "Quando uma unidade tem tantos quadrados vazios quantos são os números pares que faltam, os quadrados ficam com todos, e as outras casas são ímpares. O mesmo vale para os círculos e os números ímpares."
  parity-cell:
    name: "Casa par ou ímpar"
    idea: "Uma casa cinza só admite números ímpares, ou só pares. Risque os outros e descarte os que ela vê: muitas vezes sobra apenas um."
  parity-scan:
    name: "Busca com pares e ímpares"
    idea: "Procure o lugar de um número numa unidade como sempre, mas deixe de lado também as casas marcadas para o outro tipo: os quadrados, se ele for ímpar, e os círculos, se for par. Se só uma casa continuar livre, o número fica nela."
  sign-squeeze:
    name: "Aperto entre sinais"
    idea: "Os sinais podem deixar um só número para uma casa. Uma casa menor que 2 tem de ser 1, e uma maior que 2 e menor que 4 tem de ser 3."
  sign-scan:
    name: "Busca com sinais"
    idea: "Escolha um número e procure o lugar dele, prestando atenção aos sinais. O menor número nunca fica do lado aberto de um sinal, e o maior nunca fica do lado da ponta."
  chain-ends:
    name: "Pontas de uma cadeia"
    idea: "Cada sinal de uma cadeia é um salto de pelo menos um, por isso a ponta maior perde os candidatos baixos, e a menor, os altos. Comece por uma casa preenchida, ou pelo menor ou maior candidato de uma vazia."
  sign-fork:
    name: "Bifurcação de sinais"
    idea: "As casas de uma unidade são todas diferentes. Por isso, uma casa maior que duas delas vale no mínimo 3, e uma maior que três, no mínimo 4. O mesmo funciona para baixo, e com quaisquer candidatos que restem."
  sign-shutout:
    name: "Exclusão pelos sinais"
    idea: "Suponha que uma casa tenha um dos seus candidatos e siga os sinais a partir dela. Se algum número ficar sem lugar numa unidade, o candidato está errado."
  thermo-squeeze:
    name: "Aperto no termômetro"
    idea: "Um termômetro pode deixar um só número para uma casa. Antes de um 2 só cabe o 1, e entre um 2 e um 4, só o 3."
  thermo-scan:
    name: "Busca com termômetros"
    idea: "Escolha um número e procure o lugar dele, prestando atenção aos termômetros. Num termômetro, o menor número só pode ficar no bulbo, e o maior, só na ponta."
  thermo-bounds:
    name: "Limites do termômetro"
    idea: "Cada casa de um termômetro vale pelo menos um a mais que a anterior, por isso a terceira vale no mínimo 3. Conte para cima a partir do bulbo e para baixo a partir da ponta, ou de qualquer número ou candidato no caminho, e elimine o que ficar fora de alcance."
  cage-combination:
    name: "Combinações da gaiola"
    idea: "Poucos grupos de números diferentes dão a soma de uma gaiola: 4 em duas casas é sempre 1 e 3. Um candidato que não faz parte de nenhum desses grupos pode ser eliminado."
  innies-and-outies:
    name: "Casas de dentro e de fora"
    idea: "Os números de cada unidade somam sempre o mesmo total. Quando as gaiolas cobrem quase exatamente algumas unidades, a diferença é a soma das casas que sobram dentro, ou das que ficam de fora."
  last-in-cage:
    name: "Última casa da gaiola"
    idea: "Quando uma gaiola tem só uma casa vazia, faça a conta ao contrário, a partir do resultado, para descobrir o que falta."
  cage-factors:
    name: "Fatores da gaiola"
    idea: "Decomponha o produto de uma gaiola em tantos números quantas são as casas: 15 em duas casas é sempre 3 vezes 5. Um candidato que não aparece em nenhuma decomposição pode ser eliminado."
  target-combination:
    name: "Maneiras de preencher a gaiola"
    idea: "Poucos grupos de números dão o resultado de uma gaiola, e menos ainda combinam com os candidatos das casas dela. Um candidato que não faz parte de nenhum pode ser eliminado."
  cage-and-line:
    name: "Gaiola e linha"
    idea: "Se todas as maneiras de preencher uma gaiola põem um número na mesma linha ou coluna, ele pode ser eliminado do resto dela. E se, numa linha ou coluna, um número só cabe dentro de uma gaiola, a gaiola tem de ter esse número ali."
  line-total:
    name: "Total da linha"
    idea: "Todas as linhas e colunas somam o mesmo total. O que as outras gaiolas podem somar ali limita a soma das casas que sobram, seja qual for o sinal delas."
  pointing:
    name: "Apontamento"
    idea: "Quando os lugares de um número num bloco estão todos na mesma linha ou coluna, ele tem de ficar num deles. Pode ser eliminado do resto dessa linha ou coluna."
  claiming:
    name: "Redução linha-bloco"
    idea: "Quando os lugares de um número numa linha ou coluna estão todos no mesmo bloco, ele tem de ficar num deles. Pode ser eliminado do resto desse bloco."
  pincer:
    name: "Pinça"
    idea: "Os poucos lugares de um número numa unidade podem ver todos a mesma casa fora dela, uns em linha reta e outros a um salto de cavalo. O número fica num deles, por isso não cabe nessa casa."
  naked-pair:
    name: "Par isolado"
    idea: "Duas casas de uma unidade que só têm os mesmos dois candidatos ficam com um cada. Esses números podem ser eliminados das outras casas da unidade."
  x-wing:
    name: "X-Wing"
    idea: "Um número tem só dois lugares em cada uma de duas linhas, e eles estão nas mesmas duas colunas. Ele ocupa cantos opostos desse retângulo, por isso pode ser eliminado do resto das duas colunas. Linhas e colunas podem trocar de papel."
  hidden-pair:
    name: "Par oculto"
    idea: "Quando dois números só cabem nas mesmas duas casas de uma unidade, eles ocupam essas casas. Todos os outros candidatos podem ser eliminados delas."
  naked-triple:
    name: "Trio isolado"
    idea: "Três casas de uma unidade que, juntas, só têm três candidatos usam os três. Esses números podem ser eliminados das outras casas da unidade."
  swordfish:
    name: "Swordfish"
    idea: "Os lugares de um número em três linhas estão todos nas mesmas três colunas. Cada coluna recebe o número de uma dessas linhas, por isso ele pode ser eliminado do resto das colunas. Linhas e colunas podem trocar de papel."
  hidden-triple:
    name: "Trio oculto"
    idea: "Quando três números só cabem nas mesmas três casas de uma unidade, eles ocupam essas casas. Todos os outros candidatos podem ser eliminados delas."
  skyscraper:
    name: "Arranha-céu"
    idea: "Um número tem só dois lugares em cada uma de duas linhas, ou de duas colunas, e uma ponta de cada uma está numa base comum. Na base ele só cabe uma vez, por isso tem de ficar num dos dois topos. Ele sai das casas que veem os dois topos."
  kite:
    name: "Two-String Kite"
    idea: "Um número tem só dois lugares numa linha e dois numa coluna, e uma ponta de cada uma está no mesmo bloco. No bloco ele só cabe uma vez, por isso tem de ficar numa das pontas distantes. Ele sai das casas que veem as duas."
  turbot-fish:
    name: "Turbot fish"
    idea: "Um número tem só dois lugares em cada uma de duas unidades, e uma ponta de uma vê uma ponta da outra. Ele não cabe nessas duas ao mesmo tempo, por isso tem de ficar numa das pontas distantes. Ele sai das casas que veem ambas."
  empty-rectangle:
    name: "Retângulo vazio"
    idea: "Os lugares de um número numa unidade formam dois grupos, como uma linha e uma coluna de um bloco: se ele não está num, está no outro. Junto com uma unidade em que ele tem dois lugares, isso forma uma cadeia curta. O número sai das casas que veem as duas pontas."
  xy-wing:
    name: "XY-Wing"
    idea: "Um pivô com dois candidatos vê duas asas com dois cada. Seja qual for o número do pivô, uma das asas é obrigada a ficar com o número que elas têm em comum. Esse número sai das casas que veem as duas asas."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "É um XY-Wing cujo pivô também pode ficar com o número comum às asas. Ele tem de estar numa das três casas, por isso sai das casas que veem as três."
  unique-rectangle:
    name: "Retângulo único"
    idea: "Quatro casas em duas linhas, duas colunas e dois blocos não podem acabar com apenas dois números: eles poderiam trocar de lugar, e um jogo só tem uma solução. Tudo o que levaria a isso está errado."
  unique-loop:
    name: "Circuito único"
    idea: "É um retângulo único com seis casas ou mais. Se todas acabassem com os mesmos dois números, eles poderiam trocar de lugar. Tudo o que levaria a isso está errado."
  naked-quad:
    name: "Quarteto isolado"
    idea: "Quatro casas de uma unidade que, juntas, só têm quatro candidatos usam os quatro. Esses números podem ser eliminados das outras casas da unidade."
  jellyfish:
    name: "Jellyfish"
    idea: "Os lugares de um número em quatro linhas estão todos nas mesmas quatro colunas, por isso ele pode ser eliminado do resto dessas colunas. Linhas e colunas podem trocar de papel."
  hidden-quad:
    name: "Quarteto oculto"
    idea: "Quando quatro números só cabem nas mesmas quatro casas de uma unidade, eles ocupam essas casas. Todos os outros candidatos podem ser eliminados delas."
  three-strong-links:
    name: "Três ligações fortes"
    idea: "Uma ligação forte é uma unidade em que um número tem só duas opções. Três delas, unidas por pontas que se veem, formam uma cadeia. O número fica numa das pontas da cadeia, por isso sai das casas que veem as duas."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Quatro casas têm, juntas, quatro candidatos, e todos menos um só podem aparecer ali uma vez. Assim, o número restante tem de ser usado, e sai das casas que veem todos os lugares dele."
  bug:
    name: "BUG"
    idea: "Se cada casa vazia tivesse dois candidatos, e cada candidato, dois lugares em cada unidade, o jogo não poderia ter solução única. À beira desse “túmulo universal de dois valores”, um dos candidatos extras tem de ser verdadeiro."
  four-strong-links:
    name: "Quatro ligações fortes"
    idea: "Quatro unidades em que um número tem só duas opções, unidas por pontas que se veem, formam uma cadeia. O número fica numa das pontas da cadeia, por isso sai das casas que veem as duas."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Cinco casas têm, juntas, cinco candidatos, e todos menos um só podem aparecer ali uma vez. Assim, o número restante tem de ser usado, e sai das casas que veem todos os lugares dele."
  aligned-pair-exclusion:
    name: "Exclusão de par alinhado"
    idea: "Liste as maneiras de preencher duas casas ao mesmo tempo e risque as que deixariam outra casa sem candidatos. Um candidato que não aparece em nenhum dos pares restantes pode ser eliminado."
  aligned-triple-exclusion:
    name: "Exclusão de trio alinhado"
    idea: "Liste as maneiras de preencher três casas ao mesmo tempo e risque as que deixariam outra casa sem candidatos. Um candidato que não aparece em nenhum dos trios restantes pode ser eliminado."
  x-cycle:
    name: "Ciclo X"
    idea: "Ligações fortes e fracas de um mesmo número formam, alternadas, um circuito fechado. O número ocupa um lugar sim, outro não, por isso sai das casas que veem as duas pontas de uma ligação fraca."
  y-cycle:
    name: "Ciclo Y"
    idea: "Casas com dois candidatos formam um circuito fechado, e cada uma tem um número em comum com a seguinte. Esse número tem de ficar numa das duas, por isso sai das casas que veem ambas."
  x-chain:
    name: "Cadeia X"
    idea: "Suponha que um número esteja numa casa, ou que não esteja, e siga só esse número de unidade em unidade. Se chegar ao contrário, a hipótese estava errada."
  y-chain:
    name: "Cadeia Y"
    idea: "Siga uma hipótese por casas com dois candidatos: cada uma perde um e tem de ficar com o outro. Se chegar ao contrário, a hipótese estava errada."
  mixed-cycle:
    name: "Ciclo misto"
    idea: "Um circuito fechado passa por casas com dois candidatos e por unidades com dois lugares para um número. Uma ponta de cada ligação fraca é verdadeira, por isso qualquer candidato em conflito com as duas pode ser eliminado."
  mixed-chain:
    name: "Cadeia mista"
    idea: "Siga uma hipótese por casas com dois candidatos e por unidades com dois lugares para um número. Se chegar ao contrário, a hipótese estava errada."
  nishio:
    name: "Nishio"
    idea: "Suponha que um número esteja numa casa e deduza tudo o que resulta disso só para esse número. Se ele deixar de caber em alguma unidade, a hipótese estava errada."
  cell-forcing-chains:
    name: "Cadeias forçadas de casa"
    idea: "Siga uma cadeia a partir de cada candidato de uma casa. Um deles está certo, por isso aquilo em que todas as cadeias concordam é verdade."
  region-forcing-chains:
    name: "Cadeias forçadas de unidade"
    idea: "Siga uma cadeia a partir de cada lugar que um número tem numa unidade. Um deles está certo, por isso aquilo em que todas as cadeias concordam é verdade."
  dynamic-forcing-chains:
    name: "Cadeias forçadas dinâmicas"
    idea: "Siga uma hipótese e anote tudo o que ela exclui, para que cada conclusão possa partir de várias anteriores. Uma contradição derruba a hipótese, e o que resulta em todos os casos é verdade."
  trial:
    name: "Tentativa e erro"
    idea: "Quando nenhum padrão ajuda, escreva um candidato a lápis e continue. Se chegar a um beco sem saída, volte e tente outro."

cover:
  with_solutions: Com todas as soluções
  large_print: Letras grandes
  puzzles: {one: jogo, other: jogos}
  inside: Neste livro
  blurb:
    opening:
      one: Lápis na mão! Este livro traz **um jogo**, com uma única solução.
      other: Lápis na mão! Este livro traz **{count} jogos**, cada um com uma única solução.
    graded: Cada nível reflete o raciocínio que o jogo realmente exige, por isso não há surpresas.
    solutions: Não consegue avançar, ou só quer conferir? As soluções estão no fim do livro.

terminal:
  placed: "entra"
  reduced: "perde um candidato"
  evidence: "o motivo"
  go_on: "Este passo ainda não preenche nenhuma casa. {flag} mostra como continuar."
  solved: "O jogo já está resolvido."
  candidates:
    one: "{count} candidato"
    other: "{count} candidatos"

player:
  puzzle: "Jogo {number}"
  mistakes: Erros
  time: Tempo
  undo: Desfazer
  erase: Apagar
  notes: Notas
  hint: Dica
  solve: Resolver
  solve_question: "Mostrar a solução completa? Isso encerra a partida."
  solve_yes: Mostrar a solução
  solve_no: Continuar a partida
  solved: "Resolvido em {time}. Parabéns!"
  revealed: Esta é a solução.
  answer: "A resposta na linha {row}, coluna {column} é {symbol}."
  groundwork: Os passos até aqui
  new_game: Novo jogo
  restart: Recomeçar
  restart_question: "Limpar este jogo e recomeçar?"
  previous: Jogo anterior
  next: Próximo jogo
  number: Número ou código do jogo
  go: Ir
  not_found: "Este livro não tem o jogo {name}."
  none_left: Não há outro jogo por terminar neste nível.
  games: Suas partidas
  finished: Resolvido
  unsaved: Este navegador não consegue guardar as suas partidas, por isso elas se perdem ao fechar a página.
  no_storage: "O armazenamento deste navegador está bloqueado ou cheio, por isso o seu trabalho será perdido ao sair desta página, mesmo que seja para uma das outras acima."
  zoom: Casas maiores
  keys: "Use as setas para mudar de casa. Espaço liga e desliga as notas, ? dá uma dica e Ctrl+Z desfaz."
  grid: Tabuleiro de sudoku
  keypad: Teclado
  odd: ímpar
  even: par
  consecutive: "{cells} têm números consecutivos"
  double: "entre {cells}, uma vale o dobro da outra"
  cell: "Linha {row}, coluna {column}"
  less: "{first} é menor que {last}"
  thermo: "termômetro que sobe por {cells}"
  cage: "gaiola de soma {sum}"
  sum: "gaiola de soma {target}"
  difference: "gaiola de diferença {target}"
  product: "gaiola de produto {target}"
  quotient: "gaiola de quociente {target}"
  empty: vazia
  given: pista
  wrong: errado
  broken: vai contra uma regra
  in_word: "parte da palavra"
  level: Nível
  variant: Variante
  size: Tamanho
  boxes: Blocos
  language: Idioma
  working: Um momento…
  cancel: Cancelar
  retry: Tentar de novo
  delete: Apagar
  delete_question: "Apagar esta partida para sempre?"
  box_shape:
    wide: Largos
    tall: Altos
  page:
    design: Criar
    play: Jogar
    helper: Assistente
    about: Sobre

helper:
  puzzle: Seu jogo
  counts: Candidatos por casa
  legend: Aponte para uma casa para ver os candidatos dela.
  possible: "Candidatos: {list}"
  impossible: Aqui não cabe nada
  start: Escreva um jogo no tabuleiro, cole um ou peça um novo.
  next_step: Próximo passo
  hints_only: Só dicas
  new_puzzle: Novo jogo
  clear_all: Limpar tudo
  paste: Ou cole um jogo, em qualquer formato
  read: Usar este texto
  done: O jogo está resolvido.
  blank: Vazia
  keys: Ao escrever, o cursor passa para a casa seguinte. Espaço ou 0 deixa a casa vazia, e Backspace volta.
  change_question: "Neste tipo de jogo não é possível manter todos os seus números. Mudar mesmo assim?"
  change: Mudar
  status:
    unique: Este jogo tem uma única solução.
    multiple: "Este jogo tem mais de uma solução. Falta algum número?"
    none: Este jogo não tem solução. Confira os números.
    clash: Os números marcados estão em conflito.
    broken: Os números na moldura vermelha vão contra uma regra.
    unknown: Ainda não se sabe se este jogo tem uma única solução.
  differences: Duas das soluções diferem nas casas marcadas.
  suspects: Um dos números marcados pode ter sido digitado por engano.
  no_suspect: A causa não é um número só. Procure vários enganos ou uma linha deslocada, e confira a variante.
  mends: "Com uma destas mudanças, ele passa a ter uma única solução:"
  mend: "{cell}: {right} em vez de {wrong}"
  fits:
    wide: Estes números combinam com blocos largos.
    tall: Estes números combinam com blocos altos.
  turn:
    wide: Usar blocos largos
    tall: Usar blocos altos
  suspect: pode ser um engano
  differs: as soluções diferem aqui
