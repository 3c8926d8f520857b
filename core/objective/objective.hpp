#pragma once

#include <cmath>

#include "core/objective/loss.hpp"
#include "core/objective/penalty.hpp"
#include "core/support/job.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** What `reduction` multiplies the mean objective by: 1, or m for a sum. */
inline double objectiveScale(const Design& design, const Settings& settings) {
  return settings.reduction == Reduction::kSum ? design.training().count() : 1;
}

/**
 * What training minimises: the mean loss on the training rows, plus the penalty. Weights are in the units that are
 * trained on. Call `start`, then `advance` until it is done, as often as needed. The design must outlive it.
 */
class Objective : public Job {
 public:
  /** Of the settings, `lambda`, `penalty` and `reduction` matter. */
  Objective(const Design& design, const Settings& settings);

  void start(const Vector& weights, Want want = Want::kGradient);
  bool advance(Budget& budget) override;

  [[nodiscard]] const Vector& weights() const { return weights_; }
  /** Not finite if a score overflowed. */
  [[nodiscard]] double value() const { return value_; }
  /** ln K, the loss of guessing every class alike. */
  [[nodiscard]] double valueAtZero() const { return std::log1p(design_.classCount() - 1); }
  /** The value without the penalty. */
  [[nodiscard]] double meanLoss() const { return loss_.value(); }
  /** Of the smooth part: everything but L1. */
  [[nodiscard]] const Vector& gradient() const { return gradient_; }
  [[nodiscard]] const Matrix& hessian() const { return hessian_; }
  /** Zero at the optimum, under L1 too. Without L1 it is the gradient. */
  [[nodiscard]] const Vector& proximalGradient() const { return penalty_.l1() > 0 ? proximalGradient_ : gradient_; }

  /** What `reduction` multiplies all of these by: 1, or m for a sum. */
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] const Penalty& penalty() const { return penalty_; }
  [[nodiscard]] const Design& design() const { return design_; }

 private:
  const Design& design_;
  Penalty penalty_;
  double scale_;
  Loss loss_;
  Want want_ = Want::kLoss;
  bool done_ = true;

  Vector weights_;
  double value_ = 0;
  Vector gradient_;
  Vector proximalGradient_;
  Matrix hessian_;
};

/** The objective as a caller sees it: under its reduction, with the gradient in the data's own units. */
struct Evaluation {
  double loss = 0;
  Vector gradient;
};

/** Reports a finished pass that wanted the gradient. What overflowed is left infinite or NaN. */
Evaluation uncheckedEvaluation(const Objective& objective);

/** The same, but it refuses if anything overflowed. */
Evaluation evaluation(const Objective& objective);

}  // namespace logit
