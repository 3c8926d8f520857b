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
constexpr int kSampleShare = 8;

/** Where the loss is e⁻ᶻ, a step adds about 1 to z, and doubles run out at 708. */
constexpr int kMaxSteps = 1000;
constexpr int kProofSteps = 60;
/** Steps without a new least decrement that show it to be rounding, and that show the search to be lost. */
constexpr int kStalled = 5;
constexpr int kLost = 40;

// Decrements, as shares of the loss. A decrement is about the square of the error, which the last step squares again.
constexpr double kConverged = 1e-12;
constexpr double kConvergedIfSmall = 1e-17;
constexpr double kConvergedWithOldHessian = 1e-22;
constexpr double kRoundingAtWorst = 1e-9;
constexpr double kSettled = 1e-20;

constexpr double kLastStep = 2e-7;

/** Pivots that call for a better basis, and for damping. */
constexpr double kWeakPivot = 1e-7;
constexpr double kDamping = 1e-13;

}  // namespace

Solver::Solver(Agenda& agenda, Basis& basis, int classes, double l1, Aim aim)
    : agenda_(agenda),
      basis_(basis),
      classes_(classes),
      l1_(l1),
      aim_(aim),
      criterion_(agenda, basis, classes, 0),
      lasso_(agenda, basis, classes, l1) {}

Solver::Solver(const Solver& whole, int sampleSize)
    : agenda_(whole.agenda_),
      basis_(whole.basis_),
      classes_(whole.classes_),
      l1_(whole.l1_),
      aim_(Aim::kSketch),
      sample_(std::in_place, sampleSize, basis_.size()),
      criterion_(agenda_, basis_, classes_, 0.01 / sampleSize),
      lasso_(agenda_, basis_, classes_, l1_) {
  // A few neighbours at a time, since they come from memory together.
  agenda_.forEach(sampleSize / kTileRows, 10.0 * basis_.size() + 100,
                  [this, &rows = whole.rows(), random = Random(0)](int i) mutable {
                    const int first = (i * kSampleShare + random.below(kSampleShare)) * kTileRows;
                    for (int k = 0; k < kTileRows; ++k) sample_->copy(i * kTileRows + k, rows, first + k);
                  });
}

void Solver::solve(const Vector& start) {
  const int sampleSize = rows().count() / kSampleShare / kTileRows * kTileRows;
  at_ = start.size() > 0 ? start : dense::zeros(scoreCount(classes_) * basis_.size());
  if (start.size() > 0 || sampleSize < 60 + 3 * basis_.size()) return restart();
  sketch_.reset(new Solver(*this, sampleSize));
  sketch_->solve();
  agenda_.then(this, &Solver::startFromSketch);
}

void Solver::startFromSketch() {
  if (sketch_->converged_) at_ = sketch_->at_;
  restart();
}

/** Evaluates the present point as if it were the first. */
void Solver::restart() {
  value_ = decrement_ = leastDecrement_ = kInfinity;
  length_ = 0;
  // The sample's Hessian is good for the first steps, unless a true one is cheap or the L1 step dwarfs it.
  // A sample takes its own, since it must have one to lend.
  fresh_ = !sketch_ || !sketch_->converged_ || at_.size() <= 8 || l1_ > 0 || aim_ == Aim::kSketch;
  if (!fresh_) hessian_.start(sketch_->criterion_.hessian());
  if (!fresh_) agenda_.await(hessian_);
  tryStep();
}

Vector Solver::moved() const {
  Vector point = at_;
  if (length_ > 0) dense::add(point, length_, step_);
  return point;
}

void Solver::tryStep() {
  criterion_.evaluate(rows(), moved(), fresh_ && long_ == 0 ? Want::kHessian : Want::kGradient);
  agenda_.then(this, &Solver::judgeTrial);
}

/**
 * Whether another trial is needed, whose length it sets. A row far on its own side has no curvature to warn of it, and
 * is a wall to a step that would throw it across. Going right up to the wall brings it into the next Hessian.
 */
