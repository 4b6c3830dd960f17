#pragma once

#include <memory>
#include <mutex>

#include "platform/input_file.h"
#include "web/file_store.h"
#include "web/job.h"

namespace gridpress::web {

/// Turns drafts into pages and files. A draft is {yaml, files}, where `files` maps the names that the
/// config uses to ids on the shelf. The last book is kept, so that turning a page typesets nothing and
/// a new title makes no puzzles. Threads may share it.
class Designer {
 public:
  explicit Designer(FileStore& shelf) : files_(shelf) {}

  /// {id} → the text of that upload, whatever its encoding.
  Json open(const Json& request, const Work& work);
  /// A draft with {part, pages} → the book's parts, figures and problems, and those pages as SVG.
  Json preview(const Json& request, const Work& work);
  /// A draft with {suffix} → the id of that file on the shelf.
  Json build(const Json& request, const Work& work);

 private:
  struct Made;
  struct Proof;

  InputFile config_of(const Json& draft);
  std::shared_ptr<const Proof> proof_of(const Json& draft, const Work& work);

  FileStore& files_;
  std::mutex mutex_;
  std::shared_ptr<const Made> made_;
  std::shared_ptr<const Proof> proof_;
};

}  // namespace gridpress::web
