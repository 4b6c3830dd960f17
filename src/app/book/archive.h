#pragma once

#include <span>
#include <string>

#include "app/book/build.h"

namespace gridpress::app {

/// A zip in which each file is called `name` and its suffix, as far as every system allows that name.
std::string zipped(std::string name, std::span<const BuiltFile> files);

}  // namespace gridpress::app
