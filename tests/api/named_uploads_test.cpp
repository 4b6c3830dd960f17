#include "api/named_uploads.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace gridpress::api {
namespace {

using ::testing::ElementsAre;
using ::testing::Key;

TEST(NamedUploads, AreThoseThatTheConfigOrItsTemplateNamesInFull) {
  const Uploads uploads{
      {"book.yaml", "pupils: new-class.csv  # not class.csv\nsymbols: a.png, art/b.png\ntemplate: own.yaml"},
      {"own.yaml", "fonts: [c.ttf]"},
      {"stale.yaml", "fonts: [d.ttf]"},
      {"a.png", ""},
      {"b.png", ""},
      {"c.ttf", ""},
      {"d.ttf", ""},
      {"class.csv", ""},
      {"new-class.csv", ""}};
  EXPECT_THAT(named_uploads(uploads, "book.yaml"),
              ElementsAre(Key("a.png"), Key("b.png"), Key("book.yaml"), Key("c.ttf"), Key("new-class.csv"),
                          Key("own.yaml")));
}

}  // namespace
}  // namespace gridpress::api
