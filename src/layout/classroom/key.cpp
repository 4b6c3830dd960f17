#include "layout/classroom/key.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "layout/classroom/sheets.h"
#include "layout/grid/grid_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "layout/page/slots.h"

namespace gridpress::layout {
namespace {

/// Whether there are several pupils, and all have the same puzzles.
bool are_sheets_alike(std::span<const Share> shares) {
  std::map<int, std::vector<std::string>> ids;
  for (const Share& share : shares) {
    for (const book::Entry& entry : share.entries) ids[share.sheet].push_back(puzzle_id(entry.puzzle));
  }
  return ids.size() > 1 &&
         std::ranges::all_of(ids, [&](const auto& sheet) { return sheet.second == ids.begin()->second; });
}

/// The texts that are there, with the language's joint between them.
std::string jointed(const Context& context, const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second
                                         : first + context.words.text("caption.joint") + second;
}

/// Sets answers in rows, each pupil's under their name.
class KeyWriter {
 public:
  KeyWriter(PagePlan& plan, bool has_names, bool has_details, Diagnostics& diagnostics)
      : plan_(plan),
        context_(plan.context),
        diagnostics_(diagnostics),
        name_height_(has_names ? context_.line_height(Role::Caption) * 1.15 : 0),
        detail_height_(has_details ? context_.line_height(Role::Caption) : 0),
        note_height_(context_.line_height(Role::Note) * 1.1) {}

  /// What follows goes on pages with this title.
  void start(const std::string& subject) {
    title_ = jointed(context_, context_.words.text("worksheet.key"), subject);
    form_ = nullptr;
  }

  /// `detail` stands under the name.
  void add(const Share& share, const std::string& name, const std::string& detail) {
    const Form& form = form_of(*share.section);
    const int count = static_cast<int>(share.entries.size());
    // A pupil's answers share a row only with those of pupils who fit there whole.
    const bool must_fit = !share.section->look.solutions_layout && share.sheet > 0;
    // A pupil with several parts has rows of their own.
    const bool is_new_pupil =
        context_.design.collate == book::Collate::Pupil && share.is_first && !share.is_last;
    const bool goes_on =
        !is_new_pupil &&
        (form_ == &form || (form_ != nullptr && name_height_ > 0 && form_->slots == form.slots));
    if (!goes_on || ((must_fit || form_ != &form) && column_ + count > form.slots.columns)) start_row(form);
    form_ = &form;
    for (int from = 0; from < count;) {
      if (column_ == form.slots.columns) start_row(form);
      const Share row = share.slice(from, form.slots.columns - column_);
      put_name(row, name, detail);
      for (const book::Entry& entry : row.entries) put_answer(entry);
      from += static_cast<int>(row.entries.size());
    }
  }

 private:
  struct Form {
    Arrangement slots;  ///< Its area leaves out the margin in which names stand, if they do.
    std::shared_ptr<const GridPainter> grids;
  };

  Rect area() const {
    return plan_.body(Furniture::Number).inset({context_.line_height(Role::Subheading) * 1.6, 0, 0, 0});
  }

  const Form& form_of(const book::Section& section) {
    const auto [place, is_new] = forms_.try_emplace(&section);
    Form& form = place->second;
    if (is_new) {
      const Kind& kind = kind_of(section);
      form.slots = key_slots(kind, section);
      form.grids = std::make_shared<GridPainter>(context_, kind, section.look.symbols, form.slots.side);
    }
    return form;
  }

