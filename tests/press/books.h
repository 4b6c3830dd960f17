#pragma once

#include <memory>
#include <string>

#include "app/book/make_book.h"
#include "book/book.h"
#include "config/book_reader.h"

namespace gridpress::press {

/// The book of a config, with a fixed seed and puzzles that are quick to make.
inline book::Book book_of(const std::string& config, Uploads files = {}) {
  const std::string paper = config.find("paper:") == std::string::npos ? "\npaper: 6x9in" : "";
  files["book.yaml"] = "seed: 1\nsize: 6\ndifficulty: easy\n" + config + paper;
  Diagnostics diagnostics;
  const InputFile file = InputFile::uploaded("book.yaml", std::make_shared<const Uploads>(std::move(files)));
  return app::make_book(config::read_book(file, {.type = config::Node::Type::Map}, diagnostics), {},
                        diagnostics);
}

inline std::string described(const Diagnostics& diagnostics) {
  std::string all;
  for (const Diagnostic& diagnostic : diagnostics.all()) all += describe(diagnostic) + '\n';
  return all;
}

}  // namespace gridpress::press
