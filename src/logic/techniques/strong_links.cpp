#include "logic/techniques/strong_links.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "logic/techniques/patterns.h"

// A strong link splits a digit's places in a house into two ends, of which one holds the digit. Where
// links follow each other end to end, the digit is at one of the two outer ends:
//
//   A ===== B --- C ===== D      whatever sees both A and D loses the digit
namespace gridpress::logic {
namespace {

/// One cell, or a group of cells that share a second house. Ends 2n and 2n + 1 make a link.
struct LinkEnd {
  HouseId house = 0;
  Slots slots = 0;
  Cell first = 0;
  CellSet cells;
  CellSet seen_by;  ///< The cells with the digit, outside the house, that see all of `cells`.
};

class StrongLinkSearch {
 public:
  StrongLinkSearch(const Board& board, std::size_t length, Technique technique, Rating base)
      : board_(board), length_(length), technique_(technique), base_(base) {}

  Steps run() && {
    for (const Digit digit : board_.geometry().all_digits()) {
      digit_ = digit;
      ends_.clear();
      for (int house = 0; house < board_.house_count(); ++house) add_links(house);
      if (ends_.size() < 2 * length_) continue;
      join_ends();
      look_ahead();
      for (std::size_t end = 0; end < ends_.size(); ++end)
        extend(static_cast<int>(end), {}, ends_[end].seen_by);
    }
    return std::move(steps_);
  }

 private:
  bool lies_in_overlap(HouseId house, Slots slots) const {
    return std::ranges::any_of(board_.topology().overlaps(house),
                               [&](const Overlap& overlap) { return (slots & ~overlap.slots) == 0; });
  }

  void add_links(HouseId house) {
    const Slots places = board_.places(house, digit_);
    if ((places & (places - 1)) == 0) return;
    if (has_two_bits(places)) {
      // A block's pair that lies in a line is that line's link.
      if (board_.geometry().house(house).is_block() && lies_in_overlap(house, places)) return;
      add_link(house, places & (places - 1), places);
      return;
    }
    for (const Overlap& overlap : board_.topology().overlaps(house)) {
      const Slots group = places & overlap.slots;
      const Slots rest = places & ~group;
      if ((group & (group - 1)) == 0 || rest == 0) continue;
      if (has_one_bit(rest) || lies_in_overlap(house, rest)) add_link(house, group, places);
    }
  }

  void add_link(HouseId house, Slots half, Slots places) {
    for (auto end = ends_.rbegin(); end != ends_.rend() && end->house == house; ++end) {
      if (end->slots == half) return;
    }
    const LinkEnd a = end_at(house, places & ~half);
    const LinkEnd b = end_at(house, half);
    // An end that sees nothing can neither lead on nor eliminate.
    if (!a.seen_by.empty() && !b.seen_by.empty()) ends_.insert(ends_.end(), {a, b});
  }

  LinkEnd end_at(HouseId house, Slots slots) const {
    const std::vector<Cell>& cells = board_.geometry().house(house).cells;
    LinkEnd end{
        house, slots, cells[*Bits{slots}], {}, board_.cells_with(digit_) - board_.topology().cells(house)};
    for (const int slot : Bits{slots}) {
      end.cells.insert(cells[slot]);
      end.seen_by &= board_.topology().peers(cells[slot]);
    }
    return end;
  }

  void join_ends() {
    const int count = static_cast<int>(ends_.size());
    joined_.resize(ends_.size() * ends_.size());
    first_joined_.assign(1, 0);
    int joins = 0;
    for (const LinkEnd& end : ends_) {
      const int first = joins;
      for (int other = 0; other < count; ++other) {
        joined_[joins] = other;
        joins += static_cast<int>(end.seen_by.contains(ends_[other].first));
      }
      const auto is_partly_seen = [&](int other) {
        return !has_one_bit(ends_[other].slots) && !(ends_[other].cells - end.seen_by).empty();
      };
      joins = static_cast<int>(
          std::remove_if(joined_.begin() + first, joined_.begin() + joins, is_partly_seen) - joined_.begin());
      first_joined_.push_back(joins);
    }
  }

  /// Leaves nothing to search for a digit that no row of links can eliminate anywhere.
  void look_ahead() {
    reach_.clear();
    for (std::size_t entry = 0; entry < ends_.size(); ++entry) reach_.push_back(ends_[entry ^ 1].seen_by);
    for (std::size_t shorter = 0; reach_.size() < length_ * ends_.size(); shorter += ends_.size()) {
      for (std::size_t entry = 0; entry < ends_.size(); ++entry) {
        CellSet reach;
        for (const int next : joined_to(entry ^ 1)) reach |= reach_[shorter + next];
        reach_.push_back(reach);
      }
    }
  }

