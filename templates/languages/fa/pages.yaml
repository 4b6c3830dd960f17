language:
  code: fa
  direction: rtl
  digits: "۰۱۲۳۴۵۶۷۸۹"
  decimal: "٫"
  plural:
    one: n = 0, 1

level:
  beginner: مبتدی
  easy: آسان
  medium: متوسط
  hard: سخت
  expert: حرفه‌ای
  extreme: بسیار سخت

variant:
  classic: سودوکو
  x: سودوکوی قطری
  windoku: ویندوکو
  jigsaw: سودوکوی نامنظم
  killer: سودوکوی کیلر
  samurai: سودوکوی سامورایی

book:
  sized: "{variant} {size}×{size}"
  title:
    beginner: "{kind} برای مبتدی‌ها"
    easy: "{kind}، سطح آسان"
    medium: "{kind}، سطح متوسط"
    hard: "{kind}، سطح سخت"
    expert: "{kind} برای حرفه‌ای‌ها"
    extreme: "{kind}، سطح بسیار سخت"
  mixed_title: مجموعهٔ سودوکو
  puzzles: "{count} جدول"
  puzzles_with_solutions: "{count} جدول همراه با پاسخ"
  section: "{kind}: {level}"
  level_range: "{low} تا {high}"
  range: "{first} تا {last}"
  contents: فهرست
  numbered: "جدول {numbers}"
  solutions: پاسخ‌ها
  solutions_of: "{title}: پاسخ‌ها"
  owner: صاحب این کتاب
  copyright: "© {author}"
  isbn: "شابک: \u202A{isbn}\u202C"
  promise: هر جدول این کتاب فقط یک پاسخ دارد.
  made_with: ساخته‌شده با gridpress.
  blank_grids: جدول‌های خالی
  notes: یادداشت‌ها
  log: {title: کارنامهٔ حل, number: شماره, date: تاریخ, time: زمان}

caption:
  puzzle: "جدول {number}"
  answer: "پاسخ در صفحهٔ {page}"
  answer_short: "پاسخ: ص {page}"
  key: "پاسخ‌نامه، صفحهٔ {page}"
  key_short: "پاسخ‌نامه: ص {page}"
  back: "جدول در صفحهٔ {page}"
  back_short: "ص {page}"
  clues: "{count} عدد راهنما"
  time: "حدود {count} دقیقه"
  joint: " – "

opener:
  part: "بخش {number}"
  needs:
    naked-singles: "همیشه خانه‌ای هست که فقط یک عدد در آن جا می‌گیرد. آن را پر کنید تا خانهٔ بعدی پیدا شود."
    scanning: "خوب نگاه کردن کافی است. عددی را انتخاب کنید و تنها جایی را که برایش مانده بیابید."
    singles: "هر گام یک عدد به دست می‌دهد: یا عددی که فقط یک جا دارد، یا خانه‌ای که فقط یک عدد می‌پذیرد."
    sums: "از مجموع‌ها شروع کنید. ببینید چه عددهایی می‌توانند یک قفس را پر کنند و آن‌ها را یکی‌یکی بنویسید."
    look-ahead: "بیشتر وقت‌ها عددها را یکی‌یکی می‌نویسید، اما گاهی باید یک گام جلوتر را ببینید."
    locked-candidates: "یادداشت‌برداری به کار می‌آید. عددهایی را بیابید که به چند خانه محدودند و آن‌ها را از جاهای دیگر خط بزنید."
    subsets: "یادداشت بردارید. به جفت‌ها و سه‌تایی‌هایی نیاز دارید که خانه‌هایشان را بر عددهای دیگر می‌بندند."
    patterns: "همهٔ گزینه‌ها را یادداشت کنید. سخت‌ترین گام‌ها الگوهایی هستند که در سراسر جدول گسترده‌اند."
    chains: "همهٔ گزینه‌ها را یادداشت کنید و شتاب نکنید. سخت‌ترین گام‌ها زنجیره‌هایی از «اگر این، پس آن» هستند."
    beyond: "برخی از این جدول‌ها چنان سخت‌اند که شاید ناچار شوید عددی را امتحان کنید."
  no_guessing: هرگز نیازی به حدس زدن نیست.
  by_clues: این سطح بر پایهٔ شمار عددهای راهنما تعیین شده است.
  mixed: سطح جدول‌ها در اینجا یکسان نیست. سخت‌ترین‌ها چنین‌اند.
  practises: "روش برای تمرین: {technique}."
  hardest: "سخت‌ترین گام‌ها: {techniques}."
  comma: "، "
  puzzles: جدول
  clues: عدد راهنما
  minutes: دقیقه
