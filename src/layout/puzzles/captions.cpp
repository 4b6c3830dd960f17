#include "layout/puzzles/captions.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/strings.h"
#include "draw/barcode.h"
#include "explain/technique.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "layout/puzzles/level_marks.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

/// Of its size: how far a line shrinks before it is shortened or left out.
double least_share(const Context& context, const text::Style& type) {
  return std::max(0.8, context.smallest_type() / type.size);
}

double caption_row(const Context& context) { return context.style.sizes.caption * 1.5; }

double headline_row(const Context& context) { return context.style.sizes.heading * 1.45; }
/// With the weekday over it.
double headline_room(const Context& context) {
  return (is_dated(context.book) ? caption_row(context) : 0) + headline_row(context) +
         context.style.sizes.caption * 0.6;
}

/// Large enough for modules of a third of a millimetre; 0 without a `play_url`.
double qr_side(const Context& context) {
  const auto length = static_cast<double>(context.design.play_url.size());
  return length == 0 ? 0 : std::max({36.0, 5 * std::sqrt(length + 10), 2 * caption_row(context)});
}

/// Between a grid and the captions beside it.
double column_gap(const Context& context) { return context.style.sizes.caption * 0.65; }

bool has_badge(const Context& context) {
  return context.style.look == book::Look::Banded || context.style.look == book::Look::Playful;
}

/// A date takes the place of the template's name, unless that has a place for it.
std::string name_pattern(const Context& context) {
  const std::string& name = context.style.captions.name;
  const bool has_date = name.find("{date}") != std::string::npos;
  return has_date == is_dated(context.book) ? name : has_date ? "{puzzle}" : "{date}";
}

/// The number, the level and any QR code.
double room_above(const Context& context) {
  const double qr = qr_side(context);
  return qr > 0 ? qr * 7 / 6
                : caption_row(context) + context.style.sizes.caption * (has_badge(context) ? 0.35 : 0.2);
}

double room_below(const Context& context) {
  return context.style.captions.notes.empty() ? 0 : context.style.sizes.note * 2;
}

/// The role's size, or up to a quarter less where the grid is under `ems` of it wide.
double size_beside(const Context& context, Role role, double width, double ems) {
  const double usual = context.type(role).size;
  return std::max(context.smallest_type(), std::clamp(width / ems, usual * 0.75, usual));
}

}  // namespace

CaptionPainter::CaptionPainter(const Context& context, const book::Section& section, const Arrangement& slots)
    : context_(context),
      slots_(slots),
      name_type_(context.type(Role::Subheading)
                     .sized(size_beside(context, Role::Caption, slots.side, slots.beside > 0 ? 10 : 15))),
      level_type_(context.type(Role::Caption).sized(name_type_.size)),
      note_type_(context.type(Role::Note).sized(size_beside(context, Role::Note, slots.side, 20))),
      name_(name_pattern(context)),
      notes_(context.style.captions.notes) {
  if (context.style.look == book::Look::Ornate) {
    level_type_.italic = note_type_.italic = true;
  }
  const auto level_length = [&](const book::Entry& entry) {
    return level_name(context.words, entry.label).size();
  };
  book::Entry widest = *std::ranges::max_element(section.entries, {}, level_length);
  const book::Entry& last = context.book.sections.back().entries.back();
  widest.number = widest.number_on_sheet = last.printed_number();
  if (is_headline()) name_type_ = context.type(Role::Heading);
  widest.grade = std::ranges::max_element(section.entries, {}, [](const book::Entry& entry) {
                   return entry.grade.minutes;
                 })->grade;
  const Subject subject{widest, context.design.solutions == book::Solutions::None ? 0 : 888, "DMDG-DMDG"};
  std::erase_if(notes_, [&](const std::string& note) { return trim(filled(note, subject)).empty(); });
  if (slots.beside > 0) {
    const double width = slots.beside - column_gap(context);
    short_answer_ = text::wrap(field("answer", subject), note_type_, width).size() > 2;
    for (const std::string& note : notes_)
      note_type_.size = set_title(context, filled(note, subject), note_type_, width, 2).lines.front().size;
    choose_name_and_level(widest, width);
  } else {
    const double for_name = std::max(0.42 * slots.side, (context.date_width() + 2.5) * name_type_.size);
    const double notes = choose_notes(subject, slots.side - (is_on_one_line() ? for_name : 0));
    choose_name_and_level(widest, slots.side - (is_on_one_line() && notes > 0 ? notes + name_type_.size : 0));
  }
}

