#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

// The finders for a rule whose digits rise. Each step starts as a copy of `like`, for technique and rating.
namespace gridpress::rising {

/// Chains from filled cells and open ends leave a cell one digit.
logic::Steps find_squeezes(const logic::Board& board, const Rule& rule, const logic::Step& like);
/// They leave a digit one place in a house that is scanned first. None while a plain single is open there.
logic::Steps find_scans(const logic::Board& board, const Rule& rule, const logic::Step& like);
/// They take candidates from a cell.
logic::Steps find_chain_ends(const logic::Board& board, const Rule& rule, const logic::Step& like);
/// The candidates of one cell bound the next.
logic::Steps find_candidate_bounds(const logic::Board& board, const Rule& rule, const logic::Step& like);
/// A cell lies above, or below, several cells of one house.
logic::Steps find_forks(const logic::Board& board, const Rule& rule, const logic::Step& like);
/// A candidate would, through links and peers, leave some digit no place in a house.
logic::Steps find_shutouts(const logic::Board& board, const Rule& rule, const logic::Step& like);

}  // namespace gridpress::rising
