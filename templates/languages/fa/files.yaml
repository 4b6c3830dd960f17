terminal:
  placed: "اینجا قرار می‌گیرد"
  reduced: "یک گزینه‌اش حذف می‌شود"
  evidence: "دلیل"
  solved: "این جدول پیش‌تر حل شده است."
  candidates: "{count} گزینه"
