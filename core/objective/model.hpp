#pragma once

#include "core/objective/scores.hpp"
#include "core/support/settings.hpp"
#include "core/terms/rows.hpp"
#include "core/terms/terms.hpp"

namespace logit {

/** Weights in the data's own units, ready to judge any features: the data's rows, a new case, a grid. */
class Model {
 public:
  /** Of the settings, `degree` and `classes` matter. Without `classes`, the number of weights tells. */
  Model(const Vector& weights, int featureCount, const Settings& settings);

  [[nodiscard]] int classCount() const { return scores_.classCount(); }
  [[nodiscard]] const Terms& terms() const { return terms_; }

  /**
   * Judges up to `kMaxBlockRows` rows of row-major features. The answer holds until the next call.
   * Refuses features that are not finite and scores that overflow, counting rows from `firstRow`.
   */
  const Scores& predict(const double* features, int count, int firstRow = 0);

 private:
  Terms terms_;
  Scores scores_;
  Rows rows_;
};

/** P(y = 1) for each row; with more classes, every class's probability for each row. */
Vector predictProbabilities(Model& model, const double* features, int count, int firstRow = 0);

/** The number of features that gives a model of this many weights, or 0 if none does. */
int featuresFor(int weightCount, const Settings& settings);

}  // namespace logit
