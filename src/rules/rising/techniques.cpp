#include "rules/rising/techniques.h"

#include "rules/rising/rising.h"
#include "rules/rising/steps.h"

namespace gridpress::rising {
namespace {

template <auto rule, const logic::Technique& technique, int tenths, auto find>
constexpr logic::RuleRung row(logic::Technique after, logic::Tier tier = logic::Tier::Singles) {
  const logic::Finder finder = [](const logic::Board& board) {
    return find(board, rule(), {technique, {tenths}});
  };
  return {after, {technique, {{tenths}, {tenths}}, tier, finder}};
}

// clang-format off
constexpr logic::RuleRung kSignRungs[] = {
    row<sign_rule, kSignSqueeze, 11, find_squeezes>        (logic::kLastCell),
    row<sign_rule, kSignScan,    12, find_scans>           (logic::kLastCell),
    row<sign_rule, kChainEnds,   16, find_chain_ends>      (logic::kHiddenSingle),
    row<sign_rule, kChainEnds,   23, find_candidate_bounds>(logic::kNakedSingle),
    row<sign_rule, kSignFork,    27, find_forks>           (logic::kPointing, logic::Tier::LockedCandidates),
    row<sign_rule, kSignShutout, 40, find_shutouts>        (logic::kHiddenTriple, logic::Tier::Patterns),
};

constexpr logic::RuleRung kThermoRungs[] = {
    row<thermo_rule, kThermoSqueeze, 11, find_squeezes>        (logic::kLastCell),
    row<thermo_rule, kThermoScan,    12, find_scans>           (logic::kLastCell),
    row<thermo_rule, kThermoBounds,  16, find_chain_ends>      (logic::kHiddenSingle),
    row<thermo_rule, kThermoBounds,  23, find_candidate_bounds>(logic::kNakedSingle),
};
// clang-format on

}  // namespace

std::span<const logic::RuleRung> sign_rungs() { return kSignRungs; }
std::span<const logic::RuleRung> thermo_rungs() { return kThermoRungs; }

}  // namespace gridpress::rising
