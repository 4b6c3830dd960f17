#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <string_view>
#include "app/book/edition.h"
#include "book/spec.h"

// read_spec → make_book → typeset → render_files → save_files.
namespace gridpress::app {

struct BuiltFile {
  std::string suffix;  ///< What follows NAME: that of a NamedDocument, ".html" or ".puzzles.jsonl".
  std::string bytes;
};

/// Of the files that the spec asks for; the book's PDF comes first.
std::vector<std::string> file_suffixes(const book::Spec& spec, const Edition& edition);

/// The bytes of the file with one of those suffixes.
std::string render_file(std::string_view suffix, const book::Book& book, const Edition& edition,
                        const Work& work);

/// All of those files, in memory.
std::vector<BuiltFile> render_files(const book::Spec& spec, const book::Book& book, const Edition& edition,
                                    const Work& work);

/// Throws Error (Unmet) at once if the PDF could not be saved there, rather than after the work.
void check_writable(const std::filesystem::path& output);

/// Writes all of the files beside `output` or none, and returns their paths. An earlier list of other
/// puzzles is kept under a backup name, with a note in `diagnostics`. Throws Error (Unmet).
std::vector<std::filesystem::path> save_files(const std::vector<BuiltFile>& files,
                                              const std::filesystem::path& output, Diagnostics& diagnostics);

}  // namespace gridpress::app
