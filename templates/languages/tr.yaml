# A model-written translation of en.yaml, whose comments explain each text.
#
# No placeholder takes a suffix, since vowel harmony would depend on its value. A noun after it carries
# the suffix ("{cell} hücresine"), or a postposition does the work ("{digit} için").

language:
  code: tr
  direction: ltr
  digits: "0123456789"
  decimal: ","
  plural:
    one: n = 1

level:
  beginner: Başlangıç
  easy: Kolay
  medium: Orta
  hard: Zor
  expert: Uzman
  extreme: Ekstrem

variant:
  classic: Sudoku
  x: Köşegen Sudoku
  windoku: Pencereli Sudoku
  jigsaw: Bölgesel Sudoku
  killer: Killer Sudoku
  samurai: Samuray Sudoku
  calcudoku: Calcudoku
  futoshiki: Futoşiki
  greater-than: Büyük-Küçük Sudoku
  odd-even: Tek-Çift Sudoku
  consecutive: Ardışık Sudoku
  kropki: Kropki Sudoku
  thermo: Termo Sudoku
  anti-knight: At Hamlesiz Sudoku
  killer+x: Köşegen Killer Sudoku
  killer+jigsaw: Bölgesel Killer Sudoku
  jigsaw+x: Bölgesel Köşegen Sudoku
  thermo+anti-knight: At Hamlesiz Termo Sudoku

book:
  volume: "Cilt {number}"
  sized: "{size}×{size} {variant}"
  combined: "{first} + {second}"
  title:
    beginner: "Yeni Başlayanlar İçin {kind}"
    easy: "Kolay {kind}"
    medium: "Orta Seviye {kind}"
    hard: "Zor {kind}"
    expert: "Uzmanlar İçin {kind}"
    extreme: "Ekstrem {kind}"
  mixed_title: Sudoku Seçkisi
  puzzles: {one: "{count} bulmaca", other: "{count} bulmaca"}
  puzzles_with_solutions: {one: "Çözümüyle birlikte {count} bulmaca", other: "Çözümleriyle birlikte {count} bulmaca"}
  section: "{kind}: {level}"
  level_range: "{low} – {high}"
  range: "{first}–{last}"
  contents: İçindekiler
  numbered: {one: "Bulmaca {numbers}", other: "Bulmaca {numbers}"}
  solutions: Çözümler
  solutions_of: "{title}: Çözümler"
  owner: Bu kitabın sahibi
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Bu kitaptaki her bulmacanın tek bir çözümü vardır.
  made_with: gridpress ile hazırlanmıştır.
  blank_grids: Boş tablolar
  inside: İçinde neler var?
  notes: Notlar
  log: {title: Çözüm günlüğü, number: "No", date: Tarih, time: Süre}

caption:
  puzzle: "Bulmaca {number}"
  answer: "Çözümü {page}. sayfada"
  answer_short: "Çözüm s. {page}"
  key: "Cevap anahtarı, sayfa {page}"
  key_short: "Cevap s. {page}"
  next_page: "Çözümü sonraki sayfada"
  next_page_short: "Sonraki sayfada"
  next_time: "Çözümü gelecek sefere"
  solution_of: "Çözüm {number}"
  solution_of_date: "{date} çözümü"
  back: "Bulmaca {page}. sayfada"
  back_short: "s. {page}"
  clues: {one: "{count} dolu hücre", other: "{count} dolu hücre"}
  time: {one: "Hedef {count} dk.", other: "Hedef {count} dk."}
  joint: " · "

date:
  full: "{day} {month} {year} {weekday}"
  weekday: "{day} {month} {weekday}"
  day: "{day} {month}"
  month: "{month} {year}"
  year: "{year}"
  short: "{day} {month}"
  short_with_year: "{day} {month} {year}"
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: Ocak, 2: Şubat, 3: Mart, 4: Nisan, 5: Mayıs, 6: Haziran,
    7: Temmuz, 8: Ağustos, 9: Eylül, 10: Ekim, 11: Kasım, 12: Aralık}
  short_months: {1: Oca, 2: Şub, 3: Mar, 4: Nis, 5: May, 6: Haz,
    7: Tem, 8: Ağu, 9: Eyl, 10: Eki, 11: Kas, 12: Ara}
  weekdays: {1: Pazartesi, 2: Salı, 3: Çarşamba, 4: Perşembe, 5: Cuma, 6: Cumartesi, 7: Pazar}
  short_weekdays: {1: Pzt, 2: Sal, 3: Çar, 4: Per, 5: Cum, 6: Cmt, 7: Paz}

buttons:
  index: "Dizin"
  puzzle: "Bulmaca"
  hint: "İpucu"
  solution: "Çözüm"

opener:
  part: "{number}. Bölüm"
  needs:
    naked-singles: Her zaman tek bir rakamın uyduğu bir hücre vardır. Onu doldurunca sıradaki ortaya çıkar.
    scanning: Tabloyu taramak yeter. Bir rakam seçin ve gelebileceği tek yeri arayın.
    singles: Her adımda ya tek yeri kalmış bir rakam ya da tek rakamı kalmış bir hücre bulursunuz.
    marks: "Bir rakamın yanındaki işaretten başlayın ve işaretleri hücreden hücreye izleyin. İşaret olmaması da bir ipucudur."
    parity: "Rakamları birer birer yerleştirin. Tek rakamlarda gri kareleri, çift rakamlarda gri daireleri atlayın."
    less: "İşaretlerden başlayın. En küçük ve en büyük rakamın yerini arayın, en uzun zincirleri izleyin."
    thermo: "En uzun termometrelerden başlayın. Küçük rakamlar hazneye, büyük rakamlar uca yakın olur."
    sums: Toplamlardan başlayın. Bir kafesi hangi rakamların oluşturabileceğini bulun ve onları birer birer yerleştirin.
    targets: "Seçeneği az olan kafeslerden başlayın. Her birine neler gelebileceğini not edin ve rakamları birer birer yerleştirin."
    look-ahead: Çoğunlukla rakamları birer birer yerleştirirsiniz ama ara sıra bir adım sonrasını düşünmeniz gerekir.
    locked-candidates: >-
      Not almak artık işe yarıyor. Birkaç hücreye sıkışmış rakamları arayın ve onları başka yerlerden eleyin.
    subsets: Not alın. Hücrelerini sahiplenip başka rakama yer bırakmayan ikililere ve üçlülere ihtiyacınız olacak.
    patterns: >-
      Bütün adayları not edin. En zor adımlar, kanatlar ve balıklar gibi tabloya yayılan kalıplardır.
    chains: Bütün adayları not edin ve acele etmeyin. En zor adımlar “bu böyleyse şu da şöyledir” zincirleridir.
    beyond: Bu bulmacaların bazıları öyle zor ki bir rakamı deneyip sonunun nereye vardığına bakmanız gerekebilir.
  no_guessing: Tahmin etmeniz hiç gerekmez.
  by_clues: Bu seviye, dolu hücre sayısına göre belirlenmiştir.
  mixed: Bu bölümde seviyeler karışıktır. En zor bulmacalar için gerekenler şunlardır.
  practises: "Çalışılacak teknik: {technique}."
  hardest: "En zor adımlar: {techniques}."
  comma: ", "
  puzzles: {one: Bulmaca, other: Bulmaca}
  clues: Dolu hücre
  minutes: {one: Dakika, other: Dakika}

