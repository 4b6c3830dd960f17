terminal:
  placed: "들어갈 숫자"
  reduced: "후보가 지워지는 칸"
  evidence: "근거"
  go_on: "이 단계에서는 아직 칸을 채우지 않습니다. 다음 단계는 {flag} 옵션으로 볼 수 있습니다."
  solved: "이미 다 푼 퍼즐입니다."
  candidates: "후보 {count}개"
