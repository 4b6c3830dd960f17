#include "base/version.h"

namespace gridpress {

std::string_view version() { return GRIDPRESS_VERSION; }

}  // namespace gridpress
