#include "core/terms/model.hpp"

#include <utility>

#include "core/formulas.hpp"
#include "core/kernel/logistic.hpp"
#include "core/kernel/softmax.hpp"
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
  const double* z = scores(features, row).data();
  for (const double* end = z + classCount(); z < end; ++z) {
    // Their differences must be finite too.
    if (!std::isfinite(2 * *z)) fail("scoreOverflow");
  }
  return z_;
}

Vector predictProbabilities(Model& model, const Vector& features, int count, int firstRow) {
  const int classes = model.classCount();
  const int width = model.terms().featureCount();
  Vector result(count * scoreCount(classes));
  Matrix z = Matrix::Zero(kMaxBlockRows, classes);
  Matrix probabilities(kMaxBlockRows, classes);
  double* next = result.data();
  for (int first = 0; first < count; first += kMaxBlockRows) {
    const int size = std::min(kMaxBlockRows, count - first);
    for (int i = 0; i < size; ++i) {
      const double* scores = model.finiteScores(features.data() + (first + i) * width, firstRow + first + i).data();
      for (int k = 0; k < classes; ++k) z(i, k) = scores[k];
    }
    if (classes == 2) {
      kernel::logisticProbabilities(&z(0, 1), roundUp(size, kTileRows), probabilities.data());
    } else {
      kernel::softmaxProbabilities(z.data(), roundUp(size, kTileRows), classes, probabilities.data());
    }
    for (int i = 0; i < size; ++i) {
      for (int k = firstScored(classes); k < classes; ++k) *next++ = probabilities(i, k);
    }
  }
  return result;
}

}  // namespace logit
