#pragma once

#include <memory>

#include "core/exact/fit.hpp"
#include "core/support/task.hpp"

namespace logit {

/**
 * The data with a few more points at its end that end a separation, or null if a few are not enough. Each is placed
 * among the points of another class, so that it contradicts the present separating direction, until a refit shows that
 * none is left. With straight boundaries one is usually enough: no line can cut off a point inside the other class.
 */
Task<std::unique_ptr<Dataset>> withOverlap(const Design& design, const Fit& fit, Settings settings);

}  // namespace logit
