#include "app/book/read_spec.h"

#include <utility>

#include "app/book/cures.h"
#include "app/book/feasibility.h"
#include "app/book/series.h"
#include "config/book_reader.h"

namespace gridpress::app {

book::Spec read_spec(const std::optional<InputFile>& file, const config::Node& flags,
                     Diagnostics& diagnostics) {
  std::optional<book::Spec> spec = config::try_read_book(file, flags, diagnostics);
  // Without errors, this is left to make_book.
  if (spec && diagnostics.error_count() > 0) check_fit(*spec, diagnostics);
  config::throw_in_line_order(diagnostics);
  narrow_to_listed_volume(spec.value(), diagnostics);
  return std::move(*spec);
}

book::Contents read_contents(const config::Node& flags, int default_count, Diagnostics& diagnostics) {
  const auto read = [&](const config::Node& keys, Diagnostics& found) {
    return config::read_contents(keys, default_count, found);
  };
  try {
    return read(flags, diagnostics);
  } catch (const Error& error) {
    throw Error(error.failure(), with_proven_remedies(error.diagnostics(), flags, read));
  }
}

}  // namespace gridpress::app
