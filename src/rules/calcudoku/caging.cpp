#include "rules/calcudoku/caging.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "grid/shapes.h"

namespace gridpress::calcudoku {
namespace {

/// Only a pair can have a difference or a quotient, and few divide, so those get their share this way.
constexpr std::array kOperationWeights{3, 6, 2, 12};

int drawn_index(std::span<const int> weights, Rng& rng) {
  int draw = rng.below(std::accumulate(weights.begin(), weights.end(), 0));
  int index = 0;
  for (const int weight : weights) index += static_cast<int>((draw -= weight) >= 0);
  return index;
}

}  // namespace

Caging::Caging(const Geometry& board, const Digits& solution, const CageStyle& style, Rng& rng)
    : size_(board.size()), solution_(solution), style_(style), rng_(rng) {
  heads_.fill(kUncaged);
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    for_each_neighbour(board, cell, [&](Cell other) { neighbours_[cell][sides_[cell]++] = other; });
    free_.push_back(cell);
  }
  cover();
}

void Caging::redraw_at(Cell cell) {
  lifted_.clear();
  lifted_.push_back(lift(cell));
  const auto any_of = [&](std::span<const Cell> cells) { return cells[rng_.below(std::ssize(cells))]; };
  for (int tries = 0; tries < 2; ++tries) {
    const Cell beside = any_of(neighbours(any_of(lifted_.front().cells())));
    if (heads_[beside] != kUncaged) lifted_.push_back(lift(beside));
  }
  for (const DrawnCage& cage : lifted_) free_.insert(free_.end(), cage.cells().begin(), cage.cells().end());
  cover();
}

void Caging::undo() {
  for (const DrawnCage& cage : lifted_) {
    for (const Cell cell : cage.cells()) {
      if (heads_[cell] != kUncaged) lift(cell);
    }
  }
  for (DrawnCage& cage : lifted_) lay(std::move(cage));
  lifted_.clear();
}

int Caging::flaws() const {
  const int total = std::accumulate(counts_.begin(), counts_.end(), 0);
  const int kinds = static_cast<int>(style_.operations.size());
  // From a third of an even share to twice that share.
  const int fewest = style_.shows_every_operation ? std::max(1, total / (3 * kinds)) : 0;
  const int most = kinds == 1 ? total : std::min(total - 1, (2 * total + kinds - 1) / kinds);
  int flaws = std::max(0, singles_ - style_.most_singles);
  for (const Operation operation : style_.operations) {
    const int count = counts_[static_cast<std::size_t>(operation)];
    flaws += std::max({0, fewest - count, count - most});
  }
  return flaws;
}

std::vector<Constraint> Caging::constraints() const {
  std::vector<Constraint> all;
  all.reserve(solution_.size() / 2);
  for (const DrawnCage& cage : cages_) {
    if (cage.count > 0)
      all.push_back({&rule_of(cage.operation), cage.target, {cage.cells().begin(), cage.cells().end()}});
  }
  return all;
}

int Caging::room_at(Cell cell) const {
  int room = 0;
  for (const Cell other : neighbours(cell)) room += static_cast<int>(heads_[other] == kUncaged);
  return room;
}

DrawnCage Caging::lift(Cell cell) {
  DrawnCage cage = std::exchange(cages_[heads_[cell]], {});
  for (const Cell member : cage.cells()) heads_[member] = kUncaged;
  --(cage.count == 1 ? singles_ : counts_[static_cast<std::size_t>(cage.operation)]);
  return cage;
}

void Caging::lay(DrawnCage cage) {
  const Cell head = cage.members.front();
  for (const Cell member : cage.cells()) heads_[member] = head;
  ++(cage.count == 1 ? singles_ : counts_[static_cast<std::size_t>(cage.operation)]);
  cages_[head] = std::move(cage);
}

void Caging::cover() {
  rng_.shuffle(free_);
  while (!free_.empty()) {
    // Starting where there is least room leaves few cells stranded.
    Cell first = 0;
    for (int least = 5; const Cell cell : free_) {
      if (const int room = room_at(cell); room < least) std::tie(first, least) = std::pair(cell, room);
      if (least <= 1) break;
    }
    DrawnCage cage{{first}, 1};
    heads_[first] = first;
    grow(cage, 1 + drawn_index(style_.sizes, rng_));
    while (!choose_operation(cage)) heads_[cage.members[--cage.count]] = kUncaged;
    // In rising order, so that cages of one shape share their fillings.
    std::fill(cage.members.begin() + cage.count, cage.members.end(), kUncaged);
    std::ranges::sort(cage.members);
    cage.fillings = fillings_of(cage.operation, cage.target, cage.cells(), size_);
    lay(std::move(cage));
    std::erase_if(free_, [&](Cell cell) { return heads_[cell] != kUncaged; });
  }
}

/// Prefers cells with little room around them, and takes a stranded one even beyond the size if it may.
void Caging::grow(DrawnCage& cage, int size) {
  while (cage.count < kLargestDrawn && style_.sizes[cage.count] > 0) {
    Cell best = kUncaged;
    int best_score = cage.count < size ? 1000 : 0;
    for (const Cell member : cage.cells()) {
      for (const Cell cell : neighbours(member)) {
        if (heads_[cell] != kUncaged) continue;
        const int room = room_at(cell);
        const int score = room == 0 ? -1 : 16 * room + rng_.below(64);
        if (score < best_score) std::tie(best, best_score) = std::pair(cell, score);
      }
    }
    if (best == kUncaged) return;
    heads_[best] = best;
    cage.members[cage.count++] = best;
  }
}

/// False if none of the style's suits the digits.
bool Caging::choose_operation(DrawnCage& cage) {
  std::array<Digit, kLargestDrawn> digits{};
  std::ranges::transform(cage.cells(), digits.begin(), [&](Cell cell) { return solution_[cell]; });
  const auto target = [&](Operation operation) { return target_of(operation, {digits.data(), cage.count}); };
  cage.operation = Operation::Add;
  if (cage.count > 1) {
    std::array<int, kOperations.size()> weights{};
    for (const Operation operation : style_.operations) {
      const auto index = static_cast<std::size_t>(operation);
      if (!takes_only_pairs(operation) || (cage.count == 2 && target(operation) > 0))
        weights[index] = kOperationWeights[index];
    }
    if (std::ranges::max(weights) == 0) return false;
    cage.operation = kOperations[drawn_index(weights, rng_)];
  }
  cage.target = target(cage.operation);
  return true;
}

}  // namespace gridpress::calcudoku
