#pragma once

#include <cmath>
#include <memory>
#include <vector>

#include "core/objective/objective.hpp"

namespace logit {

/** All that the next step depends on, besides the design and the settings. Weights are in the trained units. */
struct State {
  int iteration = 0;
  Vector weights;
  /** What the update rule carries from step to step. */
  Vector memory;
};

/** How one step was made, in the trained units: after = before − length · direction, then shrunk towards 0 under L1. */
struct Step {
  Vector before;
  /** The training rows that it looked at, in order; empty for all of them. */
  std::vector<int> rows;
  /** Of the objective on those rows, with L2 but not L1, under the run's reduction. */
  Vector gradient;
  /** After the step: momentum's velocity or Adam's mean gradient, and Adam's mean square, neither bias-corrected. */
  Vector firstMoment;
  Vector secondMoment;
  Vector direction;
  /** α, or the share of Newton's step that the line search kept. */
  double length = 0;
  /** How far L1 then moved each weight but the biases. */
  double shrinkage = 0;
  Vector after;
};

/** Moves weights downhill on the objective. Each update rule is a subclass in a file of its own. */
class Optimizer {
 public:
  Optimizer(const Optimizer&) = delete;
  Optimizer& operator=(const Optimizer&) = delete;
  virtual ~Optimizer() = default;

  [[nodiscard]] const State& state() const { return state_; }
  /** Puts a new optimiser where an earlier one with the same design and settings has been. */
  void restore(const State& state) { state_ = state; }

  /** Takes steps until it is at this iteration (true), or the budget is spent (false). */
  bool advanceTo(int iteration, Budget& budget);

  /** Evaluates `objective()` at the present weights, unless that has been done. False if the budget ran out. */
  bool measure(Budget& budget);
  [[nodiscard]] const Objective& objective() const { return objective_; }

  /** The single step that was just taken from `before`. Ask before anything is measured again. */
  [[nodiscard]] Step lastStep(const Vector& before) const;

 protected:
  Optimizer(const Design& design, const Settings& settings, int memorySize = 0, Want want = Want::kGradient);

  /** Does a piece of the work towards iteration `until`, calling `stepped` if that completes any steps. */
  virtual void work(int until, Budget& budget) = 0;
  /** Fills in what is particular to the rule. The step comes filled in as for batch descent. */
  virtual void explain(Step& /*step*/) const {}

  void stepped(int steps = 1, bool moved = true) {
    state_.iteration += steps;
    measuring_ = measuring_ && !moved;
  }

  Vector& weights() { return state_.weights; }
  Vector& memory() { return state_.memory; }
  /** For the step that is being taken. */
  [[nodiscard]] double alpha() const { return alphaAt(state_.iteration + 1); }

 private:
  /** For step t = 1, 2, … */
  [[nodiscard]] double alphaAt(int t) const {
    if (schedule_ == Schedule::kConstant) return alpha_;
    return alpha_ / (schedule_ == Schedule::kInverse ? t : std::sqrt(t));
  }

  State state_;
  Objective objective_;
  double alpha_;
  Schedule schedule_;
  Want want_;
  /** Whether the objective has been started at the present weights. */
  bool measuring_ = false;
};

/** The optimiser that the settings name, at their starting weights. The design must be finished, and outlive it. */
std::unique_ptr<Optimizer> makeOptimizer(const Design& design, const Settings& settings);

/** The rule that is really followed: a mini-batch of all the rows is batch descent. */
Method methodFor(const Design& design, const Settings& settings);

/** In the trained units. */
Vector startingWeights(const Design& design, const Settings& settings);

/** A state's weights in the data's own units. A start that was given in those is spared the rounding of the way back.
 */
Vector inDataUnits(const Design& design, const Settings& settings, int iteration, const Vector& trained);

std::unique_ptr<Optimizer> makeBatch(const Design& design, const Settings& settings);
std::unique_ptr<Optimizer> makeStochastic(const Design& design, const Settings& settings);
std::unique_ptr<Optimizer> makeMomentum(const Design& design, const Settings& settings);
std::unique_ptr<Optimizer> makeAdam(const Design& design, const Settings& settings);
std::unique_ptr<Optimizer> makeNewton(const Design& design, const Settings& settings);

}  // namespace logit
