#include "app/book/read_spec.h"

#include <utility>

#include "app/book/feasibility.h"
#include "config/book_reader.h"

namespace gridpress::app {

book::Spec read_spec(const std::optional<InputFile>& file, const config::Node& flags,
                     Diagnostics& diagnostics) {
  std::optional<book::Spec> spec = config::try_read_book(file, flags, diagnostics);
  // Without errors, this is left to make_book.
  if (spec && diagnostics.error_count() > 0) check_fit(*spec, diagnostics);
  config::throw_in_line_order(diagnostics);
  return std::move(spec).value();
}

}  // namespace gridpress::app
