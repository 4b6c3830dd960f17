#include "app/book/question_dealer.h"

#include <algorithm>
#include <memory>
#include <set>

#include "book/questions.h"

namespace gridpress::app {
namespace {

/// The narrowest that allows the listed sums of the section's part, where each size of grid has a section.
book::Drill listed_drill(const book::Book& book, const book::Section& section) {
  std::set<Operation> operations;
  int largest = 2 * section.entries.front().puzzle.kind().size;
  for (const book::Section& other : book.sections) {
    if (other.part != section.part) continue;
    for (const book::Entry& entry : other.entries) {
      if (!entry.listed_questions) continue;
      for (const auto& [cell, sum] : *entry.listed_questions) {
        operations.insert(sum.operation);
        largest = std::max({largest, sum.first, sum.second});
      }
    }
  }
  return {{operations.begin(), operations.end()}, largest};
}

}  // namespace

void deal_questions(book::Section& section, const book::SectionSpec& asked, const book::Book& book) {
  book::SectionLook& look = section.look;
  const Kind& kind = section.entries.front().puzzle.kind();
  if (!asked.places.contains("questions") && !asked.look.symbols.hides_word) {
    const book::Drill listed = listed_drill(book, section);
    look.drill = {listed.operations, look.drill.up_to ? look.drill.up_to : listed.up_to};
  }
  for (book::Entry& entry : section.entries) entry.questions = nullptr;
  if (look.drill.operations.empty()) return;

  Diagnostics found;
  book::check_drill(look, kind, found);
  if (found.error_count() > 0)
    throw Error(Failure::BadInput, {book::located(found.all().front(), asked.places)});
  // 12 is written as 12, and not as C.
  if (kind.size > 9 && !look.symbols.set) look.symbols.set = book::SymbolSet::Numbers;

  const book::QuestionBank bank(look.drill, kind.size);
  for (book::Entry& entry : section.entries) {
    const Rng rng =
        Rng::stream({hash_text(book.seed), hash_text("questions"), hash_text(puzzle_id(entry.puzzle)),
                     static_cast<std::uint64_t>(entry.sheet)});
    entry.questions = entry.listed_questions && bank.allows(*entry.listed_questions, entry.puzzle)
                          ? entry.listed_questions
                          : std::make_shared<const Questions>(bank.pose(entry.puzzle, rng));
  }
}

}  // namespace gridpress::app
