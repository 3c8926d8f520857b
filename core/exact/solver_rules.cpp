// When the solver stops, and when it takes a new Hessian.

#include <algorithm>
#include <cmath>

#include "core/exact/solver.hpp"
#include "core/kernel/dense.hpp"

namespace logit {
namespace {

// Decrements, as shares of the loss. A decrement is about the square of the error, and a Newton step squares it again.
/** The last step leaves an error of 1e-12. */
constexpr double kConverged = 1e-12;
/** Where one more step is as good as free, it leaves only rounding. */
constexpr double kConvergedIfSmall = 1e-17;
/** A step with an old Hessian gains only a digit, from an error of 1e-11. */
constexpr double kConvergedWithOldHessian = 1e-22;
/** A search that can get no further must at least have nine digits of the loss. */
constexpr double kRoundingAtWorst = 1e-9;
/** Weights whose rounding leaves a slope at this share of its parts cannot hold the answer. */
constexpr double kSteepest = 0.01;

/**
 * A far row can hide a real gain behind a tiny decrement, so the last step must be short for every row. This leaves a
 * row's residual wrong by under 1e-8 of itself.
 *
 * It also proves overlap. Newton's equation says that Σ cᵢ(±xᵢ) = 0 for cᵢ = |hᵢ − yᵢ| ∓ hᵢ(1 − hᵢ)·Δzᵢ, and likewise
 * for softmax. If no score changes by ½, every cᵢ is positive, and no direction has all its margins on one side of 0.
 */
constexpr double kLastScoreChange = 1e-4;
static_assert(kLastScoreChange * kMaxWeights < 0.5);

/**
 * The standard errors come from the Hessian before the last step, and are off by about half that step's length, which
 * leaves them seven digits. A rare category's weight can still be moving this much when the loss no longer is.
 */
constexpr double kLastStep = 2e-7;

/** Hessians without progress that end a search: at the level of rounding, and above it, where walls can hold it up. */
constexpr int kStalled = 3;
constexpr int kLost = 30;
/** Where the loss is e⁻ᶻ, a step adds at most 1 to z, and doubles run out at 708. Walls take as many steps again. */
constexpr int kMaxHessians = 2000;
/** A sample or a proof takes 5 to 40 steps, and BFGS some more for each weight. Longer ones are better given up. */
constexpr int kTentativeSteps = 60;

}  // namespace

/** Whether steps may use an old Hessian. They may not if a new one is cheap, or if the L1 step dwarfs it. */
bool Solver::borrows() const { return at_.size() > 8 && l1_ == 0; }

/** Such a sample gives just its Hessian. */
bool Solver::tinySample() const { return sample_ && sample_->count() < kRowsPerWeight * at_.size(); }

/** Whether a pass over the rows takes only microseconds. */
bool Solver::small() const { return rows().count() * at_.size() < 20'000; }

/** How far rounding may move the value: that of a sum over a million rows, and that of the scores. */
double Solver::doubt() const { return 1e-13 * value_ + 4 * blur_ * std::sqrt(value_); }

/** What is left of a weight that the step all but removes has lost six digits or more. */
bool Solver::cancelsAWeight() const {
  for (int j = 0; j < at_.size(); ++j) {
    if (std::abs(at_[j] + step_[j]) < 1e-6 * std::abs(at_[j])) return true;
  }
  return false;
}

/**
 * Whether no slope is over this share of the parts that it sums, which are at least the curvature over the term's
 * reach, and for a term of unit size about the loss. Unlike the decrement, this puts no trust in the Hessian's inverse.
 */
bool Solver::flat(double share) const {
  for (int j = classes_ > 2 ? basis_.size() : 0; j < at_.size(); ++j) {
    const double length = fresh_ ? hessian_.lengths()[j] : 0;
    const double parts = value_ + length * length / basis_.reach(j);
    if (!(std::abs(gradient_[j]) - lasso_.cost(j) <= share * parts)) return false;
  }
  return true;
}

/**
 * Whether moving one weight alone would gain more than the step does. Rows far on the wrong side have a slope and no
 * curvature, and the factor leaves out a direction that only they feel.
 */
bool Solver::overlooksASlope() const {
  // A term that is rightly left out has a slope of under 1e-13.
  const double most = std::sqrt(4 * decrement_ + 100 * rounding_ + 1e-20 * value_);
  for (int j = 0; j < at_.size() && fresh_; ++j) {
    const double length = hessian_.lengths()[j];
    if (length > 0 && std::abs(gradient_[j]) - lasso_.cost(j) > most * length) return true;
  }
  return false;
}

/** The most that one term's part of the step adds to a score. */
double Solver::scoreChange() const {
  double most = 0;
  for (int j = 0; j < step_.size(); ++j) most = std::max(most, std::abs(step_[j]) * basis_.reach(j));
  return most;
}

/** Whether the step that has been found is the last. */
bool Solver::arrived() const {
  const double share = decrement_ / value_;
  // Further steps would only fit the sample's own noise.
  if (sample_) return share * sample_->count() < static_cast<double>(at_.size());
  if (aim_ == Aim::kInfimum) return fresh_ && share < kConvergedIfSmall;

  if (!(scoreChange() < kLastScoreChange) || cancelsAWeight()) return false;
  const double enough = small() ? kConvergedIfSmall : kConverged;
  if (fresh_) return share <= enough && (!infers() || dense::largest(step_) < kLastStep);

  // BFGS neglects weights that the loss hardly feels, so each must have settled on its own scale. Both bounds are a
  // hundred times or more what that decrement leaves when the Hessian is to be trusted.
  bool settled = !infers() && share <= kConvergedWithOldHessian && flat(1e-9);
  for (int j = 0; j < at_.size(); ++j) settled &= std::abs(step_[j]) <= 1e-7 * std::abs(at_[j]);
  return settled;
}

/** Whether to stop without having arrived. That counts as converging if only rounding is in the way. */
bool Solver::stuck(double lastDecrement) {
  const bool gained = value_ + doubt() < leastValue_;
  if (gained || decrement_ < 0.9 * leastDecrement_) {
    if (gained) leastValue_ = value_;
    leastDecrement_ = decrement_;
    best_ = at_;
    bestValue_ = value_;
    bestWillDo_ = hessians_ > 0 && flat(kSteepest) && decrement_ < kRoundingAtWorst * value_ + 100 * rounding_;
    stalls_ = 0;
  } else if (fresh_) {
    ++stalls_;
  }

  // While a far row gives way, the decrement is tiny but falls by a factor of e each step.
  const bool rounded = decrement_ < rounding_ && decrement_ > lastDecrement / 2 && !cancelsAWeight();
  converged_ = fresh_ && rounded && stalls_ >= kStalled && flat(kSteepest);
  if (stalls_ >= kLost) {
    at_ = best_;
    value_ = bestValue_;
    converged_ = bestWillDo_;
  }
  converged_ &= aim_ != Aim::kProof;
  const bool tentative = sample_ || aim_ == Aim::kProof;
  // A loss of less than one for each term is a sign of separation.
  const bool nearlySeparated = aim_ == Aim::kProof && !sample_ && value_ * rows().count() < basis_.size();
  return converged_ || stalls_ >= kLost || hessians_ > kMaxHessians || !std::isfinite(decrement_) ||
         value_ < kLeastValue || nearlySeparated || (tentative && steps_ > kTentativeSteps + at_.size() / 2);
}

/** Whether the next point is to have its own Hessian. */
bool Solver::needsHessian(double lastDecrement) const {
  const Eigen::Index count = at_.size();
  if (!borrows() || (small() && count < kManyWeights) || stalls_ > 0) return true;
  const double rate = decrement_ / lastDecrement;
  // A Hessian costs about as much as a fifth as many gradients as there are weights. Spend that much before another.
  if (!(rate <= 0.2) && 5 * oldSteps_ > count) return true;
  // Far beyond where it should have arrived, only a true Hessian can say what is amiss.
  const double overdue = aim_ == Aim::kInfimum ? kConvergedIfSmall : kConvergedWithOldHessian / 100;
  if (!infers()) return !fresh_ && decrement_ < overdue * value_;

  // The standard errors need one at the end, and a second would double the cost. So it is taken once the next step
  // looks sure to be the last. With many weights BFGS is too uneven to count on any gain.
  const double next = count < 40 && rate > 0 ? 4 * rate : 1;
  return decrement_ * next < kConverged * value_ &&
         std::sqrt(next) * std::max(dense::largest(step_) / kLastStep, scoreChange() / kLastScoreChange) < 1;
}

}  // namespace logit
