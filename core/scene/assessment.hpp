#pragma once

#include "core/objective/objective.hpp"
#include "core/scene/row_scores.hpp"

namespace logit {

/** How one set of weights does on the data. The test figures are NaN where there are no test rows. */
struct Assessment {
  double loss = 0;
  Vector gradient;
  /** The objective, penalty included, under each reduction. */
  double meanLoss = 0;
  double summedLoss = 0;
  /** ℓ(θ) of the training rows, and the penalty's part of `loss`. */
  double logLikelihood = 0;
  double penalty = 0;
  double accuracy = 0;
  /** Without the penalty, on the scale of `loss`. */
  double testLoss = NAN;
  double testAccuracy = NAN;
  /** For every row of the data. */
  Labels predicted;
};

/** Weights are in the data's own units. The design must outlive it. */
class Assessor : public TaskJob {
 public:
  Assessor(const Design& design, const Settings& settings, const Vector& weights, double threshold);

  [[nodiscard]] const Assessment& result() const { return result_; }

 private:
  Task<> run() override;
  /** Fills in a set's predictions, and gives their accuracy. */
  Task<double> predict(RowSet set);

  RowScores scores_;
  Objective objective_;
  double cut_;
  Assessment result_;
};

/** What the model says of one case. */
struct Verdict {
  Vector scores;
  Vector probabilities;
  int predicted = 0;
  /** −ln P(label), or NaN for a label that is not one of the model's classes. */
  double loss = 0;
};

Verdict judge(Model& model, const Vector& features, int label, double threshold);

}  // namespace logit
