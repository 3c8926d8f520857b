#include "core/exact/audit.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/objective/objective.hpp"
#include "core/support/error.hpp"

namespace logit {

/** Terms that are only just not aliased keep three digits, and may be this far out. */
constexpr double kAllowed = 1e-3;

void auditOptimum(Agenda& agenda, const Design& design, const Settings& settings, const Vector& weights, double loss) {
  const auto objective = std::make_shared<Objective>(design, settings);
  objective->start(design.scaling().toTrained(weights), Want::kLoss);
  agenda.repeat([&agenda, objective, loss] {
    if (!objective->advance(agenda.budget())) return true;
    // The second part lets a loss that is all but 0 be wrong in the rounding of its large scores.
    if (!(std::abs(objective->value() - loss) <= kAllowed * loss + 1e-12)) fail("noPreciseFit");
    return false;
  });
}

void auditDirection(Agenda& agenda, const Design& design, const Vector& direction) {
  Scores scores(design.termCount(), design.classCount());
  scores.setWeights(design.scaling().toTrained(direction));
  agenda.repeat([&agenda, &rows = design.training(), scores, first = 0, least = 0.0, most = 0.0]() mutable {
    const Block block = rows.block(first);
    scores.predict(block);
    agenda.budget().spend(4 * scores.work(block));
    for (int i = 0; i < block.count; ++i) {
      for (int rival = 0; rival < scores.classCount(); ++rival) {
        const double margin = scores.score(i, block.y[i]) - scores.score(i, rival);
        if (margin < least) least = margin;
        if (margin > most) most = margin;
      }
    }
    first += block.count;
    if (first == rows.count() && !(-least < kAllowed * most)) fail("noPreciseFit");
    return first < rows.count();
  });
}

}  // namespace logit
