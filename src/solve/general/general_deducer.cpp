#include "solve/general/general_deducer.h"

#include <array>

#include "solve/general/digit_maps.h"

namespace gridpress::solve {
namespace {

template <int Words>
class SizedDeducer final : public Deducer {
 public:
  explicit SizedDeducer(const Geometry& geometry) : masks_(geometry), scratch_(geometry.cell_count()) {}

  void start(const Digits& givens, const Digits& solution) override {
    solution_ = solution;
    homes_ = {};
    for (int cell = 0; cell < std::ssize(solution); ++cell) homes_[digit_at(cell)].insert(cell);
    givens_ = Maps(masks_, scratch_.data());
    givens_.place_givens(givens);
  }

  void blank(Cell cell) override { givens_.take_back(cell, digit_at(cell), homes_[digit_at(cell)]); }

  void give(Cell cell) override { givens_.place(cell, digit_at(cell)); }

  Glance glance(Cell cell, Toolbox toolbox) const override {
    if (is_hidden_single(cell, toolbox)) return Glance::Forced;
    DigitSet rivals = givens_.candidates(cell);
    rivals.erase(solution_[cell]);
    if (rivals.empty()) return toolbox >= Toolbox::NakedSingles ? Glance::Forced : Glance::Unclear;
    for (const Digit rival : rivals) {
      if (can_trade(cell, rival - 1)) return Glance::Free;
    }
    return Glance::Unclear;
  }

  bool derives(Cell cell, Toolbox toolbox) override {
    Cells goal;
    goal.insert(cell);
    return reaches(goal, toolbox);
  }

  bool finishes(Toolbox toolbox) override { return reaches(masks_.cells, toolbox); }

 private:
  using Maps = DigitMaps<Words>;
  using Cells = typename Maps::Cells;

  int digit_at(int cell) const { return solution_[cell] - 1; }

  bool is_hidden_single(int cell, Toolbox toolbox) const {
    if (toolbox == Toolbox::LastCells || toolbox == Toolbox::NakedSingles) return false;
    const auto houses =
        masks_.houses_of[cell] & (toolbox == Toolbox::BlockSingles ? masks_.blocks : masks_.houses);
    Cells elsewhere = givens_.places(digit_at(cell));
    elsewhere.erase(cell);
    bool is_alone = false;
    houses.for_each([&](int house) { is_alone |= (elsewhere & masks_.cells_of[house]).empty(); });
    return is_alone;
  }

  /// Swapping the digit in `cell` for `rival` forces a swap in each peer that holds either, and so on.
  /// That gives a second solution unless it reaches a given.
  bool can_trade(int cell, int rival) const {
    Cells untouched = homes_[digit_at(cell)] | homes_[rival];
    Cells reached;
    reached.insert(cell);
    while (!reached.empty()) {
      if (!(reached - givens_.open()).empty()) return false;
      untouched -= reached;
      Cells peers;
      reached.for_each([&](int link) { peers |= masks_.peers[link]; });
      reached = peers & untouched;
    }
    return true;
  }

  bool reaches(const Cells& goal, Toolbox toolbox) const {
    Maps maps = givens_;
    while (!(goal & maps.open()).empty()) {
      if (advance(maps, toolbox) != Progress::Some) return false;
    }
    return true;
  }

  Progress advance(Maps& maps, Toolbox toolbox) const {
    if (toolbox == Toolbox::LastCells) return maps.last_cells(masks_.houses);
    if (toolbox == Toolbox::BlockSingles) {
      const Progress progress = maps.template scan<false>(masks_.blocks);
      return progress == Progress::None ? maps.last_cells(masks_.houses - masks_.blocks) : progress;
    }
    Progress progress = maps.naked_singles();
    if (progress != Progress::None || toolbox == Toolbox::NakedSingles) return progress;
    progress = maps.template scan<false>(masks_.houses);
    if (progress != Progress::None || toolbox == Toolbox::Singles) return progress;
    return maps.template scan<true>(masks_.houses);
  }

  BoardMasks<Words> masks_;
  Digits scratch_;
  Digits solution_;
  std::array<Cells, BoardMasks<Words>::kMaxDigits> homes_;  ///< Each digit's cells in the solution.
  Maps givens_{masks_, scratch_.data()};                    ///< With nothing deduced.
};

}  // namespace

std::unique_ptr<Deducer> make_general_deducer(const Geometry& geometry) {
  return make_sized<Deducer, SizedDeducer>(geometry);
}

}  // namespace gridpress::solve
