#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "config/book_reader.h"

// Any bytes give a book or an Error. The config is in memory, so the files that it names are never opened.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridpress;
  try {
    Diagnostics diagnostics;
    const book::Spec spec = config::read_book(InputFile::in_memory("book.yaml", {data, data + size}),
                                              {.type = config::Node::Type::Map}, diagnostics);
    if (spec.contents.sections.empty()) std::abort();
  } catch (const Error& error) {
    if (error.diagnostics().empty()) std::abort();
  }
  return 0;
}
