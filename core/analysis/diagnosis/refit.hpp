#pragma once

#include <optional>

#include "core/exact/fit.hpp"

namespace logit {

/** The exact answer to a problem other than the one on screen. It is ready once the steps that it schedules have run.
 */
class Refit {
 public:
  /** The data must outlive it. */
  Refit(Agenda& agenda, const Dataset& data, const Settings& settings);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Fit& fit() const { return *fit_; }
  /** The optimum or the separating direction, in the units of the design's rows. */
  [[nodiscard]] Vector trainedWeights() const { return design_.scaling().toTrained(fit_->weights()); }

 private:
  Design design_;
  std::optional<Fit> fit_;
};

}  // namespace logit
