#include "core/objective/scores.hpp"

#include <array>
#include <cmath>

#include "core/kernel/linear.hpp"
#include "core/kernel/logistic.hpp"
#include "core/kernel/softmax.hpp"

namespace logit {

Scores::Scores(int termCount, int classes)
    : termCount_(termCount),
      classes_(classes),
      weights_(Matrix::Zero(1 + rowWidth(termCount), scoreCount(classes))),
      z_(kMaxBlockRows, scoreCount(classes)),
      probabilities_(kMaxBlockRows, classes) {}

void Scores::setWeights(const Vector& weights) {
  const double* next = weights.data();
  for (int k = 0; k < weights_.cols(); ++k) {
    double* column = &weights_(0, k);
    for (int j = 0; j < termCount_; ++j) column[j] = *next++;
  }
}

void Scores::findScores(const Block& block) {
  for (int k = 0; k < weights_.cols(); ++k) kernel::linearScores(block, &weights_(0, k), &z_(0, k));
}

void Scores::predict(const Block& block) {
  findScores(block);
  const int padded = roundUp(block.count, kRowGroup);
  if (classes_ == 2) {
    kernel::logisticProbabilities(z_.data(), padded, probabilities_.data());
  } else {
    kernel::softmaxProbabilities(z_.data(), padded, classes_, probabilities_.data());
  }
}

double Scores::sumLoss(const Block& block) {
  findScores(block);
  return classes_ == 2 ? kernel::logisticLoss(block, z_.data()) : kernel::softmaxLoss(block, classes_, z_.data());
}

void Scores::stepByRows(const Block& block, const kernel::RowStep& step, Vector& weights) {
  std::array<double, kMaxClasses> residuals{};
  setWeights(weights);
  if (classes_ == 2) {
    kernel::takeLogisticSteps(block, step, weights_.data(), residuals.data());
  } else {
    kernel::takeSoftmaxSteps(block, classes_, step, weights_.data(), residuals.data());
  }
  double* next = weights.data();
  for (int k = 0; k < weights_.cols(); ++k) {
    z_(0, k) = residuals[k];
    for (int j = 0; j < termCount_; ++j) *next++ = weights_(j, k);
  }
}

void Scores::recoverProbabilities(const Block& block) {
  const int padded = roundUp(block.count, kRowGroup);
  if (classes_ > 2 || !kernel::probabilitiesFromResiduals(z_.data(), padded, probabilities_.data())) predict(block);
}

int Scores::predicted(int row, double threshold) const {
  // At ½ the score decides, since a probability rounds to ½ long before its score is 0.
  if (classes_ == 2 && threshold != 0.5) return probability(row, 1) > threshold ? 1 : 0;
  int best = 0;
  for (int k = 1; k < classes_; ++k) {
    if (score(row, k) > score(row, best)) best = k;
  }
  return best;
}

double Scores::otherThan(int row, int k) const {
  double others = 0;
  for (int l = 0; l < classes_; ++l) others += l == k ? 0 : probability(row, l);
  return others;
}

double Scores::loss(int row, int label) const {
  const int best = predicted(row);
  return score(row, best) - score(row, label) + std::log1p(otherThan(row, best) / probability(row, best));
}

void centreOverClasses(Vector& weights, int scores, int count) {
  const Eigen::Index terms = weights.size() / scores;
  for (int term = 0; term < count && scores > 1; ++term) {
    double mean = 0;
    for (Eigen::Index j = term; j < weights.size(); j += terms) mean += weights[j] / scores;
    for (Eigen::Index j = term; j < weights.size(); j += terms) weights[j] -= mean;
  }
}

}  // namespace logit
