#pragma once

#include "core/analysis/comparison.hpp"
#include "core/scene/probability_view.hpp"

namespace logit {

/** How well the probabilities of one class match what happened, on a set of rows. The design must outlive it. */
class Calibration : public TaskJob {
 public:
  /** The weights are in the data's own units. */
  Calibration(const Design& design, RowSet set, const Vector& weights, int positive);

  /** The mean of (h − y)², or NaN with no rows. */
  [[nodiscard]] double brier() const { return brier_; }
  /** The rows between the deciles of h, in order. A group's place is its largest h, and no group is empty. */
  [[nodiscard]] const std::vector<Bin>& groups() const { return groups_; }
  /** Its statistic stands for the deviance. There is no test unless it is finite, and has degrees of freedom. */
  [[nodiscard]] const DevianceTest& hosmerLemeshow() const { return hosmerLemeshow_; }
  /** The rows in each twentieth of h's range: those of the class, or the others. */
  [[nodiscard]] Vector histogram(bool positive) const { return histograms_.col(positive ? 1 : 0); }

 private:
  Task<> run() override;

  RowScores scores_;
  RowSet set_;
  int positive_;
  double brier_ = 0;
  std::vector<Bin> groups_;
  DevianceTest hosmerLemeshow_;
  Matrix histograms_;
};

}  // namespace logit
