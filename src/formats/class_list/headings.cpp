#include "formats/class_list/headings.h"

#include <array>
#include <string>
#include <utility>

#include "base/encoding.h"
#include "base/utf8.h"
#include "formats/csv.h"

namespace gridpress::formats {
namespace {

// Each list holds words as plain_heading gives them, with a space on either side.

constexpr std::array<std::pair<Column, std::string_view>, 5> kColumnWords{{
    {Column::Name,
     " name names fullname displayname pupil pupils pupilname student students studentname studentsname child"
     " children childsname learner naam namen volledigenaam leerling leerlingen naamleerling schüler"
     " schülerin schülerinnen schülername kind kinder nom noms nomcomplet élève élèves eleve nomdelélève"
     " nomprénom nometprénom prénometnom nombre nombres nombrecompleto nombreyapellidos apellidosynombre"
     " alumno alumna alumnos alumnoa estudiante estudiantes 이름 성명 학생 학생명 학생이름 نام اسم"
     " نامونامخانوادگی دانشآموز نامدانشآموز "},
    {Column::First,
     " first firstname firstnames givenname forename preferredname studentfirstname voornaam roepnaam vorname"
     " rufname prénom prenom prénoms nombredepila نامکوچک "},
    {Column::Infix, " middle middlename tussenvoegsel tussenvoegsels voorvoegsel namenszusatz "},
    {Column::Last,
     " last lastname surname familyname studentlastname achternaam familienaam nachname familienname"
     " nomdefamille apellido apellidos primerapellido segundoapellido 성 نامخانوادگی فامیل "},
    {Column::Level,
     " level difficulty niveau moeilijkheid schwierigkeit schwierigkeitsgrad stufe difficulté difficulte "
     "nivel"
     " dificultad 난이도 수준 레벨 سطح سختی "},
}};

/// In the order of the levels.
constexpr std::array<std::string_view, 6> kLevelWords{
    " beginner anfänger einsteiger débutant debutant principiante 입문 مبتدی ",
    " easy makkelijk gemakkelijk leicht einfach facile fácil facil 쉬움 초급 آسان ",
    " medium gemiddeld mittel moyen medio 보통 중급 متوسط ",
    " hard moeilijk schwer difficile difícil dificil 어려움 고급 سخت دشوار ",
    " expert experte experto 전문가 حرفهای خبره ",
    " extreme extreem extrem extrême extremo 극한 최상급 بسیارسخت ",
};

constexpr std::string_view kClassWords =
    " class classlist group grade year roster total klas klassenlijst groep totaal klasse klassenliste gesamt"
    " summe classe liste clase curso grupo lista 학년 학년반 합계 명단 کلاس فهرست جمع ";

bool is_among(std::string_view text, std::string_view words) {
  std::u32string word = decode_utf8(plain_heading(text));
  // Arabic keyboards give these forms of two Persian letters.
  for (char32_t& letter : word) letter = letter == U'ي' ? U'ی' : letter == U'ك' ? U'ک' : letter;
  return !word.empty() && words.find(' ' + encode_utf8(word) + ' ') != std::string_view::npos;
}

}  // namespace

Column column_headed(std::string_view heading) {
  for (const auto& [column, words] : kColumnWords) {
    if (is_among(heading, words)) return column;
  }
  return Column::Other;
}

std::optional<logic::Level> level_called(std::string_view word) {
  for (std::size_t level = 0; level < kLevelWords.size(); ++level) {
    if (is_among(word, kLevelWords[level])) return static_cast<logic::Level>(level);
  }
  return std::nullopt;
}

bool is_about_class(std::string_view text) {
  // Without a number, "Klas" may be a pupil.
  const bool has_number = ascii_digits(text).find_first_of("0123456789") != std::string::npos;
  return (has_number && is_among(text.substr(0, text.find(' ')), kClassWords)) ||
         is_among(text, " classlist klassenlijst klassenliste total totaal ");
}

}  // namespace gridpress::formats
