#include "render/pdf/pdf.h"

#include <fmt/format.h>

#include <vector>

#include "base/version.h"
#include "render/pdf/content.h"
#include "render/pdf/file.h"
#include "render/pdf/navigation.h"

namespace gridpress::render {
namespace {

std::string page_boxes(const draw::Page& page, bool pdf_x) {
  const std::string media = pdf_box(page, page.media());
  if (page.bleed == draw::Insets{} && !pdf_x) return "/MediaBox" + media;
  return fmt::format("/MediaBox{0}/BleedBox{0}/TrimBox{1}", media, pdf_box(page, page.trim()));
}

std::string viewer_preferences(const draw::Document& document) {
  std::string entries = document.title.empty() ? "" : "/DisplayDocTitle true";
  if (document.direction == text::Direction::RightToLeft) entries += "/Direction/R2L";
  if (document.duplex == draw::Duplex::OneSide) entries += "/Duplex/Simplex";
  if (document.duplex == draw::Duplex::LongEdge) entries += "/Duplex/DuplexFlipLongEdge";
  if (document.duplex == draw::Duplex::ShortEdge) entries += "/Duplex/DuplexFlipShortEdge";
  return "/ViewerPreferences<<" + entries + ">>";
}

void add_metadata(PdfFile& file, const draw::Document& document) {
  file.add_entries(file.info(), "/Producer" + text_string(fmt::format("gridpress {}", version())));
  if (!document.title.empty()) file.add_entries(file.info(), "/Title" + text_string(document.title));
  if (!document.author.empty()) file.add_entries(file.info(), "/Author" + text_string(document.author));
  // These are later than the PDF 1.3 on which PDF/X-1a rests.
  if (document.flavour.pdf_x) return;
  file.add_entries(file.catalog(), "/Lang" + text_string(document.language) + viewer_preferences(document));
}

/// The standard demands dates. They are fixed, so that a book gives the same bytes on any day.
void declare_pdf_x(PdfFile& file) {
  file.add_entries(file.info(),
                   "/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)/Trapped/False"
                   "/CreationDate(D:20000101000000Z)/ModDate(D:20000101000000Z)");
  file.add_entries(file.catalog(),
                   "/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(CGATS TR 003)"
                   "/OutputCondition(SWOP)/RegistryName(http://www.color.org)/Info(SWOP)>>]");
}

}  // namespace

std::string to_pdf(const draw::Document& document, const Work& work, OnOpening on_opening) {
  const draw::Flavour& flavour = document.flavour;
  PdfFile file(flavour.pdf_x ? PdfFile::Version::Pdf13 : PdfFile::Version::Pdf17);
  PdfPainter painter(file, document);

  std::vector<ObjectId> pages;
  for (const draw::Page& page : document.pages) {
    const Content content = painter.paint(page.canvas, to_pdf_space(page));
    pages.push_back(file.add_page());
    file.add_entries(pages.back(), page_boxes(page, flavour.pdf_x) + content.resources);
    file.set_page_content(pages.back(), content.operators);
    work.report("Writing pages", pages.size(), document.pages.size());
  }
  painter.embed_fonts();

  if (flavour.navigation) add_navigation(file, document, pages);
  if (flavour.metadata || flavour.pdf_x) add_metadata(file, document);
  if (flavour.pdf_x) declare_pdf_x(file);
  if (on_opening == OnOpening::Print) file.add_entries(file.catalog(), "/OpenAction<</S/Named/N/Print>>");
  return file.save();
}

bool is_own_pdf(std::string_view bytes) { return bytes.substr(0, 14).ends_with("\n%\xb7\xbe\xad\xaa"); }

}  // namespace gridpress::render
