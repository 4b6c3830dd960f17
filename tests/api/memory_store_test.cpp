#include "api/memory_store.h"

#include <gtest/gtest.h>

#include <string>

#include "base/limits.h"

namespace gridpress::api {
namespace {

TEST(MemoryStore, DropsWhatWasUnusedForLongest) {
  const std::string file(kMegabyte, 'x');
  MemoryStore files(3 * kMegabyte);
  const std::string used = files.put(file);
  const std::string unused = files.put(file);
  EXPECT_EQ(*files.find(used), file);
  files.put(file);
  EXPECT_NE(files.find(used), nullptr);
  EXPECT_EQ(files.find(unused), nullptr);
}

}  // namespace
}  // namespace gridpress::api
