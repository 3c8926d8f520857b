#include "core/exact/span.hpp"

#include <algorithm>
#include <cmath>

#include "core/kernel/dense.hpp"

namespace logit {
namespace {

void rotate(double* a, double* b, Eigen::Index count, Eigen::Index stride, double cosine, double sine) {
  for (Eigen::Index i = 0; i < count * stride; i += stride) {
    const double first = a[i];
    a[i] = cosine * first + sine * b[i];
    b[i] = cosine * b[i] - sine * first;
  }
}

}  // namespace

Span::Parts Span::split(const Vector& vector) const {
  Parts parts{dense::zeros(size_), vector};
  // Gram–Schmidt loses the right angle when much cancels. A second round restores it.
  for (int round = 0; round < 2; ++round) {
    const Vector inside = dense::transposeTimes(q_, size_, parts.outside);
    dense::add(parts.outside, -1, expand(inside));
    dense::add(parts.inside, 1, inside);
  }
  parts.distance = dense::norm(parts.outside);
  return parts;
}

void Span::append(const Parts& column) {
  for (int i = 0; i < q_.rows(); ++i) q_(i, size_) = column.outside[i] / column.distance;
  std::copy_n(column.inside.data(), size_, &r_(0, size_));
  r_(size_, size_) = column.distance;
  ++size_;
}

void Span::remove(int column) {
  --size_;
  for (int j = column; j < size_; ++j) std::copy_n(&r_(0, j + 1), j + 2, &r_(0, j));
  // Each shifted column now has one entry below the diagonal, which a rotation clears.
  for (int j = column; j < size_; ++j) {
    const double length = std::sqrt(r_(j, j) * r_(j, j) + r_(j + 1, j) * r_(j + 1, j));
    const double cosine = r_(j, j) / length;
    const double sine = r_(j + 1, j) / length;
    rotate(&r_(j, j), &r_(j + 1, j), size_ - j, r_.rows(), cosine, sine);
    rotate(&q_(0, j), &q_(0, j + 1), q_.rows(), 1, cosine, sine);
  }
}

Vector Span::expand(const Vector& inside) const { return dense::times(q_, inside); }

Vector Span::multiples(Vector inside) const {
  for (int j = size_ - 1; j >= 0; --j) {
    inside[j] /= r_(j, j);
    dense::add(inside.data(), -inside[j], &r_(0, j), j);
  }
  return inside;
}

Vector Span::withProducts(Vector products) const {
  for (int j = 0; j < size_; ++j) products[j] = (products[j] - dense::dot(&r_(0, j), products.data(), j)) / r_(j, j);
  return products;
}

}  // namespace logit