phrase:
  # "Satır" and "sütun" share their first letter.
  cell: "Sa{row}Sü{column}"
  named: "“{name}”"
  comma: "{first}, {last}"
  and: "{first} ve {last}"
  or: "{first} veya {last}"
  notation: "Hücreler satır (Sa) ve sütun (Sü) numarasıyla anılır: {cell}, 2.\u00a0satırın 3.\u00a0sütunundaki hücredir."
  box_numbers: "Bloklar üstten başlayarak soldan sağa numaralanır."

# In the locative, which stands for "in". A no-break space keeps an ordinal's dot from ending a line.
house:
  row: "{number}.\u00a0satırda"
  column: "{number}.\u00a0sütunda"
  box: "{number}.\u00a0blokta"
  window: "{number}.\u00a0pencerede"
  region: "{cell} hücresinin bölgesinde"
  cage: "{cell} hücresinin kafesinde"
  falling_diagonal: "inen köşegende"
  rising_diagonal: "çıkan köşegende"
  box_at: "{cell} hücresinin bloğunda"
  row_part: "{number}.\u00a0satırda (sütun {first}–{last})"
  column_part: "{number}.\u00a0sütunda (satır {first}–{last})"

symbol:
  circle: daire
  triangle: üçgen
  square: kare
  star: yıldız
  heart: kalp
  moon: ay
  cross: artı
  diamond: karo
  spiral: sarmal
  arrow: ok
  lightning: şimşek
  cloud: bulut
  cat: kedi
  fish: balık
  house: ev
  flower: çiçek
  apple: elma
  car: araba
  tree: ağaç
  sun: güneş
  boat: yelkenli
  butterfly: kelebek
  umbrella: şemsiye
  snail: salyangoz
  elephant: fil
  duck: ördek
  rabbit: tavşan
  turtle: kaplumbağa
  giraffe: zürafa
  owl: baykuş
  dog: köpek
  crab: yengeç
  snake: yılan
  banana: muz
  ice-cream: dondurma
  cherries: kiraz
  cheese: peynir
  carrot: havuç
  egg: yumurta
  grapes: üzüm
  bread: ekmek
  cupcake: kek
  bus: otobüs
  plane: uçak
  bicycle: bisiklet
  ship: gemi
  rocket: roket
  train: tren
  helicopter: helikopter
  tractor: traktör
  balloon: balon
  numbered: "resim {number}"

rules:
  title: "Nasıl oynanır?"
  goal: "Bazı hücreler dolu verilmiştir. Diğerlerini şu kuralların hepsine uyacak biçimde doldurun."
  goal_bare: "Hücreleri şu kuralların hepsine uyacak biçimde doldurun."
  house: "Çözümde {each}, {house} tam bir kez yer alır."
  cages: "Kesik çizgili bir kafesteki rakamların hepsi farklıdır ve toplamları, kafesin köşesindeki küçük sayıyı verir."
  grids: "Beş tablo iç içe geçer. Kurallar her birinde geçerlidir; iki tablonun ortak bloğu ikisine de aittir."
  promise: "Her bulmacanın tek bir çözümü vardır."
  brief: "Tabloyu öyle doldurun ki {houses} {each} tam bir kez yer alsın."
  brief_cages: "Tabloyu öyle doldurun ki {houses} {each} tam bir kez yer alsın. Kesik çizgili her kafesteki rakamlar farklı olmalı, toplamları da köşedeki küçük sayıyı vermelidir."
  targets: "Kalın çizgili her kafesteki rakamlar, köşedeki sayıyı verir. İşlemi işaret gösterir: {signs}. İşaretsiz bir sayı, o hücrenin rakamıdır. Bir rakam aynı kafeste tekrar edebilir ama aynı satırda veya sütunda edemez."
  brief_targets: "Tabloyu öyle doldurun ki {houses} {each} tam bir kez yer alsın. Kalın çizgili her kafesteki rakamlar, gösterilen işlemle köşedeki sayıyı vermelidir: {signs}. İşaretsiz bir sayı, o hücrenin rakamıdır. Bir rakam aynı kafeste tekrar edebilir ama aynı satırda veya sütunda edemez."
  sign:
    sum: "toplamak için +"
    difference: "büyükten küçüğü çıkarmak için −"
    product: "çarpmak için ×"
    quotient: "büyüğü küçüğe bölmek için ÷"
  brief_grids: "İç içe geçen beş tabloyu öyle doldurun ki bu tablolardaki {houses} {each} tam bir kez yer alsın."
  word: "Tablosunun altında harfler olan bulmacalar o harflerle doldurulur. Sonunda çerçeveli hücrelerde bir kelime ortaya çıkar."
  brief_word: "Çerçeveli hücrelerde bir kelime ortaya çıkar."
  odd: "Gri daireli hücrelere tek rakamlar gelir."
  even: "Gri kareli hücrelere çift rakamlar gelir. İşaretsiz hücrelere ikisi de gelebilir."
  bar: "Aralarında çubuk olan iki rakam ardışıktır: 3 ve 4 gibi."
  no_bar: "Bütün çubuklar gösterilmiştir: aralarında çubuk olmayan komşu rakamlar ardışık olamaz."
  white_dot: "Aralarında beyaz nokta olan iki rakam ardışıktır: 4 ve 5 gibi."
  black_dot: "Aralarında siyah nokta olan rakamlardan biri diğerinin iki katıdır: 3 ve 6 gibi. 1 ile 2 arasındaki nokta beyaz da siyah da olabilir."
  no_dot: "Bütün noktalar gösterilmiştir: aralarında nokta olmayan komşu rakamlar ardışık olamaz, biri diğerinin iki katı da olamaz."
  apart_1_2: "Satrançtaki atın bir hamlesi (iki adım düz, bir adım yana) kadar uzak olan hücrelere aynı rakam gelemez."
  less: "İki hücre arasındaki işaretin sivri ucu küçük rakama, açık tarafı büyük rakama bakar."
  thermo: "Gri bir termometrede rakamlar yuvarlak hazneden uca doğru büyür; ardışık olmaları gerekmez."
  brief_less: "Tabloyu öyle doldurun ki {houses} {each} tam bir kez yer alsın ve her işaretin sivri ucu küçük rakama baksın."
  brief_thermo: "Tabloyu öyle doldurun ki {houses} {each} tam bir kez yer alsın ve rakamlar her termometrede hazneden uca doğru büyüsün."
  at_sections: "Bir bölümün kendine özgü kuralları varsa bunlar o bölümün ilk sayfasında yazar."
  no_boxes: "Blokları olmayan tablolarda yalnızca satırlara ve sütunlara bakılır."
  first_move: "İlk hamle"
  first_scan: "Vurgulanan hücrelerde {digit} için yer arayın. Çarpılı hücrelerden hangisine gelse bir kural bozulur."
  first_place: "Öyleyse geriye kalan hücreye {digit} gelir."
  each:
    digit: "{first}–{last} arasındaki her rakam"
    number: "{first}–{last} arasındaki her sayı"
    listed: "{symbols} simgelerinin her biri"
    word: "her kelime"
    symbol: "her simge"
    shape: "her şekil"
    picture: "her resim"
    letter: "her harf"
  every:
    row: "her satırda"
    column: "her sütunda"
    box: "{rows}×{columns} boyutundaki her blokta"
    region: "kalın çizgili her bölgede"
    diagonal: "işaretli her köşegende"
    window: "işaretli her pencerede"

