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

book:
  sized: "{variant} {size}×{size}"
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
  notes: 메모
  log: {title: 풀이 기록, number: 번호, date: 날짜, time: 시간}

caption:
  puzzle: "문제 {number}"
  answer: "정답 {page}쪽"
  answer_short: "정답 {page}쪽"
  key: "정답지 {page}쪽"
  key_short: "정답지 {page}쪽"
  back: "문제 {page}쪽"
  back_short: "{page}쪽"
  clues: "단서 {count}개"
  time: "목표 {count}분"
  joint: " · "

opener:
  part: "제{number}부"
  needs:
    naked-singles: "들어갈 숫자가 하나뿐인 칸이 언제나 있습니다. 그 칸을 채우면 다음 칸이 보입니다."
    scanning: "잘 살펴보기만 하면 됩니다. 숫자를 하나 골라 그 숫자가 들어갈 수 있는 유일한 자리를 찾으세요."
    singles: "들어갈 자리가 하나뿐인 숫자나 들어갈 숫자가 하나뿐인 칸을 찾으면 끝까지 풀립니다."
    sums: "합에서 시작하세요. 케이지를 채울 수 있는 숫자 조합을 따져 보고 하나씩 넣습니다."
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
