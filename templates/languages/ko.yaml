# A model-written translation of en.yaml, whose comments explain each text.

language:
  code: ko
  direction: ltr
  digits: "0123456789"
  decimal: "."

level:
  beginner: 입문
  easy: 초급
  medium: 중급
  hard: 고급
  expert: 전문가
  extreme: 최고난도

variant:
  classic: 스도쿠
  x: 대각선 스도쿠
  windoku: 윈도쿠
  jigsaw: 직소 스도쿠
  killer: 킬러 스도쿠
  samurai: 사무라이 스도쿠
  calcudoku: 칼쿠도쿠
  futoshiki: 후토시키
  greater-than: 부등호 스도쿠
  odd-even: 홀짝 스도쿠
  consecutive: 연속 스도쿠
  kropki: 크롭키 스도쿠
  thermo: 온도계 스도쿠
  anti-knight: 안티 나이트 스도쿠
  killer+x: 대각선 킬러 스도쿠
  killer+jigsaw: 직소 킬러 스도쿠
  jigsaw+x: 대각선 직소 스도쿠
  thermo+anti-knight: 안티 나이트 온도계 스도쿠

book:
  volume: "제{number}권"
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
  title:
    beginner: "{kind} 입문"
    easy: "{kind} 초급"
    medium: "{kind} 중급"
    hard: "{kind} 고급"
    expert: "전문가를 위한 {kind}"
    extreme: "최고난도 {kind}"
  mixed_title: 스도쿠 모음집
  puzzles: "{count}문제"
  puzzles_with_solutions: "{count}문제 · 정답 수록"
  section: "{kind} {level}"
  level_range: "{low}–{high}"
  range: "{first}–{last}"
  contents: 차례
  numbered: "{numbers}번"
  solutions: 정답
  solutions_of: "{title} 정답"
  owner: 이 책의 주인
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: 이 책의 모든 문제는 정답이 하나뿐입니다.
  made_with: gridpress로 만들었습니다.
  blank_grids: 연습용 빈 판
  inside: 이 책의 구성
  notes: 메모
  log: {title: 풀이 기록, number: 번호, date: 날짜, time: 시간}

caption:
  puzzle: "문제 {number}"
  answer: "정답 {page}쪽"
  answer_short: "정답 {page}쪽"
  key: "정답지 {page}쪽"
  key_short: "정답지 {page}쪽"
  next_page: "정답은 다음 쪽에"
  next_page_short: "정답 다음 쪽"
  next_time: "정답은 다음 회에"
  solution_of: "{number}번 정답"
  solution_of_date: "{date} 정답"
  back: "문제 {page}쪽"
  back_short: "{page}쪽"
  clues: "단서 {count}개"
  time: "목표 {count}분"
  joint: " · "

date:
  full: "{year}년 {month} {day}일 {weekday}"
  weekday: "{month} {day}일 {weekday}"
  day: "{month} {day}일"
  month: "{year}년 {month}"
  year: "{year}년"
  short: "{month} {day}일"
  short_with_year: "{year}년 {month} {day}일"
  first_day: "{day}"
  range: "{first}~{last}"
  months: {1: 1월, 2: 2월, 3: 3월, 4: 4월, 5: 5월, 6: 6월,
    7: 7월, 8: 8월, 9: 9월, 10: 10월, 11: 11월, 12: 12월}
  short_months: {1: 1월, 2: 2월, 3: 3월, 4: 4월, 5: 5월, 6: 6월,
    7: 7월, 8: 8월, 9: 9월, 10: 10월, 11: 11월, 12: 12월}
  weekdays: {1: 월요일, 2: 화요일, 3: 수요일, 4: 목요일, 5: 금요일, 6: 토요일, 7: 일요일}
  short_weekdays: {1: 월, 2: 화, 3: 수, 4: 목, 5: 금, 6: 토, 7: 일}

buttons:
  index: "목록"
  puzzle: "문제"
  hint: "힌트"
  solution: "정답"

opener:
  part: "제{number}부"
  needs:
    naked-singles: "들어갈 숫자가 하나뿐인 칸이 언제나 있습니다. 그 칸을 채우면 다음 칸이 보입니다."
    scanning: "잘 살펴보기만 하면 됩니다. 숫자를 하나 골라 그 숫자가 들어갈 수 있는 유일한 자리를 찾으세요."
    singles: "들어갈 자리가 하나뿐인 숫자나 들어갈 숫자가 하나뿐인 칸을 찾으면 끝까지 풀립니다."
    marks: "표시가 숫자에 닿은 곳에서 시작해 표시를 따라 한 칸씩 나아가세요. 표시가 없다는 것도 단서입니다."
    parity: "숫자를 하나씩 넣으세요. 홀수를 넣을 때는 회색 네모를, 짝수를 넣을 때는 회색 원을 건너뜁니다."
    less: "부등호에서 시작하세요. 가장 작은 숫자와 가장 큰 숫자의 자리를 찾고, 가장 길게 이어진 부등호를 따라가 보세요."
    thermo: "가장 긴 온도계에서 시작하세요. 작은 숫자는 둥근 쪽 가까이에, 큰 숫자는 끝 가까이에 들어갑니다."
    sums: "합에서 시작하세요. 케이지를 채울 수 있는 숫자 조합을 따져 보고 하나씩 넣습니다."
    targets: "들어갈 숫자가 적은 케이지부터 시작하세요. 케이지마다 가능한 숫자를 적어 두고 하나씩 넣습니다."
    look-ahead: "대부분 숫자를 하나씩 채워 나가지만, 가끔은 한 수 앞을 내다봐야 합니다."
    locked-candidates: "메모가 도움이 되기 시작합니다. 몇 칸에만 들어갈 수 있는 숫자를 찾아 다른 칸의 후보에서 지우세요."
    subsets: "후보를 메모하세요. 두세 숫자가 칸을 차지해 다른 숫자를 밀어내는 경우를 찾아야 합니다."
    patterns: "후보를 모두 메모하세요. 가장 어려운 단계에서는 판 전체에 걸친 패턴을 찾아야 합니다."
    chains: "후보를 모두 메모하고 천천히 푸세요. 가장 어려운 단계에서는 추론을 사슬처럼 이어 가야 합니다."
    beyond: "몇몇 문제는 매우 어려워서 숫자를 하나 넣어 보고 결과를 따라가야 할 수도 있습니다."
  no_guessing: 찍을 필요는 전혀 없습니다.
  by_clues: 이 난이도는 단서의 개수로 정했습니다.
  mixed: 여러 난이도가 섞여 있습니다. 가장 어려운 문제는 이렇게 풉니다.
  practises: "연습할 기법: {technique}"
  hardest: "가장 어려운 단계: {techniques}"
  comma: ", "
  puzzles: 문제 수
  clues: 단서 수
  minutes: 예상 시간(분)

