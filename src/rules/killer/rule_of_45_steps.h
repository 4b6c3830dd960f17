#pragma once

#include "logic/board/board.h"
#include "logic/step.h"

// Innies and outies: the steps that follow from the total of whole houses.
namespace gridpress::killer {

// A small sum has two or three cells, and a large one four or five.
logic::Steps find_one_cell_sums_of_a_house(const logic::Board& board);
logic::Steps find_one_cell_sums_of_houses(const logic::Board& board);
logic::Steps find_small_sums_of_a_house(const logic::Board& board);
logic::Steps find_small_sums_of_houses(const logic::Board& board);
logic::Steps find_large_sums_of_a_house(const logic::Board& board);
logic::Steps find_large_sums_of_houses(const logic::Board& board);

}  // namespace gridpress::killer
