#pragma once

#include <cstddef>
#include <string>

#include "draw/document.h"

namespace gridpress::press {

/// Two pages a side at their own size, in folding order, padded with blank pages to a multiple of four.
/// A right-to-left book folds on its right. Each of its copies is a booklet of its own.
draw::Document impose_booklet(draw::Document book);

/// The index of the side of an imposed document that holds the page with that index.
std::size_t side_with(const draw::Document& booklet, std::size_t page);

/// One line on how to print and fold an imposed document.
std::string booklet_advice(const draw::Document& booklet);

}  // namespace gridpress::press