step:
  place: "Öyleyse {cell} hücresine {digit} gelir."
  remove: "Öyleyse {removals} elenir."
  removal: "{cells} için {digits}"
  then: "{first}; {last}"
  direct: "Böylece {removals} elenince {house} bulunması gereken {digit} için tek bir yer kalır."
  last_cell: "Burada, {houses} tek bir boş hücre kalmış ve yalnızca {digit} eksik."
  scan: "Önce {digit} için {houses} yer arayın. Aynısı {blockers} içinde zaten var; bu da biri dışında bütün boş hücreleri kapatıyor."
  hidden_single: "Artık {digit} için {houses} tek bir yer var."
  naked_single: "{cell} hücresinde {digit} dışındaki bütün seçenekler elenmiş."
  locked: "Burada {digit} için {houses} yalnızca {cells} hücreleri açık. Bunlar aynı zamanda {cover} bulunduğundan {digit} orada başka hiçbir hücreye gelemez."
  naked_subset: "Burada {houses} bulunan {cells} hücrelerine yalnızca {digits} gelebilir. Hepsini bu hücreler kullanır, diğerlerine hiçbiri kalmaz."
  hidden_subset: "Burada {digits} için {houses} yalnızca {cells} hücreleri açık. Bu yüzden o hücrelerde başka bir şeye yer kalmaz."
  fish: "Burada {digit} için {houses} açık kalan yerlerin hepsi {covers} bulunuyor. Hangileri doğru olursa olsun bunların her birine bir tane düşer, oradaki diğer hücrelere kalmaz."
  ends: "Bu zincirin uçlarından biri {digit} olmak zorunda; o hâlde iki ucu birden gören hiçbir hücre aynısını alamaz."
  hinge: "Eksen olan {cell} hücresine {any_digit} gelir."
  wing: "Eksene {choice} gelirse {cell} hücresine {digit} gelir."
  wing_result: "Her durumda {any_cell} hücresine {digit} gelir; o hâlde bunların hepsini gören hiçbir hücre aynısını alamaz."
  large_wing: "{all} hücrelerinin paylaşabileceği yalnızca {digits} var, fazlası yok. Bunlardan birini bu hücrelerin hepsinden eleyecek bir dış aday doğru olamaz."
  rectangle: "{cells} hücrelerinde yalnızca {digits} olsaydı bu ikisi yer değiştirebilir, bulmacanın da iki çözümü olurdu."
  bug: "{pivots} içindeki fazladan adaylar olmasaydı her boş hücrenin iki adayı olur, her aday da her birimde iki kez geçerdi. Böyle bir durumun asla tek çözümü olmaz."
  escape_1: "Bunu ancak {pivots} içindeki fazladan bir aday önleyebilir."
  escape_2: "Bunu önlemek için {any_pivot} hücresine {extra} gelmeli; o hâlde bunların hepsini gören hiçbir hücre aynısını alamaz."
  escape_3: "Bunu önlemek için {any_pivot} hücresine {extra} gelmeli. Böylece bunlar {houses} tek bir hücre gibi davranır ve {partners} ile bir alt küme oluşturur."
  escape_4: "Bunu önlemek için {pivots} hücrelerinden biri fazladan bir aday alır. Diğerine ise {houses} başka yeri olmayan {extra} gelir."
  aligned_pair: "{pivots} hücrelerini doldurmanın bütün yollarını deneyin. Çakışanları ve {any_cell} için aday bırakmayanları atın. Bazı adaylar kalan yolların hiçbirinde geçmez."
  suppose: "Diyelim ki {assumption}. O zaman sırasıyla: {claims}."
  is: "{cell} hücresinde {digit} var"
  is_not: "{cell} hücresinde {digit} yok"
  is_in: "{any_cell} hücresinde {digit} var"
  is_not_in: "{any_cell} hücresinde {digit} yok"
  also: "Ama aynı varsayımdan şu da çıkar: {claims}."
  contradiction: "Bu bir çelişkidir."
  cycle: "Zincir başladığı yere döner ve ters yönde de işler. İki durumda da her zayıf bağın bir ucu doğrudur."
  cases: "Şu varsayımlardan biri doğru olmak zorunda."
  all_cases: "Her durumda sonuç aynıdır."
  less: "İşaretlere göre {chain}."
  thermo: "Termometreye göre {chain}."
  filled_below: "Demek ki {cell} en az {digit} olur."
  filled_above: "Demek ki {cell} en çok {digit} olur."
  open_below: "{end} en az {start} olduğundan {cell} en az {digit} olur."
  open_above: "{end} en çok {start} olduğundan {cell} en çok {digit} olur."
  look_for: "Önce {digit} için {houses} yer arayın."
  ruled_out: "Bu rakam {cells} için zaten elenmiş."
  closed_below: "Aranan rakam {cells} için fazla küçük, çünkü {chains}."
  closed_above: "Aranan rakam {cells} için fazla büyük, çünkü {chains}."
  shutout_places: "Burada {digit} için {houses} açık kalan yalnızca {cells} var."
  shutout_all: "{cell} hücresine {extra} gelseydi işaretler yüzünden bunların hiçbirine {digit} gelemezdi."
  shutout_some: "{cell} hücresine {extra} gelseydi işaretler yüzünden {pivots} için {digit} elenirdi; aynı rakam {partners} hücresine de gelemezdi."
  shutout_none: "O zaman {digit} için hiç yer kalmazdı."
  fork_below: "İşaretlere göre {cell} hücresi, {cells} hücrelerinden büyüktür. Bunlar {houses} bulunduğu için birbirinden farklıdır; yani en az {digits} olurlar."
  fork_above: "İşaretlere göre {cell} hücresi, {cells} hücrelerinden küçüktür. Bunlar {houses} bulunduğu için birbirinden farklıdır; yani en çok {digits} olurlar."
  cage: "{cage} rakamlar birbirinden farklıdır ve toplamları {sum} eder."
  combination_2: "Bunu sağlayan kombinasyonlarda yalnızca {digits} geçer."
  combination_3: "Bu hücrelerin adaylarına bakılınca geriye yalnızca birkaç kombinasyon kalır."
  combination_4: "Uyan her kombinasyonda {extra} var; o hâlde bu rakamın kafesteki bütün yerlerini gören hiçbir hücre onu alamaz."
  combination_5: "Ayrıca {extra} için {houses} yalnızca bu kafeste yer var; o hâlde kombinasyon bu rakamı içermeli."
  innies: "Rakamların toplamı {houses} tam {total} eder. Bundan, içeride kalan kafesleri ve bilinen diğer rakamları çıkarın."
  outies: "Rakamların toplamı {houses} tam {total} eder. Bunu ve dışarı taşan bilinen rakamları, burayı kaplayan kafeslerin toplamından çıkarın."
  rest_one: "Geriye {cells} için {sum} kalır."
  rest: "Geriye {cells} için toplam {sum} kalır."
  target:
    alone: "{cage} başka hücre yok ve kafesin sayısı {target}."
    sum: "{cage} rakamların toplamı {target} eder."
    difference: "{cage} iki rakamın farkı {target} eder."
    product: "{cage} rakamların çarpımı {target} eder."
    quotient: "{cage} bir rakam diğerinin {target} katıdır."
    ways: "Bu ancak {ways} olabilir."
    fitting_ways: "Hücrelerde kalan adaylarla bu ancak {ways} olabilir."
    many_ways: "Bunu sağlayan yollarda boş hücrelere yalnızca {digits} gelir."
    many_fitting_ways: "{cells} için her adayı deneyin: bazılarında diğer hücreler sonucu tamamlayamaz."
    exact_total: "Rakamların toplamı {houses} tam {total} eder. Oradaki bilinen rakamlarla diğer kafeslerin toplamı ise {known} eder."
    claims: "Kafes nasıl dolarsa dolsun {any_cell} hücresine {digit} gelir; o hâlde bu rakam {houses} başka hiçbir yere gelemez."
    needed: "Ayrıca {digit} için {houses} yalnızca bu kafeste yer var; o hâlde yalnızca onu oraya koyan yollar geçerlidir."
    total: "Rakamların toplamı {houses} tam {total} eder. Bundan, bilinen rakamları ve diğer kafeslerin orada verebileceği toplamları çıkarın."
    rest_one: "Böylece {cells} hücresinin adaylarından geriye {sums} kalır."
    rest: "Böylece {cells} hücrelerinin olası toplamlarından geriye {sums} kalır."
  trial: "Burada hiçbir kalıp işe yaramıyor, bu yüzden bir hücrenin adaylarını deneyin: biri dışında hepsi çıkmaza girer."
  odd: "Gri daire, {cells} hücresine yalnızca tek rakamların gelebileceğini gösterir."
  even: "Gri kare, {cells} hücresine yalnızca çift rakamların gelebileceğini gösterir."
  parity_count: "Böylece {houses} gereken {digits} kullanılmış olur; diğer hücrelere bu türden rakam kalmaz."
  one_left: "Bunlardan geriye yalnızca {digit} kalıyor."
  bar: "{cell} ile {cells} arasındaki çubuk, rakamlarının ardışık olduğunu gösterir."
  white_dot: "{cell} ile {cells} arasındaki beyaz nokta, rakamlarının ardışık olduğunu gösterir."
  black_dot: "{cell} ile {cells} arasındaki siyah nokta, bir rakamın diğerinin iki katı olduğunu gösterir."
  no_bar: "{cell} ile {any_cell} arasında çubuk yok; o hâlde rakamları ardışık olamaz."
  no_dot: "{cell} ile {any_cell} arasında nokta yok; o hâlde rakamları ardışık olamaz, biri diğerinin iki katı da olamaz."
  partner: "{cell} hücresinde {choices} olduğuna göre {cells} hücresine yalnızca {extra} gelebilir."
  any_partner: "Böyle bir ikilide yalnızca {extra} yer alabilir."
  no_partner: "{cell} hücresinde {choices} olduğuna göre {digits} elenir."
  never_partner: "{cell} hücresine {choices} gelebilir; hangisi gelirse gelsin, yanına {any_digit} yazmak ya bu kuralı bozar ya da bir rakamı tekrarlar."
  run: "İşaretler {cells} hücrelerini art arda birbirine bağlıyor."
  run_ways: "Bu hücrelere sırasıyla yalnızca {ways} gelebilir."
  run_fits: "Bu hücreleri, her işarete uyarak ve birbirini gören hücrelerde rakam tekrarlamadan doldurmanın yollarını sıralayın. Bazı adaylar hiçbirinde geçmez."
  run_needs: "Bu hücreler nasıl dolarsa dolsun {digit} kullanılır; o hâlde bu rakamın buradaki bütün yerlerini gören hiçbir hücre onu alamaz."
  cornered: "Burada {digit} için {houses} yalnızca {any_cell} hücresinde yer var. Demek ki {cell} ya bu rakamı alır ya da ona komşu olur. Komşu olursa {extra}, aradaki işarete ya da işaret olmamasına uymaz."
  pincer: "Burada {digit} için {houses} yalnızca {any_cell} hücresinde yer var; o hâlde bunların hepsini gören hiçbir hücre aynısını alamaz."
  apart_1_2: "Burada at hamlesi de hesaba katılır."