  /// Unless the book names a layout: as many columns as the template's comfort allows, in whole shares.
  Arrangement key_slots(const Kind& kind, const book::Section& section) const {
    Arrangement slots =
        arrange(context_,
                {kind, section.look, GridUse::Answer, area(), {name_height_ + detail_height_ + note_height_}},
                diagnostics_);
    if (section.look.solutions_layout) return slots;
    const book::Comfort& comfort = context_.style.answers;
    // Drawings have finer detail than digits.
    const double detail = symbol_texts(context_.words, section.look.symbols, kind.size).empty() ? 1.5 : 1;
    const double least =
        detail * std::max({comfort.grid, comfort.cell * section.entries.front().puzzle.geometry->span(),
                           20 * draw::kMillimetre, caption_width(),
                           GridPainter::least_side(context_, kind, section.look.symbols,
                                                   GridPainter::Content::Answer)});
    const int most = std::max(1, static_cast<int>((area().width + gap()) / (least + gap())));
    const int first_sheet = section.entries.front().sheet;
    const auto share =
        static_cast<int>(std::ranges::count(section.entries, first_sheet, &book::Entry::sheet));
    slots.columns = share <= most && first_sheet > 0 ? most / share * share : most;
    slots.side = std::min({least * 1.1, (area().width + gap()) / slots.columns - gap(),
                           area().height - slots.above - slots.word});
    const double spare = area().width - slots.columns * (slots.side + 2 * gap());
    if (first_sheet > 0 && slots.columns == share && spare >= 8 * context_.type(Role::Caption).size) {
      slots.area = area().inset({0, 0, 0, spare + 2 * gap()});
      slots.above = note_height_;
    }
    slots.rows = static_cast<int>((area().height + gap()) / (slots.slot_height() + gap()));
    return slots;
  }

  /// A date takes more of its line than a number does, and the id must still fit.
  double caption_width() const {
    const text::Style& type = context_.type(Role::Note);
    return is_dated(context_.book) ? label_width(context_.book, type.in_bold()) + 6 * type.size : 0;
  }

  double gap() const { return context_.type(Role::Note).size * 1.1; }

  void start_row(const Form& form) {
    const Arrangement& slots = form.slots;
    const double height = slots.slot_height();
    if (!form_ || next_y_ + height > area().bottom() + 0.01) start_page();
    form_ = &form;
    column_ = 0;
    y_ = next_y_;
    next_y_ += std::max(height, (area().height - height) / std::max(1, slots.rows - 1));
  }

  void start_page() {
    plan_.add_page(Furniture::Number);
    if (!std::exchange(is_marked_, true)) plan_.mark(context_.words.text("worksheet.key"));
    plan_.put({0, 0, area().width, context_.line_height(Role::Subheading)},
              [&context = context_, title = title_](Canvas& canvas, const Rect& box) {
                put_line(canvas, context.line(title, context.type(Role::Subheading), box.width), box,
                         context.style.colors.text);
              });
    next_y_ = area().y;
  }

  /// From the start of one column to the start of the next.
  double pitch() const {
    const Arrangement& slots = form_->slots;
    return slots.columns == 1 ? 0 : (slots.area.width - slots.side) / (slots.columns - 1);
  }

  /// Beside the row, where it leaves room.
  void put_name_in_margin(const std::string& name, const std::string& detail) {
    const Rect box{0, y_ + note_height_, form_->slots.area.x - gap(), form_->slots.side};
    const Paragraph lines = set_title(context_, name, context_.type(Role::Caption).in_bold(), box.width, 3);
    const Paragraph more = set_title(context_, detail, context_.type(Role::Caption), box.width, 2);
    plan_.put(box, [lines, more](Canvas& canvas, const Rect& place) {
      more.draw(canvas, {place.x, lines.draw(canvas, place), place.width, 0});
    });
  }

  void put_name(const Share& row, const std::string& name, const std::string& detail) {
    if (name.empty()) return;
    if (form_->slots.area.x > 0) return put_name_in_margin(name, detail);
    const double width = static_cast<double>(row.entries.size() - 1) * pitch() + form_->slots.side;
    plan_.put({column_ * pitch(), y_, width, name_height_}, [&context = context_, name](Canvas& canvas,
                                                                                        const Rect& box) {
      put_line(canvas, context.line(name, context.type(Role::Caption).in_bold(), box.width), box,
               context.style.colors.text);
      const double y = box.bottom() - context.style.lines.rule;
      canvas.stroke(Path().line({box.x, y}, {box.right(), y}), context.pen(context.style.lines.rule));
    });
    plan_.put({column_ * pitch(), y_ + name_height_, width, detail_height_},
              [&context = context_, detail](Canvas& canvas, const Rect& box) {
                put_line(canvas, context.line(detail, context.type(Role::Caption), box.width), box,
                         context.style.colors.text);
              });
  }

