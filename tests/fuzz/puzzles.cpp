#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <variant>

#include "formats/puzzles/reader.h"
#include "formats/puzzles/writer.h"
#include "rules/variants.h"

namespace gridpress::formats {
namespace {

/// The last byte picks the flags, and most of its values pick none.
ReadOptions options_for(const std::string& bytes) {
  const int pick = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.back()) - 0x80;
  ReadOptions options;
  if (pick >= 4 && pick <= kMaxSize) options.size = pick;
  if (pick >= 32 && pick < 35) options.alphabet = static_cast<Alphabet>(pick - 32);
  if (pick >= 40 && pick < 46) options.variant = rules::variants()[pick - 40];
  return options;
}

bool reads_back(const Record& record) {
  Reader reader(InputFile::in_memory("record", to_json(record)));
  const std::optional<Reading> reading = reader.next();
  const Found* found = reading ? std::get_if<Found>(&*reading) : nullptr;
  return found != nullptr && puzzle_id(found->record.puzzle) == puzzle_id(record.puzzle);
}

/// The reader never throws and never stays silent, and each puzzle survives being written as a record.
bool behaves(const std::string& bytes) {
  Reader reader(InputFile::in_memory("puzzles", bytes), options_for(bytes));
  bool has_spoken = false;
  while (const std::optional<Reading> reading = reader.next()) {
    has_spoken = true;
    const Found* found = std::get_if<Found>(&*reading);
    if (found != nullptr ? !reads_back(found->record) : describe(std::get<Diagnostic>(*reading)).empty())
      return false;
  }
  return has_spoken;
}

}  // namespace
}  // namespace gridpress::formats

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!gridpress::formats::behaves({data, data + size})) std::abort();
  return 0;
}
