cover:
  with_solutions: 전 문제 정답 수록
  puzzles: 문제
  inside: 이 책의 구성
  blurb:
    opening: 연필을 들어 보세요. 답이 하나뿐인 **스도쿠 {count}문제**를 담았습니다.
    graded: 푸는 데 실제로 필요한 추론을 기준으로 난이도를 매겼습니다.
    solutions: 막히거나 답을 확인하고 싶다면 책 뒤쪽의 정답을 보세요.
