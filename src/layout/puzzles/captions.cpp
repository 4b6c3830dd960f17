#include "layout/puzzles/captions.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/barcode.h"
#include "explain/technique.h"
#include "layout/page/book_names.h"
#include "layout/puzzles/level_marks.h"

namespace gridpress::layout {
namespace {

double caption_row(const Context& context) { return context.style.sizes.caption * 1.5; }

/// Large enough for modules of a third of a millimetre; 0 without a `play_url`.
double qr_side(const Context& context) {
  const auto length = static_cast<double>(context.design.play_url.size());
  return length == 0 ? 0 : std::max({36.0, 5 * std::sqrt(length + 10), 2 * caption_row(context)});
}

bool has_badge(const Context& context) {
  return context.style.look == book::Look::Banded || context.style.look == book::Look::Playful;
}

/// The role's size, or up to a quarter less where the grid is under `ems` of it wide.
double size_beside(const Context& context, Role role, double width, double ems) {
  const double usual = context.type(role).size;
  return std::max(context.smallest_type(), std::clamp(width / ems, usual * 0.75, usual));
}

}  // namespace

CaptionPainter::CaptionPainter(const Context& context, const book::Section& section, double width)
    : context_(context),
      name_type_(context.type(Role::Subheading).sized(size_beside(context, Role::Caption, width, 15))),
      level_type_(context.type(Role::Caption).sized(name_type_.size)),
      note_type_(context.type(Role::Note).sized(size_beside(context, Role::Note, width, 20))),
      name_(context.style.captions.name),
      notes_(context.style.captions.notes) {
  const auto level_length = [&](const book::Entry& entry) {
    return level_name(context.words, entry.label).size();
  };
  book::Entry widest = *std::ranges::max_element(section.entries, {}, level_length);
  widest.number = section.entries.back().number;
  widest.grade = std::ranges::max_element(section.entries, {}, [](const book::Entry& entry) {
                   return entry.grade.minutes;
                 })->grade;
  const Subject subject{widest, context.design.solutions == book::Solutions::None ? 0 : 888, "DMDG-DMDG"};
  choose_above(subject, width);
  choose_below(subject, width);
}

double CaptionPainter::mark_height() const {
  return level_type_.size * (context_.style.captions.marks == book::LevelMarks::Stars ? 0.8 : 0.56);
}

void CaptionPainter::choose_above(const Subject& widest, double width) {
  const double size = level_type_.size;
  const double marks_width = level_marks_width(context_, mark_height());
  const double marks = marks_width > 0 ? marks_width + size / 2 : 0;
  level_ = context_.book.hide_levels ? "" : context_.style.captions.level;
  const double level = text::shape(filled(level_, widest), level_type_).width;
  const auto fits = [&](double second) {
    const double name =
        text::shape(filled(name_, widest), name_type_).width + (has_badge(context_) ? size : 0);
    const double qr = qr_side(context_);
    return qr > 0 ? std::max(name, second) + qr * 7 / 6 <= width : name + size + second <= width;
  };

  if (!fits(level + marks) && name_ == "{puzzle}") name_ = "{number}";
  const bool with_marks =
      !context_.book.hide_levels && marks > 0 && (fits(level + marks) || (!fits(level) && fits(marks)));
  if (!fits(level * 0.8) || (with_marks && !fits(level + marks))) level_.clear();
  for (std::size_t index = 0; with_marks && index < kNames<logic::Level>.size(); ++index) {
    Canvas canvas;
    draw_level_marks(canvas, context_, static_cast<logic::Level>(index), {0, 0, marks_width, mark_height()});
    marks_.push_back(draw::make_group(std::move(canvas)));
  }
}

void CaptionPainter::choose_below(const Subject& widest, double width) {
  const auto fits = [&] {
    const auto [first, rest] = notes(widest);
    const double gap = rest.empty() ? 0 : 1.5 * note_type_.size;
    return text::shape(first, note_type_).width + gap + text::shape(rest, note_type_).width <= width;
  };
  std::erase_if(notes_, [&](const std::string& note) { return filled(note, widest).empty(); });
  for (;; notes_.pop_back()) {
    short_answer_ = false;
    if (fits()) return;
    short_answer_ = true;
    if (fits() || notes_.size() == 1) return;
  }
}

double CaptionPainter::height_above(const Context& context) {
  const double qr = qr_side(context);
  return qr > 0 ? qr * 7 / 6
                : caption_row(context) + context.style.sizes.caption * (has_badge(context) ? 0.35 : 0.2);
}

double CaptionPainter::height_below(const Context& context) {
  return context.style.captions.notes.empty() ? 0 : context.style.sizes.note * 2;
}

std::string CaptionPainter::field(std::string_view name, const Subject& subject) const {
  const text::Catalogue& words = context_.words;
  const book::Entry& entry = subject.entry;
  if (name == "number") return words.number(entry.number);
  if (name == "puzzle") return words.text("caption.puzzle", {{"number", entry.number}});
  if (name == "variant") return kind_name(words, entry.puzzle.kind());
  if (name == "id") {
    // A left-to-right mark keeps an id that starts with digits in one piece.
    return (words.right_to_left() ? "\u200E" : "") +
           (subject.id.empty() ? puzzle_id(entry.puzzle) : subject.id);
  }
  if (name == "clues") return words.plural("caption.clues", entry.puzzle.clue_count());
  if (name == "answer") {
    if (subject.answer_page == 0) return {};
    const std::string key =
        context_.design.solutions == book::Solutions::Separate ? "caption.key" : "caption.answer";
    return words.text(short_answer_ ? key + "_short" : key, {{"page", subject.answer_page}});
  }
  // The rest would give a pupil's level away.
  if (context_.book.hide_levels) return {};
  if (name == "time") return words.plural("caption.time", par_minutes(entry.grade));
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
    return put_line(canvas, context_.line(name, name_type_, row.width), row, style.colors.text).width;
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

void CaptionPainter::put_level(Canvas& canvas, const Rect& row, const Subject& subject, Align align) const {
  const double height = mark_height();
  const double marks = marks_.empty() ? 0 : level_marks_width(context_, height);
  const double gap = marks_.empty() || level_.empty() ? 0 : level_type_.size / 2;
  text::Line line = context_.line(filled(level_, subject), level_type_, row.width - marks - gap);
  const double width = line.width;
  const double x = align == Align::Start ? 0 : row.width - width - gap - marks;
  put_line(canvas, std::move(line), context_.within(row, {0, 0, x + width, row.height}),
           context_.style.colors.text, align);
  if (marks_.empty()) return;
  const Rect box = context_.within(row, {x + width + gap, (row.height - height) / 2, marks, height});
  canvas.place(marks_[static_cast<std::size_t>(subject.entry.label)], draw::Transform::at(box.corner()));
}

void CaptionPainter::above(Canvas& canvas, const Rect& box, const book::Entry& entry) const {
  const Subject subject{entry};
  const double row = caption_row(context_);
  const double qr = qr_side(context_);
  if (qr == 0) {
    const double taken = put_name(canvas, {box.x, box.y, box.width, row}, subject) + level_type_.size / 2;
    put_level(canvas, context_.within(box, {taken, 0, box.width - taken, row}), subject, Align::End);
    return;
  }
  const double width = box.width - qr * 7 / 6;
  const double top = std::max(0.0, qr * 13 / 12 - 2 * row);
  put_name(canvas, context_.within(box, {0, top, width, row}), subject);
  put_level(canvas, context_.within(box, {0, top + row, width, row}), subject, Align::Start);

  const std::string url = context_.design.play_url + '#' + puzzle_id(entry.puzzle);
  const Rect code = context_.within(box, {box.width - qr, 0, qr, qr});
  canvas.fill(draw::qr_code(url, code));
  if (context_.printer.allows_links()) canvas.link(code, url);
}

Rect CaptionPainter::below(Canvas& canvas, const Rect& box, const book::Entry& entry, int answer_page) const {
  const text::Style& type = note_type_;
  const Subject subject{entry, answer_page};
  const std::string answer = field("answer", subject);
  Rect row = box.inset({type.size * 0.3, 0, 0, 0});
  Rect link;
  Align align = Align::Start;
  for (const std::string& side : notes(subject)) {
    const Rect covered =
        put_line(canvas, context_.line(side, type, row.width), row, context_.style.colors.muted, align);
    if (!answer.empty() && side.find(answer) != std::string::npos) link = covered;
    const double taken = covered.width + type.size / 2;
    row = context_.within(row, {taken, 0, row.width - taken, row.height});
    align = Align::End;
  }
  return link;
}

}  // namespace gridpress::layout
