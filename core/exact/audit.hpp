#pragma once

#include "core/support/task.hpp"
#include "core/terms/design.hpp"

// Rows that differ in size by more than a double's digits can turn an answer that is right in the working terms into
// a wrong one in the data's own units. These try the reported numbers on the real rows, and refuse them if so.
namespace logit {

Task<> auditOptimum(const Design& design, const Settings& settings, const Vector& weights, double loss);
Task<> auditDirection(const Design& design, const Vector& direction);

}  // namespace logit
