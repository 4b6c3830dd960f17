#include "solve/deducer.h"

#include "grid/bands/band_grid.h"
#include "solve/bands/band_deducer.h"
#include "solve/general/general_deducer.h"
#include "solve/propagation/sweeping_deducer.h"

namespace gridpress::solve {

std::unique_ptr<Deducer> make_deducer(const Geometry& geometry) {
  if (bands::has_bands(geometry)) return make_band_deducer();
  return geometry.constraints().empty() ? make_general_deducer(geometry) : make_sweeping_deducer(geometry);
}

}  // namespace gridpress::solve
