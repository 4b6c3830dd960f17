#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/book/edition.h"
#include "book/spec.h"

// read_spec → for_each_printing → typeset → split_edition → render_files → BookSaver.
namespace gridpress::app {

inline constexpr std::string_view kPlayerSuffix = ".html";
inline constexpr std::string_view kListSuffix = ".puzzles.jsonl";
inline constexpr std::array<std::string_view, 5> kSideSuffixes{
    ".solutions.pdf", ".cover.pdf", ".cover-proof.pdf", kPlayerSuffix, kListSuffix};

struct BuiltFile {
  std::string suffix;  ///< What follows NAME: that of a NamedDocument, ".html" or ".puzzles.jsonl".
  std::string bytes;
};

/// Of the files that the spec asks for; the book's PDF comes first. The parts of a split book are not among
/// them.
std::vector<std::string> file_suffixes(const book::Spec& spec);

/// The bytes of the file with one of those suffixes.
std::string render_file(std::string_view suffix, const book::Book& book, const Edition& edition,
                        const Work& work);

/// Those parts and files, in memory.
std::vector<BuiltFile> render_files(const book::Spec& spec, const book::Book& book, const Edition& edition,
                                    const Work& work);

}  // namespace gridpress::app
