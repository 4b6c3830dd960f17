player:
  puzzle: "جدول {number}"
  mistakes: اشتباه
  time: زمان
  undo: واگرد
  erase: پاک‌کن
  notes: یادداشت
  hint: راهنمایی
  solve: حل
  solve_question: همهٔ پاسخ نشان داده شود؟ بازی تمام می‌شود.
  solve_yes: نمایش پاسخ
  solve_no: ادامهٔ بازی
  solved: "در {time} حل شد. آفرین!"
  revealed: این پاسخ جدول است.
  answer: "پاسخ سطر {row}، ستون {column}: {symbol}"
  groundwork: گام‌های پیش از آن
  new_game: بازی تازه
  restart: از نو
  restart_question: این جدول پاک و از نو آغاز شود؟
  previous: جدول قبلی
  next: جدول بعدی
  number: شماره یا کد جدول
  not_found: "جدول {name} در این کتاب نیست."
  zoom: خانه‌های بزرگ‌تر
  keys: با کلیدهای جهت حرکت کنید. فاصله برای یادداشت، ؟ برای راهنمایی و Ctrl+Z برای واگرد است.
  grid: جدول سودوکو
  keypad: صفحه‌کلید
  cell: "سطر {row}، ستون {column}"
  cage: "قفس با مجموع {sum}"
  empty: خالی
  given: داده‌شده
  wrong: نادرست
  level: سطح
  variant: نوع
  size: اندازه
  boxes: بلوک‌ها
  language: زبان
  working: در حال انجام…
  cancel: لغو
  box_shape:
    wide: افقی
    tall: عمودی
  page:
    design: طراحی
    play: بازی
    helper: دستیار

helper:
  puzzle: جدول شما
  counts: شمار نامزدهای هر خانه
  legend: برای دیدن نامزدها روی یک خانه بروید.
  possible: "نامزدها: {list}"
  impossible: هیچ عددی اینجا نمی‌نشیند
  start: جدولی را وارد کنید، بچسبانید یا جدول تازه‌ای بگیرید.
  next_step: گام بعدی
  hints_only: فقط راهنمایی
  new_puzzle: جدول تازه
  clear_all: پاک کردن همه
  paste: یا جدولی را با هر قالبی بچسبانید
  read: استفاده از این متن
  done: جدول حل شد.
  status:
    unique: این جدول درست یک پاسخ دارد.
    multiple: این جدول بیش از یک پاسخ دارد. عددی جا نیفتاده است؟
    none: این جدول پاسخی ندارد. عددها را بررسی کنید.
    clash: عددهای نشان‌دار با هم تداخل دارند.
    unknown: هنوز معلوم نیست این جدول یک پاسخ دارد یا نه.