# After a placeholder write both forms of a particle: 은(는), 이(가), 을(를) or 과(와). The right one is kept.
phrase:
  cell: "{row}행\u00a0{column}열"
  named: "‘{name}’"
  comma: "{first}, {last}"
  and: "{first}과(와) {last}"
  or: "{first} 또는 {last}"
  notation: "칸은 행(가로줄)과 열(세로줄)로 부릅니다. 예를 들어 {cell}은(는) 위에서 둘째, 왼쪽에서 셋째 칸입니다."
  box_numbers: "박스 번호는 맨 위부터, 왼쪽에서 오른쪽으로 매깁니다."

house:
  row: "{number}행"
  column: "{number}열"
  box: "{number}번 박스"
  window: "{number}번 창"
  region: "{cell}이(가) 있는 구역"
  cage: "{cell}이(가) 있는 케이지"
  falling_diagonal: "내려가는 대각선"
  rising_diagonal: "올라가는 대각선"
  box_at: "{cell}이(가) 있는 박스"
  row_part: "{number}행({first}~{last}열)"
  column_part: "{number}열({first}~{last}행)"

symbol:
  circle: "동그라미"
  triangle: "세모"
  square: "네모"
  star: "별"
  heart: "하트"
  moon: "달"
  cross: "십자"
  diamond: "마름모"
  spiral: "소용돌이"
  arrow: "화살표"
  lightning: "번개"
  cloud: "구름"
  cat: "고양이"
  fish: "물고기"
  house: "집"
  flower: "꽃"
  apple: "사과"
  car: "자동차"
  tree: "나무"
  sun: "해"
  boat: "배"
  butterfly: "나비"
  umbrella: "우산"
  snail: "달팽이"
  elephant: "코끼리"
  duck: "오리"
  rabbit: "토끼"
  turtle: "거북"
  giraffe: "기린"
  owl: "부엉이"
  dog: "강아지"
  crab: "게"
  snake: "뱀"
  banana: "바나나"
  ice-cream: "아이스크림"
  cherries: "체리"
  cheese: "치즈"
  carrot: "당근"
  egg: "달걀"
  grapes: "포도"
  bread: "빵"
  cupcake: "컵케이크"
  bus: "버스"
  plane: "비행기"
  bicycle: "자전거"
  ship: "여객선"
  rocket: "로켓"
  train: "기차"
  helicopter: "헬리콥터"
  tractor: "트랙터"
  balloon: "열기구"
  numbered: "그림 {number}"

rules:
  title: "게임 방법"
  goal: "몇몇 칸은 이미 채워져 있습니다. 아래 규칙에 모두 맞게 나머지 칸을 채우세요."
  goal_bare: "아래 규칙에 모두 맞게 칸을 채우세요."
  house: "{house}에 {each}이(가) 한 번씩만 들어갑니다."
  cages: "점선 케이지 안의 숫자는 모두 다르고, 더하면 모서리의 작은 수가 됩니다."
  grids: "다섯 개의 판이 겹쳐 있습니다. 판마다 규칙을 지켜야 하며, 겹친 박스는 두 판 모두에 속합니다."
  promise: "모든 문제의 답은 하나뿐입니다."
  brief: "{houses}에 {each}이(가) 한 번씩만 들어가도록 빈칸을 채우세요."
  brief_cages: "{houses}에 {each}이(가) 한 번씩만 들어가고, 점선 케이지 안의 숫자는 서로 다르면서 합이 작은 수와 같도록 빈칸을 채우세요."
  targets: "굵은 선으로 둘러싸인 케이지의 숫자로 모서리의 수를 만듭니다. 계산 방법은 기호가 알려 줍니다: {signs}. 기호가 없는 수는 그 칸의 숫자입니다. 같은 행이나 열이 아니면 케이지 안에 같은 숫자가 또 나와도 됩니다."
  brief_targets: "{houses}에 {each}이(가) 한 번씩만 들어가고, 케이지의 숫자를 기호대로 계산하면 작은 수가 되도록 빈칸을 채우세요: {signs}. 기호가 없는 수는 그 칸의 숫자입니다. 같은 행이나 열이 아니면 케이지 안에 같은 숫자가 또 나와도 됩니다."
  sign:
    sum: "+는 합"
    difference: "−는 큰 수에서 작은 수를 뺀 값"
    product: "×는 곱"
    quotient: "÷는 큰 수를 작은 수로 나눈 값"
  brief_grids: "겹쳐 있는 다섯 판마다 {houses}에 {each}이(가) 한 번씩만 들어가도록 빈칸을 채우세요."
  word: "아래에 글자가 적힌 문제는 그 글자로 채우세요. 다 풀면 테두리를 두른 칸에 낱말이 나타납니다."
  brief_word: "테두리를 두른 칸에 낱말이 나타납니다."
  odd: "회색 원이 있는 칸에는 홀수가 들어갑니다."
  even: "회색 네모가 있는 칸에는 짝수가 들어갑니다. 표시가 없는 칸에는 어느 쪽이든 들어갈 수 있습니다."
  bar: "막대를 사이에 둔 두 숫자는 3과 4처럼 1 차이입니다."
  no_bar: "막대는 빠짐없이 표시되어 있습니다. 막대 없이 이웃한 두 숫자는 1 차이가 아닙니다."
  white_dot: "흰 점을 사이에 둔 두 숫자는 4와 5처럼 1 차이입니다."
  black_dot: "검은 점을 사이에 둔 두 숫자는 3과 6처럼 한쪽이 다른 쪽의 두 배입니다. 1과 2 사이의 점은 흰색일 수도 검은색일 수도 있습니다."
  no_dot: "점은 빠짐없이 표시되어 있습니다. 점 없이 이웃한 두 숫자는 1 차이도 두 배도 아닙니다."
  apart_1_2: "체스의 나이트처럼 두 칸 가고 옆으로 한 칸 간 자리에는 같은 숫자가 올 수 없습니다."
  less: "두 칸 사이의 부등호는 뾰족한 쪽이 작은 숫자를, 벌어진 쪽이 큰 숫자를 향합니다."
  thermo: "회색 온도계 위의 숫자는 둥근 쪽에서 끝으로 갈수록 커집니다. 얼마씩 커지는지는 상관없습니다."
  brief_less: "{houses}에 {each}이(가) 한 번씩만 들어가고, 부등호의 뾰족한 쪽이 작은 숫자를 향하도록 빈칸을 채우세요."
  brief_thermo: "{houses}에 {each}이(가) 한 번씩만 들어가고, 온도계의 둥근 쪽부터 숫자가 커지도록 빈칸을 채우세요."
  at_sections: "고유한 규칙이 있는 퍼즐은 해당 부의 첫 페이지에서 그 규칙을 설명합니다."
  no_boxes: "박스가 없는 퍼즐에서는 행과 열만 따집니다."
  first_move: "첫 칸 채우기"
  first_scan: "표시된 칸에서 {digit}의 자리를 찾아봅시다. 가위표가 있는 칸에 넣으면 규칙에 어긋납니다."
  first_place: "따라서 남은 한 칸에 {digit}이(가) 들어갑니다."
  each:
    digit: "{first}부터 {last}까지의 숫자"
    number: "{first}부터 {last}까지의 수"
    listed: "{symbols}"
    word: "모든 낱말"
    symbol: "모든 기호"
    shape: "모든 모양"
    picture: "모든 그림"
    letter: "모든 글자"
  every:
    row: "각 가로줄"
    column: "각 세로줄"
    box: "각 {rows}×{columns} 박스"
    region: "굵은 선으로 나뉜 각 구역"
    diagonal: "표시된 각 대각선"
    window: "표시된 각 창"

