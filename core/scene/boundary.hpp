#pragma once

#include "core/scene/surface.hpp"

namespace logit {

/**
 * Where the prediction changes, in data coordinates. A curve is traced on a grid of `resolution` cells a side; a
 * straight boundary is exact, and just its two ends. The threshold applies to two classes only.
 */
Polylines traceBoundary(Surface& surface, double threshold, int resolution);

}  // namespace logit