bool Solver::searchOn(double value) {
  if (length_ == 0) return false;
  if (!(value <= value_ * (1 + 1e-12) - 1e-4 * length_ * decrement_)) {
    long_ = length_;
  } else if (long_ == 0) {
    return false;
  } else if (dense::dot(criterion_.gradient(), step_) - dense::dot(gradient_, step_) < 0.8 * decrement_) {
    short_ = length_;
  } else {
    short_ = long_ = length_;
  }
  length_ = short_ > 0 ? (short_ + long_) / 2 : long_ / 4;
  if (long_ - short_ <= 1e-6 * long_ || long_ < 1e-30) {
    // The last trial, at the chosen length, finds the Hessian.
    length_ = std::exchange(short_, 0);
    long_ = 0;
  }
  return true;
}

void Solver::judgeTrial() {
  const Vector point = moved();
  const double value = criterion_.value() + (l1_ > 0 ? lasso_.penalty(point) : 0);
  if (sketch_) {
    sketch_.reset();
    // Rows outside the sample may be so far on the wrong side that guessing is the better start.
    if (!(value <= std::log1p(classes_ - 1) + 0.1)) return solve(dense::zeros(at_.size()));
  }
  if (searchOn(value)) return tryStep();

  if (fresh_) {
    history_.clear();
  } else if (length_ > 0) {
    Vector move = point;
    Vector change = criterion_.gradient();
    dense::add(move, -1, at_);
    dense::add(change, -1, gradient_);
    history_.remember(move, change);
  }
  at_ = point;
  value_ = value;
  gradient_ = criterion_.gradient();
  damped_ = false;
  if (!fresh_) return findStep();
  hessian_.start(criterion_.hessian(), kDamping / 10);
  agenda_.await(hessian_);
  agenda_.then(this, &Solver::checkFactor);
}

void Solver::checkFactor() {
  Matrix& matrix = criterion_.hessian();
  const int first = criterion_.firstFree();
  const double pivot = hessian_.rank() < matrix.rows() - first ? 0 : hessian_.weakestPivot();
  const bool mayReweigh = l1_ == 0 && (aim_ == Aim::kOptimum || aim_ == Aim::kInference);
  if (damped_ || (pivot > kWeakPivot && aim_ != Aim::kInfimum)) return findStep();
  if (aim_ == Aim::kProof) return;
  // Near separation a few rows carry all the curvature, and terms that differ over all rows may be alike over those.
  if (mayReweigh && (reweighedAt_ < 0 || steps_ >= reweighedAt_ + 4) && matrix(first, first) > 1e-290) return reweigh();
  if (pivot > kDamping && aim_ != Aim::kInfimum) return findStep();

  // Along the separating directions of an infimum, any curvature is rounding.
  const double least = std::max((aim_ == Aim::kInfimum ? kDamping : 1e-30) * value_, 1e-305);
  for (int j = first; j < matrix.rows(); ++j) matrix(j, j) += kDamping * matrix(j, j) + least;
  damped_ = true;
  hessian_.start(matrix, 0);
  agenda_.await(hessian_);
  agenda_.then(this, &Solver::checkFactor);
}

void Solver::reweigh() {
  const Matrix& matrix = criterion_.hessian();
  const int size = basis_.size();
  Matrix gram = dense::zeros(size, size);
  double total = 0;
  for (int first = criterion_.firstFree(); first < matrix.rows(); first += size) total += matrix(first, first);
  for (int j = criterion_.firstFree(); j < matrix.rows(); ++j) {
    dense::add(&gram(0, j % size), 1 / total, &matrix(j - j % size, j), size);
  }
  // A term that is 0 on every row that still counts must not be stretched without end.
  for (int j = 1; j < size; ++j) gram(j, j) += 1e-16;
  reweighedAt_ = steps_;
  basis_.reweigh(std::move(gram));
  agenda_.then(this, &Solver::afterReweighing);
}

void Solver::afterReweighing() {
  const int size = basis_.size();
  for (int first = 0; first < at_.size(); first += size) {
    std::copy_n(basis_.carryOver(dense::slice(&at_[first], size)).data(), size, &at_[first]);
  }
  value_ = kInfinity;
  length_ = 0;
  tryStep();
}

