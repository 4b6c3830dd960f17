#include "formats/class_list/class_list.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/limits.h"
#include "support/scratch.h"

namespace gridpress::formats {
namespace {

using Names = std::vector<std::string>;

/// With the level after a slash.
Names pupils_in(const InputFile& file) {
  Diagnostics diagnostics;
  Names names;
  for (const Pupil& pupil : read_class_list(file, diagnostics)) {
    names.push_back(pupil.name + (pupil.level ? '/' + std::string(name_of(*pupil.level)) : ""));
  }
  return names;
}

Names pupils_in(const std::string& text) { return pupils_in(InputFile::in_memory("class.csv", text)); }

TEST(ClassList, ReadsASpreadsheetsExport) {
  EXPECT_EQ(pupils_in(InputFile::on_disk(testing::fixture("class-lists/class.csv"))),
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
           "نام,نام خانوادگي\nSam,Test\nZoë,Proef",
       }) {
    EXPECT_EQ(pupils_in(text), (Names{"Sam Test", "Zoë Proef"})) << text;
  }
}

TEST(ClassList, JoinsNamesAsTheirLanguageDoes) {
  EXPECT_EQ(pupils_in("Achternaam;Tussenvoegsel;Roepnaam\nProef;van der;Sam"), Names{"Sam van der Proef"});
  EXPECT_EQ(pupils_in("성,이름\n홍,길동"), Names{"홍길동"});
  EXPECT_EQ(pupils_in("Test, Sam\nProef, Zoë"), (Names{"Test, Sam", "Proef, Zoë"}));
  EXPECT_EQ(pupils_in("Pupil 1\nPupil 2"), (Names{"Pupil 1", "Pupil 2"}));
}

TEST(ClassList, ReadsLevels) {
  EXPECT_EQ(pupils_in(InputFile::on_disk(testing::fixture("class-lists/levels.csv"))),
            (Names{"Sam Test/easy", "Zoë \"Z\" Proef/hard", "홍길동"}));
  EXPECT_EQ(pupils_in("name,level\nSam,Easy\nZoë,\nRené,moeilijk"), (Names{"Sam/easy", "Zoë", "René/hard"}));
  EXPECT_EQ(pupils_in("Sam, easy\nZoë, hard"), (Names{"Sam/easy", "Zoë/hard"}));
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
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { pupils_in(bad.first); },
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr(bad.second)));
  }
}

}  // namespace
}  // namespace gridpress::formats
