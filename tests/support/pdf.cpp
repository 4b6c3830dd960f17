#include "support/pdf.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "base/strings.h"
#include "base/utf8.h"

namespace gridpress::testing {
namespace {

using PdfJson = nlohmann::json;

std::string xml_unescaped(std::string text) {
  for (const auto& [entity, plain] :
       {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}}) {
    for (std::size_t at = 0; (at = text.find(entity, at)) != text.npos; ++at) {
      text.replace(at, std::string_view(entity).size(), plain);
    }
  }
  return text;
}

/// qpdf puts "u:" before a text string.
std::string pdf_string(const PdfJson& value) { return value.get<std::string>().substr(2); }

void collect_bookmarks(const PdfJson& items, int depth, std::vector<PdfBookmark>& bookmarks) {
  for (const PdfJson& item : items) {
    bookmarks.push_back({item.at("title"), item.at("destpageposfrom1"), depth});
    collect_bookmarks(item.at("kids"), depth + 1, bookmarks);
  }
}

std::string shown_label(const PdfJson& label) {
  if (label.is_null()) return {};
  return label.contains("/P") ? pdf_string(label["/P"]) : std::to_string(label.at("/St").get<int>());
}

}  // namespace

int GreyPage::at(double x, double y) const {
  const auto index = [&](double points) { return static_cast<std::size_t>(points * dpi / 72); };
  return static_cast<unsigned char>(pixels.at(index(y) * width + index(x)));
}

std::optional<PdfBox> GreyPage::ink() const {
  std::optional<PdfBox> box;
  const double side = 72 / dpi;
  for (int y = 0; y < height; ++y) {
    const std::string_view row = std::string_view(pixels).substr(static_cast<std::size_t>(y) * width, width);
    const std::size_t first = row.find_first_not_of('\xff');
    if (first == row.npos) continue;
    const PdfBox line{first * side, y * side, (row.find_last_not_of('\xff') + 1) * side, (y + 1) * side};
    box =
        box ? PdfBox{std::min(box->left, line.left), box->top, std::max(box->right, line.right), line.bottom}
            : line;
  }
  return box;
}

Pdf::Pdf(std::string_view bytes) { scratch_.write("book.pdf", bytes); }

std::string Pdf::run(const std::string& command) const {
  const Outcome outcome = scratch_.run(command);
  if (outcome.status != 0) throw std::runtime_error(command + ": " + outcome.err);
  return outcome.out;
}

std::string Pdf::complaints() const {
  const Outcome check = scratch_.run("qpdf --check book.pdf");
  return (check.status == 0 ? "" : check.out) + check.err +
         scratch_.run("pdfinfo book.pdf; pdffonts book.pdf; pdftotext book.pdf; pdftoppm -r 4 -gray book.pdf")
             .err;
}

const Pdf::Structure& Pdf::structure() const {
  if (structure_) return *structure_;
  const PdfJson file =
      PdfJson::parse(run("qpdf --json=2 --json-key=pages --json-key=outlines --json-key=qpdf book.pdf"));
  const auto object = [&](const std::string& reference) -> const PdfJson& {
    return file.at("qpdf").at(1).at("obj:" + reference).at("value");
  };
  std::map<std::string, int> numbers;
  for (const PdfJson& page : file.at("pages")) numbers[page.at("object")] = page.at("pageposfrom1");

  Structure read;
  for (const PdfJson& page : file.at("pages")) {
    const PdfJson& keys = object(page.at("object"));
    const double height = keys.at("/MediaBox").at(3);
    const auto box = [&](const std::vector<double>& edges) {
      return PdfBox{edges[0], height - edges[3], edges[2], height - edges[1]};
    };
    read.pages.push_back({box(keys.at("/MediaBox")), shown_label(page.at("label"))});
    for (const PdfJson& reference : keys.value("/Annots", PdfJson::array())) {
      const PdfJson& link = object(reference);
      read.pages.back().links.push_back({box(link.at("/Rect")),
                                         link.contains("/Dest") ? numbers.at(link["/Dest"][0]) : 0,
                                         link.contains("/A") ? pdf_string(link["/A"].at("/URI")) : ""});
    }
  }
  collect_bookmarks(file.at("outlines"), 0, read.bookmarks);
  return structure_.emplace(std::move(read));
}

int Pdf::page_count() const { return static_cast<int>(structure().pages.size()); }

PdfBox Pdf::size(int page) const { return structure().pages.at(page - 1).size; }

const std::vector<PdfLink>& Pdf::links(int page) const { return structure().pages.at(page - 1).links; }

const std::vector<PdfBookmark>& Pdf::bookmarks() const { return structure().bookmarks; }

const std::string& Pdf::label(int page) const { return structure().pages.at(page - 1).label; }

std::string Pdf::text(int page) const {
  std::u32string characters = decode_utf8(run(fmt::format("pdftotext -f {0} -l {0} book.pdf -", page)));
  std::erase_if(characters, [](char32_t c) { return c >= 0x202a && c <= 0x202e; });
  return encode_utf8(characters);
}

const std::vector<PdfWord>& Pdf::words(int page) const {
  if (!words_.empty()) return words_.at(page - 1);
  std::istringstream lines(run("pdftotext -bbox book.pdf -"));
  for (std::string line; std::getline(lines, line);) {
    PdfBox box;
    if (trim(line).starts_with("<page ")) words_.emplace_back();
    if (std::sscanf(line.c_str(), R"( <word xMin="%lf" yMin="%lf" xMax="%lf" yMax="%lf")", &box.left,
                    &box.top, &box.right, &box.bottom) == 4) {
      const std::size_t start = line.find('>') + 1;
      words_.back().push_back({xml_unescaped(line.substr(start, line.rfind('<') - start)), box});
    }
  }
  return words_.at(page - 1);
}

std::string Pdf::info(const std::string& field) const {
  const std::string report = run("pdfinfo book.pdf");
  for (const std::string_view line : split(report, '\n')) {
    if (line.starts_with(field + ':')) return std::string(trim(line.substr(field.size() + 1)));
  }
  return {};
}

std::string Pdf::source() const { return run("qpdf --qdf --no-original-object-ids book.pdf -"); }

GreyPage Pdf::render(int page, int dpi) const {
  const std::string file = run(fmt::format("pdftoppm -gray -r {0} -f {1} -l {1} book.pdf", dpi, page));
  GreyPage image{.dpi = static_cast<double>(dpi)};
  std::string magic;
  std::istringstream(file.substr(0, 32)) >> magic >> image.width >> image.height;
  image.pixels = file.substr(file.size() - static_cast<std::size_t>(image.width) * image.height);
  return image;
}

}  // namespace gridpress::testing