  void put_answer(const book::Entry& entry) {
    plan_.references[entry].solution_page = plan_.page();
    const double side = form_->slots.side;
    plan_.put(
        {form_->slots.area.x + column_++ * pitch(), y_ + form_->slots.above - note_height_, side,
         note_height_ + side},
        [&context = context_, &entry, grids = form_->grids](Canvas& canvas, const Rect& box) {
          const Rect line{box.x, box.y, box.width, box.height - box.width};
          const text::Style& type = context.type(Role::Note);
          const Color ink = context.style.colors.text;
          const double taken =
              put_line(canvas, context.line(entry_label(context.book, entry), type.in_bold(), line.width),
                       line, ink)
                  .width;
          put_line(canvas, context.line(puzzle_id(entry.puzzle), type, line.width - taken - type.size / 2),
                   line, ink, Align::End);
          grids->answer(canvas, {box.x, line.bottom()}, entry);
        });
  }

  PagePlan& plan_;
  const Context& context_;
  Diagnostics& diagnostics_;
  double name_height_;
  double detail_height_;
  std::string title_;
  double note_height_;
  std::map<const book::Section*, Form> forms_;
  const Form* form_ = nullptr;  ///< Of the row being filled.
  bool is_marked_ = false;
  int column_ = 0;
  double y_ = 0;
  double next_y_ = 0;
};

std::string key_name(const Context& context, int sheet) {
  if (pupil_name(context, sheet).empty()) return sheet_title(context, sheet);
  // The mark keeps the number first before a name in Latin letters.
  const std::string mark = context.right_to_left() ? "\u200F" : "";
  return jointed(context, mark + context.words.number(sheet), sheet_title(context, sheet));
}

}  // namespace

void add_key(PagePlan& plan, Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const book::Book& book = context.book;
  const std::vector<Share> shares = shares_of(book, book.design.collate);
  const bool are_alike = are_sheets_alike(shares);
  const bool is_by_pupil = !book.pupils.empty() && !are_alike && book.owner == 0;
  // Each week's key goes with that week's sheets.
  const bool has_pages_by_part =
      is_by_pupil && book.has_parts() && book.design.collate == book::Collate::Section;
  const bool names_parts = book.has_parts() && !has_pages_by_part;
  // Only the teacher's key tells a pupil's level.
  const bool tells_levels = book.hide_levels && book.owner == 0;
  const bool has_details = is_by_pupil && (names_parts || tells_levels);
  KeyWriter writer(plan, is_by_pupil || are_alike || names_parts, has_details, diagnostics);
  const book::Section& first = book.sections.front();
  const bool is_one_subject =
      has_one_kind(book) && (!book.has_parts() || first.title.empty() || first.week > 0);
  const std::string title = is_one_subject ? worksheet_title(book, first) : book.design.title;
  int part = 0;
  std::map<int, int> page_of_number;
  for (const Share& share : shares) {
    const bool is_printed = !are_alike || share.sheet == shares.front().sheet;
    const std::string part_name = part_title(book, *share.section);
    if (const int last = std::exchange(part, share.section->part);
        last == 0 || (has_pages_by_part && last != part))
      writer.start(has_pages_by_part || (!book.has_parts() && first.week > 0)
                       ? jointed(context, title, part_name)
                       : title);
    const std::string detail =
        jointed(context, names_parts ? part_name : "",
                tells_levels ? level_name(context.words, share.entries.back().label) : "");
    if (is_by_pupil) {
      writer.add(share, key_name(context, share.sheet), detail);
    } else if (is_printed) {
      writer.add(share, jointed(context, are_alike ? context.words.text("worksheet.everyone") : "", detail),
                 "");
    }
    for (const book::Entry& entry : share.entries) {
      int& page = plan.references[entry].solution_page;
      if (is_printed) page_of_number[entry.printed_number()] = page;
      page = page_of_number[entry.printed_number()];
    }
  }
}

}  // namespace gridpress::layout
