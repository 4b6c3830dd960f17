#include "solve/search.h"

#include "solve/general_search.h"

namespace gridpress::solve {

std::unique_ptr<Search> make_search(const Geometry& geometry) { return make_general_search(geometry); }

}  // namespace gridpress::solve
