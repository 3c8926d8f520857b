#include "core/objective/loss.hpp"

#include "core/kernel/linear.hpp"

namespace logit {

Loss::Loss(int termCount, int classes)
    : termCount_(termCount), scores_(termCount, classes), gradientSums_(1 + rowWidth(termCount), scoreCount(classes)) {}

void Loss::start(const Vector& weights, Want want) {
  scores_.setWeights(weights);
  want_ = want;
  rowCount_ = 0;
  sum_ = 0;
  gradientSums_.setZero();
  if (want == Want::kHessian) {
    const Eigen::Index classes = scores_.classCount();
    pairSums_.setZero(gradientSums_.rows() * gradientSums_.rows(), classes * (classes - 1) / 2);
  }
}

bool Loss::advance(const Rows& rows, Budget& budget) {
  while (rowCount_ < rows.count()) {
    if (budget.spent()) return false;
    add(rows.block(rowCount_), budget);
  }
  return true;
}

void Loss::add(const Block& block, Budget& budget) {
  rowCount_ += block.count;
  sum_ += scores_.sumLoss(block);
  budget.spend(2 * scores_.work(block));
  if (want_ == Want::kLoss) return;
  for (int k = 0; k < gradientSums_.cols(); ++k) {
    kernel::addWeightedRows(block, scores_.residuals(k), block.width, &gradientSums_(0, k));
  }
  if (want_ == Want::kHessian) addCurvature(block, budget);
}

void Loss::addCurvature(const Block& block, Budget& budget) {
  scores_.recoverProbabilities(block);
  int pair = 0;
  for (int l = 1; l < scores_.classCount(); ++l) {
    for (int k = 0; k < l; ++k) {
      kernel::addOuterProducts(block, scores_.probabilities(k), scores_.probabilities(l), &pairSums_(0, pair++));
    }
  }
  budget.spend(scores_.work(block) + static_cast<double>(pairSums_.size()) * block.count);
}

void Loss::gradient(Vector& result) const {
  result.resize(termCount_ * gradientSums_.cols());
  double* next = result.data();
  for (int k = 0; k < gradientSums_.cols(); ++k) {
    const double* sums = &gradientSums_(0, k);
    for (int j = 0; j < termCount_; ++j) *next++ = sums[j] / rowCount_;
  }
}

// Softmax's block (k, l) is −Σ P(k)P(l)xxᵀ. Its block (k, k) is Σ P(k)(1 − P(k))xxᵀ: the sum of the pairs that have k.
// Two classes are a single pair, in which class 0 has no weights.
void Loss::hessian(Matrix& result) const {
  const Eigen::Index n = termCount_;
  const Eigen::Index side = gradientSums_.rows();
  result.setZero(n * gradientSums_.cols(), n * gradientSums_.cols());
  int pair = 0;
  for (int l = 1; l < scores_.classCount(); ++l) {
    for (int k = 0; k < l; ++k, ++pair) {
      for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
          const double mean = pairSums_(std::max(i, j) * side + std::min(i, j), pair) / rowCount_;
          result(k * n + j, k * n + i) += mean;
          if (scores_.classCount() == 2) continue;
          result(l * n + j, l * n + i) += mean;
          result(k * n + j, l * n + i) = result(l * n + j, k * n + i) = -mean;
        }
      }
    }
  }
}

}  // namespace logit
