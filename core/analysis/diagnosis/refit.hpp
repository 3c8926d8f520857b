#pragma once

#include <optional>

#include "core/exact/fit.hpp"
#include "core/support/error.hpp"
#include "core/support/task.hpp"

namespace logit {

/** The exact answer to a problem other than the one on screen. The data must outlive it. */
class Refit {
 public:
  Refit(const Dataset& data, const Settings& settings) : settings_(settings), design_(data, settings) {}

  /** A refusal leaves it unsolved. That rules out an alternative but is no fault of the one on screen. */
  Task<> solve() {
    try {
      co_await design_;
      Fit& fit = fit_.emplace(design_, settings_);
      co_await fit;
    } catch (const Error&) {
      fit_.reset();
    }
  }

  [[nodiscard]] bool solved() const { return fit_.has_value(); }
  [[nodiscard]] bool hasOptimum() const { return fit_ && fit_->separation() == Separation::kNone; }
  [[nodiscard]] Design& design() { return design_; }
  [[nodiscard]] const Fit& fit() const { return *fit_; }
  /** The optimum or the separating direction, in the units of the design's rows. */
  [[nodiscard]] Vector trainedWeights() const { return design_.scaling().toTrained(fit_->weights()); }

 private:
  Settings settings_;
  Design design_;
  std::optional<Fit> fit_;
};

}  // namespace logit