nudge:
  last_cell: "Acaba {house} ne eksik?"
  digit: "Acaba {digit} için {house} nerede yer var?"
  naked_single: "Tek seçeneği kalan hücreyi {house} arayın."
  candidates: "Adayları {house} karşılaştırın."
  less: "İşaretleri {house} izleyin."
  thermo: "Şimdi {house} bulunan bir termometreyi izleyin."
  start: "Aramaya {house} başlayın."
  cage: "Acaba {house} hangi rakamlar olabilir?"
  house_sum: "Şimdi {house} bulunan kafesleri toplayın."
  factors: "Şimdi {house} yazan sayıyı çarpanlarına ayırın."
  line_total: "Rakamların toplamı {house} kaç etmeli?"
  trial: "Şimdi {house} bir hücrenin adaylarını deneyin."
  parity: "Şimdi {house} bulunan gri hücrelere bakın."
  mark: "Şimdi {house} bulunan bir işareti izleyin."
  no_mark: "İşaret olmaması {house} neyi eler?"

hints:
  title: "İpuçları"
  intro: "Her bulmacanın iki ipucu var: ilki açılış hamlesi, ikincisi en zor hamle için. İpuçları nereye bakacağınızı söyler, bulmayı size bırakır."
  hardest:
    one: "**{technique}**, {count} hücre kala.\n{nudge}"
    other: "**{technique}**, {count} hücre kala.\n{nudge}"
  hardest_first: "**{technique}.** İlk hamle aynı zamanda en zoru."
  first_move: "İlk hamle"
  hardest_move: "En zor hamle"

