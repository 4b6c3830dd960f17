#pragma once

#include <filesystem>
#include <functional>
#include <string>

// The program as a process among others.
namespace gridpress {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// How many threads can run at once; at least 1.
int core_count();

/// From now on, a closed pipe or a limit on file sizes fails the write instead of ending the program.
void survive_failed_writes();

/// Holds Ctrl+C and the like back until `task` has ended.
void without_interruption(const std::function<void()>& task);

/// Tries the desktop's browser, and does nothing where there is none.
void open_browser(std::string address);

}  // namespace gridpress
