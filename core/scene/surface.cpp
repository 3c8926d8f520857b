#include "core/scene/surface.hpp"

#include <algorithm>
#include <cmath>

namespace logit {
namespace {

/** Scores are scaled down together to stay near 2⁴⁰⁰, where a product of two is finite and no picture can tell. */
constexpr int kLargestExponent = 400;
/** A logarithm is drawn from this far above 0, beside the size of the axis: closer than a pixel can show. */
constexpr double kNearZero = 0x1p-20;

/** A number as mantissa · 2^exponent, which no product of weights and features can overflow. */
struct Wide {
  double mantissa = 1;
  int exponent = 0;

  [[nodiscard]] Wide times(double factor) const {
    int shift = 0;
    const double product = mantissa * std::frexp(factor, &shift);
    return {product, exponent + shift};
  }
};

}  // namespace

Surface::Axis::Axis(double from, double to) {
  std::frexp(std::max({std::abs(from), std::abs(to), 1 / kMaxTerm}), &exponent);
  scale = std::ldexp(1, -exponent);
  rootScale = std::ldexp(1, -exponent / 2);
}

int Surface::Axis::include(const Product& part) {
  for (const Factor& factor : part) {
    if (factor.function == Function::kLog) least = std::max(least, std::ldexp(kNearZero, exponent));
    if (factor.function == Function::kSqrt) least = std::max(least, 0.0);
  }
  const auto place = std::find(parts.begin(), parts.end(), part) - parts.begin();
  if (place == std::ssize(parts)) parts.push_back(part);
  return static_cast<int>(place);
}

int Surface::Axis::exponentOf(const Factor& factor) const {
  return factor.function == Function::kIdentity ? exponent : factor.function == Function::kSqrt ? exponent / 2 : 0;
}

double Surface::Axis::valueOf(int part, double place) const {
  double value = 1;
  place = std::max(place, least);
  for (const Factor& factor : parts[part]) {
    if (factor.function == Function::kIdentity) {
      value *= place * scale;
    } else {
      value *= factor.of(place) * (factor.function == Function::kSqrt ? rootScale : 1);
    }
  }
  return value;
}

Surface::Surface(const Model& model, const Slice& slice)
    : bounds_(slice.bounds),
      domain_(slice.bounds),
      x_(bounds_.left, bounds_.right),
      y_(bounds_.bottom, bounds_.top),
      classes_(model.classCount()) {
  struct Share {
    Wide size;
    int score;
    int xPart;
    int yPart;
  };
  std::vector<Share> shares;
  shares.reserve(model.weights().size());
  int excess = 0;
  Product inX;
  Product inY;
  for (int term = 0; term < model.terms().count(); ++term) {
    Wide held;
    inX.clear();
    inY.clear();
    bool curved = false;
    for (const Factor& factor : model.terms().factors(term)) {
      if (factor.feature != slice.xFeature && factor.feature != slice.yFeature) {
        held = held.times(factor.of(slice.held[factor.feature]));
        continue;
      }
      const bool across = factor.feature == slice.xFeature;
      curved = factor.function != Function::kIdentity || !inX.empty() || !inY.empty();
      (across ? inX : inY).push_back(factor);
      held.exponent += (across ? x_ : y_).exponentOf(factor);
    }
    empty_ = empty_ || !std::isfinite(held.mantissa);
    for (int score = 0; score < model.weights().cols() && !empty_; ++score) {
      const Wide size = held.times(model.weights()(term, score));
      if (size.mantissa == 0) continue;
      shares.push_back({size, score, x_.include(inX), y_.include(inY)});
      excess = std::max(excess, size.exponent - kLargestExponent);
      flat_ = flat_ && !curved;
    }
  }
  coefficients_ = Matrix::Zero(termCount() * model.weights().cols(), std::ssize(y_.parts));
  heights_.resize(coefficients_.cols());
  for (const auto& [size, score, xPart, yPart] : shares) {
    coefficients_(score * termCount() + xPart, yPart) += std::ldexp(size.mantissa, size.exponent - excess);
  }
  domain_.left = std::max(domain_.left, x_.least);
  domain_.bottom = std::max(domain_.bottom, y_.least);
  empty_ = empty_ || domain_.right < x_.least || domain_.top < y_.least;
}

bool Surface::sameScores(int first, int second) const {
  const int terms = termCount();
  return coefficients_.middleRows(first * terms, terms) == coefficients_.middleRows(second * terms, terms);
}

Rows Surface::termsAcross(int count, const std::function<double(int)>& place) const {
  Rows rows(count, termCount());
  for (int i = 0; i < count; ++i) {
    const double x = place(i);
    const RowTerms terms = rows.place(i, 0);
    for (int part = 1; part < termCount(); ++part) terms[part - 1] = x_.valueOf(part, x);
  }
  return rows;
}

const Vector& Surface::weightsAcross(double y) {
  for (int part = 0; part < heights_.size(); ++part) heights_[part] = y_.valueOf(part, y);
  across_ = coefficients_.lazyProduct(heights_);
  return across_;
}

}  // namespace logit
