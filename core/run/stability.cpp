#include "core/run/stability.hpp"

#include <algorithm>

namespace logit {
namespace {

using Series = std::span<const double>;

/** A step is wasted if the loss rose, or fell by next to nothing for how far the weights swung. */
bool wasted(Series losses, Series swings, int t) {
  const double rounding = 1e-11 * losses[t];
  return losses[t - 1] - losses[t] + rounding < 1e-3 * std::min(swings[t], losses[t]);
}

/** With a safe α, batch descent wastes no step. It has recovered once calm for longer than it ever paused. */
bool batchIsUnstable(Series losses, Series swings) {
  const int steps = static_cast<int>(losses.size()) - 1;
  int count = 0;
  int latest = 0;
  int longestPause = 0;
  for (int t = 1; t <= steps; ++t) {
    if (!wasted(losses, swings, t)) continue;
    if (count++ > 0) longestPause = std::max(longestPause, t - latest);
    latest = t;
  }
  if (count == 0) return false;
  const int calm = steps - latest;
  if (losses[steps] > losses[0] && calm <= steps / 2) return true;
  const bool recent = calm <= std::max(2 * longestPause, std::min(10, steps / 2));
  return recent && (count > 1 || losses[steps] >= losses[latest - 1]);
}

struct Stretch {
  double meanLoss = 0;
  /** The swings of the wasted steps, added up. */
  double waste = 0;
  int wastedSteps = 0;
  /** Separate spells of wasted steps. */
  int spells = 0;
};

Stretch survey(Series losses, Series swings, int first, int count) {
  Stretch stretch;
  bool inSpell = false;
  for (int t = first; t < first + count; ++t) {
    stretch.meanLoss += losses[t] / count;
    const bool lost = wasted(losses, swings, t);
    if (lost) {
      stretch.waste += std::min(swings[t], std::max(losses[t], losses[t - 1]));
      ++stretch.wastedSteps;
      if (!inSpell) ++stretch.spells;
    }
    inSpell = lost;
  }
  return stretch;
}

/** Momentum and Adam ripple by design. They are unstable if the ripples are large and last, with little to show. */
bool ripplesPersist(Series losses, Series swings) {
  const int size = static_cast<int>(losses.size());
  const int quarter = (size - 1) / 4;
  // Healthy ripples lose a tenth of their energy at each step, which takes this many steps to be plain.
  if (quarter < 10) return false;
  const Stretch earlier = survey(losses, swings, size - 2 * quarter, quarter);
  const Stretch later = survey(losses, swings, size - quarter, quarter);
  const bool repeated = earlier.spells + later.spells >= 3 || later.wastedSteps == quarter;
  const bool large = later.waste / quarter > 1e-3 * later.meanLoss;
  const bool lasting = later.waste > 0.5 * earlier.waste;
  return repeated && large && lasting && earlier.meanLoss - later.meanLoss < 0.5 * later.waste;
}

/** Noise and early ripples are no fault, unless they hold the loss far above both the start and plain guessing. */
bool thrownAbout(Series losses, Series swings, double guessingLoss) {
  const int size = static_cast<int>(losses.size());
  if (size < 3) return false;
  const Stretch later = survey(losses, swings, size - size / 2, size / 2);
  return later.spells >= 2 && later.meanLoss > 3 * std::max(losses[0], guessingLoss);
}

}  // namespace

bool isUnstable(Method method, Series losses, Series swings, double guessingLoss) {
  if (method == Method::kNewton) return false;
  if (method == Method::kBatch) return batchIsUnstable(losses, swings);
  return thrownAbout(losses, swings, guessingLoss) || (method != Method::kStochastic && ripplesPersist(losses, swings));
}

}  // namespace logit