step:
  place: "따라서 {cell}에 {digit}이(가) 들어갑니다."
  remove: "따라서 {removals} 지웁니다."
  removal: "{cells}에서 {digits}을(를)"
  then: "{first}, {last}"
  direct: "{removals} 지우면 {house}에서 {digit}이(가) 들어갈 자리는 하나만 남습니다."
  last_cell: "{houses}에는 빈칸이 하나뿐이고, 빠진 것은 {digit}뿐입니다."
  scan: "{houses}에서 {digit}의 자리를 찾아봅시다. 이미 {blockers}에 있으므로 빈칸이 하나만 빼고 모두 막힙니다."
  hidden_single: "{houses}에서 {digit}이(가) 들어갈 자리는 하나뿐입니다."
  naked_single: "{cell}에는 {digit} 말고는 아무것도 들어갈 수 없습니다."
  locked: "{houses}에서 {digit}은(는) {any_cell}에만 들어갈 수 있습니다. 그러므로 {cover}의 다른 칸에는 들어갈 수 없습니다."
  naked_subset: "{houses}에서 {cells}에는 {digits}만 들어갈 수 있습니다. 이 칸들이 모두 차지하므로 다른 칸에는 들어갈 수 없습니다."
  hidden_subset: "{houses}에서 {digits}이(가) 들어갈 자리는 {cells}뿐입니다. 그러므로 이 칸들에 다른 것은 들어갈 수 없습니다."
  fish: "{houses}에서 {digit}의 자리는 모두 {covers}에 있습니다. 어느 자리가 맞든 이 줄들은 그것으로 채워지므로 나머지 칸에는 들어갈 수 없습니다."
  ends: "이 체인의 한쪽 끝은 반드시 {digit}이므로, 양 끝을 모두 보는 칸에는 들어갈 수 없습니다."
  hinge: "중심 칸 {cell}은(는) {any_digit}입니다."
  wing: "중심 칸에 {choice}이(가) 들어가면 {cell}은(는) {digit}입니다."
  wing_result: "어느 경우든 {digit}은(는) {any_cell}에 들어가므로, 이 칸들을 모두 보는 칸에는 들어갈 수 없습니다."
  large_wing: "{all}에는 {digits}만 들어갈 수 있고, 하나도 빠져서는 안 됩니다. 이 칸들 모두에서 그중 하나를 없애는 바깥 후보는 틀린 것입니다."
  rectangle: "{cells}에 {digits}만 들어간다면 둘을 맞바꿀 수 있어 답이 두 개가 됩니다."
  bug: "{pivots}의 추가 후보가 없다면 모든 빈칸의 후보가 둘이고, 각 후보가 유닛마다 두 번씩 나옵니다. 이런 상태에서는 답이 하나일 수 없습니다."
  escape_1: "이를 막으려면 {pivots}에 추가 후보가 들어가야 합니다."
  escape_2: "이를 막으려면 {extra}이(가) {any_pivot}에 들어가야 하므로, 이 칸들을 모두 보는 칸에는 들어갈 수 없습니다."
  escape_3: "이를 막으려면 {extra}이(가) {any_pivot}에 들어가야 합니다. 그래서 {houses}에서 이 칸들은 한 칸처럼 되어 {partners}과(와) 한 묶음을 이룹니다."
  escape_4: "이를 막으려면 {pivots} 중 한 칸에 추가 후보가 들어가야 합니다. 다른 칸에는 {houses}에서 달리 갈 곳이 없는 {extra}이(가) 들어갑니다."
  aligned_pair: "{pivots}을(를) 채우는 모든 방법을 따져 봅시다. 서로 충돌하거나 {any_cell}에 후보를 남기지 않는 방법은 버립니다. 남은 방법 어디에도 없는 후보가 생깁니다."
  suppose: "다음과 같이 가정합시다: {assumption}. 그러면 차례로: {claims}."
  is: "{cell}은(는) {digit}"
  is_not: "{cell}은(는) {digit} 아님"
  is_in: "{digit}은(는) {any_cell}에 있음"
  is_not_in: "{digit}은(는) {cells}에 없음"
  also: "그런데 다음도 성립합니다: {claims}."
  contradiction: "이것은 모순입니다."
  cycle: "체인이 처음으로 돌아왔고, 거꾸로도 성립합니다. 어느 쪽이든 약한 링크마다 한쪽 끝은 참입니다."
  cases: "다음 가정 중 하나는 반드시 맞습니다."
  all_cases: "모든 경우의 결론이 같습니다."
  less: "부등호에 따르면 {chain}입니다."
  thermo: "온도계에 따르면 {chain}입니다."
  filled_below: "그러면 {cell}은(는) {digit} 이상입니다."
  filled_above: "그러면 {cell}은(는) {digit} 이하입니다."
  open_below: "{end}이(가) {start} 이상이므로 {cell}은(는) {digit} 이상입니다."
  open_above: "{end}이(가) {start} 이하이므로 {cell}은(는) {digit} 이하입니다."
  look_for: "{houses}에서 {digit}의 자리를 찾아봅시다."
  ruled_out: "{cells}에는 이미 들어갈 수 없습니다."
  closed_below: "{chains}이므로 {cells}에 넣기에는 너무 작습니다."
  closed_above: "{chains}이므로 {cells}에 넣기에는 너무 큽니다."
  shutout_places: "{houses}에서 {digit}이(가) 들어갈 자리는 {cells}뿐입니다."
  shutout_all: "{cell}이(가) {extra}일 경우 부등호 때문에 그 어느 자리에도 {digit}이(가) 들어갈 수 없습니다."
  shutout_some: "{cell}이(가) {extra}일 경우 부등호 때문에 {pivots}에는 {digit}이(가) 들어갈 수 없고, {partners}에도 들어갈 수 없습니다."
  shutout_none: "그러면 {digit}이(가) 들어갈 자리가 없어집니다."
  fork_below: "부등호에 따르면 {cell}은(는) {cells}보다 큽니다. 이 칸들은 {houses}에 있어 서로 다르므로, 가장 작아도 {digits}입니다."
  fork_above: "부등호에 따르면 {cell}은(는) {cells}보다 작습니다. 이 칸들은 {houses}에 있어 서로 다르므로, 가장 커도 {digits}입니다."
  cage: "{cage}의 숫자는 서로 다르고 합이 {sum}입니다."
  combination_2: "이를 만족하는 조합에는 {digits}만 나옵니다."
  combination_3: "이 칸들의 후보로는 몇 가지 조합만 가능합니다."
  combination_4: "가능한 조합에는 모두 {extra}이(가) 있으므로, 케이지 안의 그 자리를 모두 보는 칸에는 들어갈 수 없습니다."
  combination_5: "{houses}에서 {extra}은(는) 이 케이지에만 들어갈 수 있으므로 조합에 꼭 있어야 합니다."
  innies: "{houses}의 숫자를 모두 더하면 {total}입니다. 여기서 안에 든 케이지와 그 밖에 이미 아는 숫자를 뺍니다."
  outies: "{houses}의 숫자를 모두 더하면 {total}입니다. 이를 덮는 케이지들의 합에서 이 값과, 밖으로 나온 칸 중 이미 아는 숫자를 뺍니다."
  rest_one: "그러면 {cells}에 {sum}이(가) 남습니다."
  rest: "그러면 {cells}의 합은 {sum}입니다."
  target:
    alone: "{cage}는 한 칸뿐이고 적힌 수는 {target}입니다."
    sum: "{cage}의 숫자는 합이 {target}입니다."
    difference: "{cage}의 두 숫자는 차가 {target}입니다."
    product: "{cage}의 숫자는 곱이 {target}입니다."
    quotient: "{cage}에서는 한 숫자가 다른 숫자의 {target}배입니다."
    ways: "가능한 식은 {ways}뿐입니다."
    fitting_ways: "칸에 남은 후보로 가능한 식은 {ways}뿐입니다."
    many_ways: "이를 만족하는 식에서 빈칸에는 {digits}만 나옵니다."
    many_fitting_ways: "{cells}의 후보를 하나씩 넣어 보면, 몇몇은 다른 칸으로 나머지를 맞출 수 없습니다."
    exact_total: "{houses}의 숫자를 모두 더하면 {total}입니다. 그중 이미 아는 숫자와 다른 케이지의 합은 {known}입니다."
    claims: "어느 경우든 {digit}은(는) {any_cell}에 들어가므로 {houses}의 다른 칸에는 올 수 없습니다."
    needed: "{houses}에서 {digit}은(는) 이 케이지에만 들어갈 수 있으므로, 그렇게 되는 식만 남습니다."
    total: "{houses}의 숫자를 모두 더하면 {total}입니다. 여기서 이미 아는 숫자와, 다른 케이지가 그 안에서 가질 수 있는 합을 뺍니다."
    rest_one: "그러면 {cells}에는 후보 중 {sums}만 남습니다."
    rest: "그러면 {cells}의 합으로는 {sums}만 남습니다."
  trial: "여기서는 어떤 패턴도 통하지 않으므로 한 칸의 후보를 하나씩 넣어 봅니다. 하나만 빼고 모두 막힙니다."
  odd: "회색 원이 있는 {cells}에는 홀수만 들어갑니다."
  even: "회색 네모가 있는 {cells}에는 짝수만 들어갑니다."
  parity_count: "그러면 {houses}에서 {digits}을(를) 다 쓰게 되어 다른 칸에 넣을 것이 남지 않습니다."
  one_left: "그중에서 아직 가능한 것은 {digit}뿐입니다."
  bar: "{cell}과(와) {cells} 사이의 막대는 두 숫자가 1 차이라는 뜻입니다."
  white_dot: "{cell}과(와) {cells} 사이의 흰 점은 두 숫자가 1 차이라는 뜻입니다."
  black_dot: "{cell}과(와) {cells} 사이의 검은 점은 한쪽이 다른 쪽의 두 배라는 뜻입니다."
  no_bar: "{cell}은(는) {cells}과(와) 막대로 이어져 있지 않으므로 1 차이일 수 없습니다."
  no_dot: "{cell}은(는) {cells}과(와) 점으로 이어져 있지 않으므로 1 차이일 수도 두 배일 수도 없습니다."
  partner: "{cell}이(가) {choices}이므로 {cells}에는 {extra}만 맞습니다."
  any_partner: "이런 짝에는 {extra}만 들어갈 수 있습니다."
  no_partner: "{cell}이(가) {choices}이므로 {digits}은(는) 올 수 없습니다."
  never_partner: "{cell}이(가) {choices} 중 무엇이든, 옆에 {any_digit}을(를) 넣으면 이 규칙에 어긋나거나 숫자가 겹칩니다."
  run: "{cells}은(는) 표시로 차례차례 이어져 있습니다."
  run_ways: "이 순서로 가능한 것은 {ways}뿐입니다."
  run_fits: "모든 표시를 지키면서 서로 보는 칸끼리 겹치지 않게 채우는 방법을 적어 보면, 어디에도 나오지 않는 후보가 있습니다."
  run_needs: "이 칸들을 어떻게 채워도 {digit}이(가) 들어가므로, 그 자리를 모두 보는 칸에는 들어갈 수 없습니다."
  cornered: "{houses}에서 {digit}은(는) {any_cell}에 들어갑니다. 따라서 {cell}은(는) 그 숫자이거나 그 옆 칸입니다. 옆 칸일 때 {extra}은(는) 두 칸 사이에 표시가 있고 없음에 어긋납니다."
  pincer: "{houses}에서 {digit}은(는) {any_cell}에 들어가므로, 그 칸들을 모두 보는 칸에는 들어갈 수 없습니다."
  apart_1_2: "여기서는 나이트의 이동도 따집니다."

