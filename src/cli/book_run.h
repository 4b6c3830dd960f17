#pragma once

#include <functional>
#include <string>

#include "book/spec.h"
#include "cli/command.h"

namespace gridpress::cli {

/// Returns the text for standard output, or throws Error.
using BookTask = std::function<std::string(book::Spec& spec, const Work& work, Diagnostics& diagnostics)>;

/// Reads the book that the arguments describe, does the task, and reports all problems with their places and
/// proven cures. Returns the exit status.
int run_on_book(const Arguments& arguments, const BookTask& task);

}  // namespace gridpress::cli
