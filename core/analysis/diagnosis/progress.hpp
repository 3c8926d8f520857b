#pragma once

#include <optional>

#include "core/exact/fit.hpp"
#include "core/run/run.hpp"

namespace logit {

/** Drawn points are a sketch, judged by its picture. A table is evidence: its weights are read, and its rows stay. */
enum class Source : std::uint8_t { kDrawn, kTable };

/** The least mean loss, and the gaps above it within which a run is nearly there and has converged. */
struct Goal {
  /** Standard errors are those of `rows` rows, for which the design may be a sample. */
  Goal(const Design& design, const Fit& fit, Source source, int rows);

  double floor;
  /** What the optimum gains over a model with only biases. */
  double gain;
  double near;
  double converged;
  bool hasOptimum;
};

/** A run's loss curve, read as the gap between its mean loss and the least that there is. */
class Progress {
 public:
  Progress(const Run& run, double floor);

  [[nodiscard]] double gap() const { return gapOf(last_); }
  /** The mean gap over the last quarter of the run, which noise disturbs less. */
  [[nodiscard]] double lateGap() const;
  /** Whether the run has been going up and down, or has ended above its start, on a scale that matters to its gap. */
  [[nodiscard]] bool restless() const;
  /** Whether the loss ever leapt above its start, by more than the optimiser's own ripples. */
  [[nodiscard]] bool overshot() const;
  /** The iteration from which the gap stays within a target, if there is one. */
  [[nodiscard]] std::optional<int> arrival(double target) const;

 private:
  [[nodiscard]] double gapOf(int index) const;

  const Run& run_;
  double floor_;
  double scale_;
  int last_;
};

/** Where a finished run stands against the exact answer. Every view that speaks of convergence goes by this. */
struct Arrival {
  /** The iteration from which the run has converged. None if it has not, or there is no optimum. */
  std::optional<int> from;
  /** `Goal::near`, under the run's reduction. */
  double nearGap = 0;
  /** Of the optima that softmax cannot tell apart, the one nearest the run. Empty where there is no optimum. */
  Vector optimum;
};

Arrival arrivalOf(const Run& run, const Fit& fit, Source source);

}  // namespace logit
