#include "cli/book_run.h"

#include <optional>
#include <utility>

#include "app/book/cures.h"
#include "app/book/read_spec.h"
#include "cli/terminal.h"
#include "platform/process.h"

namespace gridpress::cli {

int run_on_book(const Arguments& arguments, const BookTask& task) {
  std::optional<InputFile> file;
  if (!arguments.operands.empty()) file = InputFile::on_disk(arguments.operands[0]);
  Diagnostics diagnostics;
  book::Places places;
  std::string result;
  int status = 0;
  try {
    book::Spec spec = app::read_spec(file, arguments.flags, diagnostics);
    places = spec.contents.places;
    places.erase("sections");
    with_orderly_stop(arguments.work, [&](const Work& work) { result = task(spec, work, diagnostics); });
  } catch (const Error& error) {
    // The error's own order comes first: it may hold the warnings so far, sorted by line.
    const Diagnostics earlier = std::exchange(diagnostics, {});
    diagnostics.add(error);
    for (const Diagnostic& diagnostic : earlier.all()) diagnostics.add(diagnostic);
    status = static_cast<int>(error.failure());
  }
  Diagnostics placed;
  for (const Diagnostic& diagnostic : diagnostics.all()) placed.add(book::located(diagnostic, places));
  report(app::with_proven_remedies(placed.all(), arguments.flags, app::book_trial(file, arguments.work)));
  print(result);
  return status;
}

}  // namespace gridpress::cli
