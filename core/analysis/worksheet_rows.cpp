#include "core/analysis/worksheet_rows.hpp"

#include <cmath>
#include <utility>

namespace logit {
namespace {

/** The largest power of ten that, added to the weight of this term, moves the score by at most `change`. */
double nudgeFor(double term, double change) {
  const double limit = std::min(term == 0 ? change : change / std::abs(term), kMaxTerm);
  double nudge = 1;
  while (nudge < limit) nudge *= 10;
  while (nudge > limit) nudge /= 10;
  return nudge;
}

}  // namespace

WorkedRows::WorkedRows(const Design& design, Vector trainedWeights)
    : design_(design),
      weights_(std::move(trainedWeights)),
      rows_(kMaxBlockRows, design.termCount()),
      predictions_(design.termCount(), design.classCount()),
      errors_(design.termCount(), design.classCount()),
      trial_(design.termCount(), design.classCount()) {
  predictions_.setWeights(weights_);
  errors_.setWeights(weights_);
}

void WorkedRows::take(const int* rows, int count) {
  for (int i = 0; i < roundUp(count, kTileRows); ++i) {
    const int row = numbers_[i] = rows[std::min(i, count - 1)];
    const RowTerms terms = rows_.place(i, design_.data().y()[row]);
    design_.terms().expand(design_.data().row(row), terms, row);
    design_.scaling().apply(terms);
  }
  block_ = rows_.head(count);
  predictions_.predict(block_);
  errors_.sumLoss(block_);
}

void WorkedRows::takeSample(int first) {
  std::array<int, kMaxBlockRows> rows{first};
  int count = first < 0 ? 0 : 1;
  const int all = design_.training().count();
  const int wanted = std::min(all, kMaxBlockRows - count);
  // One row from each of `wanted` equal stretches. Its place in the stretch is drawn, in case classes take turns.
  Random random(0);
  for (int i = 0, row = -1, seen = 0; i < wanted; ++i) {
    const int from = i * all / wanted;
    const int place = from + random.below((i + 1) * all / wanted - from);
    while (seen <= place) seen += 1 - design_.heldOut()[++row];
    rows[count++] = row;
  }
  take(rows.data(), count);
}

int WorkedRows::classOf(int weight) const { return design_.classCount() == 2 ? 1 : weight / design_.termCount(); }

double WorkedRows::term(int row, int weight) const {
  const int j = weight % design_.termCount();
  return j == 0 ? 1 : rows_.terms(row)[j - 1];
}

double WorkedRows::share(int row, int weight) const {
  return errors_.residuals(weight / design_.termCount())[row] * term(row, weight);
}

void WorkedRows::writeLine(int row, std::vector<double>& line) const {
  const int terms = design_.termCount();
  for (int j = 0; j < terms; ++j) line.push_back(term(row, j));
  for (int bias = 0; bias < weights_.size(); bias += terms) {
    const int k = classOf(bias);
    for (const double value : {predictions_.score(row, k), predictions_.probability(row, k), share(row, bias)}) {
      line.push_back(value);
    }
  }
  for (int weight = 0; weight < weights_.size(); ++weight) line.push_back(share(row, weight));
}

std::vector<double> WorkedRows::survey(int weight) const {
  const int k = classOf(weight);
  std::vector<double> values;
  for (int row = 0; row < count(); ++row) {
    const int y = rows_.label(row);
    const double ratio = predictions_.odds(row, k);
    const double logOdds = ratio > 1 ? std::log1p(ratio - 1) : -std::log1p(1 / ratio - 1);
    for (const double value :
         {static_cast<double>(numbers_[row]), design_.classCount() == 2 ? predictions_.score(row, 1) : logOdds,
          predictions_.probability(row, k), predictions_.probability(row, y), predictions_.loss(row, y)}) {
      values.push_back(value);
    }
  }
  return values;
}

std::vector<double> WorkedRows::pulls() const {
  std::vector<double> values;
  for (int row = 0; row < count(); ++row) {
    double squares = 0;
    for (int weight = 0; weight < weights_.size(); ++weight) {
      const double part = share(row, weight);
      squares += part * part;
    }
    values.push_back(design_.heldOut()[numbers_[row]] == 0 ? std::sqrt(squares) : 0);
  }
  return values;
}

WorkedPoint WorkedRows::point(int weight, double threshold, int written) {
  const int y = rows_.label(0);
  const int bias = weight - weight % design_.termCount();
  WorkedPoint point;
  double bulk = 0;
  for (int j = 0; j < design_.termCount(); ++j) {
    const double product = weights_[bias + j] * term(0, j);
    point.weights.push_back(weights_[bias + j]);
    point.terms.push_back(term(0, j));
    point.products.push_back(product);
    point.rest += j < written ? 0 : product;
    bulk += std::abs(product);
  }
  for (int k = 0; k < design_.classCount(); ++k) {
    point.scores.push_back(predictions_.score(0, k));
    point.probabilities.push_back(predictions_.probability(0, k));
  }
  point.odds = predictions_.odds(0, classOf(weight));
  point.predicted = predictions_.predicted(0, threshold);
  point.loss = predictions_.loss(0, y);

  const double likelihood = point.probabilities[y];
  const bool binary = design_.classCount() == 2;
  point.residual = share(0, bias);
  point.slope = share(0, weight);
  point.lossByProbability = (binary && y == 0 ? 1 : -1) / likelihood;
  point.probabilityByScore = binary ? point.probabilities[0] * point.probabilities[1] : -likelihood * point.residual;

  // The score moves little enough for the loss to be straight, yet well clear of its own rounding.
  point.nudge = nudgeFor(term(0, weight), std::max(2e-3, 1e-9 * (bulk + point.loss)));
  point.rise = trial(weight, point.nudge).meanLoss - trial(weight, -point.nudge).meanLoss;
  point.estimate = point.rise / (2 * point.nudge);
  return point;
}

WorkedRows::Trial WorkedRows::trial(int weight, double offset) {
  Vector moved = weights_;
  moved[weight] += offset;
  trial_.setWeights(moved);
  trial_.predict(block_);
  double mistakes = 0;
  for (int row = 0; row < count(); ++row) mistakes += trial_.predicted(row) == rows_.label(row) ? 0 : 1;
  return {trial_.sumLoss(block_) / count(), mistakes};
}

}  // namespace logit
