#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "api/file_store.h"
#include "api/job.h"
#include "api/preview_images.h"
#include "app/book/edition.h"
#include "app/book/print_run.h"
#include "platform/input_file.h"

namespace gridpress::api {

/// Turns drafts into pages and files. A draft is {yaml, files}, where `files` maps the names that the
/// config uses to ids in the file store. The last book is kept, so that turning a page typesets nothing and
/// a new title makes no puzzles. Threads may share it.
class Designer {
 public:
  explicit Designer(FileStore& files) : files_(files) {}

  /// A draft with {part, pages} → the book's parts, figures and problems, those pages as SVG, and the
  /// grids on them. Of a series it shows the first volume.
  /// With {images}, the ids of those that the page has already, the pages name their images by id, and the
  /// reply has the data URL of each new one.
  Json preview(const Json& request, const Work& work);
  /// A draft with {suffix} → the id of that file in the file store. Any book has a puzzle list.
  Json build(const Json& request, const Work& work);
  /// A draft with {part} → the id of that part as a PDF that has its viewer open the print dialog.
  Json print(const Json& request, const Work& work);
  /// A draft with {name} → the id of a zip with the files of every book, each NAME and a suffix, and in
  /// design/ all that it takes to make them again.
  Json archive(const Json& request, const Work& work);

  /// Every volume on every paper, with the puzzles that the preview shows. Throws what the task reports.
  void for_each_printing(const Json& draft, const Work& work, const app::PrintingTask& task);
  /// The book that the preview shows first, even if its printer would refuse it. The edition has no
  /// documents.
  void with_previewed(const Json& draft, const Work& work,
                      const std::function<void(const book::Book&, const app::Edition&)>& task);

 private:
  struct Made;
  struct Proof;

  /// With the config itself among them.
  Uploads uploads_of(const Json& draft);
  std::shared_ptr<const Proof> proof_of(const Json& draft, const Work& work);
  /// Throws the errors that a preview only shows.
  std::shared_ptr<const Proof> sound_proof_of(const Json& draft, const Work& work);

  FileStore& files_;
  PreviewImages images_;
  std::mutex mutex_;
  std::shared_ptr<const Made> made_;
  std::shared_ptr<const Proof> proof_;
};

}  // namespace gridpress::api
