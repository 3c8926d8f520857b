// Newton's method: solve ∇²J · d = ∇J, then θ ← θ − t·d, with the first t of 1, ½, ¼, … that lowers the loss enough
// (Nocedal and Wright, Numerical Optimization, Algorithm 3.1). It has no use for α.

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/optimizers/optimizer.hpp"
#include "core/support/cholesky.hpp"
#include "core/support/task.hpp"

namespace logit {
namespace {

/** The Armijo condition: a step must deliver this share of the fall that its slope promises. */
constexpr double kArmijo = 1e-4;
/** A change in the loss below this share of it is lost in rounding. */
constexpr double kLossRounding = 1e-14;
/** A step that has to be cut to less than this shows that the curvature is no guide. */
constexpr double kShortestTrusted = 0x1p-16;
/** A gradient of at most this needs no second attempt at a step. */
constexpr double kFlatSlope = 1e-6;

class Newton final : public Optimizer {
 public:
  Newton(const Design& design, const Settings& settings)
      : Optimizer(design, settings, 1, Want::kHessian), trial_(design, settings) {}

 private:
  /** How a line search ends: with a fall, with no gain left that rounding would show, or with no use for its aim. */
  enum class Outcome : std::uint8_t { kFell, kArrived, kMisled };

  void work(int until, Budget& budget) override {
    if (!measure(budget)) return;
    // Once it has arrived, the weights stay where they are and steps cost nothing.
    if (memory()[0] != 0) {
      stay();
      return stepped(until - state().iteration, false);
    }
    if (!step_) step_.emplace(takeStep());
    if (!step_->advance(budget)) return;
    step_.reset();
    stepped();
  }

  Task<> takeStep() {
    if (std::isinf(objective().hessian().trace())) {
      // The curvature has overflowed, and the run is told so through the weights.
      weights()[0] = std::numeric_limits<double>::infinity();
      co_return;
    }
    solver_.start(objective().hessian());
    co_await solver_;
    direction_ = solver_.solve(objective().gradient());
    // Adding the same to every class changes no probability. The shortest such step does not drift that way.
    const Design& design = objective().design();
    const int freeTerms = objective().penalty().l2() > 0 ? 1 : design.termCount();
    centreOverClasses(direction_, scoreCount(design.classCount()), freeTerms);

    Outcome outcome = co_await backtrack(true);
    if (outcome == Outcome::kMisled) {
      direction_ = downhill();
      outcome = co_await backtrack(false);
    }
    weights() -= length_ * direction_;
    memory()[0] = outcome == Outcome::kArrived ? 1 : 0;
  }

  /** Finds `length_` along `direction_`. */
  Task<Outcome> backtrack(bool byCurvature) {
    const double loss = objective().value();
    const double slope = objective().gradient().dot(direction_);
    const double rounding = lossRounding();
    length_ = 1;
    // No loss is negative, so lengths that would have to deliver more than the whole loss need no trial.
    while (std::isfinite(slope) && kArmijo * length_ * slope > loss) length_ /= 2;
    for (;; length_ /= 2) {
      if (byCurvature && length_ < kShortestTrusted && worseThanGuessing()) co_return Outcome::kMisled;
      trial_.start(weights() - length_ * direction_, Want::kLoss);
      co_await trial_;
      const double promised = length_ * slope;
      if (!std::isfinite(promised) || promised <= rounding) break;
      if (loss - trial_.value() >= kArmijo * promised) co_return Outcome::kFell;
    }
    // Near the optimum the whole step is right, though its gain is too small to see.
    const bool lastTouch = byCurvature && length_ == 1 && std::isfinite(slope) && loss - trial_.value() >= -rounding;
    if (byCurvature && slopeLeft(lastTouch) > kFlatSlope) co_return Outcome::kMisled;
    if (!lastTouch) stay();
    co_return Outcome::kArrived;
  }

  void stay() {
    direction_.setZero(weights().size());
    length_ = 0;
  }

  /**
   * Where probabilities are all but 0 or 1 there is no curvature to go by. Zero weights, if they are better, lie
   * downhill. Otherwise this is the gradient, at the length that would take a straight slope to a loss of 0.
   */
  [[nodiscard]] Vector downhill() const {
    if (worseThanGuessing()) return state().weights;
    return objective().gradient() * (objective().value() / objective().gradient().squaredNorm());
  }

  [[nodiscard]] bool worseThanGuessing() const { return objective().value() > 1.01 * objective().valueAtZero(); }

  /** Large weights that cancel in a score leave more noise in the loss than its own size would suggest. */
  [[nodiscard]] double lossRounding() const {
    const double cancelled = state().weights.cwiseAbs().dot(objective().hessian().diagonal().cwiseSqrt());
    return kLossRounding * objective().value() + std::numeric_limits<double>::epsilon() * cancelled;
  }

  /** The steepest entry of the gradient, as the Hessian foresees it after the whole step or after none. */
  [[nodiscard]] double slopeLeft(bool afterStep) const {
    double steepest = 0;
    for (int j = 0; j < direction_.size(); ++j) {
      const double change = afterStep ? objective().hessian().col(j).dot(direction_) : 0;
      steepest = std::max(steepest, std::abs(objective().gradient()[j] - change));
    }
    return steepest;
  }

  void explain(Step& step) const override {
    step.direction = direction_;
    step.length = length_;
  }

  Cholesky solver_;
  Objective trial_;
  Vector direction_;
  double length_ = 0;
  std::optional<Task<>> step_;
};

}  // namespace

std::unique_ptr<Optimizer> makeNewton(const Design& design, const Settings& settings) {
  return std::make_unique<Newton>(design, settings);
}

}  // namespace logit
