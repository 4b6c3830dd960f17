#pragma once

#include <array>
#include <string>
#include <vector>

#include "layout/page/context.h"

namespace gridpress::layout {

/// The lines above and below the grids of a section, as the template words them. Narrow grids get smaller
/// type, and what still does not fit is left out for the whole section, so that its captions look alike.
class CaptionPainter {
 public:
  CaptionPainter(const Context& context, const book::Section& section, double width);

  /// The room that they take, gaps included. It does not depend on the width.
  static double height_above(const Context& context);
  static double height_below(const Context& context);

  /// The number and the level, and the QR code if the book has a `play_url`.
  void above(Canvas& canvas, const Rect& box, const book::Entry& entry) const;
  /// The notes. `answer_page` is 0 if there is none to name. Returns the box of the note that names it.
  Rect below(Canvas& canvas, const Rect& box, const book::Entry& entry, int answer_page) const;

 private:
  /// What a caption is about.
  struct Subject {
    const book::Entry& entry;
    int answer_page = 0;
    std::string id;
  };

  double mark_height() const;
  void choose_above(const Subject& widest, double width);
  void choose_below(const Subject& widest, double width);
  std::string field(std::string_view name, const Subject& subject) const;
  std::string filled(const std::string& pattern, const Subject& subject) const;
  /// The first note, and the others joined.
  std::array<std::string, 2> notes(const Subject& subject) const;
  double put_name(Canvas& canvas, const Rect& row, const Subject& subject) const;
  void put_level(Canvas& canvas, const Rect& row, const Subject& subject, Align align) const;

  const Context& context_;
  text::Style name_type_;
  text::Style level_type_;
  text::Style note_type_;
  std::string name_;
  std::string level_;
  std::vector<draw::Group> marks_;  ///< For each level; empty where they do not fit.
  std::vector<std::string> notes_;
  bool short_answer_ = false;
};

}  // namespace gridpress::layout
