#include "core/exact/lasso.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/kernel/dense.hpp"

namespace logit {
namespace {

/** With half as many again as are in use, so many more terms let the choice keep up with Newton's steps. */
constexpr int kNewcomers = 16;

// Each is a few roundings above what it stands for.
/** The gradient's error along a unit column, as a share of √loss. */
constexpr double kGradientNoise = 1e-15;
/** The error of the model's point, as a share of its length, after some hundred moves. */
constexpr double kPointNoise = 1e-13;
/** What is left of a unit column that the others explain. */
constexpr double kColumnNoise = 1e-14;

}  // namespace

Lasso::Lasso(Agenda& agenda, const Hessian& hessian, int termCount)
    : agenda_(agenda), hessian_(hessian), costs_(dense::zeros(termCount)) {}

double Lasso::penalty(const Vector& weights) const {
  double sum = 0;
  for (int j = 0; j < weights.size(); ++j) sum += weights[j] == 0 ? 0 : cost(j) * std::abs(weights[j]);
  return sum;
}

std::vector<int> Lasso::chooseTerms(const Vector& weights, const Vector& gradient) const {
  constexpr double kInUse = std::numeric_limits<double>::max();
  const int count = static_cast<int>(costs_.size());
  Vector claims = Vector::Constant(count, -kInUse);
  for (int j = 0; j < weights.size(); ++j) {
    double& claim = claims[j % count];
    claim = weights[j] != 0 || cost(j) == 0 ? kInUse : std::max(claim, std::abs(gradient[j]) - cost(j));
  }
  const int used = static_cast<int>(std::count(claims.begin(), claims.end(), kInUse));
  const int room = used + used / 2 + kNewcomers;
  std::vector<int> terms;
  for (int j = 0; j < count; ++j) {
    int stronger = 0;
    for (const double *rival = claims.data(), *end = rival + count; rival < end && stronger < room; ++rival) {
      stronger += *rival > claims[j] ? 1 : 0;
    }
    if (stronger < room) terms.push_back(j);
  }
  return terms;
}

void Lasso::solve(const Vector& weights, const Vector& gradient, double loss) {
  const int count = hessian_.columnCount();
  from_ = &weights;
  gradient_ = &gradient;
  leastGain_ = kGradientNoise * std::sqrt(loss);
  search_.start(dense::zeros(hessian_.factor().rank()), kColumnNoise);
  next_ = 0;
  // A weight seldom enters twice, so only rounding could use these up. The step is then downhill all the same.
  offersLeft_ = 100 + 10 * count;
  columns_ = dense::zeros(hessian_.factor().rank(), count);
  lengths_ = dense::zeros(count);
  step_ = dense::zeros(weights.size());
  agenda_.forEach(count, 10.0 * count, [this](int column) { addColumn(column); });
  agenda_.then(this, &Lasso::offerNext);
}

void Lasso::addColumn(int column) {
  const int size = hessian_.termCount();
  Vector change = dense::unit(lengths_.size(), column);
  // Softmax's Hessian holds class 0 still: raising its weight is lowering the others', and its bias need not move.
  for (int j = column + size; column > 0 && column < size && j < change.size(); j += size) change[j] = -1;
  const Vector image = hessian_.factor().timesFactor(change);
  const double length = lengths_[column] = dense::norm(image);
  if (length > 0) dense::add(&columns_(0, column), 1 / length, image.data(), image.size());
}

/** First come the biases and the weights in use, and then whichever weight gains most, for as long as one does. */
void Lasso::offerNext() {
  while (next_ < lengths_.size()) {
    const int column = next_++;
    const int weight = hessian_.weightOf(column);
    const double from = cost(weight) == 0 ? 0 : (*from_)[weight];
    if (lengths_[column] == 0 || (from == 0 && cost(weight) > 0)) continue;
    step_[weight] = -from;
    return offer(column, std::copysign(1, from), std::abs(from));
  }

  agenda_.budget().spend(2.0 * static_cast<double>(columns_.size()));
  Vector slopes = dense::transposeTimes(columns_, columns_.cols(), search_.point());
  for (int j = 0; j < slopes.size(); ++j) slopes[j] += (*gradient_)[hessian_.weightOf(j)] / lengths_[j];
  for (const ActiveSet::Member& member : search_.members()) slopes[member.id / 2] = 0;
  int best = -1;
  double steepest = leastGain_ + kPointNoise * dense::norm(search_.point());
  for (int j = 0; j < slopes.size(); ++j) {
    const double gain = std::abs(slopes[j]) - cost(hessian_.weightOf(j)) / lengths_[j];
    if (lengths_[j] > 0 && gain > steepest) steepest = gain, best = j;
  }
  if (best < 0 || --offersLeft_ == 0) return finish();
  offer(best, -std::copysign(1, slopes[best]), 0);
}

void Lasso::offer(int column, double sign, double size) {
  const int weight = hessian_.weightOf(column);
  const double length = lengths_[column];
  Vector direction = dense::zeros(columns_.rows());
  dense::add(direction.data(), sign, &columns_(0, column), direction.size());
  const double slope = (cost(weight) + sign * (*gradient_)[weight]) / length;
  search_.offer({2 * column + (sign < 0 ? 1 : 0), slope, cost(weight) == 0, size * length}, direction);
  agenda_.await(search_);
  agenda_.then(this, &Lasso::afterOffer);
}

/** The objective has a least value, so a ray that falls for ever is rounding. Its weight is left as it is. */
void Lasso::afterOffer() {
  if (search_.unbounded()) {
    addToStep(search_.offered());
    lengths_[search_.offered().id / 2] = 0;
  }
  offerNext();
}

void Lasso::addToStep(const ActiveSet::Member& member) {
  step_[hessian_.weightOf(member.id / 2)] +=
      (member.id % 2 == 0 ? member.value : -member.value) / lengths_[member.id / 2];
}

void Lasso::finish() {
  for (const ActiveSet::Member& member : search_.members()) addToStep(member);
  decrement_ = 0;
  for (int j = 0; j < step_.size(); ++j) {
    if (step_[j] == 0) continue;
    // In this form the slopes cancel before they are multiplied, so a short step's gain is not lost in rounding.
    const double from = (*from_)[j];
    const double slope = std::copysign(cost(j), from + step_[j]);
    decrement_ -= ((*gradient_)[j] + slope) * step_[j] + (slope * from - cost(j) * std::abs(from));
  }
}

}  // namespace logit
