#pragma once

#include <string>

#include "draw/document.h"

namespace gridpress::press {

/// Two pages a side at their own size, in folding order, padded with blank pages to a multiple of four.
/// A right-to-left book folds on its right.
draw::Document impose_booklet(draw::Document book);

/// One line on how to print and fold an imposed document.
std::string booklet_advice(const draw::Document& booklet);

}  // namespace gridpress::press
