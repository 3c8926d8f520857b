#pragma once

#include "core/support/matrix.hpp"

namespace logit {

/**
 * The factorisation A = QR of independent columns that come and go one at a time, each change in O(n²), which Eigen's
 * QR cannot do: Gram–Schmidt to add a column, Givens rotations to remove one (Golub and Van Loan, 6.5).
 */
class UpdatingQr {
 public:
  /** A vector as Q·inside + outside, where `outside` is at right angles to every column and `distance` long. */
  struct Projection {
    Vector inside;
    Vector outside;
    double distance = 0;
  };

  explicit UpdatingQr(Eigen::Index dimension) : q_(dimension, dimension), r_(dimension, dimension) {}

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] Projection project(const Vector& vector) const;
  void append(const Projection& column);
  void remove(int column);

  /** Q·v, R⁻¹·v and R⁻ᵀ·v */
  [[nodiscard]] Vector timesQ(const Vector& v) const;
  [[nodiscard]] Vector solveR(Vector v) const;
  [[nodiscard]] Vector solveRTransposed(Vector v) const;

 private:
  Matrix q_;
  Matrix r_;
  int size_ = 0;
};

}  // namespace logit
