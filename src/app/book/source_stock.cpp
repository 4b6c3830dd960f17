#include "app/book/source_stock.h"

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

#include "app/book/listed_class.h"
#include "grid/boards.h"

namespace gridpress::app {
namespace {

Traits traits_of(const SourcePuzzle& found) {
  std::set<int> shown;
  for (const Constraint& one : found.puzzle.geometry->constraints()) {
    if (one.shows_its_rule()) shown.insert(index_of(*one.rule, found.puzzle.kind()));
  }
  return {found.puzzle.kind(),         part_of(found.listing), found.label(),
          found.puzzle.clue_count(),   found.grade.rating,     found.grade.technique,
          {shown.begin(), shown.end()}};
}

/// The range of that sheet's entry, or of all.
auto sheets_in(auto& by_sheet, std::optional<int> sheet) {
  return sheet ? by_sheet.equal_range(*sheet) : std::pair(by_sheet.begin(), by_sheet.end());
}

}  // namespace

SourceStock::SourceStock(std::vector<SourcePuzzle> puzzles)
    : puzzles_(std::move(puzzles)), left_(std::ssize(puzzles_)) {
  for (std::size_t index = puzzles_.size(); index-- > 0;)
    by_sheet_[puzzles_[index].listing.sheet][traits_of(puzzles_[index])].push_back(index);
}

std::vector<SourcePuzzle> SourceStock::take(const Wish& wish, std::optional<int> sheet, int most) {
  const auto is_later = [](const Queue* a, const Queue* b) { return a->back() > b->back(); };
  std::priority_queue<Queue*, std::vector<Queue*>, decltype(is_later)> fitting(is_later);
  for (auto [queues, last] = sheets_in(by_sheet_, sheet); queues != last; ++queues) {
    for (auto& [traits, queue] : queues->second) {
      if (!queue.empty() && wish(traits)) fitting.push(&queue);
    }
  }
  std::vector<SourcePuzzle> taken;
  while (std::ssize(taken) < most && !fitting.empty()) {
    Queue* const queue = fitting.top();
    fitting.pop();
    taken.push_back(std::move(puzzles_[queue->back()]));
    queue->pop_back();
    if (!queue->empty()) fitting.push(queue);
  }
  left_ -= std::ssize(taken);
  if (left_ == 0) *this = {};
  return taken;
}

std::ptrdiff_t SourceStock::count(const Wish& wish, std::optional<int> sheet) const {
  std::ptrdiff_t total = 0;
  for (auto [queues, last] = sheets_in(by_sheet_, sheet); queues != last; ++queues) {
    for (const auto& [traits, queue] : queues->second) total += wish(traits) ? std::ssize(queue) : 0;
  }
  return total;
}

}  // namespace gridpress::app