tutorial:
  title: "Çözüm teknikleri"
  intro: "Bu kitaptaki bulmacaların gerektirdiği teknikler, kolaydan zora doğru sıralanmıştır. Her biri, bu bulmacalardan alınmış bir örnekle gösterilir."
  terms: "**Birim**; satır, sütun, blok ya da her rakamı bir kez içermesi gereken başka bir hücre grubudur. Aynı rakamı alamayan iki hücre birbirini **görür**. Bir hücrenin **adayları**, oraya hâlâ gelebilecek rakamlardır."
  symbols: "Burada rakamlar için söylenen her şey bu kitaptaki simgeler için de geçerlidir."
  diagrams: "Çizimlerdeki küçük rakamlar adaylardır. Bir adım yalnızca bir rakamla ilgiliyse sadece onun adayları gösterilir."
  source: "{number} numaralı bulmacadan"
  source_date: "{date} tarihli bulmacadan"
  key:
    area: "bakılacak yer"
    found: "yazılacak olan"
    source: "önceden yazılmış"
    closed: "onun kapattığı yer"
    pattern: "kalıptaki aday"
    removed: "elenecek aday"
    strong: "güçlü bağ: bu değilse şudur"
    weak: "zayıf bağ: buysa şu değildir"

worksheet:
  name: "Adı Soyadı"
  class: "Sınıfı"
  date: "Tarih"
  key: "Cevap anahtarı"
  sheet: "Kâğıt {number}"
  everyone: "Bütün kâğıtlar"
  week: "{number}. Hafta"
  tiles: "Kesilecek parçalar"
  tiles_for: "{number} numaralı bulmacanın parçaları"
  tiles_for_date: "{date} için parçalar"
  tiles_intro: "Parçaları kesin. Her parçanın yeri boş hücrelerden biridir."

question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}÷{second}"
  intro: "Önce her işlemi yapın ve sonucunu aynı hücrede işlemin altına yazın."

