#include "app/puzzles/signature.h"

#include <gtest/gtest.h>

#include <string>

#include "solve/bands/band_search.h"

namespace gridpress::app {
namespace {

/// If this fails, seeds no longer give the books that they gave. Where that is meant, raise
/// kGeneratorVersion and put the new values here. The first hash is that of generator 1.
constexpr const char* kSignature = "version 2: 9f37805228dcc7c3 6d3cbe3feeb2aa56";

std::string signature(int threads, solve::Instructions instructions) {
  solve::use_instructions(instructions);
  std::string found = seed_signature({.threads = threads});
  solve::use_instructions(solve::best_instructions());
  return found;
}

TEST(Signature, HoldsOnOneThread) { EXPECT_EQ(signature(1, solve::best_instructions()), kSignature); }

TEST(Signature, HoldsOnManyThreads) { EXPECT_EQ(signature(4, solve::best_instructions()), kSignature); }

TEST(Signature, HoldsOnThePortablePath) {
  EXPECT_EQ(signature(1, solve::Instructions::Portable), kSignature);
}

}  // namespace
}  // namespace gridpress::app