nudge:
  last_cell: "{house}에는 무엇이 빠졌을까요?"
  digit: "{house}에서 {digit}은(는) 어디에 들어갈까요?"
  naked_single: "{house}에 후보가 하나뿐인 칸이 있습니다."
  candidates: "{house}의 후보를 비교해 보세요."
  less: "{house}의 부등호를 따라가 보세요."
  thermo: "{house}의 온도계를 따라가 보세요."
  start: "{house}에서 시작하세요."
  cage: "{house}에는 어떤 숫자가 들어갈까요?"
  house_sum: "{house}의 케이지를 더해 보세요."
  factors: "{house}의 수를 곱으로 나타내 보세요."
  line_total: "{house}의 숫자를 모두 더하면 얼마여야 할까요?"
  trial: "{house}의 한 칸에 후보를 넣어 보세요."
  parity: "{house}의 회색 칸을 살펴보세요."
  mark: "{house}의 표시를 따라가 보세요."
  no_mark: "{house}에서 표시가 없어서 빠지는 숫자는 무엇일까요?"

hints:
  title: "힌트"
  intro: "문제마다 힌트가 두 개 있습니다. 앞의 것은 첫 수, 뒤의 것은 가장 어려운 수에 대한 힌트입니다. 어디를 볼지만 알려 드리니 답은 직접 찾아보세요."
  hardest:
    other: "**{technique}**, {count}칸 남았을 때.\n{nudge}"
  hardest_first: "**{technique}.** 첫 수가 가장 어렵습니다."
  first_move: "첫 수"
  hardest_move: "가장 어려운 수"