technique:
  last-cell:
    name: "Son hücre"
    idea: "Bir birimde tek bir boş hücre kalmışsa eksik olan rakam o hücreye gelir."
  hidden-single:
    name: "Gizli tekli"
    idea: "Bir rakam ve o rakamın eksik olduğu bir birim seçin. Rakam, yazılı olduğu her yerden gördüğü hücreleri kapatır. Birimde tek bir hücre açık kalırsa rakam oraya gelir."
  direct-pointing:
    name: "Doğrudan işaret etme"
    idea: "Bir rakamın bir bloktaki yerlerinin hepsi aynı satır veya sütundaysa rakam, yazılmış gibi o sıranın geri kalanını kapatır. Böylece başka bir blokta tek bir yeri kalabilir."
  direct-claiming:
    name: "Doğrudan sahiplenme"
    idea: "Bir rakamın bir satır veya sütundaki yerlerinin hepsi aynı bloktaysa rakam o bloğun geri kalanını kapatır. Böylece başka bir sırada tek bir yeri kalabilir."
  direct-hidden-pair:
    name: "Doğrudan gizli ikili"
    idea: "İki rakam bir birimde yalnızca aynı iki hücreye gelebiliyorsa o hücreler dolu sayılır. Böylece üçüncü bir rakamın tek bir yeri kalabilir."
  naked-single:
    name: "Açık tekli"
    idea: "Bir hücre seçin ve gördüğü rakamları birer birer eleyin. Geriye tek bir rakam kalırsa oraya o gelir."
  direct-hidden-triple:
    name: "Doğrudan gizli üçlü"
    idea: "Üç rakam bir birimde yalnızca aynı üç hücreye gelebiliyorsa o hücreler dolu sayılır. Böylece dördüncü bir rakamın tek bir yeri kalabilir."
  cornered-digit:
    name: "Köşeye sıkışan rakam"
    idea: "Bir rakam bir birimde yalnızca bir hücreye ya da onun komşularına gelebiliyorsa o hücre ya bu rakamı alır ya da ona komşu olur. Hücrenin, bu yerlerin hiçbirinde o rakama komşu olamayacak adayları elenir."
  marked-run:
    name: "İşaret dizisi"
    idea: "İşaretlerle art arda bağlanan hücreler yalnızca birkaç yolla doldurulabilir, çünkü bir rakam aynı birimde tekrar edemez. Hiçbir yolda geçmeyen adaylar elenir; hepsinde geçen bir rakam da onun yerlerini gören hücrelerden elenir."
  marked-pair:
    name: "İşaretli ikili"
    idea: "Bir işaretin yanındaki her adayın öbür tarafta bir eşi olmalıdır, yoksa elenir. Kalan bütün ikililerde aynı rakam geçiyorsa bu rakam, iki hücreyi birden gören hücrelerden de elenir."
  missing-mark:
    name: "Olmayan işaret"
    idea: "Bütün işaretler gösterildiğine göre işaretsiz bir komşuya, işaret gerektirecek bir rakam gelemez. Bu, boş bir hücrenin yanında da işe yarar: onun hiçbir adayına uymayan rakamlar elenir."
  partner-digit:
    name: "Eş rakam"
    idea: "Bir işaretin bir yanındaki rakam, öbür yana en çok iki seçenek bırakır. Bunlardan biri zaten elenmişse diğeri yazılır."
  parity-count:
    name: "Tek-çift sayımı"
    idea: "Bir birimdeki boş gri karelerin sayısı eksik çift rakamların sayısına eşitse bu rakamların hepsi karelere, tek rakamlar da diğer hücrelere gelir. Aynısı daireler ve tek rakamlar için de geçerlidir."
  parity-cell:
    name: "Tek veya çift hücre"
    idea: "Gri bir hücreye ya yalnızca tek ya da yalnızca çift rakamlar gelebilir. Diğerlerini ve hücrenin gördüğü rakamları eleyin: çoğu zaman geriye yalnızca biri kalır."
  parity-scan:
    name: "Tek-çift taraması"
    idea: "Bir rakamın birimdeki yerini her zamanki gibi arayın ama öbür tür için işaretlenmiş hücreleri de atlayın: rakam tekse kareleri, çiftse daireleri. Yalnızca bir hücre açık kalırsa rakam oraya gelir."
  sign-squeeze:
    name: "İşaretlerle sıkıştırma"
    idea: "İşaretler bir hücreye tek bir seçenek bırakabilir. 2’den küçük bir hücreye 1 gelir; 2’den büyük ve 4’ten küçük bir hücreye ise 3."
  sign-scan:
    name: "İşaretlerle tarama"
    idea: "Bir rakam seçin ve işaretleri göz önünde tutarak yerini arayın. En küçük rakam bir işaretin açık tarafına, en büyük rakam da sivri ucuna asla gelmez."
  chain-ends:
    name: "Zincirin uçları"
    idea: "Zincirdeki her işaret en az bir fark demektir; bu yüzden büyük uçtan küçük adaylar, küçük uçtan büyük adaylar elenir. Dolu bir hücreden ya da boş bir hücrenin en küçük veya en büyük adayından başlayın."
  sign-fork:
    name: "İşaret çatalı"
    idea: "Aynı birimdeki hücrelerin hepsi farklıdır. Bu yüzden bunların ikisinden büyük olan bir hücre en az 3, üçünden büyük olan en az 4 olur. Aynı mantık ters yönde ve kalan adaylarla da işler."
  sign-shutout:
    name: "İşaretlerle dışlama"
    idea: "Bir hücreye adaylarından birinin geldiğini varsayın ve oradan işaretleri izleyin. Bir rakama bir birimde hiç yer kalmıyorsa o aday yanlıştır."
  thermo-squeeze:
    name: "Termometrede sıkıştırma"
    idea: "Termometre bir hücreye tek bir seçenek bırakabilir. 2’den önce yalnızca 1 gelebilir; 2 ile 4 arasına ise yalnızca 3."
  thermo-scan:
    name: "Termometrelerle tarama"
    idea: "Bir rakam seçin ve termometreleri göz önünde tutarak yerini arayın. Bir termometrede en küçük rakam yalnızca haznede, en büyük rakam yalnızca uçta olabilir."
  thermo-bounds:
    name: "Termometre sınırları"
    idea: "Termometrenin her hücresi öncekinden en az bir fazladır; yani üçüncü hücre en az 3 olur. Hazneden yukarı, uçtan aşağı ya da aradaki herhangi bir rakamdan veya adaydan başlayarak sayın ve sınırların dışında kalanları eleyin."
  cage-combination:
    name: "Kafes kombinasyonu"
    idea: "Bir kafesin toplamını, farklı rakamlardan oluşan yalnızca birkaç grup verir: iki hücrede 4, her zaman 1 ve 3 demektir. Bu grupların hiçbirinde geçmeyen adaylar elenir."
  innies-and-outies:
    name: "İçte kalanlar ve taşanlar"
    idea: "Her birimdeki rakamların toplamı aynıdır. Kafesler bazı birimleri neredeyse tam kaplıyorsa aradaki fark, içeride artan ya da dışarı taşan hücrelerin toplamıdır."
  last-in-cage:
    name: "Kafesin son hücresi"
    idea: "Bir kafeste tek bir boş hücre kalmışsa eksik rakamı kafesin sayısından geriye doğru hesaplayın."
  cage-factors:
    name: "Kafes çarpanları"
    idea: "Kafesin çarpımını, hücre sayısı kadar rakama ayırın: iki hücrede 15, her zaman 3 kere 5 demektir. Bu ayırmaların hiçbirinde geçmeyen adaylar elenir."
  target-combination:
    name: "Kafesi doldurma yolları"
    idea: "Bir kafesin sayısını yalnızca birkaç rakam grubu verir; hücrelerin adaylarına uyanlar daha da azdır. Bunların hiçbirinde geçmeyen adaylar elenir."
  cage-and-line:
    name: "Kafes ve sıra"
    idea: "Bir kafes nasıl dolarsa dolsun bir rakam hep aynı satıra veya sütuna düşüyorsa o sıranın geri kalanından elenir. Bir sırada bir rakamın yeri yalnızca bir kafesin içindeyse de kafes o rakamı oraya koymak zorundadır."
  line-total:
    name: "Sıra toplamı"
    idea: "Her satırın ve sütunun toplamı aynıdır. Diğer kafeslerin bu toplama katabilecekleri, işlemleri ne olursa olsun kalan hücrelerin toplamını sınırlar."
  pointing:
    name: "İşaret etme"
    idea: "Bir rakamın bir bloktaki yerlerinin hepsi aynı satır veya sütundaysa rakam bunlardan birine gelmek zorundadır. O sıranın geri kalanından elenir."
  claiming:
    name: "Sahiplenme"
    idea: "Bir rakamın bir satır veya sütundaki yerlerinin hepsi aynı bloktaysa rakam bunlardan birine gelmek zorundadır. O bloğun geri kalanından elenir."
  pincer:
    name: "Kıskaç"
    idea: "Bir rakamın bir birimdeki birkaç yerinin hepsi, kimi bir sıra boyunca kimi at hamlesiyle, dışarıdaki aynı hücreyi görebilir. Rakam bu yerlerden birine geleceği için o hücreye gelemez."
  naked-pair:
    name: "Açık ikili"
    idea: "Bir birimde iki hücrenin yalnızca aynı iki adayı varsa her biri bunlardan birini alır. Bu rakamlar birimin diğer hücrelerinden elenir."
  x-wing:
    name: "X-Kanat"
    idea: "Bir rakamın iki satırda yalnızca ikişer yeri vardır ve bunlar aynı iki sütundadır. Rakam bu dikdörtgenin çapraz köşelerine gelir, bu yüzden iki sütunun geri kalanından elenir. Satırlarla sütunlar rol değiştirebilir."
  hidden-pair:
    name: "Gizli ikili"
    idea: "İki rakam bir birimde yalnızca aynı iki hücreye gelebiliyorsa o hücreleri doldurur. Bu hücrelerdeki diğer bütün adaylar elenir."
  naked-triple:
    name: "Açık üçlü"
    idea: "Bir birimde üç hücrenin toplam üç farklı adayı varsa üçü de bu hücrelerde kullanılır. Bu rakamlar birimin diğer hücrelerinden elenir."
  swordfish:
    name: "Kılıç balığı"
    idea: "Bir rakamın üç satırdaki yerlerinin hepsi aynı üç sütundadır. Her sütun rakamı bu satırların birinden alır, bu yüzden rakam sütunların geri kalanından elenir. Satırlarla sütunlar rol değiştirebilir."
  hidden-triple:
    name: "Gizli üçlü"
    idea: "Üç rakam bir birimde yalnızca aynı üç hücreye gelebiliyorsa o hücreleri doldurur. Bu hücrelerdeki diğer bütün adaylar elenir."
  skyscraper:
    name: "Gökdelen"
    idea: "Bir rakamın iki paralel sırada yalnızca ikişer yeri vardır ve her sıranın bir ucu ortak bir tabandadır. Rakam tabanda yalnızca bir kez bulunabileceği için iki tepeden birine gelir. İki tepeyi birden gören hücrelerden elenir."
  kite:
    name: "İki ipli uçurtma"
    idea: "Bir rakamın bir satırda ve bir sütunda yalnızca ikişer yeri vardır; her birinin bir ucu aynı bloktadır. Rakam blokta yalnızca bir kez bulunabileceği için uzak uçlardan birine gelir. İki uzak ucu birden gören hücrelerden elenir."
  turbot-fish:
    name: "Kalkan balığı"
    idea: "Bir rakamın iki birimde yalnızca ikişer yeri vardır ve bunların birer ucu birbirini görür. Rakam bu iki uca birden gelemeyeceği için uzak uçlardan birine gelir. İki uzak ucu birden gören hücrelerden elenir."
  empty-rectangle:
    name: "Boş dikdörtgen"
    idea: "Bir rakamın bir birimdeki yerleri, bir bloğun bir satırı ve bir sütunu gibi iki gruba ayrılır: rakam birinde değilse diğerindedir. Bu, rakamın iki yeri olan bir birimle birleşince kısa bir zincir oluşur. Rakam, iki ucu birden gören hücrelerden elenir."
  xy-wing:
    name: "XY-Kanat"
    idea: "İki adaylı bir eksen hücre, ikişer adaylı iki kanadı görür. Eksen hangi rakamı alırsa alsın kanatlardan birine ortak rakamları gelir. Bu rakam, iki kanadı birden gören hücrelerden elenir."
  xyz-wing:
    name: "XYZ-Kanat"
    idea: "Bu, ekseni de kanatların ortak rakamını alabilen bir XY-Kanat kalıbıdır. Rakam üç hücreden birine geleceği için üçünü birden gören hücrelerden elenir."
  unique-rectangle:
    name: "Benzersiz dikdörtgen"
    idea: "İki satıra, iki sütuna ve iki bloğa yayılan dört hücrede yalnızca iki rakam kalamaz: bunlar yer değiştirebilirdi, oysa bulmacanın tek bir çözümü vardır. Buna yol açacak her seçenek yanlıştır."
  unique-loop:
    name: "Benzersiz döngü"
    idea: "Bu, benzersiz dikdörtgenin altı veya daha çok hücreli biçimidir. Hepsinde aynı iki rakam kalsaydı bunlar yer değiştirebilirdi. Buna yol açacak her seçenek yanlıştır."
  naked-quad:
    name: "Açık dörtlü"
    idea: "Bir birimde dört hücrenin toplam dört farklı adayı varsa dördü de bu hücrelerde kullanılır. Bu rakamlar birimin diğer hücrelerinden elenir."
  jellyfish:
    name: "Denizanası"
    idea: "Bir rakamın dört satırdaki yerlerinin hepsi aynı dört sütundadır, bu yüzden rakam o sütunların geri kalanından elenir. Satırlarla sütunlar rol değiştirebilir."
  hidden-quad:
    name: "Gizli dörtlü"
    idea: "Dört rakam bir birimde yalnızca aynı dört hücreye gelebiliyorsa o hücreleri doldurur. Bu hücrelerdeki diğer bütün adaylar elenir."
  three-strong-links:
    name: "Üç güçlü bağ"
    idea: "Güçlü bağ, bir rakamın yalnızca iki seçeneğinin olduğu bir birimdir. Birbirini gören uçlarla birleşen üç güçlü bağ bir zincir oluşturur. Rakam zincirin uçlarından birine geleceği için ikisini birden gören hücrelerden elenir."
  wxyz-wing:
    name: "WXYZ-Kanat"
    idea: "Dört hücrenin toplam dört farklı adayı vardır ve biri dışında hepsi orada yalnızca bir kez bulunabilir. O hâlde kalan rakam kullanılmak zorundadır ve bütün yerlerini gören hücrelerden elenir."
  bug:
    name: "BUG"
    idea: "Her boş hücrenin iki adayı, her adayın da her birimde iki yeri olsaydı bulmacanın tek bir çözümü olamazdı. İngilizcede “bivalue universal grave” denen bu çıkmaza yaklaşıldığında fazladan adaylardan biri doğru olmak zorundadır."
  four-strong-links:
    name: "Dört güçlü bağ"
    idea: "Bir rakamın yalnızca ikişer seçeneğinin olduğu dört birim, birbirini gören uçlarla birleşip bir zincir oluşturur. Rakam zincirin uçlarından birine geleceği için ikisini birden gören hücrelerden elenir."
  vwxyz-wing:
    name: "VWXYZ-Kanat"
    idea: "Beş hücrenin toplam beş farklı adayı vardır ve biri dışında hepsi orada yalnızca bir kez bulunabilir. O hâlde kalan rakam kullanılmak zorundadır ve bütün yerlerini gören hücrelerden elenir."
  aligned-pair-exclusion:
    name: "Hizalı ikili elemesi"
    idea: "İki hücreyi birlikte doldurmanın yollarını sıralayın ve başka bir hücreyi adaysız bırakacak olanların üstünü çizin. Kalan ikililerin hiçbirinde geçmeyen adaylar elenir."
  aligned-triple-exclusion:
    name: "Hizalı üçlü elemesi"
    idea: "Üç hücreyi birlikte doldurmanın yollarını sıralayın ve başka bir hücreyi adaysız bırakacak olanların üstünü çizin. Kalan yolların hiçbirinde geçmeyen adaylar elenir."
  x-cycle:
    name: "X-döngüsü"
    idea: "Bir rakamın güçlü ve zayıf bağları kapalı bir döngüde sırayla birbirini izler. Rakam döngüdeki her iki yerden birine gelir, bu yüzden bir zayıf bağın iki ucunu birden gören hücrelerden elenir."
  y-cycle:
    name: "Y-döngüsü"
    idea: "İki adaylı hücreler kapalı bir döngü oluşturur ve her birinin sonrakiyle ortak bir rakamı vardır. Bu rakam iki hücreden birine geleceği için ikisini birden gören hücrelerden elenir."
  x-chain:
    name: "X-zinciri"
    idea: "Bir rakamın bir hücrede olduğunu ya da olmadığını varsayın ve yalnızca o rakamı birimden birime izleyin. Tam tersine varırsanız varsayım yanlıştır."
  y-chain:
    name: "Y-zinciri"
    idea: "Bir varsayımda bulunun ve onu iki adaylı hücreler boyunca izleyin: her hücre bir adayını yitirir ve diğerini alır. Tam tersine varırsanız varsayım yanlıştır."
  mixed-cycle:
    name: "Karma döngü"
    idea: "Kapalı bir döngü, iki adaylı hücrelerden ve bir rakamın iki yeri olan birimlerden geçer. Her zayıf bağın bir ucu doğrudur, bu yüzden iki uçla da çakışan adaylar elenir."
  mixed-chain:
    name: "Karma zincir"
    idea: "Bir varsayımda bulunun ve onu iki adaylı hücreler ile bir rakamın iki yeri olan birimler boyunca izleyin. Tam tersine varırsanız varsayım yanlıştır."
  nishio:
    name: "Nishio"
    idea: "Bir rakamın bir hücrede olduğunu varsayın ve bunun yalnızca o rakam için bütün sonuçlarını çıkarın. Rakam artık birimlerden birine yerleşemiyorsa varsayım yanlıştır."
  cell-forcing-chains:
    name: "Hücreden zorlama zincirleri"
    idea: "Bir hücrenin her adayından başlayan birer zincir izleyin. Adaylardan biri doğru olduğuna göre bütün zincirlerin ortak sonucu da doğrudur."
  region-forcing-chains:
    name: "Birimden zorlama zincirleri"
    idea: "Bir rakamın bir birimdeki her yerinden başlayan birer zincir izleyin. Yerlerden biri doğru olduğuna göre bütün zincirlerin ortak sonucu da doğrudur."
  dynamic-forcing-chains:
    name: "Dinamik zorlama zincirleri"
    idea: "Bir varsayımı izlerken elediği her şeyi not edin; böylece her sonuç, önceki birkaç sonuca dayanabilir. Bir çelişki varsayımı çürütür; her durumda çıkan sonuç ise doğrudur."
  trial:
    name: "Deneme yanılma"
    idea: "Hiçbir kalıp işe yaramıyorsa bir adayı kurşun kalemle yazıp çözmeyi sürdürün. Çıkmaza girerseniz geri dönüp başka bir adayı deneyin."

