#pragma once

#include "core/objective/scores.hpp"
#include "core/support/job.hpp"
#include "core/terms/rows.hpp"

namespace logit {

/** Predicts every row, and counts the predictions against the labels. The rows must outlive it. */
class Tally : public Job {
 public:
  /** The weights are in the units of the rows. */
  Tally(const Rows& rows, int classes, const Vector& weights, double threshold);

  bool advance(Budget& budget) override;

  [[nodiscard]] const Labels& predicted() const { return predicted_; }
  /** The confusion matrix: the count for a label and a prediction is at label · K + prediction. */
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
  /** NaN with no rows. */
  [[nodiscard]] double accuracy() const;

 private:
  const Rows& rows_;
  Scores scores_;
  double threshold_;
  int row_ = 0;
  Labels predicted_;
  std::vector<int> counts_;
};

}  // namespace logit
