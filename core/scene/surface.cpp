#include "core/scene/surface.hpp"

#include <algorithm>
#include <cmath>

#include "core/objective/model.hpp"

namespace logit {
namespace {

/** Scores are scaled down together to stay near 2⁴⁰⁰, where a product of two is finite and no picture can tell. */
constexpr int kLargestExponent = 400;

/** A number as mantissa · 2^exponent, which no product of weights and features can overflow. */
struct Wide {
  double mantissa = 1;
  int exponent = 0;

  void multiply(double factor) {
    int shift = 0;
    mantissa *= std::frexp(factor, &shift);
    exponent += shift;
  }
};

}  // namespace

Surface::Axis::Axis(double from, double to) {
  std::frexp(std::max(std::abs(from), std::abs(to)), &exponent);
  this->from = std::ldexp(from, -exponent);
  this->to = std::ldexp(to, -exponent);
}

Surface::Surface(const Vector& weights, const Settings& settings, const Slice& slice)
    : x_(slice.bounds.left, slice.bounds.right),
      y_(slice.bounds.bottom, slice.bounds.top),
      termCount_(settings.degree + 1) {
  const Model model(weights, static_cast<int>(slice.held.size()), settings);
  const Terms& terms = model.terms();
  classes_ = model.classCount();
  across_.resize(termCount_ * scoreCount(classes_));
  coefficients_ = Matrix::Zero(across_.size(), settings.degree + 1);

  struct Share {
    Wide size;
    double* coefficient;
  };
  std::vector<Share> shares(weights.size());
  int excess = 0;
  for (int index = 0; index < weights.size(); ++index) {
    Wide size;
    size.multiply(weights[index]);
    int xPower = 0;
    int yPower = 0;
    for (const int feature : terms.factors(index % terms.count())) {
      if (feature == slice.xFeature) {
        ++xPower;
      } else if (feature == slice.yFeature) {
        ++yPower;
      } else {
        size.multiply(slice.held[feature]);
      }
    }
    size.exponent += xPower * x_.exponent + yPower * y_.exponent;
    shares[index] = {size, &coefficients_(index / terms.count() * termCount_ + xPower, yPower)};
    if (size.mantissa == 0) continue;
    excess = std::max(excess, size.exponent - kLargestExponent);
    flat_ = flat_ && xPower + yPower < 2;
    dependsOnY_ = dependsOnY_ || yPower > 0;
  }
  for (const auto& [size, coefficient] : shares) *coefficient += std::ldexp(size.mantissa, size.exponent - excess);
}

bool Surface::sameScores(int first, int second) const {
  for (int j = 0; j < coefficients_.cols(); ++j) {
    for (int i = 0; i < termCount_; ++i) {
      if (coefficients_(first * termCount_ + i, j) != coefficients_(second * termCount_ + i, j)) return false;
    }
  }
  return true;
}

Rows Surface::termsAcross(double first, double step, int count) const {
  Rows rows(count, termCount_);
  for (int i = 0; i < count; ++i) {
    const double x = x_.at(first + i * step);
    const RowTerms terms = rows.place(i, 0);
    for (int power = 1; power < termCount_; ++power) terms[power - 1] = power == 1 ? x : terms[power - 2] * x;
  }
  return rows;
}

const Vector& Surface::weightsAcross(double height) {
  const double y = y_.at(height);
  for (int i = 0; i < across_.size(); ++i) {
    // Horner's rule.
    double sum = 0;
    for (auto j = coefficients_.cols(); j-- > 0;) sum = sum * y + coefficients_(i, j);
    across_[i] = sum;
  }
  return across_;
}

Point Surface::toData(Point place) const {
  return {std::ldexp(x_.at(place.x), x_.exponent), std::ldexp(y_.at(place.y), y_.exponent)};
}

}  // namespace logit
