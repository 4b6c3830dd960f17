#include "grid/puzzle.h"

#include <algorithm>

#include "base/hash.h"
#include "grid/boards.h"

namespace gridpress {

int Puzzle::clue_count() const {
  return static_cast<int>(std::ssize(givens) - std::ranges::count(givens, kBlank));
}

Digits from_line(std::string_view line) {
  Digits digits;
  digits.reserve(line.size());
  for (const char c : line) digits.push_back(c >= 'A' ? c - 'A' + 10 : c >= '1' ? c - '0' : kBlank);
  return digits;
}

std::string puzzle_id(const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  std::uint64_t hash = hash_text(puzzle.kind().variant->name);
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    hash = combine(hash, puzzle.givens[cell]);
    hash = combine(hash, geometry.house(geometry.houses_of(cell).front()).cells.front());
  }
  for (const Constraint& constraint : geometry.constraints()) {
    const std::uint64_t rule = index_of(*constraint.rule, puzzle.kind());
    hash = combine(hash, (rule << 32) + constraint.value);
    for (const Cell cell : constraint.cells) hash = combine(hash, cell);
  }
  // Crockford's alphabet, which leaves out the letters that pass for digits.
  constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string id;
  for (int i = 0; i < 8; ++i, hash /= kAlphabet.size()) id += kAlphabet[hash % kAlphabet.size()];
  return id.insert(4, "-");
}

}  // namespace gridpress
