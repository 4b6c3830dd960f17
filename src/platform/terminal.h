#pragma once

#include <string_view>

// The standard streams.
namespace gridpress {

enum class Stream { Input, Output, Errors };

bool is_terminal(Stream stream);
/// Whether the stream is a terminal, and NO_COLOR is not set.
bool has_colour(Stream stream);

/// Thrown when nobody reads standard output any more.
struct ClosedPipe {};

/// Both throw ClosedPipe, or Error (Unmet) for any other failure.
void write_output(std::string_view text);
void flush_output();

/// A failure is ignored, as there is nowhere left to tell of it.
void write_errors(std::string_view text);

}  // namespace gridpress