double CaptionPainter::mark_height() const { return level_mark_height(context_, level_type_.size); }
double CaptionPainter::marks_width() const { return level_marks_width(context_, mark_height()); }

bool CaptionPainter::is_headline() const {
  return context_.style.captions.headline && slots_.above > room_above(context_);
}

void CaptionPainter::choose_name_and_level(book::Entry entry, double width) {
  const Subject widest{entry};
  const double size = level_type_.size;
  const bool is_column = slots_.beside > 0;
  level_ = context_.book.hide_levels ? "" : context_.style.captions.level;
  const double level = text::shape(filled(level_, widest), level_type_).width;
  const double least_level = level * least_share(context_, level_type_);
  const double marks = marks_width();
  const double both = is_column ? std::max(least_level, marks) : level + (marks > 0 ? marks + size / 2 : 0);
  const auto fits = [&](double second) {
    const double name =
        text::shape(filled(name_, widest), name_type_).width + (has_badge(context_) ? 1.5 * size : 0);
    if (is_column) return std::max(name, second) <= width;
    const double qr = qr_side(context_);
    if (is_headline()) return name * least_share(context_, name_type_) + size + second + qr * 7 / 6 <= width;
    return qr > 0 ? std::max(name, second) + qr * 7 / 6 <= width : name + size + second <= width;
  };

  if (entry.date) {
    for (const DateForm form :
         {DateForm::Full, DateForm::Weekday, DateForm::Day, label_form(context_.book)}) {
      // A headline has its weekday on a line of its own, and without either a day may come twice.
      if (is_headline() ? form < DateForm::Day
                        : form == DateForm::Day && label_form(context_.book) != DateForm::Short)
        continue;
      date_form_ = form;
      entry.date = widest_date(context_.words, form, name_type_);
      if (fits(is_column ? 0 : both)) break;
    }
  }
  if (!fits(is_column ? 0 : both) && name_ == "{puzzle}") name_ = "{number}";
  const bool with_marks =
      !context_.book.hide_levels && marks > 0 && (fits(both) || (!fits(level) && fits(marks)));
  if (!fits(least_level) || (with_marks && !fits(both))) level_.clear();
  if (!with_marks) return;
  for (const logic::Level each : context_.levels) {
    Canvas canvas;
    draw_level_marks(canvas, context_, each, {0, 0, marks, mark_height()});
    marks_[each] = draw::make_group(std::move(canvas));
  }
}

double CaptionPainter::choose_notes(const Subject& widest, double width) {
  const auto taken = [&] {
    const auto [first, rest] = notes(widest);
    const double gap = rest.empty() ? 0 : 1.5 * note_type_.size;
    return text::shape(first, note_type_).width + gap + text::shape(rest, note_type_).width;
  };
  for (; !notes_.empty(); notes_.pop_back()) {
    short_answer_ = is_on_one_line();
    if (taken() <= width) return taken();
    short_answer_ = true;
    if (taken() <= width) return taken();
    // The last one shrinks; but half a note is worse than none, unless the user asked for it.
    const bool can_shrink = taken() * context_.smallest_type() / note_type_.size <= width;
    if (notes_.size() == 1 && (can_shrink || context_.design.notes)) return width;
  }
  return 0;
}

CaptionRoom CaptionPainter::usual_room(const Context& context, const book::SectionLook& look) {
  const bool has_headline = context.style.captions.headline && (!look.layout || look.layout->count == 1);
  return {std::max(room_above(context), has_headline ? headline_room(context) : 0), room_below(context)};
}

