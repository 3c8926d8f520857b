#include "core/objective/loss.hpp"

#include <utility>

#include "core/kernel/linear.hpp"

namespace logit {
namespace {

/**
 * A strip's scores read memory, and its loss and gradient do not. With two classes, strips of 7 KB make those pauses
 * short enough for the processor to keep fetching ahead: 8 ns a row on 45 MB of 27 features, where 28 KB take 12. More
 * classes work longer on each number, and only need the strip to stay in the first-level cache.
 */
int stripNumbers(int classes) { return classes == 2 ? 896 : 3584; }

}  // namespace

Loss::Loss(int termCount, int classes)
    : termCount_(termCount),
      stripRows_(rowsHolding(stripNumbers(classes), termCount - 1)),
      scores_(termCount, classes),
      blockSums_(Vector::Zero(termCount * scoreCount(classes))),
      gradientSums_(blockSums_) {}

void Loss::start(const Vector& weights, Want want) {
  scores_.setWeights(weights);
  want_ = want;
  rowCount_ = 0;
  sum_ = 0;
  if (want == Want::kHessian) {
    const Eigen::Index classes = scores_.classCount();
    pairSums_.setZero(termCount_ * termCount_, classes * (classes - 1) / 2);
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
  const int gradients = want_ == Want::kLoss ? 0 : scoreCount(scores_.classCount());
  simd::LossSum loss;
  for (int first = 0; first < block.count; first += stripRows_) {
    const Block strip = block.part(first, stripRows_);
    scores_.addLoss(strip, first, loss);
    for (int k = 0; k < gradients; ++k) {
      kernel::addWeightedRows(strip, scores_.residuals(k) + first, &blockSums_[k * termCount_]);
    }
  }
  for (int j = 0; j < gradients * termCount_; ++j) {
    gradientSums_[j] = (rowCount_ == 0 ? 0 : gradientSums_[j]) + std::exchange(blockSums_[j], 0);
  }
  sum_ += loss.value();
  rowCount_ += block.count;
  budget.spend(2 * scores_.work(block));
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

void Loss::gradient(Vector& result) const { result = gradientSums_ / rowCount_; }

// Softmax's block (k, l) is −Σ P(k)P(l)xxᵀ. Its block (k, k) is Σ P(k)(1 − P(k))xxᵀ: the sum of the pairs that have k.
// Two classes are a single pair, in which class 0 has no weights.
void Loss::hessian(Matrix& result) const {
  const Eigen::Index n = termCount_;
  result.setZero(gradientSums_.size(), gradientSums_.size());
  int pair = 0;
  for (int l = 1; l < scores_.classCount(); ++l) {
    for (int k = 0; k < l; ++k, ++pair) {
      for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
          const double mean = pairSums_(std::max(i, j) * n + std::min(i, j), pair) / rowCount_;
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
