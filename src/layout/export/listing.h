#pragma once

#include <string>
#include <vector>

#include "layout/layout.h"

// Square pictures for a book's page in a shop, in its cover's colours and type.
namespace gridpress::layout {

inline constexpr double kListingSide = 1000;

struct Listing {
  draw::Page cover;  ///< A book without one gets a title card, which no buyer will take for a page.
  draw::Page pages;
  draw::Page inside;
};

/// `papers` names all that the book comes on. Throws as lay_out_cover does.
Listing lay_out_listing(book::Book book, const LaidOut& laid_out, const std::vector<std::string>& papers);

}  // namespace gridpress::layout
