#pragma once

#include "api/job.h"

namespace gridpress::api {

/// {} → {version, fonts, libraries}, each of those a list of {name, text} with its licence. Only the
/// libraries that are built into the program are listed; those of a system come with their own.
Json describe_program(const Json& request, const Work& work);

/// {} → the seed signature.
Json compute_signature(const Json& request, const Work& work);

}  // namespace gridpress::api
