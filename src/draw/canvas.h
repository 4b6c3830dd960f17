#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "draw/color.h"
#include "draw/image.h"
#include "draw/path.h"
#include "draw/plane.h"
#include "text/line.h"

// The display list. Layout measures and places everything; back ends only copy it out.
namespace gridpress::draw {

enum class Cap : std::uint8_t { Butt, Round, Square };
enum class Join : std::uint8_t { Miter, Round };
/// A mitre longer than this many line widths is cut off, as in SVG.
inline constexpr double kMiterLimit = 4;

struct Stroke {
  double width = 1;
  Color color = kBlack;
  Cap cap = Cap::Butt;
  Join join = Join::Miter;
  double dash = 0;  ///< The length of a dash; with `gap` at 0 the line is solid.
  double gap = 0;

  bool operator==(const Stroke&) const = default;
};

struct Shape {
  Path path;
  std::optional<Color> fill;
  std::optional<Stroke> stroke;
  bool even_odd = false;  ///< A figure inside another is a hole, whichever way it runs.
};

struct Text {
  text::Line line;
  Point origin;  ///< The left end of the baseline.
  Color color = kBlack;
  bool scattered = false;  ///< It gathers the glyphs of many calls of Canvas::symbol.
};

struct Picture {
  ImagePtr image;
  Rect box;
};

struct Link {
  Rect box;
  int page = 0;     ///< An index into Document::pages,
  std::string url;  ///< unless this is given.
};

class Canvas;
/// Drawing that is stored once, in memory and in the PDF, however often it is placed.
using Group = std::shared_ptr<const Canvas>;

struct Placed {
  Group group;
  Transform transform;
  std::optional<Rect> clip;  ///< In the coordinates of the canvas that it is placed on.
};

using Item = std::variant<Shape, Text, Picture, Link, Placed>;

/// Start and End follow the line's direction.
enum class Align : std::uint8_t { Left, Centre, Right, Start, End };

/// A canvas's items. Those of a packed canvas last only as long as this.
struct Items : std::span<const Item> {
  std::shared_ptr<const std::vector<Item>> unpacked;
};

struct PackedItems;

/// Items in painting order.
class Canvas {
 public:
  void add(Item item);
  void fill(Path path, Color color = kBlack);
  void stroke(Path path, const Stroke& pen);

  /// `at` is on the baseline, at the line's left end, middle or right end. Returns the line's box, from
  /// the height of capitals to the baseline.
  Rect text(text::Line line, Point at, Color color = kBlack, Align align = Align::Left);
  /// Stacks lines from the top of `box` (its height is ignored), each in the middle of a band that is
  /// `leading` times its size. Returns the y under the last band.
  double paragraph(std::span<const text::Line> lines, const Rect& box, double leading, Color color = kBlack,
                   Align align = Align::Start);
  /// Centres the line's shape on a point. Symbols in a row of calls share one item for each colour, which
  /// keeps books small: use it for the digits in a grid.
  void symbol(const text::Line& line, Point centre, Color color = kBlack);

  void picture(ImagePtr image, const Rect& box);
  void link(const Rect& box, int page);
  void link(const Rect& box, std::string url);
  void place(Group group, const Transform& transform, std::optional<Rect> clip = std::nullopt);

  Items items() const;
  /// At least the pictures, links and groups, in order. On a packed canvas it is far quicker than `items`.
  Items references() const;
  bool empty() const { return items_.empty() && !packed_; }

 private:
  friend class Packer;
  friend Group make_group(Canvas canvas);

  /// For changing them.
  std::vector<Item>& open_items();

  std::vector<Item> items_;
  std::shared_ptr<const PackedItems> packed_;  ///< In place of `items_` (draw/packing.h).
};

Group make_group(Canvas canvas);

}  // namespace gridpress::draw
