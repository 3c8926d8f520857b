#include "core/exact/inference.hpp"

#include <cmath>

namespace logit {

double nullLoss(const Design& design) {
  const double rows = design.training().count();
  double loss = 0;
  for (const int count : design.classCounts())
    loss += count > 0 ? count / rows * std::log1p((rows - count) / count) : 0;
  return loss;
}

Inference infer(const Design& design, const Vector& weights, const Vector& standardErrors, double meanLoss, int rank) {
  // The normal distribution's 97.5% point, and 1/√2.
  constexpr double kQuantile = 1.959963984540054;
  constexpr double kRootHalf = 0.7071067811865476;
  const double rows = design.training().count();
  const double deviance = 2 * rows * meanLoss;
  Inference table{
      standardErrors,     weights, weights, weights, weights, weights, deviance, 2 * rows * nullLoss(design),
      deviance + 2 * rank};
  for (int j = 0; j < weights.size(); ++j) {
    const double error = standardErrors[j];
    const double z = table.zValues[j] = weights[j] / error;
    // 2·(1 − Φ(|z|)) without the subtraction, which would round every p below 1e-16 to 0.
    table.pValues[j] = std::erfc(std::abs(z) * kRootHalf);
    table.lower[j] = weights[j] - kQuantile * error;
    table.upper[j] = weights[j] + kQuantile * error;
    table.oddsRatios[j] = std::isnan(error) ? error : std::exp(weights[j]);
  }
  return table;
}

}  // namespace logit