  std::span<const int> joined_to(std::size_t end) const {
    return {joined_.data() + first_joined_[end], joined_.data() + first_joined_[end + 1]};
  }

  /// Goes on through the link that has the end `entry`. No cell is in two links. `targets` are the
  /// cells outside them that see the first end.
  void extend(int entry, const CellSet& used, const CellSet& targets) {
    const int exit = entry ^ 1;
    const std::size_t links_after = length_ - entries_.size() - 1;
    if (!targets.meets(reach_[links_after * ends_.size() + entry])) return;
    // Each row of links is met from both sides, and kept from one.
    if (links_after == 0 && entries_[0] > exit) return;
    const CellSet link = ends_[entry].cells | ends_[exit].cells;
    const CellSet rest = targets - link;
    if (link.meets(used)) return;
    entries_.push_back(entry);
    if (links_after == 0) {
      conclude(rest & ends_[exit].seen_by);
    } else {
      const CellSet now_used = used | link;
      for (const int next : joined_to(exit)) extend(next, now_used, rest);
    }
    entries_.pop_back();
  }

  void conclude(const CellSet& victims) {
    Step step = named_step();
    if (!steps_.empty() && step.rating > steps_.back().rating) return;
    step.eliminations = candidates_of(victims, digit_);
    step.evidence = evidence();
    steps_.push_back(std::move(step));
  }

  /// The more kinds of house the links use, the harder they are to see; groups are hardest.
  Step named_step() const {
    std::array<bool, kNames<HouseKind>.size()> uses{};
    bool is_grouped = false;
    for (const int entry : entries_) {
      uses[static_cast<int>(board_.geometry().house(ends_[entry].house).kind)] = true;
      is_grouped = is_grouped || !has_two_bits(ends_[entry].slots | ends_[entry ^ 1].slots);
    }
    const auto has = [&](HouseKind kind) { return uses[static_cast<int>(kind)]; };
    const bool turns = has(HouseKind::Row) && has(HouseKind::Column);
    const bool has_block = has(HouseKind::Box) || has(HouseKind::Region);
    const bool has_other = has(HouseKind::Diagonal) || has(HouseKind::Window);

    Step step{.technique = technique_, .rating = base_};
    step.rating.tenths += is_grouped  ? 3
                          : has_other ? 2
                                      : static_cast<int>(turns) + static_cast<int>(has_block);
    if (length_ > 2) return step;
    if (turns) step.technique = kKite;
    if (has_block || has_other) step.technique = kTurbotFish;
    if (is_grouped) step.technique = kEmptyRectangle;
    return step;
  }

  Claim claim(int end, bool is_in) const { return {ends_[end].cells.to_vector(), digit_, is_in}; }

  StrongLinks evidence() const {
    StrongLinks links{digit_};
    Chain& chain = links.chain;
    for (const int entry : entries_) {
      if (!chain.empty()) {
        chain.push_back({chain.back().to, claim(entry, false)});
        add_weak_house(chain.back(), links);
      }
      chain.push_back({claim(entry, false), claim(entry ^ 1, true)});
      links.strong_houses.push_back(ends_[entry].house);
      for (const int end : {entry, entry ^ 1}) {
        for (const Cell cell : ends_[end].cells) links.cells.push_back(cell);
      }
    }
    return links;
  }

  void add_weak_house(const Link& weak, StrongLinks& links) const {
    const auto houses = board_.geometry().houses_of(weak.from.cells.front());
    for (auto house = houses.rbegin(); house != houses.rend(); ++house) {
      if (slots_of(board_, *house, weak.from.cells) && slots_of(board_, *house, weak.to.cells)) {
        links.weak_houses.push_back(*house);
        return;
      }
    }
  }

  const Board& board_;
  std::size_t length_;
  Technique technique_;
  Rating base_;
  Digit digit_ = kBlank;
  std::vector<LinkEnd> ends_;
  std::vector<int> joined_;  ///< For each end in turn, the ends that it sees.
  std::vector<int> first_joined_;
  /// By the number of links still to follow, then by entry: the cells that see some final end.
  std::vector<CellSet> reach_;
  std::vector<int> entries_;
  Steps steps_;
};

}  // namespace

Steps find_two_strong_links(const Board& board) {
  return StrongLinkSearch(board, 2, kSkyscraper, {40}).run();
}
Steps find_three_strong_links(const Board& board) {
  return StrongLinkSearch(board, 3, kThreeStrongLinks, {54}).run();
}
Steps find_four_strong_links(const Board& board) {
  return StrongLinkSearch(board, 4, kFourStrongLinks, {58}).run();
}

}  // namespace gridpress::logic
