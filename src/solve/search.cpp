#include "solve/search.h"

#include "grid/bands/band_grid.h"
#include "solve/bands/band_search.h"
#include "solve/general/general_search.h"
#include "solve/propagation/propagating_search.h"

namespace gridpress::solve {

std::unique_ptr<Search> make_search(const Geometry& geometry) {
  if (!geometry.constraints().empty()) return make_propagating_search(geometry);
  if (bands::has_bands(geometry)) return make_band_search();
  return make_general_search(geometry);
}

}  // namespace gridpress::solve
