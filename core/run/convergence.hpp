#pragma once

#include "core/objective/objective.hpp"
#include "core/support/task.hpp"

namespace logit {

/** A run has converged when it is within this many standard errors of the optimum, in every direction. */
constexpr double kConvergedWithin = 1e-3;

/** How far the mean loss is above its least at this many standard errors from the optimum. */
constexpr double gapAt(double standardErrors, int rows) { return standardErrors * standardErrors / (2.0 * rows); }

/**
 * Whether the weights at which the objective has just been evaluated have converged. It goes by the Newton decrement
 * ∇Jᵀ(∇²J)⁻¹∇J, which is about twice the gap to the optimum and, unlike the gradient, has no units
 * (Boyd and Vandenberghe, Convex Optimization, 9.5.1).
 */
Task<bool> isConverged(const Objective& objective, const Settings& settings);

}  // namespace logit
