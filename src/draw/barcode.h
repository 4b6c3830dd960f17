#pragma once

#include <string_view>

#include "draw/path.h"

// Both return a path to fill, and throw Error (BadInput) for data that the code cannot hold.
namespace gridpress::draw {

/// A QR code that fills the square `box`. Keep a sixth of its width clear around it.
Path qr_code(std::string_view data, const Rect& box);

/// The 95 modules of an EAN-13 across `box`. The guard bars fill its height; the others end `shorter_by`
/// higher, which leaves room for the digits.
Path ean13_bars(std::string_view digits, const Rect& box, double shorter_by);

}  // namespace gridpress::draw
