#include "core/support/limits.hpp"

#include "core/support/error.hpp"

namespace logit {

void checkSize(double rows, double terms, int classes) {
  const double weights = terms * scoreCount(classes);
  if (rows > kMaxRows) fail("tooManyRows", {{"count", rows}, {"limit", kMaxRows}});
  if (weights > kMaxWeights) fail("tooManyWeights", {{"count", weights}, {"limit", kMaxWeights}});
  if (rows * terms > kMaxCells) fail("tooManyCells", {{"count", rows * terms}, {"limit", kMaxCells}});
}

}  // namespace logit
