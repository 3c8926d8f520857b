#include "core/analysis/diagnosis/progress.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/inference.hpp"
#include "core/run/convergence.hpp"

namespace logit {
namespace {

/** Nearly there is nine tenths of the gain. In standard errors, 0.1 is always near, and on a table 2 is the most. */
constexpr double kNearShare = 0.1;
constexpr double kAlwaysNear = 0.1;
constexpr double kFarOnATable = 2;
/** A run's own verdict is of the curvature where it stands. The exact answer overrules it from this far away. */
constexpr double kOverruledFrom = 0.05;

/** Adding the same to a term's weight in every class changes no probability. A penalty leaves only the bias so free. */
Vector nearestOptimum(const Run& run, Vector optimum) {
  const int terms = run.design().termCount();
  const int scores = scoreCount(run.design().classCount());
  const int freeTerms = scores == 1 ? 0 : run.settings().lambda > 0 ? 1 : terms;
  const Vector lead = (run.weights() - optimum) / scores;
  const Vector shift = Matrix::Map(lead.data(), terms, scores).rowwise().sum();
  Matrix::Map(optimum.data(), terms, scores).topRows(freeTerms).colwise() += shift.head(freeTerms);
  return optimum;
}

}  // namespace

Goal::Goal(const Design& design, const Fit& fit, Source source, int rows)
    : floor(fit.meanLoss()),
      gain(nullLoss(design) - floor),
      near(std::max(kNearShare * gain, gapAt(kAlwaysNear, rows))),
      converged(gapAt(kConvergedWithin, rows)),
      hasOptimum(fit.separation() == Separation::kNone) {
  if (source == Source::kTable && fit.separation() != Separation::kComplete) {
    near = std::min(near, gapAt(kFarOnATable, rows));
  }
}

Progress::Progress(const Run& run, double floor)
    : run_(run),
      floor_(floor),
      scale_(objectiveScale(run.design(), run.settings())),
      last_(static_cast<int>(run.losses().size()) - 1) {}

double Progress::gapOf(int index) const { return std::max(0.0, run_.losses()[index] / scale_ - floor_); }

double Progress::lateGap() const {
  const int count = last_ / 4 + 1;
  double mean = 0;
  for (int i = 0; i < count; ++i) mean += gapOf(last_ - i) / count;
  return mean;
}

bool Progress::restless() const {
  double least = gapOf(last_ / 2);
  double rise = 0;
  for (int i = last_ / 2; i <= last_; ++i) {
    least = std::min(least, gapOf(i));
    rise = std::max(rise, gapOf(i) - least);
  }
  return rise > gap() / 4 || gap() > gapOf(0);
}

bool Progress::overshot() const {
  const std::vector<double>& losses = run_.losses();
  const Method method = methodFor(run_.design(), run_.settings());
  const double guessing = scale_ * std::log(run_.design().classCount());
  const double allowed = method == Method::kBatch ? losses[0] : 1.5 * std::max(losses[0], guessing);
  return *std::max_element(losses.begin(), losses.end()) > allowed;
}

std::optional<int> Progress::arrival(double target) const {
  int first = last_ + 1;
  while (first > 0 && gapOf(first - 1) <= target) --first;
  if (first > last_) return std::nullopt;
  return static_cast<int>(std::ceil(1.0 * first * run_.iterations() / std::max(last_, 1)));
}

Arrival arrivalOf(const Run& run, const Fit& fit, Source source) {
  const int rows = run.design().training().count();
  const Goal goal(run.design(), fit, source, rows);
  Arrival result{.from = {}, .nearGap = goal.near * objectiveScale(run.design(), run.settings()), .optimum = {}};
  if (!goal.hasOptimum) return result;
  // A tolerance bounds the gradient, which has units, so meeting it proves nothing.
  const bool saysSo = run.status() == Status::kConverged && !run.settings().tolerance;
  const Progress progress(run, goal.floor);
  result.from = progress.arrival(goal.converged);
  if (!result.from && saysSo && progress.gap() <= gapAt(kOverruledFrom, rows)) result.from = run.iterations();
  result.optimum = nearestOptimum(run, fit.weights());
  return result;
}

}  // namespace logit
