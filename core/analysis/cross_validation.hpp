#pragma once

#include "core/exact/solver.hpp"

namespace logit {

/** A fold for each row of the data, or −1 for a test row. Each class is shuffled and dealt out where the last left off.
 */
std::vector<int> dealFolds(const Design& design, int count, const Settings& settings);

/**
 * For each λ, the exact optimum without each fold of the training rows, judged on that fold. Every vector has an entry
 * for each λ, which is NaN once a fold has had no optimum there. The design must be finished, and outlive it.
 */
class CrossValidation : public TaskJob {
 public:
  /** `folds` has a number from 0 for each row of the data. Those of test rows play no part. */
  CrossValidation(const Design& design, Settings settings, std::vector<int> folds, Vector lambdas);

  /** Over the rows of the folds that are done: the mean of −ln P(y), its standard error, and the share predicted. */
  [[nodiscard]] Vector loss() const { return losses_ / judgedRows_; }
  [[nodiscard]] Vector standardError() const;
  [[nodiscard]] Vector accuracy() const { return hits_ / judgedRows_; }
  /** The λ with the least loss, the largest in a tie, and the largest within so many standard errors of it; or NaN. */
  [[nodiscard]] double largestLambdaWithin(double standardErrors) const;

  /** The optimum on all the training rows at one λ. It is empty until it is found, and where there is none. */
  [[nodiscard]] const Vector& weights(int index) const { return path_[index]; }

  [[nodiscard]] int foldsDone() const { return foldsDone_; }
  [[nodiscard]] double fraction() const override {
    return fits_ / (foldCount_ + 1.0) / static_cast<double>(lambdas_.size());
  }

 private:
  Task<> run() override;
  Task<std::vector<Vector>> solvePath(const Design& design);
  /** With a row for each λ: the fold's summed loss, and its right predictions. */
  void addFold(const Matrix& sums, double rows);

  const Design& design_;
  Settings settings_;
  std::vector<int> folds_;
  Vector lambdas_;
  /** Of the training rows. A fold with none does not count. */
  std::vector<int> foldSizes_;
  int foldCount_ = 0;

  std::vector<Vector> path_;
  int fits_ = 0;
  int foldsDone_ = 0;
  double judgedRows_ = 0;
  /** Sums over the rows: of the loss, of the squared distance of its fold's mean loss from the whole's, and of right
   * predictions. */
  Vector losses_;
  Vector squares_;
  Vector hits_;
};

}  // namespace logit
