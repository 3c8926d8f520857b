#pragma once

#include "core/support/matrix.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** The table that R's `summary(glm(…, family = binomial))` prints. NaN marks what cannot be estimated. */
struct Inference {
  Vector standardErrors;
  Vector zValues;
  Vector pValues;
  /** The ends of the 95% Wald intervals. */
  Vector lower;
  Vector upper;
  Vector oddsRatios;
  double deviance = 0;
  double nullDeviance = 0;
  double aic = 0;
};

/** `rank` is the number of weights that could be estimated. The others have a standard error of NaN. */
Inference infer(const Design& design, const Vector& weights, const Vector& standardErrors, double meanLoss, int rank);

/** The least mean loss of a model that has only biases. */
double nullLoss(const Design& design);

}  // namespace logit
