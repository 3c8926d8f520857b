#pragma once

#include "core/support/task.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** Of XᵀX/(4m), or ÷ 2m for softmax, which bounds the Hessian of the mean loss. Not finite if that overflows. */
struct Curvature {
  /** The largest eigenvalue, from a little below. It limits α. */
  double largest = 0;
  /** The sum of them all. It sets the noise of a stochastic step. */
  double trace = 0;
};

Task<Curvature> curvatureOf(const Design& design);

}  // namespace logit
