#pragma once

#include "core/analysis/sample.hpp"
#include "core/run/run.hpp"

namespace logit {

/**
 * Repeats a run with each of many learning rates, and keeps the worst of its last ten losses. The last alone would
 * make an oscillating run look good whenever it happened to stop at a low point. The design must outlive it.
 */
class AlphaMap : public TaskJob {
 public:
  AlphaMap(const Design& design, const Settings& settings, const Vector& alphas);

  [[nodiscard]] double fraction() const override;

  /** For each α tried so far, in the order given. */
  [[nodiscard]] const std::vector<double>& losses() const { return losses_; }
  [[nodiscard]] Status status(int index) const { return statuses_[index]; }
  /** The training rows that the runs used. */
  [[nodiscard]] int rowCount() const { return sample_.rowCount(); }

 private:
  Task<> run() override;

  Vector alphas_;
  Sample sample_;
  std::optional<Run> run_;
  std::vector<double> losses_;
  std::vector<Status> statuses_;
};

}  // namespace logit
