#include "core/exact/span.hpp"

#include <algorithm>
#include <cmath>

#include "core/kernel/dense.hpp"

namespace logit {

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
    const auto rotate = [cosine = r_(j, j) / length, sine = r_(j + 1, j) / length](double& a, double& b) {
      const double first = a;
      a = cosine * first + sine * b;
      b = cosine * b - sine * first;
    };
    for (int k = j; k < size_; ++k) rotate(r_(j, k), r_(j + 1, k));
    for (int i = 0; i < q_.rows(); ++i) rotate(q_(i, j), q_(i, j + 1));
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
