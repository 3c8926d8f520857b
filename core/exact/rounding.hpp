#pragma once

#include <limits>

namespace logit {

/** The gap between neighbouring doubles, as a share of their size. */
constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

}  // namespace logit
