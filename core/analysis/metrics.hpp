#pragma once

#include "core/scene/row_scores.hpp"

namespace logit {

/** How well one class is told from all the others. A ratio of nothing to nothing is NaN. */
struct Rates {
  double precision;
  double recall;
  double f1;
  double falsePositiveRate;
  double specificity;
};

/** Counts the predictions for a set of rows against their labels. The design must outlive it. */
class Confusion : public TaskJob {
 public:
  /** The weights are in the data's own units. */
  Confusion(const Design& design, RowSet set, const Vector& weights, double threshold);

  [[nodiscard]] int classCount() const { return static_cast<int>(counts_.rows()); }
  /** How many rows of a class were predicted to be of each. */
  [[nodiscard]] Vector counts(int actual) const { return counts_.row(actual); }
  /** NaN with no rows. */
  [[nodiscard]] double accuracy() const { return counts_.trace() / counts_.sum(); }
  /** The mean recall of the classes that have rows. */
  [[nodiscard]] double balancedAccuracy() const;
  /** The accuracy of always guessing the commonest class. */
  [[nodiscard]] double baselineAccuracy() const { return counts_.rowwise().sum().maxCoeff() / counts_.sum(); }
  [[nodiscard]] Rates rates(int positive) const;

 private:
  Task<> run() override;

  RowScores scores_;
  RowSet set_;
  double cut_;
  Matrix counts_;
};

/** One class against the rest at every threshold, from the strictest down. It is empty if either side is. */
struct Curves {
  std::vector<double> falsePositiveRates;
  std::vector<double> recalls;
  std::vector<double> precisions;
  /** The area under the ROC curve, in which a tie counts half. */
  double auc = 0;
  /** Σ (recallₙ − recallₙ₋₁) · precisionₙ, the area under the precision-recall curve's steps. */
  double averagePrecision = 0;
};

/**
 * Ranks rows by their log-odds of being in one class, which still differ where probabilities have all rounded to 1.
 * The areas use every row; a long curve is thinned for drawing.
 */
class Ranking : public TaskJob {
 public:
  /** The weights are in the data's own units. The design must outlive it. */
  Ranking(const Design& design, RowSet set, const Vector& weights, int positive);

  [[nodiscard]] const Curves& result() const { return curves_; }

 private:
  Task<> run() override;

  const Design& design_;
  RowSet set_;
  Model model_;
  int positive_;
  Curves curves_;
};

}  // namespace logit
