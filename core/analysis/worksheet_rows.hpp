#pragma once

#include <array>
#include <vector>

#include "core/objective/scores.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** One row's way from its terms to the slope of its loss along one weight, which scores class k. */
struct WorkedPoint {
  /** Class k's weights, the terms, and their products. */
  std::vector<double> weights;
  std::vector<double> terms;
  std::vector<double> products;
  /** The sum of the products that are not written out. */
  double rest = 0;
  /** For every class. */
  std::vector<double> scores;
  std::vector<double> probabilities;
  /** P(k) / (1 − P(k)) */
  double odds = 0;
  double predicted = 0;
  double loss = 0;
  /** The chain rule's ∂loss/∂h and ∂h/∂z, where h is P(1) with two classes and P(y) with more. */
  double lossByProbability = 0;
  double probabilityByScore = 0;
  /** Their product, P(k) − [y = k], as training computes it; and that times the term. */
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
  /** The design must be finished, and outlive it. */
  WorkedRows(const Design& design, Vector trainedWeights);

  /** Takes up to `kMaxBlockRows` rows of the data in hand. All that follows is of those, counted from 0. */
  void take(const int* rows, int count);
  /** Takes `first`, unless it is −1, and then as many training rows as fit, evenly spread. */
  void takeSample(int first);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Vector& weights() const { return weights_; }
  [[nodiscard]] int count() const { return block_.count; }
  /** The term that a weight multiplies. */
  [[nodiscard]] double term(int row, int weight) const;
  /** What a row adds to the summed gradient: (h − y)xⱼ. */
  [[nodiscard]] double share(int row, int weight) const;

  /** Appends a row's terms; its score, probability and residual for each score; and its share for each weight. */
  void writeLine(int row, std::vector<double>& line) const;
  /** For each row: its number, the log-odds and probability of the class that a weight scores, P(y) and the loss. */
  [[nodiscard]] std::vector<double> survey(int weight) const;
  /** The length of each row's share of the gradient, which is 0 for a test row. */
  [[nodiscard]] std::vector<double> pulls() const;
  /** Of the first row, with `written` of its products written out. */
  WorkedPoint point(int weight, double threshold, int written);

  struct Trial {
    double meanLoss;
    double mistakes;
  };
  /** How the rows would fare with one weight moved. */
  Trial trial(int weight, double offset);

 private:
  [[nodiscard]] int classOf(int weight) const;

  const Design& design_;
  Vector weights_;
  Rows rows_;
  std::array<int, kMaxBlockRows> numbers_{};
  Block block_{};
  Scores predictions_;
  Scores errors_;
  Scores trial_;
};

}  // namespace logit