tutorial:
  title: "풀이 기법"
  intro: "이 책의 문제를 푸는 데 필요한 기법을 쉬운 것부터 소개합니다. 예시는 모두 이 책의 문제에서 가져왔습니다."
  terms: "**유닛**은 행, 열, 박스처럼 모든 숫자가 한 번씩 들어가야 하는 칸의 묶음입니다. 같은 숫자가 들어갈 수 없는 두 칸은 서로 **본다**고 합니다. **후보**는 그 칸에 아직 들어갈 수 있는 숫자입니다."
  symbols: "여기서 숫자에 대해 말한 내용은 이 책의 기호에도 똑같이 적용됩니다."
  diagrams: "그림에서 작은 숫자는 후보입니다. 숫자 하나만 다루는 풀이에서는 그 숫자의 후보만 표시했습니다."
  source: "{number}번 문제에서"
  source_date: "{date} 문제에서"
  key:
    area: "살펴볼 곳"
    found: "들어갈 답"
    source: "이미 놓인 것"
    closed: "그래서 막힌 칸"
    pattern: "패턴을 이루는 후보"
    removed: "지울 후보"
    strong: "강한 링크: 이것이 아니면 저것"
    weak: "약한 링크: 이것이면 저것은 아님"

worksheet:
  name: "이름"
  class: "반"
  date: "날짜"
  key: "정답"
  sheet: "학습지 {number}"
  everyone: "모든 학습지"
  week: "{number}주차"
  tiles: "오려 쓰는 조각"
  tiles_for: "{number}번 문제의 조각"
  tiles_for_date: "{date} 문제의 조각"
  tiles_intro: "조각을 오려서 빈칸에 하나씩 놓아 보세요."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}÷{second}"
  intro: "먼저 식을 하나씩 계산하고, 답을 같은 칸의 식 아래에 쓰세요."