std::vector<CaptionRoom> CaptionPainter::tighter_rooms(const Context& context) {
  const book::TypeSizes& sizes = context.style.sizes;
  const std::size_t notes = context.style.captions.notes.size();
  const double qr = qr_side(context);
  std::vector<CaptionRoom> rooms;
  if (context.style.captions.headline) rooms.push_back({room_above(context), room_below(context)});
  // One line has room for two notes, and none that was asked for may be lost.
  if (qr == 0 && notes <= (context.design.notes ? 1U : 2U)) rooms.push_back({.above = room_above(context)});
  const double date = (context.date_width() + 1) * sizes.caption;
  const double column = std::max({3.2 * sizes.caption, date, notes > 0 ? 5.2 * sizes.note : 0, qr});
  if (notes + (qr > 0 ? 1 : 0) <= 3) rooms.push_back({.beside = column + column_gap(context)});
  return rooms;
}

std::string CaptionPainter::answer_note(int page) const {
  using book::Solutions;
  const book::Design& design = context_.design;
  const auto note = [&](const std::string& key) {
    return context_.words.text(short_answer_ ? key + "_short" : key, {{"page", page}});
  };
  if (design.solutions == Solutions::UpsideDown || (context_.style.buttons && design.includes_answers()))
    return {};
  if (design.solutions == Solutions::NextPage) return note("caption.next_page");
  if (design.solutions == Solutions::Previous &&
      (page == 0 || design.has_loose_pages || context_.has_sheets()))
    return context_.words.text("caption.next_time");
  return page == 0 ? "" : note(design.solutions == Solutions::Separate ? "caption.key" : "caption.answer");
}

std::string CaptionPainter::field(std::string_view name, const Subject& subject) const {
  const text::Catalogue& words = context_.words;
  const book::Entry& entry = subject.entry;
  if (name == "number") return words.number(entry.printed_number());
  if (name == "puzzle") return words.text("caption.puzzle", {{"number", entry.printed_number()}});
  if (name == "date") return entry.date ? date_text(words, *entry.date, date_form_) : "";
  if (name == "variant") return kind_name(words, entry.puzzle.kind());
  if (name == "id") {
    // A left-to-right mark keeps an id that starts with digits in one piece.
    return (words.right_to_left() ? "\u200E" : "") +
           (subject.id.empty() ? puzzle_id(entry.puzzle) : subject.id);
  }
  if (name == "clues") return words.plural("caption.clues", entry.puzzle.clue_count());
  if (name == "answer") return answer_note(subject.answer_page);
  // The rest would give a pupil's level away.
  if (context_.book.hide_levels) return {};
  if (name == "time") {
    const int minutes = par_minutes(entry.grade, context_.design.pace);
    return minutes > 0 ? words.plural("caption.time", minutes) : "";
  }
  if (name == "rating") return words.decimal(entry.grade.rating.tenths / 10.0, 1);
  if (name == "technique") return explain::technique_name(words, entry.grade.technique);
  const std::string level = level_name(words, entry.label);
  return entry.by_clue_count ? level + words.text("caption.joint") + field("clues", subject) : level;
}

std::string CaptionPainter::filled(const std::string& pattern, const Subject& subject) const {
  text::Arguments arguments;
  for (const std::string name : book::kCaptionFields) {
    if (pattern.find('{' + name + '}') == std::string::npos) continue;
    arguments.emplace_back(name, field(name, subject));
    if (arguments.back().value.empty()) return {};
  }
  return context_.words.fill(pattern, arguments);
}

std::array<std::string, 2> CaptionPainter::notes(const Subject& subject) const {
  std::array<std::string, 2> sides;
  for (const std::string& pattern : notes_) {
    const std::string note = filled(pattern, subject);
    if (note.empty()) continue;
    std::string& side = sides[sides[0].empty() ? 0 : 1];
    side += side.empty() ? note : context_.words.text("caption.joint") + note;
  }
  return sides;
}

