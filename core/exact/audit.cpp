#include "core/exact/audit.hpp"

#include <algorithm>
#include <cmath>

#include "core/objective/objective.hpp"
#include "core/support/error.hpp"

namespace logit {

/** Terms that are only just not aliased keep three digits, and may be this far out. */
constexpr double kAuditTolerance = 1e-3;

Task<> auditOptimum(const Design& design, const Settings& settings, const Vector& weights, double loss) {
  Objective objective(design, settings);
  objective.start(design.scaling().toTrained(weights), Want::kLoss);
  co_await objective;
  // The second part lets a loss that is all but 0 be wrong in the rounding of its large scores.
  if (!(std::abs(objective.value() - loss) <= kAuditTolerance * loss + 1e-12)) fail("noPreciseFit");
}

Task<> auditDirection(const Design& design, const Vector& direction) {
  Scores scores(design.termCount(), design.classCount());
  scores.setWeights(design.scaling().toTrained(direction));
  double least = 0;
  double most = 0;
  for (int first = 0; first < design.training().count();) {
    const Block block = design.training().block(first);
    scores.findScores(block);
    for (int i = 0; i < block.count; ++i) {
      for (int rival = 0; rival < design.classCount(); ++rival) {
        const double margin = scores.score(i, block.y[i]) - scores.score(i, rival);
        least = std::min(least, margin);
        most = std::max(most, margin);
      }
    }
    first += block.count;
    co_await Spend(4 * scores.work(block));
  }
  if (!(-least < kAuditTolerance * most)) fail("noPreciseFit");
}

}  // namespace logit
