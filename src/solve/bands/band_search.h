#pragma once

#include <cstdint>
#include <memory>

#include "solve/search.h"

namespace gridpress::solve {

/// The instructions that the 9×9 search runs on. Both give the same results, guess for guess.
enum class Instructions : std::uint8_t { Portable, Avx2 };

/// Avx2, which includes BMI2, on the x86-64 processors that have it.
Instructions best_instructions();

/// Makes the whole process use these from now on, or the portable ones if the processor lacks them.
/// For tests and benchmarks.
void use_instructions(Instructions instructions);

/// For a geometry that has bands.
std::unique_ptr<Search> make_band_search();

}  // namespace gridpress::solve
