#include "rules/neighbours/runs.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "logic/techniques/patterns.h"
#include "rules/neighbours/borders.h"
#include "rules/told_evidence.h"

namespace gridpress::neighbours {
namespace {

/// A longer list would not be read.
constexpr std::size_t kMostRunsTold = 4;

/// A digit for each cell of a run.
using Way = std::array<DigitSet, kLongestRun>;

/// "(1, 2 and 4) or (4, 2 and 1)"
std::string ways_text(const explain::Wording& wording, const std::vector<Way>& ways, std::size_t length) {
  std::vector<std::string> texts;
  for (const Way& way : ways) {
    std::vector<std::string> digits;
    for (std::size_t i = 0; i < length; ++i) digits.push_back(wording.digits(way[i]));
    texts.push_back('(' + wording.all_of(digits) + ')');
  }
  return wording.any_of(texts);
}

class RunSearch {
 public:
  RunSearch(const logic::Board& board, Range<int> length, logic::Step blank)
      : board_(board), borders_(board.geometry()), length_(length), blank_(std::move(blank)) {}

  logic::Steps run() && {
    for (Cell cell = 0; cell < static_cast<Cell>(board_.cell_count()); ++cell) extend(cell);
    return std::move(steps_);
  }

 private:
  void extend(Cell cell) {
    if (board_.digits()[cell] != kBlank || std::ranges::count(cells_, cell) > 0) return;
    cells_.push_back(cell);
    // Each run turns up from both its ends.
    if (std::ssize(cells_) >= length_.low && cells_.front() < cell) examine();
    for (const Border& border : borders_[cell]) {
      if (!border.is_marked() || std::ssize(cells_) == length_.high) continue;
      marks_[cells_.size() - 1] = border;
      extend(border.other);
    }
    cells_.pop_back();
  }

  void fill(std::size_t at, DigitSet options, DigitSet used) {
    for (std::size_t earlier = 0; earlier < at; ++earlier) {
      if (board_.topology().peers(cells_[at]).contains(cells_[earlier])) options -= chosen_[earlier];
    }
    for (const Digit digit : options& board_.candidates(cells_[at])) {
      chosen_[at] = DigitSet::of(digit);
      if (at + 1 < cells_.size()) {
        fill(at + 1, marks_[at].rule->partners(chosen_[at]), used | chosen_[at]);
        continue;
      }
      if (ways_.size() <= kMostRunsTold) ways_.push_back(chosen_);
      needed_ &= used | chosen_[at];
      for (std::size_t i = 0; i <= at; ++i) fitting_[i] |= chosen_[i];
    }
  }

  void examine() {
    fitting_ = {};
    ways_.clear();
    needed_ = board_.geometry().all_digits();
    fill(0, needed_, {});
    if (fitting_[0].empty()) return;

    std::vector<logic::Candidate> misfits;
    DigitSet fitting;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      fitting |= fitting_[i];
      for (const Digit digit : board_.candidates(cells_[i]) - fitting_[i])
        misfits.push_back({cells_[i], digit});
    }
    if (!misfits.empty()) return add("run_fits", fitting, std::move(misfits));
    for (const Digit digit : needed_) {
      const logic::CellSet victims = logic::seeing_all(board_, cells_, digit);
      if (!victims.empty()) add("run_needs", DigitSet::of(digit), logic::candidates_of(victims, digit));
    }
  }

  void add(std::string_view reason, DigitSet digits, std::vector<logic::Candidate> eliminations) {
    rules::ToldEvidence::Facts facts{cells_, digits, "mark", {.area = cells_, .remoteness = 2}};
    for (std::size_t i = 0; i + 1 < cells_.size(); ++i)
      facts.focus.constraints.push_back(marks_[i].constraint);
    const auto tell = [reason, ways = ways_, sign = marks_[0].rule->sign()](
                          explain::Sentences& sentences, const rules::ToldEvidence::Facts& told) {
      const explain::Terms terms{.digits = told.digits, .cells = told.cells};
      if (told.cells.size() == 2) {
        sentences.say_of(name_of(sign), {.cells = terms.cells.last(1)},
                         {{"cell", sentences.wording().cell(told.cells.front())}});
      } else {
        sentences.say_of("run", terms);
      }
      const bool is_listed = ways.size() <= kMostRunsTold && told.cells.size() > 2;
      if (is_listed)
        sentences.say("run_ways", {{"ways", ways_text(sentences.wording(), ways, told.cells.size())}});
      if (!is_listed || reason != "run_fits") sentences.say_of(reason, terms);
    };
    logic::Step& step = steps_.emplace_back(blank_);
    step.eliminations = std::move(eliminations);
    step.evidence = rules::ToldEvidence::of(std::move(facts), tell);
  }

  const logic::Board& board_;
  Borders borders_;
  Range<int> length_;
  logic::Step blank_;
  logic::Steps steps_;
  std::vector<Cell> cells_;
  std::array<Border, kLongestRun> marks_{};  ///< From each cell to the next.
  Way chosen_;
  std::vector<Way> ways_;  ///< The first few.
  std::array<DigitSet, kLongestRun> fitting_;
  DigitSet needed_;
};

}  // namespace

logic::Steps run_steps(const logic::Board& board, Range<int> length, logic::Technique technique,
                       logic::Rating rating) {
  return RunSearch(board, length, {technique, rating}).run();
}

}  // namespace gridpress::neighbours
