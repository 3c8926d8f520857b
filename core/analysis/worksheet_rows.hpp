#pragma once

#include <vector>

#include "core/scene/row_scores.hpp"

namespace logit {

/** A row of the data, worked through by the plain formulas. */
struct WorkedRow {
  int row = 0;
  int label = 0;
  /** With the leading 1. */
  Vector terms;
  /** For every class. */
  Vector scores;
  Vector probabilities;
  /** What it adds to the summed gradient: (h − y)xⱼ for each weight. */
  Vector shares;
};

/** Where a row stands on the sigmoid of one class, and on the loss curve. */
struct Standing {
  int row = 0;
  double logOdds = 0;
  double probability = 0;
  /** P(y) */
  double likelihood = 0;
  double loss = 0;
};

/** One row's way from its terms to the slope of its loss along one weight, which scores class k. */
struct WorkedPoint {
  /** Class k's weights, the terms, and their products. */
  Vector weights;
  Vector terms;
  Vector products;
  /** The sum of the products that are not written out. */
  double rest = 0;
  /** For every class. */
  Vector scores;
  Vector probabilities;
  /** P(k) / (1 − P(k)) */
  double odds = 0;
  double predicted = 0;
  double loss = 0;
  /** The chain rule's ∂loss/∂h and ∂h/∂z, where h is P(1) with two classes and P(y) with more. */
  double lossByProbability = 0;
  double probabilityByScore = 0;
  /** Their product, P(k) − [y = k]; and that times the term. */
  double residual = 0;
  double slope = 0;
  /** The check: a nudge ε, loss(θ + ε) − loss(θ − ε), and that over 2ε. */
  double nudge = 0;
  double rise = 0;
  double estimate = 0;
};

/** What one set of weights makes of any rows of the data, in the units that are trained on. */
class WorkedRows {
 public:
  /** The same weights, in the data's own units and as trained on. The design must be finished, and outlive it. */
  WorkedRows(const Design& design, const Vector& weights, const Vector& trainedWeights);

  [[nodiscard]] const Design& design() const { return design_; }
  /** As trained on, a column for each score. */
  [[nodiscard]] const Matrix& weights() const { return theta_; }

  WorkedRow work(int row);
  /** The length of each of these rows' share of the gradient, which is 0 for a test row. */
  Vector pulls(int first, int count);
  /** Of one row, with `written` of its products written out. */
  WorkedPoint point(int row, int weight, double threshold, int written);

  /** Takes in hand `first`, unless it is −1, and up to a block of training rows, evenly spread, for what follows. */
  void takeSample(int first);
  [[nodiscard]] const std::vector<WorkedRow>& inHand() const { return inHand_; }
  [[nodiscard]] int count() const { return static_cast<int>(inHand_.size()); }
  /** On the sigmoid of the class that a weight scores. */
  [[nodiscard]] std::vector<Standing> survey(int weight) const;

  struct Trial {
    double meanLoss;
    double mistakes;
  };
  /** How the rows would fare with one weight moved. */
  [[nodiscard]] Trial trial(int weight, double offset) const;

 private:
  [[nodiscard]] int classOf(int weight) const;

  const Design& design_;
  RowScores scores_;
  Matrix theta_;
  Rows scratch_;
  std::vector<WorkedRow> inHand_;
};

}  // namespace logit
