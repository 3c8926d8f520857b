#pragma once

#include "core/support/matrix.hpp"

namespace logit {

/**
 * The factorisation A = QR of independent columns that come and go one at a time, each change in O(n²), which Eigen's
 * QR cannot do: Gram–Schmidt to add a column, Givens rotations to remove one.
 */
class Span {
 public:
  /** A vector as Q·inside + outside, where `outside` is at right angles to every column and `distance` long. */
  struct Parts {
    Vector inside;
    Vector outside;
    double distance = 0;
  };

  explicit Span(Eigen::Index dimension = 0) : q_(dimension, dimension), r_(dimension, dimension) {}

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] Parts split(const Vector& vector) const;
  void append(const Parts& column);
  void remove(int column);

  /** Q·inside */
  [[nodiscard]] Vector expand(const Vector& inside) const;
  /** R⁻¹·inside: the multiple of each column that adds up to Q·inside. */
  [[nodiscard]] Vector multiples(Vector inside) const;
  /** R⁻ᵀ·products: the `inside` of the vector that has these dot products with the columns. */
  [[nodiscard]] Vector withProducts(Vector products) const;

 private:
  Matrix q_;
  Matrix r_;
  int size_ = 0;
};

}  // namespace logit