cover:
  with_solutions: Bütün çözümleriyle
  large_print: Büyük puntolu
  puzzles: {one: bulmaca, other: bulmaca}
  inside: Bu kitapta
  blurb:
    opening:
      one: Kaleminizi elinize alın. Bu kitapta tek çözümlü **bir bulmaca** var.
      other: Kaleminizi elinize alın. Bu kitapta her biri tek çözümlü **{count} bulmaca** var.
    graded: Seviyeler, her bulmacanın gerçekten gerektirdiği akıl yürütmeye göre belirlendi; böylece sizi neyin beklediğini bilirsiniz.
    solutions: Takıldınız mı, yoksa yalnızca emin olmak mı istiyorsunuz? Çözümler kitabın sonunda.

terminal:
  placed: "yazılır"
  reduced: "adayı elenir"
  evidence: "gerekçe"
  go_on: "Bu adım henüz bir hücre doldurmuyor. Devamını görmek için {flag} kullanın."
  solved: "Bulmaca zaten çözülmüş."
  candidates:
    one: "{count} aday"
    other: "{count} aday"

player:
  puzzle: "Bulmaca {number}"
  mistakes: Hata
  time: Süre
  undo: Geri al
  erase: Sil
  notes: Notlar
  hint: İpucu
  solve: Çöz
  solve_question: "Çözümün tamamı gösterilsin mi? Oyun sona erer."
  solve_yes: Çözümü göster
  solve_no: Oyuna devam et
  solved: "Tebrikler, çözdünüz! Süreniz: {time}"
  revealed: İşte çözüm.
  answer: "{row}.\u00a0satır, {column}.\u00a0sütundaki hücreye {symbol} gelir."
  groundwork: Buraya götüren adımlar
  new_game: Yeni oyun
  restart: Baştan başla
  restart_question: "Bu bulmaca temizlenip baştan başlansın mı?"
  previous: Önceki bulmaca
  next: Sonraki bulmaca
  number: Bulmaca numarası veya kodu
  go: Git
  not_found: "Bu kitapta böyle bir bulmaca yok: {name}"
  none_left: Bu seviyede bitmemiş başka bulmaca yok.
  games: Oyunlarınız
  finished: Çözüldü
  unsaved: Bu tarayıcı oyunlarınızı kaydedemiyor; sayfayı kapatınca oyunlarınız kaybolur.
  no_storage: "Bu tarayıcının depolama alanı engellenmiş veya dolu. Yukarıdaki sayfalardan birine geçmek için bile olsa bu sayfadan ayrılırsanız yaptıklarınız kaybolur."
  zoom: Hücreleri büyüt
  keys: "Ok tuşlarıyla gezinin. Boşluk tuşu notları açıp kapatır, ? ipucu verir, Ctrl+Z geri alır."
  grid: Sudoku tablosu
  keypad: Tuş takımı
  odd: tek
  even: çift
  consecutive: "{cells} ardışıktır"
  double: "{cells} hücrelerinden biri diğerinin iki katıdır"
  cell: "Satır {row}, sütun {column}"
  less: "{first}, {last} hücresinden küçüktür"
  thermo: "{cells} boyunca yükselen termometre"
  cage: "toplamı {sum} olan kafes"
  sum: "toplamı {target} olan kafes"
  difference: "farkı {target} olan kafes"
  product: "çarpımı {target} olan kafes"
  quotient: "bölümü {target} olan kafes"
  empty: boş
  given: verilmiş
  wrong: yanlış
  broken: bir kuralı bozuyor
  in_word: "kelimenin parçası"
  level: Seviye
  variant: Tür
  size: Boyut
  boxes: Bloklar
  language: Dil
  working: Hazırlanıyor…
  cancel: İptal
  retry: Yeniden dene
  delete: Sil
  delete_question: "Bu oyun kalıcı olarak silinsin mi?"
  box_shape:
    wide: Yatay
    tall: Dikey
  page:
    design: Tasarla
    play: Oyna
    helper: Yardımcı
    about: Hakkında

