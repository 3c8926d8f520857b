// Newton's method: solve ∇²J · d = ∇J, then θ ← θ − t·d, with the first t of 1, ½, ¼, … that lowers the loss enough
// (Nocedal and Wright, Numerical Optimization, Algorithm 3.1). It has no use for α.

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/optimizers/optimizer.hpp"
#include "core/support/cholesky.hpp"

namespace logit {
namespace {

/** The share of the promised fall that a step must deliver. */
constexpr double kEnough = 1e-4;
/** A change in the loss below this share of it is lost in rounding. */
constexpr double kLossRounding = 1e-14;
/** A step that has to be cut to less than this shows that the curvature is no guide. */
constexpr double kShortestTrusted = 0x1p-16;

class Newton final : public Optimizer {
 public:
  Newton(const Design& design, const Settings& settings)
      : Optimizer(design, settings, 1, Want::kHessian), trial_(design, settings) {}

 private:
  enum class Stage : std::uint8_t { kMeasure, kSolve, kSearch, kSearchDownhill };

  /** Once rounding hides all further gain, the weights stay where they are and steps cost nothing. */
  [[nodiscard]] bool resting() const { return state().memory[0] != 0; }

  void work(int until, Budget& budget) override {
    if (stage_ == Stage::kMeasure) {
      if (measure(budget)) beginStep(until);
    } else if (stage_ == Stage::kSolve) {
      if (solver_.advance(budget)) aimByCurvature();
    } else if (trial_.advance(budget)) {
      judgeTrial();
    }
  }

  void beginStep(int until) {
    if (resting()) {
      direction_.setZero(weights().size());
      length_ = 0;
      stepped(until - state().iteration, false);
    } else if (std::isinf(objective().hessian().trace())) {
      // The curvature has overflowed, and the run is told so through the weights.
      weights()[0] = std::numeric_limits<double>::infinity();
      stepped();
    } else {
      solver_.start(objective().hessian());
      stage_ = Stage::kSolve;
    }
  }

  void aimByCurvature() {
    direction_ = solver_.solve(objective().gradient());
    // Adding the same to every class changes no probability. The shortest such step does not drift that way.
    const Design& design = objective().design();
    const int freeTerms = objective().penalty().l2() > 0 ? 1 : design.termCount();
    centreOverClasses(direction_, scoreCount(design.classCount()), freeTerms);
    search(Stage::kSearch);
  }

  /**
   * Where probabilities are all but 0 or 1 there is no curvature to go by. Zero weights, if they are better, lie
   * downhill. Otherwise this is the gradient, at the length that would take a straight slope to a loss of 0.
   */
  void aimDownhill() {
    if (worseThanGuessing()) {
      direction_ = weights();
    } else {
      direction_ = objective().gradient();
      direction_ *= objective().value() / objective().gradient().squaredNorm();
    }
    search(Stage::kSearchDownhill);
  }

  [[nodiscard]] bool worseThanGuessing() const { return objective().value() > 1.01 * objective().valueAtZero(); }

  void search(Stage stage) {
    stage_ = stage;
    slope_ = objective().gradient().dot(direction_);
    length_ = 1;
    // No loss is negative, so lengths that would have to deliver more than the whole loss need no trial.
    while (std::isfinite(slope_) && kEnough * length_ * slope_ > objective().value()) length_ /= 2;
    startTrial();
  }

  void startTrial() {
    Vector moved = weights();
    moved -= length_ * direction_;
    trial_.start(moved, Want::kLoss);
  }

  void judgeTrial() {
    const double rounding = lossRounding();
    const double fall = objective().value() - trial_.value();
    const double promised = length_ * slope_;
    if (stage_ == Stage::kSearch && length_ < kShortestTrusted && worseThanGuessing()) return aimDownhill();
    if (std::isfinite(promised) && promised > rounding) {
      if (fall >= kEnough * promised) return accept(false);
      length_ /= 2;
      return startTrial();
    }
    // Near the optimum the whole step is right, though its gain is too small to see.
    const bool lastTouch = stage_ == Stage::kSearch && length_ == 1 && std::isfinite(promised) && fall >= -rounding;
    if (stage_ == Stage::kSearch && slopeLeft(lastTouch) > kDefaultTolerance) return aimDownhill();
    if (!lastTouch) {
      direction_.setZero();
      length_ = 0;
    }
    accept(true);
  }

  /** Large weights that cancel in a score leave more noise in the loss than its own size would suggest. */
  [[nodiscard]] double lossRounding() const {
    double cancelled = 0;
    for (int j = 0; j < direction_.size(); ++j) {
      cancelled += std::abs(state().weights[j]) * std::sqrt(objective().hessian()(j, j));
    }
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

  void accept(bool rest) {
    weights() -= length_ * direction_;
    memory()[0] = rest ? 1 : 0;
    stage_ = Stage::kMeasure;
    stepped();
  }

  void explain(Step& step) const override {
    step.direction = direction_;
    step.length = length_;
  }

  Stage stage_ = Stage::kMeasure;
  Cholesky solver_;
  Objective trial_;
  Vector direction_;
  double slope_ = 0;
  double length_ = 0;
};

}  // namespace

std::unique_ptr<Optimizer> makeNewton(const Design& design, const Settings& settings) {
  return std::make_unique<Newton>(design, settings);
}

}  // namespace logit
