#include "core/exact/line_search.hpp"

#include <algorithm>

namespace logit {

double longestLength(const Iterate& from) {
  return std::min(1.0, 10 * (1 + maxNorm(from.weights)) / maxNorm(from.step));
}

Task<double> searchLine(Objective& objective, const Iterate& from, Want want) {
  // Armijo: this share of the promised gain is delivered. Wolfe: only this share of the downhill slope is left.
  constexpr double kArmijo = 1e-4;
  constexpr double kWolfe = 0.2;

  const auto moveTo = [&](double length, Want wanted) -> Job& {
    objective.start(from.weights + length * from.step, wanted);
    return objective;
  };
  const auto slopeLeft = [&] { return 1 - (objective.gradient() - from.gradient).dot(from.step) / from.decrement; };
  const auto tooFar = [&](double length) {
    // A gain that is lost in the value's rounding may still show in the slope.
    const bool bySlope = from.decrement < from.valueRounding && from.decrement > 100 * from.decrementRounding;
    return !(objective.value() <= from.value + from.valueRounding - kArmijo * length * from.decrement) ||
           (bySlope && slopeLeft() < -1);
  };

  const double longest = longestLength(from);
  co_await moveTo(longest, want);
  if (!tooFar(longest)) co_return longest;

  // The bounds allow fifty quarterings and twenty bisections.
  double low = 0;
  for (double high = longest; high > 1e-30 * longest && high - low > 1e-6 * high;) {
    const double length = low > 0 ? (low + high) / 2 : high / 4;
    co_await moveTo(length, Want::kGradient);
    (tooFar(length) ? high : low) = length;
    if (low == length && slopeLeft() <= kWolfe) break;
  }
  co_await moveTo(low, want);
  co_return low;
}

}  // namespace logit
