#include "formats/class_list/class_list.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/limits.h"
#include "formats/resaved.h"
#include "support/scratch.h"

namespace gridpress::formats {
namespace {

using Names = std::vector<std::string>;

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

const Names kSamAndAlex{"Sam Test", "Alex Sample"};

struct ListReading {
  Names names;  ///< With level, size and language after slashes.
  std::string said;
};

ListReading read_list(const std::string& bytes, const Names& columns = {}) {
  Diagnostics diagnostics;
  ListReading reading;
  try {
    for (const Pupil& pupil : read_class_list(InputFile::in_memory("class.csv", bytes), columns, diagnostics))
      reading.names.push_back(pupil.name + (pupil.level ? '/' + std::string(name_of(*pupil.level)) : "") +
                              (pupil.size ? '/' + std::to_string(*pupil.size) : "") +
                              (pupil.language.empty() ? "" : '/' + pupil.language));
  } catch (const Error& error) {
    diagnostics.add(error);
  }
  for (const Diagnostic& diagnostic : diagnostics.all()) reading.said += describe(diagnostic) + '\n';
  return reading;
}

Names pupils_in(const std::string& text) { return read_list(text).names; }

std::string sample_list(const std::string& name) {
  return InputFile::on_disk(testing::fixture("class-lists/" + name)).read();
}

TEST(ClassList, ReadsTheExportsOfSchoolsHoweverTheyAreSavedAgain) {
  Names lettered;
  for (char letter = 'A'; letter <= 'L'; ++letter) lettered.push_back(std::string("Pupil ") + letter);
  Names tests{"Sam", "Alex", "Robin", "Kim", "Jo", "Lee", "Max", "Pat", "Ash", "Kit", "Ray", "Lou"};
  for (std::string& name : tests) name += " Test";
  const std::vector<std::pair<std::string, Names>> samples{
      {"role-column.csv", tests},
      {"surname-child.csv", {"Sam Test", "Alex Sample", "Robin Child", "Kim Example"}},
      {"grade-first.csv", lettered},
      {"oneroster.csv", kSamAndAlex},
      {"moodle-page.txt", kSamAndAlex},
      {"canvas.csv", kSamAndAlex},
      {"classroom.csv", kSamAndAlex},
      {"powerschool.txt", kSamAndAlex},
      {"sims-legal.csv", {"Samuel Test", "Alexandra Sample"}},
      {"isams.csv", kSamAndAlex},
      {"banner-level.csv", kSamAndAlex},
      {"level-heading.csv", {"Sam Test/easy", "Alex Sample/hard"}},
      {"one-line.txt", {"Sam", "Alex", "Robin", "Kim"}},
      {"three-scripts.csv", {"Sam Test", "张三", "नमूना नाम", "สมมติ"}},
      {"no-header-role.csv", {}},
      {"no-header-gender.csv", {}},
  };
  for (const auto& [name, pupils] : samples) {
    for (const char delimiter : {',', ';', '\t'}) {
      for (const std::string title : {"", "Class 4B\n\n", "Oak School\nStudents\nPrinted 2030-01-01\n"}) {
        for (const std::string& bytes :
             testing::in_every_encoding(title + testing::with_delimiter(sample_list(name), delimiter)))
          ASSERT_EQ(pupils_in(bytes), pupils) << name << delimiter << title << read_list(bytes).said;
      }
    }
  }
}

TEST(ClassList, SaysWhatItReadAndWhatItPassedOver) {
  EXPECT_THAT(
      read_list(sample_list("classroom.csv")).said,
      AllOf(HasSubstr(R"(read 2 pupils, Sam Test to Alex Sample, from columns "First Name" and "Last Name")"),
            HasSubstr("class.csv:2: note: passed over"), HasSubstr("class.csv:3: note: passed over")));
  EXPECT_THAT(read_list(sample_list("banner-level.csv")).said,
              HasSubstr(R"(warning: the column "Level" holds no puzzle levels)"));
  const ListReading staffed = read_list("Name,Role,No\nKim Example,Teacher,1\nSam Test,Student,2\n,,3\n");
  EXPECT_EQ(staffed.names, Names{"Sam Test"});
  EXPECT_THAT(staffed.said, AllOf(HasSubstr(":2: note: passed over: its role"),
                                  HasSubstr(":4: warning: passed over: it has no name")));
}

TEST(ClassList, ShowsTheColumnsWhereItIsInDoubt) {
  EXPECT_THAT(
      read_list(sample_list("no-header-gender.csv")).said,
      AllOf(HasSubstr("error"), HasSubstr("1 (Sam), 2 (Test) and 3 (Female)"), HasSubstr("`pupil_columns`")));
  EXPECT_THAT(read_list("Sam Test,Female\nAlex Sample,Male").said, HasSubstr("error"));
  EXPECT_THAT(read_list("Sam,Test\nAlex,Sample").said,
              AllOf(HasSubstr("warning"), HasSubstr("`pupil_columns`")));
  EXPECT_EQ(read_list(sample_list("no-header-role.csv"), {"2", "3"}).names, kSamAndAlex);
  EXPECT_EQ(read_list(sample_list("no-header-role.csv"), {"B", "c"}).names, kSamAndAlex);
  EXPECT_EQ(read_list(sample_list("isams.csv"), {"2"}).names, (Names{"Samuel", "Alex"}));
  EXPECT_EQ(read_list("Nr;Etternavn;Fornavn\n1;Test;Sam\n2;Sample;Alex", {"fornavn", "Etternavn"}).names,
            kSamAndAlex);
  EXPECT_THAT(read_list(sample_list("isams.csv"), {"9"}).said,
              AllOf(HasSubstr("no names in a column `9`"), HasSubstr("2 (Forename)")));
}

TEST(ClassList, WarnsOfAListThatIsNotUnicode) {
  EXPECT_THAT(read_list(sample_list("korean-excel.csv")).said,
              AllOf(HasSubstr("warning: this list is not Unicode"), HasSubstr("\"ÀÌ¸§\""),
                    HasSubstr(".xlsx or as CSV UTF-8")));
  EXPECT_EQ(pupils_in("Zo\xeb"), Names{"Zoë"});
  EXPECT_THAT(read_list("?ukasz Test").said, HasSubstr("lost letters"));
  EXPECT_THAT(read_list("Zoë").said, Not(HasSubstr("warning")));
}

TEST(ClassList, ReadsTheSheetThatAWorkbookShows) {
  for (const char* name : {"classes.xlsx", "classes.ods"}) {
    const ListReading reading = read_list(sample_list(name));
    EXPECT_EQ(reading.names, (Names{"Sam Test/easy", "Zoë van der Proef", "홍길동/hard", "Lee Lee"})) << name;
    EXPECT_THAT(reading.said,
                AllOf(HasSubstr(R"(has 2 sheets, and only "4B" is read)"), HasSubstr("1 hidden row"),
                      HasSubstr("class.csv:2: note: passed over: a title")));
  }
}

TEST(ClassList, NeverMisreadsADamagedWorkbook) {
  for (const char* name : {"classes.xlsx", "classes.ods"}) {
    const std::string whole = sample_list(name);
    const Names right = pupils_in(whole);
    for (std::size_t at = 4; at < whole.size(); at += 97) {
      std::string damaged = whole;
      damaged[at] ^= 0x55;
      // Without its settings a workbook opens at the first sheet, which the warning then names.
      const auto [names, said] = read_list(damaged);
      EXPECT_TRUE(names.empty() || names == right || said.find(R"(only "4A" is read)") != said.npos)
          << name << at;
      EXPECT_THAT(read_list(whole.substr(0, at)).said, HasSubstr("damaged workbook"));
    }
  }
}

TEST(ClassList, ReadsASpreadsheetsExport) {
  EXPECT_EQ(pupils_in(sample_list("class.csv")),
            (Names{"Zoë Voorbeeld", "René Proef", "Sam Test", "Sam Test"}));
}

TEST(ClassList, FindsTheNamesInAnyLayout) {
  for (const std::string text : {
           "Sam Test\n\n  Zoe\u0308   Proef \n",
           "Name\nSam Test\nZoë Proef",
           "Class 5b\nSam Test\nZoë Proef\nTotal: 2",
           "Sam,Test\nZoë,Proef",
           "1;Sam;Test;sam@example.org;5b\n2;Zoë;Proef;zoe@example.org;5b",
           "sep=;\nStudents;;\n;;\nNr;LAST NAME;First_name\n1;Test;Sam\n2;Proef;Zoë;\n",
           "Name\tVorname\nTest\tSam\nName\tVorname\nProef\tZoë",
           "\"Prénom\",\"Nom\",\"Note\"\n\"Sam\",\"Test\",\"two\nlines\"\n\"Zoë\",\"Proef\",\"\"",
           "Nombre,Apellido 1,Apellido 2\nSam,Test,\nZoë,Proef,",
           "Full name,First name\nSam Test,Sam\nZoë Proef,Zoë",
           "Student,Parent first name,Parent last name\nSam Test,Kim,Example\nZoë Proef,Lee,Proef",
           "Teacher name:,Kim Example\nUser name,Child's name\nstest,Sam Test\nzproef,Zoë Proef",
           "Student,Name\n1001,Sam Test\n1002,Zoë Proef",
           "Name,Preferred name\nSamuel Test,Sam\nZoë Proef,",
           "Legal Forename,Known as,Surname\nSamuel,Sam Test,Test\nZoë,,Proef",
           "First name, Last name\nSam, Test\nZoë, Proef",
           "\"Last, First\"\n\"Test, Sam\"\n\"Proef, Zoë\"",
           "Nom et prénom;Classe\nSam Test;CM1\nZoë Proef;CM1",
           "Assignment name,Sums\nName:,Kim\nStudents:,2\nFirst name,Last name\nSam,Test\nZoë,Proef",
           "Nom de famille;Prénom 1;Prénom 2\nTest;Sam;Lee\nProef;Zoë;",
           "name;longName;foreName\nTestSam;Test;Sam\nProeZoe;Proef;Zoë",
           "Id,Fornavn,Etternavn\n1,Sam,Test\n2,Zoë,Proef",
           "Name,Role\nSam Test,Student\nKim Example,\"Teacher, Manager\"\nZoë Proef,",
           "Name,Role\nSam Test,Student\nZoë Proef,\n#N/A,\n- - -,\n0,\nNumber of students,2",
           "First,Last\nSam,Test\nZoë,Proef",
           "نام,نام خانوادگي\nSam,Test\nZoë,Proef",
       }) {
    EXPECT_EQ(pupils_in(text), (Names{"Sam Test", "Zoë Proef"})) << text;
  }
}

TEST(ClassList, JoinsNamesAsTheirLanguageDoes) {
  EXPECT_EQ(pupils_in("Achternaam;Tussenvoegsel;Roepnaam\nProef;van der;Sam"), Names{"Sam van der Proef"});
  EXPECT_EQ(pupils_in("성,이름\n홍,길동"), Names{"홍길동"});
  EXPECT_EQ(pupils_in("Test, Sam\nProef, Zoë"), (Names{"Sam Test", "Zoë Proef"}));
  EXPECT_EQ(pupils_in("Sam Test, Jr.\nAlex Sample"), (Names{"Sam Test, Jr.", "Alex Sample"}));
  EXPECT_EQ(pupils_in("Child,Robin\nTest,Sam"), (Names{"Child Robin", "Test Sam"}));
  EXPECT_EQ(pupils_in("Group 1\nGroup 2"), (Names{"Group 1", "Group 2"}));
  EXPECT_EQ(pupils_in("Pupil 1\nPupil 2"), (Names{"Pupil 1", "Pupil 2"}));
}

TEST(ClassList, TakesNoPupilForAHeading) {
  EXPECT_EQ(pupils_in("Christian\nNick\nChild S.\nKim Last"),
            (Names{"Christian", "Nick", "Child S.", "Kim Last"}));
  EXPECT_EQ(pupils_in("Sam,Test\nNick,Sample\nRobin,Child"),
            (Names{"Sam Test", "Nick Sample", "Robin Child"}));
}

TEST(ClassList, LosesNoPartOfAName) {
  EXPECT_EQ(pupils_in("Voornaam;Naam\nSam;De Proef"), Names{"Sam De Proef"});
  EXPECT_EQ(pupils_in("Roepnaam;Tussenv.;Achternaam\nSam;de;Proef"), Names{"Sam de Proef"});
  EXPECT_EQ(pupils_in("1er Apellido;2º Apellido;Nombre\nPrueba;Ejemplo;Sam"), Names{"Sam Prueba Ejemplo"});
  EXPECT_EQ(pupils_in("Name,Preferred Name\nSam Test,Sam Lee"), Names{"Sam Lee Test"});
  EXPECT_THAT(read_list("No,Name,No,Name\n1,Sam,2,Alex").said,
              HasSubstr("warning: several columns are headed"));
  EXPECT_THAT(read_list("First name,Last name\nSam,Test\nLast name,First name\nSample,Alex").said,
              HasSubstr(":3: error: this header differs"));
}

TEST(ClassList, ReadsLevels) {
  EXPECT_EQ(pupils_in(sample_list("levels.csv")), (Names{"Sam Test/easy", "Zoë \"Z\" Proef/hard", "홍길동"}));
  EXPECT_EQ(pupils_in("name,level\nSam,Easy\nZoë,\nRené,moeilijk"), (Names{"Sam/easy", "Zoë", "René/hard"}));
  EXPECT_EQ(pupils_in("Sam, easy\nZoë, hard"), (Names{"Sam/easy", "Zoë/hard"}));
}

TEST(ClassList, GivesPupilsNumberedLevelsSizesAndLanguages) {
  EXPECT_EQ(pupils_in("Name;Level;Grid size;Language\nSam;1;4 x 4;pt-BR\nZoë;3;9;Türkçe\nKim;;;"),
            (Names{"Sam/easy/4/pt", "Zoë/hard/9/tr", "Kim"}));
  EXPECT_EQ(pupils_in("Sam,6x6,pl\nZoë,9x9,Arabic"), (Names{"Sam/6/pl", "Zoë/9/ar"}));
  EXPECT_EQ(pupils_in("Name,Class,Level\nSam,3a,2\nZoë,3a,"), (Names{"Sam/medium", "Zoë"}));
  EXPECT_THAT(read_list("Name,Class,Level\nSam,3a,1\nZoë,3a,4").said, HasSubstr("but \"4\""));
  EXPECT_THAT(read_list("name,level\nSam,4").said, HasSubstr("class.csv:2: error: '4' is not a level"));
}

TEST(ClassList, DoesNotTakeARegistersOwnColumnsForOurs) {
  EXPECT_EQ(pupils_in("Name,Id,Level,Size,First language\nSam,7,2,M,German\nZoë,8,2,L,Polish"),
            (Names{"Sam", "Zoë"}));
  const ListReading spoken = read_list("Name,Id,Language\nSam,7,Somali\nZoë,8,Polish");
  EXPECT_EQ(spoken.names, (Names{"Sam", "Zoë/pl"}));
  EXPECT_THAT(spoken.said, HasSubstr("class.csv:2: warning"));
}

TEST(ClassList, ReadsHeadingsInItalianPortuguesePolishTurkishAndArabic) {
  for (const std::string text :
       {"Cognome;Nome;Livello\nTest;Sam;facile", "Nome;Sobrenome;Nível\nSam;Test;fácil",
        "Lp.;Nazwisko;Imię;Poziom\n1;Test;Sam;łatwy", "ADI;SOYADI;SEVİYE\nSam;Test;KOLAY",
        "Adı Soyadı;Düzey\nSam Test;kolay", "الاسم الأول,اسم العائلة,المستوى\nSam,Test,١"})
    EXPECT_EQ(pupils_in(text), Names{"Sam Test/easy"}) << text;
  for (const std::string text :
       {"No;Ad\n1;Sam\n2;Zoë\n3;Kim", "Lista de alunos\nSam\nZoë\nKim", "Sam، Zoë، Kim"})
    EXPECT_EQ(pupils_in(text), (Names{"Sam", "Zoë", "Kim"})) << text;
}

TEST(ClassList, TakesNoInitialOrForeignNameForAHeading) {
  EXPECT_EQ(pupils_in("Adi\nSam\nAd\nNomi\nKim"), (Names{"Adi", "Sam", "Ad", "Nomi", "Kim"}));
  EXPECT_EQ(pupils_in("Kim Test\nSam Nome\nZoë"), (Names{"Kim Test", "Sam Nome", "Zoë"}));
  for (char initial = 'A'; initial <= 'Z'; ++initial) {
    const std::string name = std::string("Pupil ") + initial;
    EXPECT_EQ(pupils_in("Kim\n" + name + "\nSam"), (Names{"Kim", name, "Sam"}));
  }
}

TEST(ClassList, NamesWhatIsWrong) {
  std::string crowd;
  for (int i = 0; i <= kMaxPupils; ++i) crowd += "Sam\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no names"},
      {"Name;Level\n;\n", "no names"},
      {"name,level\nSam,eazy", "did you mean easy"},
      {"name,level\nSam,easy\n,hard", "class.csv:3: error: this row has no name"},
      {"name,level\nTest,Sam,easy", "3 columns"},
      {"Sam\n\"Zoë\nRené", "class.csv:2"},
      {"PK\3\4", "workbook"},
      {crowd, "2,000"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(read_list(text).said, AllOf(HasSubstr("error"), HasSubstr(cause)));
}

}  // namespace
}  // namespace gridpress::formats
