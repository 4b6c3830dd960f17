#include "app/book/print_run.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "app/book/make_book.h"

namespace gridpress::app {
namespace {

/// Warnings stay as they are, so that one that holds for every book is given once.
std::vector<Diagnostic> said_of(const std::string& subject, std::vector<Diagnostic> diagnostics) {
  for (Diagnostic& each : diagnostics) {
    if (each.severity == Severity::Error) each.cause.insert(0, subject);
  }
  return diagnostics;
}

/// Runs a step that reports to the Diagnostics that it is given, and starts its errors with `subject`.
void attribute(const std::string& subject, Diagnostics& diagnostics,
               const std::function<void(Diagnostics&)>& step) {
  Diagnostics found;
  const auto pass_on = [&] {
    for (const Diagnostic& each : said_of(subject, found.all())) diagnostics.add(each);
  };
  try {
    step(found);
  } catch (const Error& error) {
    pass_on();
    throw Error(error.failure(), said_of(subject, error.diagnostics()));
  }
  pass_on();
}

/// Where the puzzles run out, the volumes so far can be had.
book::Book next_of_series(BookMaker& maker, int index) {
  try {
    return maker.next_volume();
  } catch (const Error& error) {
    if (index == 0 || error.failure() != Failure::Unmet) throw;
    Diagnostic shortage = error.diagnostics().front();
    shortage.cure = fmt::format("lower `volumes` to {}, or put fewer puzzles in each", index);
    throw Error(error.failure(), {shortage});
  }
}

}  // namespace

void for_each_paper(const book::Spec& spec, int volume_index, book::Book& book, Diagnostics& diagnostics,
                    const PrintingTask& task) {
  for (const Printing& printing : printings_of(spec, volume_index)) {
    redesign(book, printing.spec);
    attribute(printing.paper.empty() ? "" : fmt::format("on {} paper, ", book.design.paper.name), diagnostics,
              [&](Diagnostics& found) { task(printing, book, found); });
  }
}

void for_each_printing(const book::Spec& spec, const Work& work, Diagnostics& diagnostics,
                       const PrintingTask& task) {
  const book::Series& series = spec.contents.series;
  BookMaker maker(spec, work, diagnostics);
  for (int index = 0; index < (spec.contents.is_trial ? 1 : series.volumes); ++index) {
    attribute(index == 0 ? "" : fmt::format("in volume {}, ", series.first_volume + index), diagnostics,
              [&](Diagnostics& found) {
                book::Book book = next_of_series(maker, index);
                for_each_paper(spec, index, book, found, task);
              });
    diagnostics.throw_if_errors(Failure::Unmet);
  }
}

}  // namespace gridpress::app
