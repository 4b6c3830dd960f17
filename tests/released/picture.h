#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/pdf.h"

namespace gridpress::testing {

/// A page at low resolution, in which each pixel says how much of its square is inked.
GreyPage picture_of(const Pdf& pdf, int page);

/// Says where two pictures differ by more than two versions of poppler would; nothing if they do not.
std::optional<std::string> difference(const GreyPage& expected, const GreyPage& actual);

/// These throw std::runtime_error if they fail.
GreyPage read_png(const std::filesystem::path& file);
void write_png(const std::filesystem::path& file, const GreyPage& picture);

}  // namespace gridpress::testing
