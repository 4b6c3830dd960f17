#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "platform/terminal.h"

namespace gridpress::cli {

/// Results go to standard output. Throws as write_output does.
void print(std::string_view text);

/// Everything else goes to standard error, a line at a time.
void say(std::string_view line);
void report(const Diagnostic& diagnostic);
void report(const std::vector<Diagnostic>& diagnostics);

enum class Ink { Bold = 1, Faint = 2, Inverse = 7, Red = 31, Green = 32, Yellow = 33, Blue = 34, Cyan = 36 };

/// The text in that ink if the stream has colour, else as it is.
std::string inked(Stream stream, Ink ink, std::string_view text);

/// Draws a bar once work has taken a moment, if standard error is a terminal. Any output wipes it.
/// A total of 0 stands for an unknown one.
void show_progress(std::string_view stage, std::size_t done, std::size_t total);
void clear_progress();

}  // namespace gridpress::cli
