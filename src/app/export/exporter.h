#pragma once

#include <functional>
#include <string>
#include <utility>

#include "app/book/series.h"
#include "app/export/options.h"
#include "app/export/picture_index.h"
#include "book/book.h"
#include "layout/layout.h"
#include "platform/work.h"

namespace gridpress::app {

/// Takes each file as soon as it is made. Its name may start with folders: "volume-2/a4/001-puzzle.png".
using FileSink = std::function<void(const std::string& name, std::string bytes)>;

/// Turns the books of a run into pictures. Throws Error.
class Exporter {
 public:
  Exporter(const ExportOptions& options, const Work& work, FileSink sink)
      : options_(options), work_(work), sink_(std::move(sink)) {}

  /// A PrintingTask. Pictures are not for a printer, whose checks are therefore not run.
  void add(const Printing& printing, const book::Book& book, Diagnostics& diagnostics);
  /// Adds the index, if there is one, and returns the number of pictures.
  int finish();

 private:
  struct Picture {
    std::string stem;
    std::function<draw::Page()> draw;  ///< On any thread.
  };

  void add_puzzles(const Printing& printing, const book::Book& book,
                   const std::vector<layout::PuzzlePages>& places);
  void add_pages(const Printing& printing, const book::Book& book, layout::LaidOut laid_out);
  void add_listing(const Printing& printing, const book::Book& book, const layout::LaidOut& laid_out);
  void write(const std::vector<Picture>& pictures, double dpi, draw::Inks inks);
  std::string file_name(const std::string& stem) const;

  ExportOptions options_;
  const Work& work_;
  FileSink sink_;
  PictureIndex index_;
  int count_ = 0;
};

/// One grid of a book that has been laid out, as the PNG that an export would hold. Throws Error.
std::string grid_png(const book::Book& book, const std::vector<layout::PuzzlePages>& places, int number,
                     bool is_answer);

}  // namespace gridpress::app
