#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "layout/page/dates.h"
#include "layout/page/slots.h"

namespace gridpress::layout {

/// The words around the grids of a section, as the template has them. Narrow grids get smaller type, and what
/// still does not fit is left out for the whole section, so that its captions look alike.
class CaptionPainter {
 public:
  CaptionPainter(const Context& context, const book::Section& section, const Arrangement& slots);

  /// The number, the level and any QR code above the grid, and the notes below it. Gaps are included.
  static CaptionRoom usual_room(const Context& context, const book::SectionLook& look);
  /// All on one line above the grid, or in a column beside it.
  static std::vector<CaptionRoom> tighter_rooms(const Context& context);

  const Arrangement& slots() const { return slots_; }
  Point grid_corner(const Rect& slot) const;
  /// `answer_page` is 0 if there is none to name. Returns the box of the note that names it.
  Rect draw(Canvas& canvas, const Rect& slot, const book::Entry& entry, int answer_page) const;

 private:
  /// What a caption is about.
  struct Subject {
    const book::Entry& entry;
    int answer_page = 0;
    std::string id;
  };

  double mark_height() const;
  double marks_width() const;
  bool is_on_one_line() const { return slots_.below == 0 && slots_.beside == 0; }
  bool is_headline() const;
  /// For the widest entry, which it tries with the widest date of each form.
  void choose_name_and_level(book::Entry entry, double width);
  /// Returns the width that they take.
  double choose_notes(const Subject& widest, double width);
  std::string answer_note(int page) const;
  std::string field(std::string_view name, const Subject& subject) const;
  std::string filled(const std::string& pattern, const Subject& subject) const;
  /// The first note, and the others joined.
  std::array<std::string, 2> notes(const Subject& subject) const;

  double put_name(Canvas& canvas, const Rect& row, const Subject& subject) const;
  double put_level(Canvas& canvas, const Rect& row, const Subject& subject, Align align) const;
  void put_marks(Canvas& canvas, const Rect& row, const Subject& subject) const;
  void put_code(Canvas& canvas, const Rect& box, const Subject& subject) const;
  Rect put_notes(Canvas& canvas, Rect row, const Subject& subject) const;
  Rect put_notes_beside(Canvas& canvas, const Rect& column, const Subject& subject) const;
  /// Returns what is left of its first line, between name and level.
  Rect draw_above(Canvas& canvas, const Rect& box, const Subject& subject) const;
  void draw_headline(Canvas& canvas, const Rect& box, const Subject& subject) const;
  Rect draw_beside(Canvas& canvas, const Rect& column, const Subject& subject) const;

  const Context& context_;
  Arrangement slots_;
  text::Style name_type_;
  text::Style level_type_;
  text::Style note_type_;
  std::string name_;
  DateForm date_form_ = DateForm::Full;
  std::string level_;
  std::map<logic::Level, draw::Group> marks_;  ///< Empty where they do not fit.
  std::vector<std::string> notes_;
  bool short_answer_ = false;
};

}  // namespace gridpress::layout
