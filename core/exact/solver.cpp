#include "core/exact/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/kernel/dense.hpp"
#include "core/support/random.hpp"

namespace logit {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/** A sample of an eighth costs little beside the whole, and its optimum is within a few steps of the whole's. */
constexpr int kSampleShare = 8;
/** From here on, L1 begins with a choice of the terms: its first 17 are then no more than two fifths. */
constexpr int kManyTerms = 40;
/** With this much L2 on terms of unit size, BFGS's last gradient leaves a decrement of under 1e-16. */
constexpr double kBoundingPenalty = 1e-6;

// A pivot p leaves the sums' inverse wrong by about 1e-16 / p. Standard errors need nine digits, and a step five.
constexpr double kWeakForErrors = 1e-7;
constexpr double kWeakForSteps = 1e-11;

// Floors under the curvature, as shares of the loss.
/** Leaves a saturated term something to divide by, and is felt only where rows are 1e-20 of a term's usual size. */
constexpr double kUsualFloor = 1e-40;
/** Lets the factor see every slope, and keeps an infimum from chasing rows that are out of play. */
constexpr double kFirmFloor = 1e-18;

}  // namespace

Solver::Solver(Agenda& agenda, const Basis& basis, int classes, double l1, double l2, Aim aim)
    : agenda_(agenda),
      basis_(basis),
      classes_(classes),
      l1_(l1),
      l2_(l2),
      aim_(aim),
      criterion_(agenda, basis.size(), classes),
      hessian_(agenda, criterion_, classes, infers() ? kWeakForErrors : kWeakForSteps,
               l1 > 0 && basis.size() > kManyTerms),
      lasso_(agenda, hessian_, basis.size()) {}

void Solver::solve(const Vector& start) {
  at_ = start.size() > 0 ? start : dense::zeros(scoreCount(classes_) * basis_.size());
  // The smallest sample that is worth a Hessian has three rows a term, and a smaller one before it must be solvable.
  for (bool lends = borrows(); start.size() == 0; lends = false) {
    const Eigen::Index least = 72 + (lends ? 3 * basis_.size() : kRowsPerWeight * at_.size());
    if (basis_.rows().count() / kSampleShare / thinning_ < least) break;
    thinning_ *= kSampleShare;
  }
  // Many weights and too few rows for a sample: BFGS alone may get there for less than a Hessian. That is safe if one
  // is taken at the end, or if the penalty bounds the curvature from below.
  const bool bounded = aim_ == Aim::kOptimum && l2_ > kBoundingPenalty && basis_.plain();
  fresh_ = !(thinning_ == 1 && at_.size() >= kManyWeights && (infers() || bounded));
  beginStage();
}

void Solver::beginStage() {
  sample_.reset();
  if (thinning_ > 1) {
    const int tiles = basis_.rows().count() / thinning_ / kTileRows;
    sample_.emplace(tiles * kTileRows, basis_.size());
    // A tile at a time, since its rows come from memory together.
    agenda_.forEach(tiles, 10.0 * basis_.size() + 100, [this, random = Random(0)](int tile) mutable {
      const int first = (tile * thinning_ + random.below(thinning_)) * kTileRows;
      for (int i = 0; i < kTileRows; ++i) sample_->copy(tile * kTileRows + i, basis_.rows(), first + i);
    });
  }
  for (int j = 0; j < basis_.size(); ++j) {
    // The penalty is on the source's weights. In this order, nothing overflows.
    const double root = j > 0 ? std::sqrt(l2_) / basis_.scale(j) : 0;
    // A little more gives a sample an optimum, even if it is separated.
    criterion_.ridge()[j] = root * root + (sample_ ? 0.01 / sample_->count() : 0);
    lasso_.costs()[j] = j > 0 ? l1_ / basis_.scale(j) : 0;
  }
  decrement_ = leastValue_ = kInfinity;
  steps_ = hessians_ = oldSteps_ = stalls_ = 0;
  history_.clear();
  search_.start(0);
  tryStep();
}

void Solver::endStage() {
  if (!sample_) return;
  thinning_ /= kSampleShare;
  // A sample takes its own, since it must have one to lend.
  fresh_ = !converged_ || !borrows() || thinning_ > 1;
  if (!std::exchange(converged_, false)) at_.setZero();
  beginStage();
}

