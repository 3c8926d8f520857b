#pragma once

#include "core/run/run.hpp"

namespace logit {

/** A gap to the least mean loss that no chart or readout shows. */
constexpr double kClosedGap = 1e-7;

/** The gap within which a run is nearly there: it has made nine tenths of the gain over a model with only biases. */
double nearGap(const Design& design, double floor);

/** A run's loss curve, read as the gap between its mean loss and the least that there is. */
class Progress {
 public:
  Progress(const Run& run, double floor);

  [[nodiscard]] double gap() const { return gapAt(last_); }
  /** Whether the run has been going up and down, or has ended above its start, on a scale that matters to its gap. */
  [[nodiscard]] bool restless() const;
  /** The iteration from which the gap stays within a target. Past the run's end it is a forecast, or infinite. */
  [[nodiscard]] double iterationsTo(double target) const;

 private:
  [[nodiscard]] double gapAt(int index) const;

  const Run& run_;
  double floor_;
  double scale_;
  int last_;
};

}  // namespace logit
