#include "core/analysis/diagnosis/progress.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/exact/inference.hpp"

namespace logit {

double nearGap(const Design& design, double floor) { return std::max(0.01, 0.1 * (nullLoss(design) - floor)); }

Progress::Progress(const Run& run, double floor)
    : run_(run),
      floor_(floor),
      scale_(objectiveScale(run.design(), run.settings())),
      last_(static_cast<int>(run.losses().size()) - 1) {}

double Progress::gapAt(int index) const { return std::max(0.0, run_.losses()[index] / scale_ - floor_); }

bool Progress::restless() const {
  double least = gapAt(last_ / 2);
  double rise = 0;
  for (int i = last_ / 2; i <= last_; ++i) {
    least = std::min(least, gapAt(i));
    rise = std::max(rise, gapAt(i) - least);
  }
  return rise > gap() / 4 || gap() > gapAt(0);
}

double Progress::iterationsTo(double target) const {
  const double iterations = run_.iterations();
  int within = last_ + 1;
  while (within > 0 && gapAt(within - 1) <= target) --within;
  if (within <= last_) return within * iterations / std::max(last_, 1);

  // Each doubling of the iterations takes something off ln(gap): always the same if the gap falls like a power of them,
  // and twice as much as the last if it falls exponentially. The last two doublings tell which it is nearer to.
  const auto logRatio = [](double a, double b) { return std::log1p(a / b - 1); };
  double fall = logRatio(gapAt(last_ / 2), gap());
  if (!(fall > 0) || run_.status() == Status::kConverged) return std::numeric_limits<double>::infinity();
  const double growth = std::min(2.0, std::max(1.3, fall / logRatio(gapAt(last_ / 4), gapAt(last_ / 2))));
  double left = logRatio(gap(), target);
  double forecast = iterations;
  for (fall *= growth; left > fall; fall *= growth) {
    left -= fall;
    forecast *= 2;
  }
  return forecast * (1 + left / fall);
}

}  // namespace logit
