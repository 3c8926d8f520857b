#pragma once

#include <vector>

#include "core/objective/objective.hpp"
#include "core/support/task.hpp"

namespace logit {

/**
 * A square root R of the objective's Hessian at its last weights, H = RᵀR, found from the rows without forming H. It
 * costs about four Hessians, and keeps twice their digits. H is a sum over the pairs of classes k < l, each adding
 *
 *   (1/m) Σᵢ P(k)P(l)xᵢxᵢᵀ + its share of the ridge + floor
 *
 * as the curvature of θₗ − θₖ. So each pair gets a root, and those are stacked. R has a run of `terms` for each score,
 * the bias first. Under softmax class 0 is held still, and its columns are 0.
 */
Task<Matrix> hessianRoot(const Objective& objective, const std::vector<int>& terms, double floor);

}  // namespace logit
