#pragma once

#include <functional>

#include "app/book/series.h"
#include "book/book.h"
#include "platform/work.h"

namespace gridpress::app {

/// What is done with each book of a run. Its problems go to the Diagnostics that it is given.
using PrintingTask = std::function<void(const Printing&, const book::Book&, Diagnostics&)>;

/// Makes one volume after another, so that only one is in memory, and does the task for each of its papers.
/// Throws Error once a volume has errors, which then say where they are. A trial ends after the first.
void for_each_printing(const book::Spec& spec, const Work& work, Diagnostics& diagnostics,
                       const PrintingTask& task);

/// The same for a volume that has been made, but errors that a task only reports are not thrown.
void for_each_paper(const book::Spec& spec, int volume_index, book::Book& book, Diagnostics& diagnostics,
                    const PrintingTask& task);

}  // namespace gridpress::app
