#pragma once

#include <memory>
#include <vector>

#include "core/optimizers/optimizer.hpp"
#include "core/run/history.hpp"
#include "core/support/task.hpp"

namespace logit {

enum class Status : std::uint8_t { kConverged, kDescending, kUnstable, kOverflowed };

/**
 * One training run: an optimiser's steps, with the loss along the way and a verdict at the end.
 * What it reports while paused is the run so far. The design must be finished, and outlive it.
 */
class Run : public TaskJob {
 public:
  Run(const Design& design, const Settings& settings);

  [[nodiscard]] double fraction() const override;
  [[nodiscard]] double bytes() const override;

  /** The steps taken, up to the last whose loss is known and finite; −1 before the first loss. */
  [[nodiscard]] int iterations() const { return reached_; }
  [[nodiscard]] Status status() const { return status_; }
  /** At `iterations()`, in the units that are trained on, and in the data's own. */
  [[nodiscard]] const Vector& trainedWeights() const { return weights_; }
  [[nodiscard]] Vector weights() const { return inDataUnits(design_, settings_, reached_, weights_); }

  /** The objective under the run's reduction, at each of `lossIterations()`. */
  [[nodiscard]] const std::vector<double>& losses() const { return losses_; }
  /** Unpenalised, on the same scale; empty without test rows. */
  [[nodiscard]] const std::vector<double>& testLosses() const { return testLosses_; }
  [[nodiscard]] std::vector<int> lossIterations() const;
  [[nodiscard]] Path path() const;

  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

 private:
  Task<> run() override;
  bool descend(Budget& budget);
  bool measure(Budget& budget);
  void record();
  [[nodiscard]] bool stateIsFinite() const;
  void overflow();

  const Design& design_;
  Settings settings_;
  std::unique_ptr<Optimizer> optimizer_;
  History history_;
  int lossInterval_;
  std::unique_ptr<Loss> testLoss_;
  bool testing_ = false;

  int nextLoss_ = 0;
  int reached_ = -1;
  bool stopped_ = false;
  Status status_ = Status::kDescending;
  Vector weights_;
  std::vector<double> losses_;
  std::vector<double> testLosses_;
  std::vector<double> swings_;
};

}  // namespace logit
