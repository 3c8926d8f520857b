#pragma once

#include <vector>

#include "core/kernel/block.hpp"

namespace logit {

/** Every product of features up to a degree, in scikit-learn's order: 1, x₁, x₂, x₁², x₁x₂, x₂², … */
class Terms {
 public:
  Terms(int features, int degree);

  /** How many terms there would be, the leading 1 included. */
  static double countFor(double features, int degree);

  [[nodiscard]] int count() const { return static_cast<int>(products_.size()) + 1; }
  [[nodiscard]] int featureCount() const { return features_; }

  /** The features that a term multiplies: none for term 0, {0, 0, 1} for x₁²x₂. */
  [[nodiscard]] std::vector<int> factors(int term) const;

  /** Writes the terms after the leading 1. Refuses, naming `row` (from 0), if one is too large to compute with. */
  void expand(const double* features, RowTerms<double> terms, int row) const;

 private:
  /** An earlier term times one feature. */
  struct Product {
    int term;
    int feature;
  };

  int features_;
  std::vector<Product> products_;
};

}  // namespace logit
