#include "api/designer.h"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "api/draft.h"
#include "api/form.h"
#include "api/named_uploads.h"
#include "api/preview_parts.h"
#include "api/problems.h"
#include "app/book/archive.h"
#include "app/book/build.h"
#include "app/book/cures.h"
#include "app/book/feasibility.h"
#include "app/book/make_book.h"
#include "app/book/read_spec.h"
#include "app/book/split.h"
#include "render/pdf/pdf.h"
#include "render/svg.h"

namespace gridpress::api {
namespace {

constexpr std::size_t kMostPagesAtOnce = 48;
constexpr std::size_t kMostUploadBytes = 256 * kMegabyte;

Json without_design(const Json& values) {
  Json kept = Json::object();
  for (const auto& entry : values.items()) {
    if (!is_design_key(entry.key())) kept[entry.key()] = entry.value();
  }
  if (kept.contains("sections")) {
    for (Json& section : kept["sections"]) section = without_design(section);
  }
  return kept;
}

/// Equal for drafts that have the same puzzles.
Json puzzles_key(const Json& draft, const book::Spec& spec) {
  Json key = {without_design(draft_values(draft.at("yaml"))), draft.value("files", Json::object())};
  // A count that fills a page follows the layout.
  for (const book::SectionSpec& section : spec.contents.sections) {
    key.push_back(app::count_for_each(section, spec.design).value_or(0));
    // `symbols` may be the word to hide, or take the place of those that a source lists.
    key.push_back(section.words ? section.words->front().text : "");
    key.push_back(section.hidden_word.has_value());
    // A title chooses among the sections of a listed class set.
    key.push_back(section.source ? section.title : "");
  }
  return key;
}

std::vector<Diagnostic> without(const Diagnostics& found, const Diagnostics& others) {
  std::vector<Diagnostic> rest = found.all();
  std::erase_if(rest, [&](const Diagnostic& one) {
    return std::ranges::count(others.all(), one.cause, &Diagnostic::cause) > 0;
  });
  return rest;
}

Json parts_json(const std::vector<PreviewPart>& parts) {
  Json json = Json::array();
  for (const PreviewPart& part : parts) {
    const draw::Page& first = part.document.pages.at(0);
    json.push_back({{"suffix", part.suffix},
                    {"pages", part.document.pages.size()},
                    {"width", first.width},
                    {"height", first.height}});
  }
  return json;
}

/// The one with that suffix, or else the book.
const PreviewPart& part_named(const std::vector<PreviewPart>& parts, const std::string& suffix) {
  const auto part = std::ranges::find(parts, suffix, &PreviewPart::suffix);
  return part == parts.end() ? parts.front() : *part;
}

Json pages_json(const draw::Document& document, const Json& wanted, const render::ImageAddress& address_of) {
  Json pages = Json::object();
  for (const std::size_t index : wanted) {
    if (index >= document.pages.size() || pages.size() == kMostPagesAtOnce) continue;
    pages[std::to_string(index)] = render::to_svg(document.pages[index], document.flavour.inks, address_of);
  }
  return pages;
}

/// Those on the pages that are sent.
Json grids_json(const PreviewPart& part, const Json& pages) {
  Json grids = Json::object();
  for (const auto& [page, grid] : part.grids) {
    if (const std::string index = std::to_string(page); pages.contains(index))
      grids[index].push_back(
          {{"number", grid.number}, {"printed", grid.printed_number}, {"answer", grid.is_answer}});
  }
  return grids;
}

/// The files of a series, of several papers and of a split book come only together.
std::vector<std::string> single_files(const book::Spec& spec) {
  if (spec.contents.series.volumes > 1 || spec.papers.size() > 1 || spec.split != book::Split::None)
    return {};
  return app::file_suffixes(spec);
}

}  // namespace

struct Designer::Made {
  Json key;
  book::Book book;
  std::vector<Diagnostic> problems;  ///< Without those that another design may not have.
};

struct Designer::Proof {
  Json key;
  book::Spec spec;
  book::Book book;       ///< The first volume, on the first paper.
  app::Edition edition;  ///< Of that book. Its documents are among the parts.
  std::vector<PreviewPart> parts;
  Diagnostics diagnostics;