Vector Solver::moved() const {
  Vector point = at_;
  if (search_.length() > 0) dense::add(point, search_.length(), step_);
  return point;
}

void Solver::tryStep() {
  const bool sums = fresh_ && !search_.bisecting() && hessian_.usesSums();
  criterion_.evaluate(rows(), moved(), sums ? Want::kHessian : Want::kGradient);
  agenda_.then(this, &Solver::judgeTrial);
}

void Solver::judgeTrial() {
  const Vector point = moved();
  const double value = criterion_.value() + lasso_.penalty(point);
  // Rows outside the sample may be so far on the wrong side that guessing, at ln K, is the better start.
  if (steps_ == 0 && !(value <= std::log1p(classes_ - 1) + 0.1)) {
    at_.setZero();
    fresh_ = true;
    return tryStep();
  }
  if (const double length = search_.length(); length > 0) {
    Vector change = criterion_.gradient();
    dense::add(change, -1, gradient_);
    const double bend = dense::dot(change, step_) / decrement_;
    // Armijo's rule. A gain that is lost in the value's rounding may still show in the slope.
    const bool tooFar = !(value <= value_ + doubt() - 1e-4 * length * decrement_) ||
                        (decrement_ < doubt() && decrement_ > 100 * rounding_ && bend > 2);
    if (!search_.accepts(tooFar, bend)) return tryStep();
    if (!fresh_) history_.remember(step_, length, change);
  }
  at_ = point;
  value_ = value;
  gradient_ = criterion_.gradient();
  fresh_ ? findHessian(false) : findStep();
}

void Solver::findHessian(bool firm) {
  firm_ = firm || aim_ == Aim::kInfimum;
  // A proof must see a term that has no curvature.
  const double floor = aim_ == Aim::kProof ? 0 : (firm_ ? kFirmFloor : kUsualFloor) * value_;
  history_.clear();
  ++hessians_;
  oldSteps_ = 0;
  hessian_.find(l1_ > 0 ? lasso_.chooseTerms(at_, gradient_) : allTerms(basis_.size()), floor);
  agenda_.then(this, &Solver::checkHessian);
}

void Solver::checkHessian() {
  if (hessian_.lost()) {
    if (aim_ != Aim::kProof) findHessian(firm_);
  } else if (!tinySample()) {
    findStep();
  } else if (hessians_ == 1 && classes_ == 2 && hessian_.usesSums()) {
    // So few rows scatter the eigenvalues. Raising all by about the least of them saves a third of the steps.
    hessian_.damp(2 * hessian().weakestPivot());
    findHessian(false);
  } else {
    converged_ = true;
    endStage();
  }
}

void Solver::findStep() {
  agenda_.budget().spend(4.0 * hessian().rank() * hessian().rank());
  if (l1_ > 0) lasso_.solve(at_, gradient_, value_);
  agenda_.then(this, &Solver::planStep);
}

void Solver::planStep() {
  step_ = l1_ > 0 ? lasso_.step() : history_.step(hessian(), gradient_);
  const double last = std::exchange(decrement_, std::abs(l1_ > 0 ? lasso_.decrement() : dense::dot(gradient_, step_)));
  blur_ = hessian_.blur(at_);
  // The first part comes from rounding the scores, and the second from rounding the gradient's sums.
  rounding_ = blur_ * blur_ + value_ * (kEpsilon * kEpsilon) / hessian().weakestPivot();
  if (overlooksASlope()) return firm_ ? endStage() : findHessian(true);
  // A step may not be more than ten times the weights: without curvature, the model would leap anywhere.
  search_.start(std::min(1.0, 10 * (1 + dense::largest(at_)) / dense::largest(step_)));
  ++steps_;

  converged_ = arrived();
  if (converged_) at_ = moved();
  if (converged_ || stuck(last)) return endStage();
  ++oldSteps_;
  fresh_ = needsHessian(last);
  tryStep();
}

Vector Solver::scaledWeights(int score) const {
  return basis_.toScaled(dense::slice(&at_[score * basis_.size()], basis_.size()));
}

}  // namespace logit
