#pragma once

#include "core/terms/design.hpp"

namespace logit {

/**
 * Linear discriminant analysis: each class is a Gaussian with its own mean μₖ and share πₖ, and all have the covariance
 * Σ. Bayes's rule then gives the model's own form, with zₖ − z₀ = (μₖ − μ₀)ᵀΣ⁻¹(x − (μₖ + μ₀)/2) + ln(πₖ/π₀).
 * The design must be standardised and finished, and outlive it. The results are in the data's own units.
 */
class Discriminant : public TaskJob {
 public:
  explicit Discriminant(const Design& design) : design_(design) {}

  /** Empty if a class has no rows, or the classes differ along a direction in which none of them has any spread. */
  [[nodiscard]] const Vector& weights() const { return weights_; }
  /** Of the terms after the leading 1. Empty for a class with no rows. */
  [[nodiscard]] Vector mean(int k) const;
  /** One row of Σ. */
  [[nodiscard]] Vector covariance(int row) const;

 private:
  Task<> run() override;
  Task<> findMoments();

  const Design& design_;
  /** Of the standardised terms, with a column of means for each class. */
  Matrix means_;
  Matrix covariance_;
  Vector weights_;
};

}  // namespace logit
