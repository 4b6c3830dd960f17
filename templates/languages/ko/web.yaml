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
  not_found: "이 책에는 {name} 문제가 없습니다."
  zoom: 칸 확대
  keys: "방향키로 이동합니다. 스페이스바는 메모 전환, ? 키는 힌트, Ctrl+Z는 되돌리기입니다."
  grid: 스도쿠 판
  keypad: 입력판
  cell: "{row}행 {column}열"
  cage: "합이 {sum}인 케이지"
  empty: 빈칸
  given: 주어진 값
  wrong: 오답
  level: 난이도
  variant: 종류
  size: 크기
  boxes: 박스
  language: 언어
  working: 처리 중…
  cancel: 취소
  box_shape:
    wide: 가로형
    tall: 세로형
  page:
    design: 만들기
    play: 풀기
    helper: 도우미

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
  status:
    unique: 이 문제의 답은 하나뿐입니다.
    multiple: "답이 둘 이상입니다. 빠진 숫자가 있나요?"
    none: 답이 없습니다. 숫자를 확인하세요.
    clash: 표시된 숫자가 서로 겹칩니다.
    unknown: 답이 하나인지 아직 알 수 없습니다.