helper:
  puzzle: Bulmacanız
  counts: Her hücredeki adaylar
  legend: Adaylarını görmek için bir hücrenin üzerine gelin.
  possible: "Adaylar: {list}"
  impossible: Buraya hiçbir rakam uymuyor
  start: Tabloya bir bulmaca yazın, yapıştırın ya da yeni bir bulmaca isteyin.
  next_step: Sonraki adım
  hints_only: Yalnızca ipucu
  new_puzzle: Yeni bulmaca
  clear_all: Tümünü temizle
  paste: Ya da herhangi bir biçimde bir bulmaca yapıştırın
  read: Bu metni kullan
  done: Bulmaca çözüldü.
  blank: Boş
  keys: Yazdıkça sonraki hücreye geçilir. Boşluk tuşu veya 0 hücreyi boş bırakır, Backspace geri götürür.
  change_question: "Bu bulmaca türünde rakamlarınızın hepsi korunamaz. Yine de değiştirilsin mi?"
  change: Değiştir
  status:
    unique: Bu bulmacanın tek bir çözümü var.
    multiple: "Bu bulmacanın birden fazla çözümü var. Bir rakam eksik olabilir mi?"
    none: Bu bulmacanın çözümü yok. Rakamları kontrol edin.
    clash: İşaretli rakamlar çakışıyor.
    broken: Kırmızı çerçevedeki rakamlar bir kuralı bozuyor.
    unknown: Bu bulmacanın tek çözümlü olup olmadığı henüz bilinmiyor.
  differences: Çözümlerden ikisi işaretli hücrelerde birbirinden ayrılıyor.
  suspects: İşaretli rakamlardan biri yanlış yazılmış olabilir.
  no_suspect: Sorun tek bir rakamda değil. Birden fazla hata ya da kaymış bir satır arayın ve bulmaca türünü kontrol edin.
  mends: "Şu değişikliklerden biriyle tek bir çözümü olur:"
  mend: "{cell}: {wrong} yerine {right}"
  fits:
    wide: Bu rakamlar yatay bloklara uyuyor.
    tall: Bu rakamlar dikey bloklara uyuyor.
  turn:
    wide: Yatay blokları kullan
    tall: Dikey blokları kullan
  suspect: yanlış yazılmış olabilir
  differs: çözümler burada ayrılıyor