technique:
  last-cell:
    name: "마지막 칸"
    idea: "유닛에 빈칸이 하나만 남았다면 빠진 숫자 하나가 그 칸에 들어갑니다."
  hidden-single:
    name: "히든 싱글"
    idea: "숫자 하나와 그 숫자가 없는 유닛을 고릅니다. 이미 놓인 그 숫자는 자신이 보는 칸을 모두 막습니다. 유닛에 열린 칸이 하나만 남으면 그곳이 숫자의 자리입니다."
  direct-pointing:
    name: "다이렉트 포인팅"
    idea: "박스 안에서 어떤 숫자의 자리가 한 줄에 모여 있으면, 이미 놓인 숫자처럼 그 줄의 나머지를 막습니다. 그러면 다른 박스에 자리가 하나만 남기도 합니다."
  direct-claiming:
    name: "다이렉트 클레이밍"
    idea: "한 줄에서 어떤 숫자의 자리가 한 박스에 모여 있으면 그 박스의 나머지를 막습니다. 그러면 다른 줄에 자리가 하나만 남기도 합니다."
  direct-hidden-pair:
    name: "다이렉트 히든 페어"
    idea: "두 숫자가 유닛의 같은 두 칸에만 들어갈 수 있으면 그 두 칸은 임자가 있는 셈입니다. 그러면 또 다른 숫자의 자리가 하나만 남기도 합니다."
  naked-single:
    name: "네이키드 싱글"
    idea: "칸 하나를 골라 그 칸이 보는 숫자를 지워 나갑니다. 숫자가 하나만 남으면 그것이 답입니다."
  direct-hidden-triple:
    name: "다이렉트 히든 트리플"
    idea: "세 숫자가 유닛의 같은 세 칸에만 들어갈 수 있으면 그 세 칸은 임자가 있는 셈입니다. 그러면 또 다른 숫자의 자리가 하나만 남기도 합니다."
  cornered-digit:
    name: "몰린 숫자"
    idea: "유닛에서 한 숫자의 자리가 모두 어떤 칸이거나 그 이웃이면, 그 칸은 그 숫자이거나 그 숫자의 옆입니다. 어느 자리에서도 옆에 올 수 없는 후보는 지울 수 있습니다."
  marked-run:
    name: "이어진 표시"
    idea: "표시로 차례차례 이어진 칸들은 유닛 안에서 숫자가 겹칠 수 없어 채우는 방법이 몇 가지뿐입니다. 어디에도 없는 후보는 지우고, 모든 방법에 나오는 숫자는 그 자리를 보는 칸에서 지웁니다."
  marked-pair:
    name: "표시된 짝"
    idea: "표시 옆의 후보는 반대쪽에 짝이 없으면 지울 수 있습니다. 남은 짝이 모두 같은 숫자를 쓰면 두 칸을 모두 보는 칸에서 그 숫자를 지웁니다."
  missing-mark:
    name: "없는 표시"
    idea: "표시는 빠짐없이 그려져 있으므로, 표시 없는 이웃 칸에는 표시가 필요한 숫자가 올 수 없습니다. 빈칸 옆에서도 그 칸의 어느 후보와도 맞지 않는 숫자는 지울 수 있습니다."
  partner-digit:
    name: "짝꿍 숫자"
    idea: "표시 한쪽의 숫자를 알면 반대쪽에 올 숫자는 많아야 둘입니다. 그중 하나가 이미 빠졌다면 나머지가 들어갑니다."
  parity-count:
    name: "홀짝 세기"
    idea: "유닛의 빈 네모 칸 수가 남은 짝수의 수와 같으면 네모 칸이 짝수를 모두 가져가므로 다른 칸은 홀수입니다. 원과 홀수도 마찬가지입니다."
  parity-cell:
    name: "홀짝 칸"
    idea: "회색 칸에는 홀수만, 또는 짝수만 들어갑니다. 나머지와 그 칸이 보는 숫자를 지우면 하나만 남을 때가 많습니다."
  parity-scan:
    name: "홀짝 훑기"
    idea: "평소처럼 유닛에서 숫자의 자리를 찾되, 홀수라면 네모 칸을, 짝수라면 원 칸을 함께 건너뜁니다. 한 칸만 남으면 그 숫자가 들어갑니다."
  sign-squeeze:
    name: "부등호 사이에 낀 칸"
    idea: "부등호 때문에 한 칸에 숫자가 하나만 남기도 합니다. 2보다 작은 칸은 1이고, 2보다 크고 4보다 작은 칸은 3입니다."
  sign-scan:
    name: "부등호로 자리 찾기"
    idea: "숫자 하나를 골라 부등호를 살피며 자리를 찾습니다. 가장 작은 숫자는 부등호의 벌어진 쪽에, 가장 큰 숫자는 뾰족한 쪽에 올 수 없습니다."
  chain-ends:
    name: "부등호 사슬의 양 끝"
    idea: "이어진 부등호 하나마다 적어도 1씩 차이가 나므로, 큰 쪽 끝에서는 작은 후보가, 작은 쪽 끝에서는 큰 후보가 지워집니다. 채워진 칸이나 빈칸의 가장 작은 후보 또는 가장 큰 후보에서부터 셉니다."
  sign-fork:
    name: "부등호 갈래"
    idea: "한 유닛의 칸은 모두 서로 다릅니다. 그래서 그중 두 칸보다 큰 칸은 3 이상이고, 세 칸보다 큰 칸은 4 이상입니다. 작은 쪽으로도, 남은 후보만으로도 똑같이 따질 수 있습니다."
  sign-shutout:
    name: "부등호에 막힌 숫자"
    idea: "한 칸에 후보 하나가 들어간다고 가정하고 거기서부터 부등호를 따라갑니다. 그 결과 어떤 숫자가 한 유닛에서 들어갈 자리를 모두 잃으면 그 후보는 틀린 것입니다."
  thermo-squeeze:
    name: "온도계에 낀 칸"
    idea: "온도계 때문에 한 칸에 숫자가 하나만 남기도 합니다. 2 앞에는 1만, 2와 4 사이에는 3만 들어갑니다."
  thermo-scan:
    name: "온도계로 자리 찾기"
    idea: "숫자 하나를 골라 온도계를 살피며 자리를 찾습니다. 온도계에서 가장 작은 숫자는 둥근 쪽에만, 가장 큰 숫자는 끝에만 올 수 있습니다."
  thermo-bounds:
    name: "온도계의 범위"
    idea: "온도계의 칸은 앞 칸보다 적어도 1이 크므로 셋째 칸은 3 이상입니다. 둥근 쪽에서 올려 세고 끝에서 내려 세거나 중간의 숫자나 후보에서부터 세어, 닿을 수 없는 후보를 지웁니다."
  cage-combination:
    name: "케이지 조합"
    idea: "서로 다른 숫자로 케이지의 합을 만드는 조합은 몇 가지뿐입니다. 두 칸의 합이 4라면 언제나 1과 3입니다. 어느 조합에도 없는 후보는 지울 수 있습니다."
  innies-and-outies:
    name: "이니와 아우티"
    idea: "모든 유닛은 숫자의 합이 같습니다. 케이지들이 유닛을 거의 꼭 맞게 덮으면, 그 차이가 안에 남은 칸이나 밖으로 나온 칸의 합이 됩니다."
  last-in-cage:
    name: "케이지의 마지막 칸"
    idea: "케이지에 빈칸이 하나만 남으면 적힌 수에서 거꾸로 계산해 빠진 숫자를 찾습니다."
  cage-factors:
    name: "케이지의 인수"
    idea: "케이지의 곱을 칸 수만큼의 숫자로 나누어 봅니다. 두 칸으로 15를 만들면 언제나 3 곱하기 5입니다. 어느 식에도 없는 후보는 지울 수 있습니다."
  target-combination:
    name: "케이지를 채우는 식"
    idea: "케이지의 수를 만드는 숫자 조합은 몇 가지뿐이고, 칸의 후보에 맞는 것은 더 적습니다. 어느 조합에도 없는 후보는 지울 수 있습니다."
  cage-and-line:
    name: "케이지와 줄"
    idea: "케이지를 어떻게 채워도 어떤 숫자가 같은 행이나 열에 들어간다면 그 줄의 나머지 칸에서 지울 수 있습니다. 또 한 줄에서 어떤 숫자의 자리가 한 케이지 안에만 있으면 그 케이지는 그 숫자를 거기에 넣어야 합니다."
  line-total:
    name: "줄의 합"
    idea: "모든 행과 열은 합이 같습니다. 다른 케이지가 보탤 수 있는 값을 따져 보면, 기호가 무엇이든 남은 칸의 합이 좁혀집니다."
  pointing:
    name: "포인팅"
    idea: "박스 안에서 어떤 숫자의 자리가 한 줄에 모여 있으면 그중 하나에 반드시 들어갑니다. 그 줄의 나머지 칸에서는 지울 수 있습니다."
  claiming:
    name: "클레이밍"
    idea: "한 줄에서 어떤 숫자의 자리가 한 박스에 모여 있으면 그중 하나에 반드시 들어갑니다. 그 박스의 나머지 칸에서는 지울 수 있습니다."
  pincer:
    name: "협공"
    idea: "유닛에서 한 숫자의 몇 안 되는 자리가 줄을 따라, 또는 나이트의 이동으로 바깥의 같은 칸을 모두 볼 때가 있습니다. 그중 하나에 숫자가 들어가므로 그 칸에는 들어갈 수 없습니다."
  naked-pair:
    name: "네이키드 페어"
    idea: "한 유닛의 두 칸에 똑같은 후보 둘만 있으면 두 칸이 하나씩 나눠 가집니다. 유닛의 다른 칸에서는 이 숫자들을 지울 수 있습니다."
  x-wing:
    name: "X-윙"
    idea: "어떤 숫자의 자리가 두 행에 두 곳씩만 있고 모두 같은 두 열에 놓여 있습니다. 숫자는 이 직사각형의 마주 보는 꼭짓점에 들어가므로 두 열의 나머지 칸에서 지울 수 있습니다. 행과 열을 바꾸어도 같습니다."
  hidden-pair:
    name: "히든 페어"
    idea: "두 숫자가 유닛의 같은 두 칸에만 들어갈 수 있으면 그 두 칸을 차지합니다. 두 칸의 다른 후보는 모두 지울 수 있습니다."
  naked-triple:
    name: "네이키드 트리플"
    idea: "한 유닛의 세 칸에 후보가 모두 합쳐 셋뿐이면 세 칸이 그 셋을 다 씁니다. 유닛의 다른 칸에서는 이 숫자들을 지울 수 있습니다."
  swordfish:
    name: "소드피시"
    idea: "세 행에서 어떤 숫자의 자리가 모두 같은 세 열에 있습니다. 각 열은 이 행들 중 하나에서 숫자를 받으므로 열의 나머지 칸에서 지울 수 있습니다. 행과 열을 바꾸어도 같습니다."
  hidden-triple:
    name: "히든 트리플"
    idea: "세 숫자가 유닛의 같은 세 칸에만 들어갈 수 있으면 그 세 칸을 차지합니다. 세 칸의 다른 후보는 모두 지울 수 있습니다."
  skyscraper:
    name: "스카이스크레이퍼"
    idea: "나란한 두 줄에 어떤 숫자의 자리가 두 곳씩만 있고, 한쪽 끝들이 같은 바닥 줄에 놓여 있습니다. 바닥에는 한 번만 들어갈 수 있으므로 두 꼭대기 중 하나에는 반드시 들어갑니다. 두 꼭대기를 모두 보는 칸에서 지웁니다."
  kite:
    name: "투 스트링 카이트"
    idea: "어떤 숫자의 자리가 한 행에 둘, 한 열에 둘뿐이고, 한쪽 끝들이 같은 박스에 있습니다. 박스에는 한 번만 들어갈 수 있으므로 먼 쪽 끝 중 하나에는 반드시 들어갑니다. 두 끝을 모두 보는 칸에서 지웁니다."
  turbot-fish:
    name: "터봇 피시"
    idea: "두 유닛에 어떤 숫자의 자리가 두 곳씩만 있고, 한쪽 끝끼리 서로 봅니다. 그 둘에 함께 들어갈 수는 없으므로 먼 쪽 끝 중 하나에는 반드시 들어갑니다. 두 끝을 모두 보는 칸에서 지웁니다."
  empty-rectangle:
    name: "엠프티 렉탱글"
    idea: "유닛 안에서 어떤 숫자의 자리가 박스의 한 행과 한 열처럼 두 묶음으로 나뉘면, 한쪽에 없을 때 다른 쪽에 있습니다. 자리가 둘뿐인 유닛과 이으면 짧은 체인이 됩니다. 양 끝을 모두 보는 칸에서 그 숫자를 지웁니다."
  xy-wing:
    name: "XY-윙"
    idea: "후보가 둘인 중심 칸이 후보가 둘씩인 두 날개를 봅니다. 중심 칸에 무엇이 들어가든 한 날개에는 두 날개의 공통 숫자가 들어갑니다. 두 날개를 모두 보는 칸에서 그 숫자를 지웁니다."
  xyz-wing:
    name: "XYZ-윙"
    idea: "중심 칸에도 날개의 공통 숫자가 들어갈 수 있는 XY-윙입니다. 세 칸 중 하나에는 반드시 들어가므로 세 칸을 모두 보는 칸에서 지웁니다."
  unique-rectangle:
    name: "유니크 렉탱글"
    idea: "두 행, 두 열, 두 박스에 걸친 네 칸이 두 숫자로만 채워질 수는 없습니다. 둘을 맞바꿀 수 있게 되는데, 문제의 답은 하나뿐이기 때문입니다. 그렇게 만드는 후보는 틀린 것입니다."
  unique-loop:
    name: "유니크 루프"
    idea: "여섯 칸 이상으로 이루어진 유니크 렉탱글입니다. 모든 칸이 같은 두 숫자로만 채워지면 둘을 맞바꿀 수 있습니다. 그렇게 만드는 후보는 틀린 것입니다."
  naked-quad:
    name: "네이키드 쿼드"
    idea: "한 유닛의 네 칸에 후보가 모두 합쳐 넷뿐이면 네 칸이 그 넷을 다 씁니다. 유닛의 다른 칸에서는 이 숫자들을 지울 수 있습니다."
  jellyfish:
    name: "젤리피시"
    idea: "네 행에서 어떤 숫자의 자리가 모두 같은 네 열에 있으면 그 열들의 나머지 칸에서 지울 수 있습니다. 행과 열을 바꾸어도 같습니다."
  hidden-quad:
    name: "히든 쿼드"
    idea: "네 숫자가 유닛의 같은 네 칸에만 들어갈 수 있으면 그 네 칸을 차지합니다. 네 칸의 다른 후보는 모두 지울 수 있습니다."
  three-strong-links:
    name: "강한 링크 셋"
    idea: "강한 링크란 어떤 숫자의 선택지가 둘뿐인 유닛입니다. 서로 보는 끝끼리 셋을 이으면 체인이 됩니다. 한쪽 끝에는 그 숫자가 들어가므로 양 끝을 모두 보는 칸에서 지웁니다."
  wxyz-wing:
    name: "WXYZ-윙"
    idea: "네 칸에 후보가 모두 넷이고, 하나를 뺀 나머지는 그 안에 한 번씩만 들어갈 수 있습니다. 그러면 남은 숫자가 꼭 쓰이므로 그 자리를 모두 보는 칸에서 지웁니다."
  bug:
    name: "BUG"
    idea: "모든 빈칸의 후보가 둘이고 각 후보의 자리가 유닛마다 둘이라면 답이 하나일 수 없습니다. 이런 상태에 가까울 때는 추가 후보 중 하나가 반드시 참입니다."
  four-strong-links:
    name: "강한 링크 넷"
    idea: "어떤 숫자의 선택지가 둘뿐인 유닛 넷을 서로 보는 끝끼리 이으면 체인이 됩니다. 한쪽 끝에는 그 숫자가 들어가므로 양 끝을 모두 보는 칸에서 지웁니다."
  vwxyz-wing:
    name: "VWXYZ-윙"
    idea: "다섯 칸에 후보가 모두 다섯이고, 하나를 뺀 나머지는 그 안에 한 번씩만 들어갈 수 있습니다. 그러면 남은 숫자가 꼭 쓰이므로 그 자리를 모두 보는 칸에서 지웁니다."
  aligned-pair-exclusion:
    name: "정렬된 페어 제외"
    idea: "두 칸을 함께 채우는 방법을 모두 적고, 다른 칸의 후보를 다 없애는 방법은 지웁니다. 남은 방법 어디에도 없는 후보는 지울 수 있습니다."
  aligned-triple-exclusion:
    name: "정렬된 트리플 제외"
    idea: "세 칸을 함께 채우는 방법을 모두 적고, 다른 칸의 후보를 다 없애는 방법은 지웁니다. 남은 방법 어디에도 없는 후보는 지울 수 있습니다."
  x-cycle:
    name: "X-사이클"
    idea: "한 숫자의 강한 링크와 약한 링크가 번갈아 이어져 고리를 이룹니다. 숫자는 한 자리 건너 하나씩 들어가므로 약한 링크의 양 끝을 모두 보는 칸에서 지웁니다."
  y-cycle:
    name: "Y-사이클"
    idea: "후보가 둘인 칸들이 고리를 이루고, 이웃한 칸끼리 숫자 하나를 공유합니다. 둘 중 하나에는 그 숫자가 들어가므로 두 칸을 모두 보는 칸에서 지웁니다."
  x-chain:
    name: "X-체인"
    idea: "어떤 숫자가 한 칸에 있다고, 또는 없다고 가정하고 그 숫자만 유닛에서 유닛으로 따라갑니다. 반대 결론에 이르면 가정이 틀린 것입니다."
  y-chain:
    name: "Y-체인"
    idea: "가정을 하나 세우고 후보가 둘인 칸을 따라갑니다. 칸마다 후보 하나를 잃고 다른 하나로 정해집니다. 반대 결론에 이르면 가정이 틀린 것입니다."
  mixed-cycle:
    name: "혼합 사이클"
    idea: "후보가 둘인 칸과 어떤 숫자의 자리가 둘인 유닛을 지나는 고리입니다. 약한 링크마다 한쪽 끝은 참이므로 양 끝과 모두 충돌하는 후보는 지울 수 있습니다."
  mixed-chain:
    name: "혼합 체인"
    idea: "가정을 하나 세우고 후보가 둘인 칸과 어떤 숫자의 자리가 둘인 유닛을 따라갑니다. 반대 결론에 이르면 가정이 틀린 것입니다."
  nishio:
    name: "니시오"
    idea: "어떤 숫자가 한 칸에 있다고 가정하고 그 숫자에 대해서만 결과를 모두 따져 봅니다. 그 숫자를 놓을 수 없는 유닛이 생기면 가정이 틀린 것입니다."
  cell-forcing-chains:
    name: "셀 포싱 체인"
    idea: "한 칸의 후보마다 체인을 따라갑니다. 그중 하나는 맞으므로 모든 체인에 공통된 결론은 참입니다."
  region-forcing-chains:
    name: "유닛 포싱 체인"
    idea: "한 유닛에서 어떤 숫자의 자리마다 체인을 따라갑니다. 그중 하나는 맞으므로 모든 체인에 공통된 결론은 참입니다."
  dynamic-forcing-chains:
    name: "다이내믹 포싱 체인"
    idea: "가정을 따라가며 지워지는 후보를 모두 기록해, 앞선 여러 결론을 바탕으로 새 결론을 얻습니다. 모순이 나오면 가정이 틀린 것이고, 모든 경우에 나오는 결론은 참입니다."
  trial:
    name: "시행착오"
    idea: "어떤 패턴도 통하지 않으면 후보 하나를 연필로 적고 계속 풉니다. 막히면 돌아가서 다른 후보를 넣습니다."

