#pragma once

#include "layout/layout.h"

namespace gridpress::layout {

/// Whether each pupil gets a little book of their own, rather than loose sheets from one pile.
bool has_copies(const book::Book& book);

/// Those books one after another in `laid_out.main`, each on paper of its own. `laid_out.pages` has the pages
/// of a separate key, and gets the others.
void lay_out_copies(const book::Book& book, LaidOut& laid_out, Diagnostics& diagnostics, const Work& work);

}  // namespace gridpress::layout
