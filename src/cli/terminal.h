#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace gridpress::cli {

/// Thrown by print when nobody reads the output any more; the program then ends quietly.
struct ClosedPipe {};

/// Results go to standard output. A failed write throws Error (Unmet).
void print(std::string_view text);
void flush_output();

/// Everything else goes to standard error, a line at a time.
void say(std::string_view line);
void report(const Diagnostic& diagnostic);
void report(const std::vector<Diagnostic>& diagnostics);

enum class Stream { Output, Errors };
enum class Ink { Bold = 1, Faint = 2, Inverse = 7, Red = 31, Green = 32, Yellow = 33, Blue = 34, Cyan = 36 };

/// Whether the stream is a terminal, and NO_COLOR is not set.
bool has_colour(Stream stream);
/// The text in that ink if the stream has colour, else as it is.
std::string inked(Stream stream, Ink ink, std::string_view text);

/// Draws a bar once work has taken a moment, if standard error is a terminal. Any output wipes it.
/// A total of 0 stands for an unknown one.
void show_progress(std::string_view stage, std::size_t done, std::size_t total);
void clear_progress();

}  // namespace gridpress::cli