cover:
  with_solutions: 전 문제 정답 수록
  large_print: 큰글자 판
  puzzles: 문제
  inside: 이 책의 구성
  blurb:
    opening: 연필을 들어 보세요. 답이 하나뿐인 **스도쿠 {count}문제**를 담았습니다.
    graded: 푸는 데 실제로 필요한 추론을 기준으로 난이도를 매겼습니다.
    solutions: 막히거나 답을 확인하고 싶다면 책 뒤쪽의 정답을 보세요.

terminal:
  placed: "들어갈 숫자"
  reduced: "후보가 지워지는 칸"
  evidence: "근거"
  go_on: "이 단계에서는 아직 칸을 채우지 않습니다. 다음 단계는 {flag} 옵션으로 볼 수 있습니다."
  solved: "이미 다 푼 문제입니다."
  candidates: "후보 {count}개"

player:
  puzzle: "문제 {number}"
  mistakes: 실수
  time: 시간
  undo: 되돌리기
  erase: 지우기
  notes: 메모
  hint: 힌트
  solve: 정답 보기
  solve_question: "정답을 모두 볼까요? 게임이 끝납니다."
  solve_yes: 정답 공개
  solve_no: 계속 풀기
  solved: "{time} 만에 풀었습니다. 잘했어요!"
  revealed: 정답은 이렇습니다.
  answer: "{row}행 {column}열의 답: {symbol}"
  groundwork: 여기까지의 풀이 과정
  new_game: 새 게임
  restart: 처음부터
  restart_question: "입력한 내용을 지우고 처음부터 풀까요?"
  previous: 이전 문제
  next: 다음 문제
  number: 문제 번호 또는 코드
  go: 이동
  not_found: "이 책에는 {name} 문제가 없습니다."
  none_left: 이 난이도에는 남은 문제가 더 없습니다.
  games: 내 게임
  finished: 완료
  unsaved: 이 브라우저에는 게임을 저장할 수 없어 페이지를 닫으면 사라집니다.
  no_storage: "이 브라우저의 저장 공간이 차단되었거나 가득 찼습니다. 위의 다른 페이지로 이동하는 경우를 포함해 이 페이지를 떠나면 작업한 내용이 사라집니다."
  zoom: 칸 확대
  keys: "방향키로 이동합니다. 스페이스바는 메모 전환, ? 키는 힌트, Ctrl+Z는 되돌리기입니다."
  grid: 스도쿠 판
  keypad: 입력판
  odd: 홀수
  even: 짝수
  consecutive: "{cells}의 차이는 1"
  double: "{cells} 중 하나가 다른 하나의 두 배"
  cell: "{row}행 {column}열"
  less: "{last}보다 작은 칸은 {first}"
  thermo: "{cells} 순서로 커지는 온도계"
  cage: "합이 {sum}인 케이지"
  sum: "합이 {target}인 케이지"
  difference: "차가 {target}인 케이지"
  product: "곱이 {target}인 케이지"
  quotient: "몫이 {target}인 케이지"
  empty: 빈칸
  given: 주어진 값
  wrong: 오답
  broken: 규칙 위반
  in_word: "낱말 칸"
  level: 난이도
  variant: 종류
  size: 크기
  boxes: 박스
  language: 언어
  working: 처리 중…
  cancel: 취소
  retry: 다시 시도
  delete: 삭제
  delete_question: "이 게임을 완전히 삭제할까요?"
  box_shape:
    wide: 가로형
    tall: 세로형
  page:
    design: 만들기
    play: 풀기
    helper: 도우미
    about: 정보