double CaptionPainter::put_name(Canvas& canvas, const Rect& row, const Subject& subject) const {
  const book::Style& style = context_.style;
  const std::string name = filled(name_, subject);
  if (!has_badge(context_) || name.empty()) {
    const Color color = style.look == book::Look::Ornate ? style.colors.accent : style.colors.text;
    return put_line(canvas, context_.line(name, name_type_, row.width), row, color).width;
  }
  text::Line line = context_.line(name, name_type_, row.width - style.sizes.caption * 0.8);
  const Rect badge =
      context_.within(row, {0, 0, std::max(row.height, line.width + line.size * 0.8), row.height});
  canvas.fill(
      style.look == book::Look::Playful ? Path().rounded_rect(badge, badge.height / 2) : Path().rect(badge),
      style.colors.accent);
  put_line(canvas, std::move(line), badge, draw::kWhite, Align::Centre);
  return badge.width;
}

void CaptionPainter::put_marks(Canvas& canvas, const Rect& row, const Subject& subject) const {
  if (marks_.empty()) return;
  const Rect box = context_.within(row, {0, (row.height - mark_height()) / 2, marks_width(), mark_height()});
  canvas.place(marks_.at(subject.entry.label), draw::Transform::at(box.corner()));
}

double CaptionPainter::put_level(Canvas& canvas, const Rect& row, const Subject& subject, Align align) const {
  const double marks = marks_.empty() ? 0 : marks_width();
  const double gap = marks_.empty() || level_.empty() ? 0 : level_type_.size / 2;
  text::Line line = context_.line(filled(level_, subject), level_type_, row.width - marks - gap);
  const double width = line.width;
  const double x = align == Align::Start ? 0 : row.width - width - gap - marks;
  put_line(canvas, std::move(line), context_.within(row, {0, 0, x + width, row.height}),
           context_.style.colors.text, align);
  put_marks(canvas, context_.within(row, {x + width + gap, 0, marks, row.height}), subject);
  return width + gap + marks;
}

void CaptionPainter::put_code(Canvas& canvas, const Rect& box, const Subject& subject) const {
  const std::string url = context_.design.play_url + '#' + puzzle_id(subject.entry.puzzle);
  canvas.fill(draw::qr_code(url, box));
  if (context_.printer.allows_links()) canvas.link(box, url);
}

Rect CaptionPainter::put_notes(Canvas& canvas, Rect row, const Subject& subject) const {
  const std::string answer = field("answer", subject);
  std::array<std::string, 2> sides = notes(subject);
  // Between name and level, they stay together.
  if (is_on_one_line() && !sides[1].empty())
    sides = {sides[0] + context_.words.text("caption.joint") + sides[1], ""};
  Rect link;
  Align align = is_on_one_line() ? Align::Centre : Align::Start;
  for (const std::string& side : sides) {
    const Rect covered =
        put_line(canvas, context_.line(side, note_type_, row.width), row, context_.style.colors.muted, align);
    if (!answer.empty() && side.find(answer) != std::string::npos) link = covered;
    const double taken = covered.width + note_type_.size / 2;
    row = context_.within(row, {taken, 0, row.width - taken, row.height});
    align = Align::End;
  }
  return link;
}

Rect CaptionPainter::draw_above(Canvas& canvas, const Rect& box, const Subject& subject) const {
  if (is_headline()) {
    draw_headline(canvas, box, subject);
    return {};
  }
  const double row = caption_row(context_);
  const double qr = qr_side(context_);
  if (qr == 0) {
    const double gap = level_type_.size / 2;
    const bool is_banded = context_.style.look == book::Look::Banded;
    if (is_banded) canvas.fill(Path().rect({box.x, box.y, box.width, row}), context_.style.colors.tint);
    const double end = box.width - (is_banded ? gap : 0);
    const double name = put_name(canvas, {box.x, box.y, box.width, row}, subject) + gap;
    const double level =
        put_level(canvas, context_.within(box, {name, 0, end - name, row}), subject, Align::End) + gap;
    // The smaller type of notes stands on the same baseline.
    const double drop = 0.35 * (level_type_.size - note_type_.size);
    return context_.within(box, {name, drop, end - name - level, row});
  }
  const double width = box.width - qr * 7 / 6;
  const double top = std::max(0.0, qr * 13 / 12 - 2 * row);
  put_name(canvas, context_.within(box, {0, top, width, row}), subject);
  put_level(canvas, context_.within(box, {0, top + row, width, row}), subject, Align::Start);
  put_code(canvas, context_.within(box, {box.width - qr, 0, qr, qr}), subject);
  return {};
}

