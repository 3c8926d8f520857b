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
      weights_(Vector::Zero(termCount * scoreCount(classes))),
      z_(kMaxBlockRows, scoreCount(classes)),
      probabilities_(kMaxBlockRows, classes) {}

void Scores::findScores(const Block& block, int first) {
  for (int k = 0; k < z_.cols(); ++k) kernel::linearScores(block, &weights_[k * termCount_], &z_(first, k));
}

void Scores::predict(const Block& block) {
  findScores(block);
  const int padded = block.paddedCount();
  if (classes_ == 2) {
    kernel::logisticProbabilities(z_.data(), padded, probabilities_.data());
  } else {
    kernel::softmaxProbabilities(z_.data(), padded, classes_, probabilities_.data());
  }
}

double Scores::sumLoss(const Block& block) {
  simd::LossSum loss;
  addLoss(block, 0, loss);
  return loss.value();
}

void Scores::addLoss(const Block& strip, int first, simd::LossSum& loss) {
  findScores(strip, first);
  double* z = &z_(first, 0);
  classes_ == 2 ? kernel::addLogisticLoss(strip, z, loss) : kernel::addSoftmaxLoss(strip, classes_, z, loss);
}

void Scores::stepByRows(const kernel::RowList& rows, const kernel::RowStep& step, Vector& weights) {
  std::array<double, kMaxClasses> residuals{};
  std::array<double, kMaxWeights + kMaxClasses> padded;
  const int stride = 1 + rows.width;
  for (int k = 0; k < z_.cols(); ++k) {
    padded[k * stride + rows.width] = 0;
    for (int j = 0; j < termCount_; ++j) padded[k * stride + j] = weights[k * termCount_ + j];
  }
  if (classes_ == 2) {
    kernel::takeLogisticSteps(rows, step, padded.data(), residuals.data());
  } else {
    kernel::takeSoftmaxSteps(rows, classes_, step, padded.data(), residuals.data());
  }
  for (int k = 0; k < z_.cols(); ++k) {
    z_(0, k) = residuals[k];
    for (int j = 0; j < termCount_; ++j) weights[k * termCount_ + j] = padded[k * stride + j];
  }
}

void Scores::recoverProbabilities(const Block& block) {
  const int padded = block.paddedCount();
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