void Solver::findStep() {
  lastDecrement_ = decrement_;
  agenda_.budget().spend(4.0 * hessian_.rank() * hessian_.rank());
  if (l1_ > 0) {
    lasso_.solve(hessian_, at_, gradient_);
    return agenda_.then(this, &Solver::planStep);
  }
  step_ = history_.step(hessian_, gradient_);
  decrement_ = -dense::dot(gradient_, step_);
  planStep();
}

void Solver::planStep() {
  if (l1_ > 0) step_ = lasso_.step(), decrement_ = lasso_.decrement();
  const double count = static_cast<double>(step_.size());
  const double stride = dense::largest(step_) / (1 + dense::largest(at_));
  const double share = decrement_ / value_;
  const bool infers = aim_ == Aim::kInference || aim_ == Aim::kProof;
  const bool small = rows().count() * count < 2e4;
  const double enough = small ? kConvergedIfSmall : kConverged;
  const bool gained = std::exchange(lastValue_, value_) > value_ * (1 + kRoundingAtWorst);
  stalls_ = gained || decrement_ < 0.9 * leastDecrement_ ? 0 : stalls_ + (fresh_ ? 1 : 0);
  leastDecrement_ = std::min(leastDecrement_, decrement_);

  if (aim_ == Aim::kSketch) {
    // Further steps would only fit the sample's own noise. A very small sample is all noise, and gives just a Hessian.
    converged_ = rows().count() < 12 * count;
    if (converged_) return;
    converged_ = share < count / rows().count();
  } else if (aim_ == Aim::kInfimum) {
    converged_ = share < kConvergedIfSmall;
  } else {
    // A far row can hide a real gain behind a tiny decrement, so the step must be short for that row too.
    const double needed = fresh_ ? enough : infers ? -1 : kConvergedWithOldHessian;
    converged_ = share <= needed && stride * basis_.reach() < 1e-3;
    // The standard errors come from the Hessian before the last step, and are off by about that step's length. A rare
    // category's weight can still be moving when the loss no longer is.
    if (infers && share > kSettled && dense::largest(step_) > kLastStep) converged_ = false;
  }
  if (aim_ == Aim::kProof) {
    converged_ &= provesOverlap();
    if (!converged_ && (steps_ > kProofSteps || value_ * rows().count() < count)) return;
  }
  // A step may not be more than a few times the weights: without curvature, the model would leap anywhere.
  length_ = std::min(1.0, 10 / stride);
  if (converged_) {
    at_ = moved();
    return;
  }
  converged_ = aim_ != Aim::kProof && fresh_ && stalls_ >= kStalled && share < kRoundingAtWorst;
  if (converged_ || stalls_ > kLost || ++steps_ > (aim_ == Aim::kSketch ? kLost : kMaxSteps) || !(share < kInfinity))
    return;

  const double rate = decrement_ / lastDecrement_;
  const bool cheap = count <= 8 || (small && count < 100) || l1_ > 0 || aim_ == Aim::kInfimum;
  const bool finishing = count < 40 ? rate > 0 && share * rate < enough : infers && share < enough;
  // A Hessian costs about as much as a fifth as many gradients as there are weights. Spend that much before another.
  oldSteps_ = fresh_ ? 0 : oldSteps_ + 1;
  fresh_ = cheap || finishing || (rate > 0.2 && 5 * oldSteps_ > count);
  tryStep();
}

/**
 * Newton's equation says that Σ cᵢ(±xᵢ) = 0 for cᵢ = |hᵢ − yᵢ| ∓ hᵢ(1 − hᵢ)·Δzᵢ. If the step changes no score by as
 * much as 1, every cᵢ is positive, and then no direction can have all its margins on one side of 0.
 */
bool Solver::provesOverlap() const {
  return dense::largest(step_) * basis_.reach() * static_cast<double>(step_.size()) < 0.05;
}

Vector Solver::scaledWeights(int score) const {
  return basis_.toScaled(dense::slice(&at_[score * basis_.size()], basis_.size()));
}

}  // namespace logit
