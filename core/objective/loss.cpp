#include "core/objective/loss.hpp"

#include <algorithm>

#include "core/kernel/linear.hpp"

namespace logit {
namespace {

/**
 * A strip's scores read memory, and its loss and gradient do not. With two classes, strips of 7 KB make those pauses
 * short enough for the processor to keep fetching ahead: 8 ns a row on 45 MB of 27 features, where 28 KB take 12. More
 * classes work longer on each number, and only need the strip to stay in the first-level cache.
 */
int stripNumbers(int classes) { return classes == 2 ? 896 : 3584; }

/** Half a megabyte, in whole blocks: small beside any last-level cache, and large beside its own sums. */
int stretchRows(int termCount) { return roundUp((1 << 16) / termCount, kMaxBlockRows); }

}  // namespace

Loss::Loss(int termCount, int classes)
    : termCount_(termCount),
      stripRows_(rowsHolding(stripNumbers(classes), termCount - 1)),
      stretchRows_(stretchRows(termCount)),
      scores_(termCount, classes),
      sums_(1 + termCount * scoreCount(classes), 1) {}

void Loss::start(const Vector& weights, Want want) {
  scores_.setWeights(weights);
  want_ = want;
  rowCount_ = stretchesDone_ = rowInStretch_ = 0;
  // A Hessian has one set of sums, so its order is fixed.
  backwards_ = !backwards_ && want != Want::kHessian;
  // Not `setZero`, whose memset leaves WebAssembly at every step.
  for (double *sum = sums_.data(), *end = sum + sums_.size(); sum < end; ++sum) *sum = 0;
  if (want == Want::kHessian) {
    const Eigen::Index classes = scores_.classCount();
    pairSums_.setZero(termCount_ * termCount_, classes * (classes - 1) / 2);
  }
}

bool Loss::advance(const Rows& rows, Budget& budget) {
  const int stretches = (rows.count() + stretchRows_ - 1) / stretchRows_;
  if (sums_.cols() < stretches) sums_.setZero(sums_.rows(), stretches);
  while (stretchesDone_ < stretches) {
    if (budget.spent()) return false;
    const int stretch = backwards_ ? stretches - 1 - stretchesDone_ : stretchesDone_;
    const int first = stretch * stretchRows_;
    const int end = std::min(first + stretchRows_, rows.count());
    const Block block = rows.block(first + rowInStretch_, end);
    add(block, budget, stretch);
    rowInStretch_ += block.count;
    if (first + rowInStretch_ < end) continue;
    rowInStretch_ = 0;
    ++stretchesDone_;
  }
  return true;
}

void Loss::add(const Block& block, Budget& budget, int stretch) {
  const int gradients = want_ == Want::kLoss ? 0 : scoreCount(scores_.classCount());
  double* sums = &sums_(0, stretch);
  simd::LossSum loss;
  for (int first = 0; first < block.count; first += stripRows_) {
    const Block strip = block.part(first, stripRows_);
    scores_.addLoss(strip, first, loss);
    for (int k = 0; k < gradients; ++k) {
      kernel::addWeightedRows(strip, scores_.residuals(k) + first, sums + 1 + k * termCount_);
    }
  }
  sums[0] += loss.value();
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

double Loss::mean(Eigen::Index sum) const {
  double total = sums_(sum, 0);
  for (int stretch = 1; stretch < sums_.cols(); ++stretch) total += sums_(sum, stretch);
  return total / rowCount_;
}

void Loss::gradient(Vector& result) const {
  result.resize(sums_.rows() - 1);
  for (int j = 0; j < result.size(); ++j) result[j] = mean(1 + j);
}

// Softmax's block (k, l) is −Σ P(k)P(l)xxᵀ. Its block (k, k) is Σ P(k)(1 − P(k))xxᵀ: the sum of the pairs that have k.
// Two classes are a single pair, in which class 0 has no weights.
void Loss::hessian(Matrix& result) const {
  const Eigen::Index n = termCount_;
  result.setZero(sums_.rows() - 1, sums_.rows() - 1);
  int pair = 0;
  for (int l = 1; l < scores_.classCount(); ++l) {
    for (int k = 0; k < l; ++k, ++pair) {
      for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
          const double entry = pairSums_(std::max(i, j) * n + std::min(i, j), pair) / rowCount_;
          result(k * n + j, k * n + i) += entry;
          if (scores_.classCount() == 2) continue;
          result(l * n + j, l * n + i) += entry;
          result(k * n + j, l * n + i) = result(l * n + j, k * n + i) = -entry;
        }
      }
    }
  }
}

}  // namespace logit
