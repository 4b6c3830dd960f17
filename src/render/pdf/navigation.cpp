#include "render/pdf/navigation.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/diagnostic.h"
#include "render/number.h"

namespace gridpress::render {
namespace {

std::string destination(std::span<const ObjectId> pages, int page) {
  if (page < 0 || page >= std::ssize(pages)) {
    throw Error(Failure::Unmet, {}, fmt::format("a link leads to page {} of {}", page + 1, pages.size()));
  }
  return fmt::format("/Dest[{}/Fit]", reference(pages[page]));
}

/// A PDF's addresses are ASCII.
std::string percent_encoded(std::string_view url) {
  std::string encoded;
  for (const unsigned char byte : url)
    encoded += byte > ' ' && byte <= '~' ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  return encoded;
}

void collect_links(const draw::Canvas& canvas, const draw::Transform& transform,
                   std::vector<draw::Link>& links) {
  for (const draw::Item& item : canvas.references()) {
    if (const auto* link = std::get_if<draw::Link>(&item)) {
      links.push_back({transform(link->box), link->page, link->url});
    } else if (const auto* placed = std::get_if<draw::Placed>(&item)) {
      collect_links(*placed->group, placed->transform.then(transform), links);
    }
  }
}

void add_links(PdfFile& file, const draw::Page& page, ObjectId object, std::span<const ObjectId> pages) {
  std::vector<draw::Link> links;
  collect_links(page.canvas, {}, links);
  std::string annotations;
  for (const draw::Link& link : links) {
    const std::string target = link.url.empty()
                                   ? destination(pages, link.page)
                                   : "/A<</S/URI/URI" + byte_string(percent_encoded(link.url)) + ">>";
    const ObjectId annotation = file.add_dictionary(
        fmt::format("/Type/Annot/Subtype/Link/Border[0 0 0]/Rect{}{}", pdf_box(page, link.box), target));
    annotations += reference(annotation) + ' ';
  }
  if (!links.empty()) file.add_entries(object, "/Annots[" + annotations + "]");
}

/// Hangs the bookmarks under `parent`, all open. Each one's children are the deeper ones that follow it.
void add_outline(PdfFile& file, ObjectId parent, std::span<const draw::Bookmark> bookmarks,
                 std::span<const ObjectId> pages) {
  if (bookmarks.empty()) return;
  ObjectId previous = 0;
  for (auto first = bookmarks.begin(); first != bookmarks.end();) {
    const auto end = std::find_if(first + 1, bookmarks.end(),
                                  [&](const auto& next) { return next.depth <= first->depth; });
    const ObjectId item =
        file.add_dictionary(fmt::format("/Title{}/Parent {}{}", text_string(first->title), reference(parent),
                                        destination(pages, first->page)));
    if (previous == 0) {
      file.add_entries(parent, "/First " + reference(item));
    } else {
      file.add_entries(previous, "/Next " + reference(item));
      file.add_entries(item, "/Prev " + reference(previous));
    }
    add_outline(file, item, {first + 1, end}, pages);
    previous = item;
    first = end;
  }
  file.add_entries(parent, fmt::format("/Last {}/Count {}", reference(previous), bookmarks.size()));
}

/// The label as a number, if that is all it is; otherwise 0.
int plain_number(const std::string& label) {
  int number = 0;
  std::from_chars(label.data(), label.data() + label.size(), number);
  return number > 0 && std::to_string(number) == label ? number : 0;
}

/// Pages that count on from the one before need no entry.
std::string page_labels(const std::vector<draw::Page>& pages) {
  std::string ranges;
  int previous = 0;
  for (int index = 0; index < std::ssize(pages); ++index) {
    const std::string& label = pages[index].label;
    const int number = label.empty() ? index + 1 : plain_number(label);
    if (number == 0) {
      ranges += fmt::format("{}<</P{}>>", index, text_string(label));
    } else if (previous == 0 || number - 1 != previous) {
      ranges += fmt::format("{}<</S/D/St {}>>", index, number);
    }
    previous = number;
  }
  return "/PageLabels<</Nums[" + ranges + "]>>";
}

}  // namespace

draw::Transform to_pdf_space(const draw::Page& page) {
  return {1, 0, 0, -1, page.bleed.left, page.height + page.bleed.bottom};
}

std::string pdf_box(const draw::Page& page, const draw::Rect& box) {
  const draw::Rect turned = to_pdf_space(page)(box);
  return "[" + numbers({turned.x, turned.y, turned.right(), turned.bottom()}) + "]";
}

void add_navigation(PdfFile& file, const draw::Document& document, std::span<const ObjectId> pages) {
  for (std::size_t i = 0; i < pages.size(); ++i) add_links(file, document.pages[i], pages[i], pages);
  file.add_entries(file.catalog(), page_labels(document.pages));
  if (document.bookmarks.empty()) return;
  const ObjectId outlines = file.add_dictionary("/Type/Outlines");
  add_outline(file, outlines, document.bookmarks, pages);
  file.add_entries(file.catalog(), "/PageMode/UseOutlines/Outlines " + reference(outlines));
}

}  // namespace gridpress::render
