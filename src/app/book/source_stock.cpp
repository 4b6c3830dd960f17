#include "app/book/source_stock.h"

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

#include "grid/boards.h"

namespace gridpress::app {
namespace {

Traits traits_of(const SourcePuzzle& found) {
  std::set<int> shown;
  for (const Constraint& one : found.puzzle.geometry->constraints()) {
    if (one.shows_its_rule()) shown.insert(index_of(*one.rule, found.puzzle.kind()));
  }
  const formats::Listing& listing = found.listing;
  const int section = listing.sheet > 0 ? listing.section : 0;
  return {found.puzzle.kind(),
          listing.week > 0 ? listing.week : section,
          found.label(),
          found.puzzle.clue_count(),
          found.grade.rating,
          found.grade.technique,
          {shown.begin(), shown.end()}};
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
  const auto [first, last] =
      sheet ? by_sheet_.equal_range(*sheet) : std::pair(by_sheet_.begin(), by_sheet_.end());
  for (auto queues = first; queues != last; ++queues) {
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

std::ptrdiff_t SourceStock::count(const Wish& wish, int sheet) const {
  const auto queues = by_sheet_.find(sheet);
  if (queues == by_sheet_.end()) return 0;
  std::ptrdiff_t total = 0;
  for (const auto& [traits, queue] : queues->second) total += wish(traits) ? std::ssize(queue) : 0;
  return total;
}

}  // namespace gridpress::app
