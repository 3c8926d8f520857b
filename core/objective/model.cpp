#include "core/objective/model.hpp"

#include <cmath>

#include "core/support/error.hpp"
#include "core/terms/design.hpp"

namespace logit {
namespace {

int checkedClasses(const Vector& weights, const Terms& terms, const Settings& settings) {
  validate(settings);
  const int runs = static_cast<int>(weights.size()) / terms.count();
  const int classes = settings.classes.value_or(std::clamp(runs, 2, kMaxClasses));
  checkSize(0, terms.count(), classes);
  checkWeights(weights, terms.count() * scoreCount(classes), "weights");
  return classes;
}

}  // namespace

Model::Model(const Vector& weights, int featureCount, const Settings& settings)
    : terms_(featureCount, settings.degree),
      scores_(terms_.count(), checkedClasses(weights, terms_, settings)),
      rows_(kMaxBlockRows, terms_.count()) {
  scores_.setWeights(weights);
}

const Scores& Model::predict(const double* features, int count, int firstRow) {
  for (int i = 0; i < roundUp(count, kTileRows); ++i) {
    const int row = std::min(i, count - 1);
    terms_.expand(features + row * terms_.featureCount(), rows_.place(i, 0), firstRow + row);
  }
  scores_.predict(rows_.head(count));
  for (int k = 0; k < classCount(); ++k) {
    for (int i = 0; i < count; ++i) {
      if (!std::isfinite(2 * scores_.score(i, k))) fail("scoreOverflow");
    }
  }
  return scores_;
}

Vector predictProbabilities(Model& model, const double* features, int count, int firstRow) {
  const int classes = model.classCount();
  Vector probabilities(count * scoreCount(classes));
  double* next = probabilities.data();
  for (int first = 0; first < count; first += kMaxBlockRows) {
    const int size = std::min(kMaxBlockRows, count - first);
    const Scores& scores = model.predict(features + first * model.terms().featureCount(), size, firstRow + first);
    for (int i = 0; i < size; ++i) {
      for (int k = classes - scoreCount(classes); k < classes; ++k) *next++ = scores.probability(i, k);
    }
  }
  return probabilities;
}

int featuresFor(int weightCount, const Settings& settings) {
  const int scores = scoreCount(settings.classes.value_or(2));
  for (int features = 1;; ++features) {
    const double count = scores * Terms::countFor(features, settings.degree);
    if (count >= weightCount) return count == weightCount ? features : 0;
  }
}

}  // namespace logit
