#pragma once

#include "core/objective/scores.hpp"
#include "core/support/job.hpp"
#include "core/terms/rows.hpp"

namespace logit {

/** How well one class is told from all the others. A ratio of nothing to nothing is NaN. */
struct Rates {
  double precision;
  double recall;
  double f1;
  double falsePositiveRate;
};

/** From a confusion matrix, as `Tally` counts it. */
Rates ratesOf(const std::vector<int>& counts, int classes, int positive);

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

/** Ranks rows by their odds of being in one class. The areas use every row; a long curve is thinned for drawing. */
class Ranking : public Job {
 public:
  /** The weights are in the units of the rows, which must outlive it. */
  Ranking(const Rows& rows, int classes, const Vector& weights, int positive);

  bool advance(Budget& budget) override;
  [[nodiscard]] const Curves& result() const { return curves_; }

 private:
  /** Rows' ranks, of which the highest comes out first. Unlike a sort, a heap can pause after any row. */
  struct Heap {
    void add(double rank);
    void take();
    [[nodiscard]] bool empty() const { return taken == total(); }
    [[nodiscard]] int total() const { return static_cast<int>(ranks.size()); }
    [[nodiscard]] double share() const { return static_cast<double>(taken) / total(); }

    std::vector<double> ranks;
    int taken = 0;
  };

  [[nodiscard]] double rankOf(int row) const;
  [[nodiscard]] Heap* highest();
  void passThreshold();

  const Rows& rows_;
  Scores scores_;
  int positive_;
  int row_ = 0;
  Heap positives_;
  Heap negatives_;
  double recall_ = 0;
  double falsePositiveRate_ = 0;
  Curves curves_;
};

}  // namespace logit
