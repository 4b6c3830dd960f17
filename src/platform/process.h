#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "platform/work.h"

// The program as a process among others.
namespace gridpress {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// How many threads can run at once; at least 1.
int core_count();

/// From now on, a closed pipe or a limit on file sizes fails the write instead of ending the program.
void survive_failed_writes();

/// Ctrl+C and the like only stop the task's work, and end the program once the task has tidied up.
void with_orderly_stop(Work work, const std::function<void(const Work&)>& task);

/// Tries the desktop's browser, and does nothing where there is none.
void open_browser(std::string address);

}  // namespace gridpress
