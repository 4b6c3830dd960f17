#include "platform/files.h"

#include <gmock/gmock.h>

#include "base/diagnostic.h"
#include "platform/input_file.h"
#include "support/scratch.h"

namespace gridpress {
namespace {

TEST(StagedFiles, ReplaceNothingUnlessAllCanBeWritten) {
  const testing::Scratch scratch;
  scratch.write("book.pdf", "old");
  {
    StagedFiles files;
    files.stage(scratch.path("book.pdf"), "new");
    EXPECT_THROW(files.stage(scratch.path("absent/key.pdf"), "new"), Error);
  }
  EXPECT_EQ(scratch.read("book.pdf"), "old");
  EXPECT_EQ(scratch.run("ls -A").out, "book.pdf\n");
}

TEST(StagedFiles, WriteThroughALink) {
  const testing::Scratch scratch;
  create_symlink(scratch.write("real.pdf", "old"), scratch.path("link.pdf"));
  StagedFiles files;
  files.stage(scratch.path("link.pdf"), "new");
  files.commit();
  EXPECT_EQ(scratch.read("real.pdf"), "new");
}

TEST(InputFile, AnUploadNeverLeadsToTheDisk) {
  const testing::Scratch scratch;
  const InputFile config =
      InputFile::uploaded("book.yaml", std::make_shared<Uploads>(Uploads{{"logo.png", "bytes"}}));
  EXPECT_EQ(config.beside("art/logo.png").read(), "bytes");
  EXPECT_THROW(config.beside(scratch.write("on-disk.txt", "x")).read(), Error);
}

TEST(InputFile, RefusesWhatIsOverTheLimit) {
  const InputFile file = InputFile::in_memory("big", std::string(kMegabyte + 1, 'x'));
  EXPECT_THROW(file.read(kMegabyte), Error);
}

}  // namespace
}  // namespace gridpress