  void typeset(book::Book volume, const Work& work, Diagnostics& problems) {
    app::for_each_paper(spec, 0, volume, problems,
                        [&](const app::Printing& printing, const book::Book& printed, Diagnostics& found) {
                          add(printing.paper, printed, work, found);
                        });
  }

 private:
  void add(const std::string& paper, const book::Book& printed, const Work& work, Diagnostics& problems) {
    app::Edition pages = app::typeset(printed, work, problems);
    // Cutting a book into its pages changes none of them.
    if (spec.split != book::Split::Page)
      pages = app::split_edition(std::move(pages), printed, spec, work, problems);
    if (parts.empty()) {
      book = printed;
      edition = {.pages = pages.pages, .summary = pages.summary};
    }
    std::ranges::move(preview_parts(std::move(pages), printed, paper), std::back_inserter(parts));
  }
};

Uploads Designer::uploads_of(const Json& draft) {
  Uploads uploads;
  std::size_t bytes = 0;
  const Json files = draft.value("files", Json::object());
  for (const auto& file : files.items()) {
    const Bytes upload = files_.find(file.value());
    if (!upload) continue;  // The validator names it, if the config still needs it.
    bytes += upload->size();
    if (bytes > kMostUploadBytes) {
      throw Error(Failure::BadInput, {file.key()}, "the files together are too large", "use smaller files");
    }
    uploads.emplace(file.key(), *upload);
  }
  uploads[kDraftName] = draft.at("yaml");
  return uploads;
}

std::shared_ptr<const Designer::Proof> Designer::proof_of(const Json& draft, const Work& work) {
  auto proof = std::make_shared<Proof>();
  proof->key = {draft.at("yaml"), draft.value("files", Json::object())};
  std::unique_lock lock(mutex_);
  if (proof_ && proof_->key == proof->key) return proof_;
  std::shared_ptr<const Made> made = made_;
  lock.unlock();

  const InputFile config =
      InputFile::uploaded(kDraftName, std::make_shared<const Uploads>(uploads_of(draft)));
  const config::Node no_flags{.type = config::Node::Type::Map};
  const auto proven = [&](const std::vector<Diagnostic>& problems) {
    return app::with_proven_remedies(problems, no_flags, app::book_trial(config, work));
  };
  Diagnostics diagnostics;
  try {
    proof->spec = app::read_spec(config, no_flags, diagnostics);
    Diagnostics of_design;
    app::check_fit(proof->spec, of_design);
    if (Json key = puzzles_key(draft, proof->spec); !made || made->key != key) {
      Diagnostics found;
      book::Book book = app::make_book(proof->spec, work, found);
      made = std::make_shared<Made>(Made{std::move(key), std::move(book), without(found, of_design)});
      const std::scoped_lock guard(mutex_);
      made_ = made;
    }
    for (const Diagnostic& problem : of_design.all()) diagnostics.add(problem);
    for (const Diagnostic& problem : made->problems) diagnostics.add(problem);
    proof->typeset(made->book, work, diagnostics);
  } catch (const Error& error) {
    throw Error(error.failure(), proven(error.diagnostics()));
  }
  for (const Diagnostic& diagnostic : proven(diagnostics.all())) proof->diagnostics.add(diagnostic);

  lock.lock();
  return proof_ = proof;
}

std::shared_ptr<const Designer::Proof> Designer::sound_proof_of(const Json& draft, const Work& work) {
  std::shared_ptr<const Proof> proof = proof_of(draft, work);
  proof->diagnostics.throw_if_errors(Failure::Unmet);
  return proof;
}

Json Designer::preview(const Json& request, const Work& work) {
  const std::shared_ptr<const Proof> proof = proof_of(request, work);
  const app::Edition& edition = proof->edition;
  const PreviewPart& part = part_named(proof->parts, request.value("part", ""));
  Json figures = Json::array();
  for (const auto& [name, value] : edition.summary) figures.push_back({{"name", name}, {"value", value}});
  Json images = Json::object();
  const render::ImageAddress by_id = [&](const draw::ImagePtr& image, double width) {
    const auto copy = images_.copy_of(image, width, part.document.flavour.inks);
    const Json& known = request.at("images");
    if (std::find(known.begin(), known.end(), copy->id) == known.end()) images[copy->id] = copy->data_url;
    return copy->id;
  };
  const Json pages = pages_json(part.document, request.value("pages", Json::array()),
                                request.contains("images") ? by_id : nullptr);
  return {{"parts", parts_json(proof->parts)},
          {"part", part.suffix},
          {"pages", pages},
          {"images", images},
          {"grids", grids_json(part, pages)},
          {"files", single_files(proof->spec)},
          {"volumes", proof->spec.contents.series.volumes},
          {"puzzles", edition.pages.size()},
          {"figures", figures},
          {"problems", problems_json(proof->diagnostics.all())}};
}

Json Designer::build(const Json& request, const Work& work) {
  const std::shared_ptr<const Proof> proof = sound_proof_of(request, work);
  const std::string suffix = request.at("suffix");
  if (suffix != app::kListSuffix && std::ranges::count(single_files(proof->spec), suffix) == 0)
    throw Error(Failure::BadInput, {}, "this book has no such file");
  return files_.put(suffix.ends_with(".pdf") ? render::to_pdf(part_named(proof->parts, suffix).document, work)
                                             : app::render_file(suffix, proof->book, proof->edition, work));
}

Json Designer::print(const Json& request, const Work& work) {
  const std::shared_ptr<const Proof> proof = sound_proof_of(request, work);
  const PreviewPart& part = part_named(proof->parts, request.value("part", ""));
  return files_.put(render::to_pdf(part.document, work, render::OnOpening::Print));
}

void Designer::for_each_printing(const Json& draft, const Work& work, const app::PrintingTask& task) {
  const std::shared_ptr<const Proof> proof = sound_proof_of(draft, work);
  book::Spec spec = proof->spec;
  Diagnostics diagnostics;
  if (spec.contents.series.volumes == 1) {
    book::Book book = proof->book;
    app::for_each_paper(spec, 0, book, diagnostics, task);
  } else {
    spec.contents.seed = proof->book.seed;
    app::for_each_printing(spec, work, diagnostics, task);
  }
  diagnostics.throw_if_errors(Failure::Unmet);
}

void Designer::with_previewed(const Json& draft, const Work& work,
                              const std::function<void(const book::Book&, const app::Edition&)>& task) {
  const std::shared_ptr<const Proof> proof = proof_of(draft, work);
  task(proof->book, proof->edition);
}

Json Designer::archive(const Json& request, const Work& work) {
  const std::string name = app::archived_name(request.at("name"));
  std::vector<app::ArchivedFile> files;
  for_each_printing(
      request, work, [&](const app::Printing& printing, const book::Book& book, Diagnostics& found) {
        const app::Edition edition =
            app::split_edition(app::typeset(book, work, found), book, printing.spec, work, found);
        for (auto& [suffix, bytes] : app::render_files(printing.spec, book, edition, work)) {
          const std::string path = name + printing.suffix_for(suffix);
          const std::size_t start = path.rfind('/') + 1;
          files.push_back({path.substr(0, start), path.substr(start), std::move(bytes)});
        }
      });

  // In a folder of their own, since an earlier volume's list may be called what this one's is.
  Uploads design = named_uploads(uploads_of(request), kDraftName);
  if (!design.contains(name + ".yaml")) design.emplace(name + ".yaml", design.extract(kDraftName).mapped());
  for (auto& [path, bytes] : design) {
    const std::size_t start = path.rfind('/') + 1;
    files.push_back({"design/" + path.substr(0, start), path.substr(start), std::move(bytes)});
  }
  return files_.put(app::zipped(files));
}

}  // namespace gridpress::api
