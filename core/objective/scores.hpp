#pragma once

#include "core/kernel/block.hpp"
#include "core/kernel/row_step.hpp"
#include "core/support/limits.hpp"
#include "core/support/matrix.hpp"

namespace logit {

/**
 * What one set of weights says of one block of rows at a time: the scores z = θᵀx, and what follows from them.
 * This is the one place that chooses between the sigmoid and softmax. Rows are counted from the block's first.
 */
class Scores {
 public:
  Scores(int termCount, int classes);

  /** One run of terms for each score, in the units of the rows that will be scored. */
  void setWeights(const Vector& weights) { weights_ = weights; }

  /** Finds the scores and probabilities of a block, whose labels play no part. */
  void predict(const Block& block);

  /** With two classes, class 0 scores 0 and class 1 scores z. */
  [[nodiscard]] double score(int row, int k) const { return classes_ > 2 ? z_(row, k) : k == 0 ? 0 : z_(row, 0); }
  [[nodiscard]] double probability(int row, int k) const { return probabilities_(row, k); }
  [[nodiscard]] const double* probabilities(int k) const { return &probabilities_(0, k); }
  /** The likeliest class, the lower one in a tie. With two classes, class 1 where P(y = 1) exceeds the threshold. */
  [[nodiscard]] int predicted(int row, double threshold = 0.5) const;
  /** P(k) / (1 − P(k)) */
  [[nodiscard]] double odds(int row, int k) const { return probability(row, k) / otherThan(row, k); }
  /** −ln P(label) */
  [[nodiscard]] double loss(int row, int label) const;

  /** Returns a block's Σ −ln P(y), and keeps each row's residuals in place of its scores. */
  double sumLoss(const Block& block);
  /** The same for a strip of a block that starts at its row `first`. */
  void addLoss(const Block& strip, int first, simd::LossSum& loss);
  /** After either: finds the probabilities for a Hessian, which does not mind if a row's two change places. */
  void recoverProbabilities(const Block& block);
  /** ∂loss/∂z for each row: h − y, or P(k) − [y = k]. */
  [[nodiscard]] const double* residuals(int score) const { return &z_(0, score); }

  /** Takes a one-row step for each row in turn. `residuals` then holds those of the last, as row 0. */
  void stepByRows(const kernel::RowList& rows, const kernel::RowStep& step, Vector& weights);

  [[nodiscard]] int classCount() const { return classes_; }
  /** What a `Budget` is charged for a block. */
  [[nodiscard]] double work(const Block& block) const { return work(block.count); }
  [[nodiscard]] double work(int rows) const { return (rows + 16.0) * (termCount_ + 9) * scoreCount(classes_); }

 private:
  void findScores(const Block& block, int first = 0);
  /** 1 − P(k), as the sum of the other classes, which a subtraction would round away. */
  [[nodiscard]] double otherThan(int row, int k) const;

  int termCount_;
  int classes_;
  Vector weights_;
  Matrix z_;
  Matrix probabilities_;
};

/** Takes the mean over the classes from each of the first `count` terms' weights, which changes no probability. */
void centreOverClasses(Vector& weights, int scores, int count);

}  // namespace logit
