#include "core/terms/model.hpp"

#include <utility>

#include "core/formulas.hpp"
#include "core/support/error.hpp"

namespace logit {

Model::Model(Terms terms, const Vector& weights, std::optional<int> classes)
    : terms_(std::move(terms)), x_(terms_.count() * kTileRows) {
  const int runs = static_cast<int>(weights.size()) / terms_.count();
  z_ = rounding_ = Vector::Zero(classes.value_or(std::clamp(runs, 2, kMaxClasses)));
  checkSize(0, terms_.count(), classCount());
  checkWeights(weights, terms_.count() * scoreCount(classCount()), "weights");
  theta_ = weights.reshaped(terms_.count(), scoreCount(classCount()));
}

const Vector& Model::scores(const double* features, int row) {
  const RowTerms<double> x{x_.data()};
  terms_.expand(features, x, row);
  const double* theta = theta_.data();
  for (int k = firstScored(classCount()), count = terms_.count(); k < classCount(); ++k, theta += count) {
    double z = theta[0];
    double rounding = kSumRounding * std::abs(z);
    for (int j = 1; j < count; ++j) {
      z += theta[j] * x[j - 1];
      rounding += kSumRounding * std::abs(theta[j] * x[j - 1]);
    }
    z_[k] = std::abs(z) < rounding ? 0 : z;
    rounding_[k] = rounding;
  }
  if (classCount() == 2) return z_;
  const int best = formulas::predicted(z_);
  for (int k = 0; k < classCount(); ++k) {
    if (z_[best] - z_[k] < rounding_[best] + rounding_[k]) z_[k] = z_[best];
  }
  return z_;
}

const Vector& Model::finiteScores(const double* features, int row) {
  // Their differences must be finite too.
  for (const double z : scores(features, row)) {
    if (!std::isfinite(2 * z)) fail("scoreOverflow");
  }
  return z_;
}

Vector predictProbabilities(Model& model, const Vector& features, int count, int firstRow) {
  const int scores = scoreCount(model.classCount());
  Vector probabilities(count * scores);
  for (int i = 0; i < count; ++i) {
    const Vector& z = model.finiteScores(features.data() + i * model.terms().featureCount(), firstRow + i);
    if (scores == 1) {
      probabilities[i] = formulas::sigmoid(z[1]);
    } else {
      probabilities.segment(i * scores, scores) = formulas::softmax(z);
    }
  }
  return probabilities;
}

}  // namespace logit
