#pragma once

#include <optional>

#include "app/book/puzzle_pool.h"
#include "app/book/roster.h"
#include "app/book/word_dealer.h"
#include "book/book.h"
#include "book/spec.h"
#include "platform/work.h"

namespace gridpress::app {

/// Gets the puzzles, shares them among the pupils, and puts them in sections and in order, for one volume
/// after another. Throws Error.
class BookMaker {
 public:
  /// It refers to all three.
  BookMaker(const book::Spec& spec, const Work& work, Diagnostics& diagnostics);

  book::Book next_volume();

 private:
  void fill(book::Book& book, const book::Spec& spec);
  void number(book::Book& book);

  const book::Spec& spec_;
  const Work& work_;
  Diagnostics& diagnostics_;
  Roster roster_;
  PuzzlePool pool_;
  WordDealer words_;
  int volumes_made_ = 0;
  int days_taken_ = 0;
  std::optional<int> next_number_;
};

/// The first volume.
book::Book make_book(const book::Spec& spec, const Work& work, Diagnostics& diagnostics);

/// Gives a book's puzzles another design, for a spec that differs from its own in design and looks only.
/// Makes the example puzzles if that design is the first to need them.
void redesign(book::Book& book, const book::Spec& spec);

}  // namespace gridpress::app
