#include "solve/deducer.h"

#include "solve/cage_deducer.h"
#include "solve/digit_maps.h"

namespace gridpress::solve {
namespace {

template <int Words>
class SizedDeducer final : public Deducer {
 public:
  explicit SizedDeducer(const Geometry& geometry) : masks_(geometry), grid_(geometry.cell_count()) {}

  bool derives(const Digits& givens, std::span<const Cell> cells, Toolbox toolbox) override {
    Cells goal;
    for (const Cell cell : cells) goal.insert(cell);
    return reaches(givens, goal, toolbox);
  }

  bool finishes(const Digits& givens, Toolbox toolbox) override {
    return reaches(givens, masks_.cells, toolbox);
  }

 private:
  using Maps = DigitMaps<Words>;
  using Cells = typename Maps::Cells;

  bool reaches(const Digits& givens, const Cells& goal, Toolbox toolbox) {
    Maps maps(masks_, grid_.data());
    maps.place_givens(givens);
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
    const Progress progress = maps.naked_singles();
    if (progress != Progress::None || toolbox == Toolbox::NakedSingles) return progress;
    return toolbox == Toolbox::Singles ? maps.template scan<false>(masks_.houses)
                                       : maps.template scan<true>(masks_.houses);
  }

  BoardMasks<Words> masks_;
  Digits grid_;
};

}  // namespace

std::unique_ptr<Deducer> make_deducer(const Geometry& geometry) {
  if (!geometry.cages().empty()) return make_cage_deducer(geometry);
  return make_sized<Deducer, SizedDeducer>(geometry);
}

}  // namespace gridpress::solve
