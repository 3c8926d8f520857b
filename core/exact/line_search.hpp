#pragma once

#include "core/exact/iterate.hpp"
#include "core/objective/objective.hpp"
#include "core/support/task.hpp"

namespace logit {

/** No step is over ten times the weights: without curvature, the quadratic model would leap anywhere. */
double longestLength(const Iterate& from);

/**
 * Chooses how much of the step to take, and leaves the objective evaluated there. The whole step is kept if it meets
 * Armijo's condition. A row far on its own side has no curvature to warn of it, and is a wall to a step that would
 * throw it across. So a step that fails is not just shortened: bisection goes on to the Wolfe condition, which holds
 * only at the wall, and that brings the row into the next Hessian.
 */
Task<double> searchLine(Objective& objective, const Iterate& from, Want want);

}  // namespace logit