helper:
  puzzle: 내 문제
  counts: 칸별 후보 수
  legend: 칸을 가리키면 후보가 보입니다.
  possible: "후보: {list}"
  impossible: 들어갈 숫자가 없습니다
  start: 문제를 입력하거나 붙여 넣거나 새 문제를 받으세요.
  next_step: 다음 단계
  hints_only: 힌트만
  new_puzzle: 새 문제
  clear_all: 모두 지우기
  paste: 또는 문제 붙여 넣기 (형식 무관)
  read: 이 내용 사용
  done: 문제가 풀렸습니다.
  blank: 빈칸
  keys: 입력하면 다음 칸으로 넘어갑니다. 스페이스바나 0은 빈칸, 백스페이스는 뒤로 가기입니다.
  change_question: "이 종류에서는 입력한 숫자를 모두 유지할 수 없습니다. 그래도 바꿀까요?"
  change: 바꾸기
  status:
    unique: 이 문제의 답은 하나뿐입니다.
    multiple: "답이 둘 이상입니다. 빠진 숫자가 있나요?"
    none: 답이 없습니다. 숫자를 확인하세요.
    clash: 표시된 숫자가 서로 겹칩니다.
    broken: 빨간 테두리 안의 숫자가 규칙에 어긋납니다.
    unknown: 답이 하나인지 아직 알 수 없습니다.
  differences: 두 답은 표시된 칸에서 서로 다릅니다.
  suspects: 표시된 숫자 중 하나가 잘못 입력되었을 수 있습니다.
  no_suspect: 숫자 하나만의 문제가 아닙니다. 여러 곳이 틀렸거나 행이 밀렸는지, 종류가 맞는지 확인하세요.
  mends: 다음 중 하나를 고치면 답이 하나가 됩니다.
  mend: "{cell}: {wrong} 대신 {right}"
  fits:
    wide: 이 숫자들은 가로형 박스에 맞습니다.
    tall: 이 숫자들은 세로형 박스에 맞습니다.
  turn:
    wide: 가로형 박스 사용
    tall: 세로형 박스 사용
  suspect: 잘못 입력되었을 수 있음
  differs: 답이 서로 다른 칸