void CaptionPainter::draw_headline(Canvas& canvas, const Rect& box, const Subject& subject) const {
  const book::Style& style = context_.style;
  const double qr = qr_side(context_);
  const double width = box.width - qr * 7 / 6;
  const Rect row = context_.within(box, {0, box.height - headline_row(context_) - style.sizes.caption * 0.6,
                                         width, headline_row(context_)});
  if (const std::optional<Date>& date = subject.entry.date) {
    const text::Catalogue& words = context_.words;
    std::string above = weekday_text(words, weekday_of(*date));
    // Otherwise the running head gives the year.
    if (style.running_heads == book::RunningHeads::None || style.buttons || context_.has_sheets())
      above += words.text("caption.joint") + date_text(words, *date, DateForm::Year);
    put_line(canvas, context_.line(above, level_type_, width),
             {row.x, row.y - caption_row(context_), width, caption_row(context_)}, style.colors.muted);
  }
  // The level stands on the name's baseline.
  const double drop = 0.35 * (name_type_.size - level_type_.size);
  const double level = put_level(canvas, row.moved({0, drop}), subject, Align::End);
  put_line(canvas, context_.line(filled(name_, subject), name_type_, width - level - level_type_.size), row,
           style.colors.accent);
  if (qr > 0)
    put_code(canvas, context_.within(box, {box.width - qr, box.height - qr * 7 / 6, qr, qr}), subject);
}

Rect CaptionPainter::draw_beside(Canvas& canvas, const Rect& column, const Subject& subject) const {
  Rect row{column.x, column.y, column.width, name_type_.size * 1.5};
  put_name(canvas, row, subject);
  row.y += row.height * (has_badge(context_) ? 1.15 : 1);
  if (!level_.empty()) {
    put_line(canvas, context_.line(filled(level_, subject), level_type_, row.width), row,
             context_.style.colors.text);
    row.y += row.height * 0.9;
  }
  put_marks(canvas, row, subject);
  if (const double qr = qr_side(context_); qr > 0)
    put_code(canvas, context_.within(row, {0, row.height * 1.2, qr, qr}), subject);

  return put_notes_beside(canvas, column, subject);
}

Rect CaptionPainter::put_notes_beside(Canvas& canvas, const Rect& column, const Subject& subject) const {
  const double gap = 0.4 * note_type_.size;
  std::vector<Paragraph> notes;
  Rect box{column.x, column.bottom() + gap, column.width, 0};
  for (const std::string& pattern : notes_) {
    const text::Span note{filled(pattern, subject)};
    notes.push_back({text::wrap_without_stub({&note, 1}, note_type_, column.width),
                     context_.leading(Role::Subheading), context_.style.colors.muted});
    box.y -= notes.back().height() + gap;
  }
  Rect link;
  for (std::size_t index = 0; index < notes.size(); ++index) {
    box.height = notes[index].height();
    if (notes_[index].find("{answer}") != std::string::npos) link = box;
    box.y = notes[index].draw(canvas, box) + gap;
  }
  return link;
}

Point CaptionPainter::grid_corner(const Rect& slot) const {
  return context_.within(slot, {0, slots_.above, slots_.side, slots_.side}).corner();
}

Rect CaptionPainter::draw(Canvas& canvas, const Rect& slot, const book::Entry& entry, int answer_page) const {
  const Subject subject{entry, answer_page};
  if (slots_.beside > 0) {
    const double start = slots_.side + column_gap(context_);
    return draw_beside(
        canvas, context_.within(slot, {start, 0, slot.width - start, slot.height - slots_.word}), subject);
  }
  const Rect between = draw_above(canvas, {slot.x, slot.y, slot.width, slots_.above}, subject);
  const Rect under = slot.inset({slots_.above + slots_.side + slots_.word + note_type_.size * 0.3, 0, 0, 0});
  return put_notes(canvas, is_on_one_line() ? between : under, subject);
}

}  // namespace gridpress::layout
