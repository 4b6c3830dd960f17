terminal:
  placed: "들어갈 숫자"
  reduced: "후보가 지워지는 칸"
  evidence: "근거"
  solved: "이미 다 푼 퍼즐입니다."
  candidates: "후보 {count}개"
