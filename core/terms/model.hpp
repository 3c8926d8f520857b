#pragma once

#include "core/terms/terms.hpp"

namespace logit {

/** Weights in the data's own units with their terms, ready to judge any features: the data's rows, or a new case. */
class Model {
 public:
  /** Without `classes`, the number of weights tells. */
  Model(Terms terms, const Vector& weights, std::optional<int> classes);

  [[nodiscard]] int classCount() const { return static_cast<int>(z_.size()); }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  /** A column for each score. */
  [[nodiscard]] const Matrix& weights() const { return theta_; }

  /**
   * Every class's score, which holds until the next call. Scores that differ from 0, or from the top score, by no more
   * than their own rounding are equal to it, as 0.1 + 0.2 − 0.3 is 0 on paper. Refusals name `row`, counted from 0.
   */
  const Vector& scores(const double* features, int row = 0);
  /** The same, but it refuses scores that overflow. */
  const Vector& finiteScores(const double* features, int row = 0);

 private:
  Terms terms_;
  Matrix theta_;
  /** One row's terms, spaced as in a tile. */
  Vector x_;
  Vector z_;
  Vector rounding_;
};

/** P(y = 1) for each row of row-major features; with more classes, every class's probability for each row. */
Vector predictProbabilities(Model& model, const Vector& features, int count, int firstRow);

}  // namespace logit
