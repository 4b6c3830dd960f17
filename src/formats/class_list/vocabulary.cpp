#include "formats/class_list/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/encoding.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "formats/csv.h"

namespace gridpress::formats {
namespace {

// Each list holds words as listed_form gives them, with a space on either side.

// clang-format off
constexpr std::array<std::pair<Term, std::string_view>, 20> kTerms{{
    {Term::Name,
     " name names fullname displayname pupilname studentname studentsname childsname lastfirst naam namen"
     " volledigenaam naamleerling schülername nom noms nomcomplet nombre nombres nombrecompleto 이름 성명 학생명 학생이름"
     " نام اسم نامونامخانوادگی نامدانشآموز nome nominativo nomecompleto cognomeenome nomeecognome nomes"
     " nomedoaluno nomedoalunoa imięinazwisko imieinazwisko nazwiskoiimię nazwiskoiimie nazwa adı isim adsoyad"
     " adısoyadı adisoyadi advesoyad isimsoyisim öğrenciadı öğrenciadi öğrenciadısoyadı öğrenciadisoyadi الاسم"
     " الاسماء الاسمالکامل الاسمالثلاثی اسمالطالب اسمالطالبه اسمالتلمیذ الاسمواللقب "},
    {Term::FirstName,
     " firstname firstnames givenname christianname forename forenames studentfirstname voornaam voornamen"
     " vorname vornamen prénom prenom prénoms nombredepila نامکوچک nomeproprio primeironome nomepróprio prenome"
     " imię imie imiona önad önadı الاسمالاول الاسمالشخصی "},
    {Term::LastName,
     " lastname longname surname surnames familyname studentlastname achternaam familienaam nachname"
     " familienname nomdefamille apellido apellidos 성 نامخانوادگی فامیل cognome cognomi sobrenome apelido"
     " apelidos últimonome nazwisko nazwiska soyad soyadı soyadi soyisim اسمالعائله الاسمالعائلی الاسمالاخیر"
     " اللقب النسب "},
    {Term::Nickname,
     " nickname preferredname knownas goesby roepnaam rufname soprannome nomesocial alcunha pseudonim takmaad "},
    {Term::Infix, " tussenv tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels namenszusatz "},
    {Term::First, " first given کوچک "},
    {Term::Given, " ad adi nomi "},
    {Term::Last, " last family famille خانوادگی "},
    {Term::Second, " second segundo materno zweiter tweede deuxième "},
    {Term::Full, " full display volledige vollständiger complet completo pełne pełna الکامل "},
    {Term::Preferred, " preferred chosen usuel preferido preferito preferowane المفضل "},
    {Term::Legal, " legal official officiële officiele amtlicher legale ufficiale oficial oficjalne resmi الرسمی "},
    {Term::Pupil,
     " pupil pupils student students children learner learners leerling leerlingen schüler schülerin"
     " schülerinnen schülers kindes kinder élève élèves eleve alumno alumna alumnos alumnoa estudiante"
     " estudiantes 학생 دانشآموز دانش آموز alunno alunna alunni alunnoa studente studenti allievo aluno alunos"
     " alunoa estudante estudantes uczeń uczen ucznia uczniowie dziecko dziecka öğrenci öğrenciler öğrencinin"
     " ogrenci الطالب الطالبه الطلاب الطالبات التلمیذ التلمیذه التلامیذ "},
    {Term::Child, " child kind "},
    {Term::Level,
     " level difficulty niveau moeilijkheid schwierigkeit schwierigkeitsgrad stufe difficulté difficulte nivel"
     " dificultad 난이도 수준 레벨 سطح سختی livello difficoltà difficolta nível dificuldade poziom trudność trudności"
     " seviye seviyesi düzey zorluk مستوی المستوی الصعوبه "},
    {Term::Size,
     " size grid gridsize grootte formaat raster größe grösse groesse gitter taille grille tamaño tamano"
     " cuadrícula 크기 اندازه dimensione dimensioni griglia formato tamanho grelha rozmiar wielkość boyut boyutu"
     " ızgara الحجم حجم حجمالشبکه "},
    {Term::Language, " language lang taal sprache langue idioma lengua 언어 زبان lingua língua język jezyk dil اللغه لغه "},
    {Term::Role, " role roles rol rollen rolle rôle rôles 역할 نقش ruolo papel função rola rolü görevi الدور "},
    {Term::Filler,
     " s of the and van en des der und de du l et del la y و primer paterno puzzle sudoku di dell della do da e"
     " i ve "},
    {Term::Other,
     " middle user login account file sheet report parent parents guardian carer mother father contact"
     " emergency teacher tutor instructor staff school class course group section team house form former"
     " previous ouder moeder vader leerkracht klas groep eltern mutter vater lehrer lehrkraft schule klasse"
     " utilisateur responsable père mère enseignant école classe usuario padre madre profesor centro grupo"
     " curso 보호자 학부모 교사 학교 پدر مادر کاربری معلم مدرسه کلاس utente genitore genitori tutore docente insegnante"
     " scuola sezione corso gruppo usuário utilizador responsável encarregado pai mãe professor escola turma"
     " drugie rodowe użytkownika rodzica opiekuna matki ojca nauczyciel nauczyciela szkoła szkoły klasa klasy"
     " grupa grupy kullanıcı veliadı veliadi veliadısoyadı veliadisoyadi velinin anneadı anneadi babaadı"
     " babaadi öğretmen okul sınıf sinif sınıfı şube الاب الام ولی المستخدم المعلم المدرسه الصف الفصل الشعبه "},
}};

/// In the order of the levels.
constexpr std::array<std::string_view, 6> kLevelWords{
    " beginner anfänger einsteiger débutant debutant principiante 입문 مبتدی principianti iniciante początkujący początkująca başlangıç başlangiç acemi مبتدئ ",
    " easy makkelijk gemakkelijk leicht einfach facile fácil facil 쉬움 초급 آسان łatwy łatwe latwy kolay سهل ",
    " medium gemiddeld mittel moyen medio 보통 중급 متوسط intermedio médio średni średnie sredni orta ",
    " hard moeilijk schwer difficile difícil dificil 어려움 고급 سخت دشوار trudny trudne zor صعب ",
    " expert experte experto 전문가 حرفهای خبره esperto especialista ekspercki ekspert uzman خبیر ",
    " extreme extreem extrem extrême extremo 극한 최상급 بسیارسخت diabolico estremo ekstremalny ekstrem aşırızor فائقالصعوبه ",
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kLanguageNames{{
    {"ar", " arabic arabisch arabe árabe 아랍어 عربی arabo arabski arapça العربیه "},
    {"de", " german duits deutsch allemand alemán aleman 독일어 آلمانی tedesco alemão niemiecki almanca الالمانیه "},
    {"en", " english engels englisch anglais inglés ingles 영어 انگلیسی inglese inglês angielski ingilizce الانجلیزیه "},
    {"es",
     " spanish spaans spanisch espagnol español espanol castellano 스페인어 اسپانیایی spagnolo espanhol hiszpański"
     " ispanyolca الاسبانیه "},
    {"fa", " persian farsi perzisch persisch persan persa 페르시아어 فارسی persiano perski farsça الفارسیه "},
    {"fr",
     " french frans französisch français francais francés frances 프랑스어 فرانسوی francese francês francuski"
     " fransızca fransizca الفرنسیه "},
    {"it", " italian italiaans italienisch italien italiano 이탈리아어 ایتالیایی włoski italyanca الایطالیه "},
    {"ko", " korean koreaans koreanisch coréen coreano 한국어 کرهای koreański korece الکوریه "},
    {"nl",
     " dutch flemish nederlands niederländisch néerlandais neerlandés holandés 네덜란드어 هلندی olandese holandês"
     " niderlandzki felemenkçe الهولندیه "},
    {"pl", " polish pools polnisch polonais polaco 폴란드어 لهستانی polacco polonês polski lehçe البولندیه "},
    {"pt",
     " portuguese portugees portugiesisch portugais portugués portugues 포르투갈어 پرتغالی portoghese português"
     " portugalski portekizce البرتغالیه "},
    {"tr", " turkish turks türkisch turc turco 터키어 튀르키예어 ترکی turecki türkçe turkce الترکیه "},
}};

constexpr std::string_view kStaffRoles =
    " teacher editingteacher noneditingteacher coteacher instructor ta teachingassistant aide tutor manager"
    " teacherenrollment taenrollment observerenrollment designerenrollment administrator admin staff observer"
    " designer parent guardian leerkracht leraar docent lehrer lehrerin lehrkraft trainerin enseignant"
    " enseignante professeur profesor profesora docente 교사 선생님 معلم insegnante maestra maestro professore"
    " professoressa genitore professor professora responsável nauczyciel nauczycielka wychowawca rodzic"
    " öğretmen eğitmen yönetici معلمه المعلم مدرس استاذ ";

/// The last is the make-believe pupil that Canvas adds to a course.
constexpr std::string_view kRowLabels =
    " date duedate points pointspossible maxpoints maximumpoints outof weight total totals average"
    " classaverage count numberofstudents numberofpupils aantal anzahl effectif overallaverage median"
    " classlist datum punten totaal gemiddelde klassenlijst punkte gesamt summe durchschnitt klassenliste"
    " moyenne fecha puntos promedio 날짜 점수 합계 평균 تاریخ جمع میانگین teststudent data punti totale"
    " mediadellaclasse elencoalunni pontos média médiadaturma punkty razem ogółem średnia listauczniów tarih"
    " toplam ortalama sınıflistesi siniflistesi التاریخ المجموع المتوسط المعدل عددالطلاب"
    " studentlist pupillist leerlingenlijst schülerliste listedesélèves listadealumnos listadealunos"
    " öğrencilistesi قائمهالطلاب ";

constexpr std::string_view kClassWords =
    " class classlist group grade year roster total klas klassenlijst groep totaal klasse klassenliste gesamt"
    " summe classe liste clase curso grupo lista 학년 학년반 합계 명단 کلاس فهرست جمع sezione gruppo elenco totale"
    " turma série klasa grupa razem sınıf sinif şube toplam الصف الفصل الشعبه المجموع ";
// clang-format on

/// As it would stand in a list.
std::string listed_form(std::string_view text) {
  std::u32string word = decode_utf8(plain_heading(text));
  // Arabic and Persian keyboards give different forms of the same letters, and writers leave out marks.
  constexpr std::u32string_view kTyped = U"يكىأإة";
  std::erase_if(
      word, [](char32_t letter) { return letter == U'ـ' || (letter >= U'\u064B' && letter <= U'\u0652'); });
  for (char32_t& letter : word) {
    if (const std::size_t at = kTyped.find(letter); at != kTyped.npos) letter = U"یکیااه"[at];
  }
  return ' ' + encode_utf8(word) + ' ';
}

bool is_among(std::string_view text, std::string_view words) {
  return words.find(listed_form(text)) != std::string_view::npos;
}

}  // namespace

Term term_of(std::string_view word) {
  const std::string form = listed_form(word);
  for (const auto& [term, words] : kTerms) {
    if (words.find(form) != std::string_view::npos) return term;
  }
  return Term::Unknown;
}

std::optional<logic::Level> level_called(std::string_view word) {
  const std::string form = listed_form(word);
  for (std::size_t level = 0; level < kLevelWords.size(); ++level) {
    if (kLevelWords[level].find(form) != std::string_view::npos) return static_cast<logic::Level>(level);
  }
  return std::nullopt;
}

std::optional<logic::Level> level_stated(std::string_view text) {
  const std::string number = ascii_digits(text);
  if (number == "1") return logic::Level::Easy;
  if (number == "2") return logic::Level::Medium;
  return number == "3" ? logic::Level::Hard : level_called(text);
}

std::optional<int> size_stated(std::string_view text) {
  std::string plain = lower_case(ascii_digits(text));
  std::erase(plain, ' ');
  for (const int size : {3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 25}) {
    const std::string side = std::to_string(size);
    for (const char* times : {"x", "×", "*"}) {
      if (plain == side || plain == fmt::format("{0}{1}{0}", side, times)) return size;
    }
  }
  return std::nullopt;
}

std::optional<std::string> language_called(std::string_view text) {
  // A region may follow: "pt-BR", "Portuguese (Brazil)".
  const std::string_view name = trim(text.substr(0, text.find_first_of("-_(")));
  for (const auto& [code, names] : kLanguageNames) {
    if (lower_case(name) == code || is_among(name, names)) return std::string(code);
  }
  return std::nullopt;
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const auto& language : kLanguageNames) codes.emplace_back(language.first);
  return codes;
}

bool is_staff_role(std::string_view text) {
  return std::ranges::all_of(split(text, ','),
                             [](std::string_view role) { return is_among(role, kStaffRoles); });
}

bool is_row_label(std::string_view text) { return is_among(text, kRowLabels); }

bool is_about_class(std::string_view text) {
  // Without a number, "Klas" may be a pupil.
  return has_number(text) && is_among(text.substr(0, text.find(' ')), kClassWords);
}

bool is_name_suffix(std::string_view text) { return is_among(text, " jr sr ii iii iv "); }

bool has_number(std::string_view text) {
  return ascii_digits(text).find_first_of("0123456789") != std::string::npos;
}

bool has_year(std::string_view text) {
  std::string pattern = ascii_digits(text);
  std::ranges::replace_if(
      pattern, [](char c) { return c >= '0' && c <= '9'; }, '9');
  return pattern.find("9999") != std::string::npos;
}

}  // namespace gridpress::formats
