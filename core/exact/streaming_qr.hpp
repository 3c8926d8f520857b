#pragma once

#include <vector>

#include "core/support/matrix.hpp"
#include "core/support/task.hpp"
#include "core/terms/rows.hpp"

namespace logit {

/**
 * The R of A = QR, for a tall A that arrives a few rows at a time. RᵀR = AᵀA, but R tells columns apart that differ in
 * their 16th digit, where AᵀA stops at the 8th. Eigen's QR can neither pause nor take rows in pieces.
 */
class StreamingQr {
 public:
  /** A begins as a diagonal matrix, which may be zero. */
  explicit StreamingQr(const Vector& diagonal) : r_(diagonal.asDiagonal()) {}

  Task<> add(Matrix rows);
  /** Adds factorᵢ times these terms of row i · stride, for each factor. The first term is the leading 1. */
  Task<> add(const Rows& rows, const std::vector<int>& terms, const Vector& factors, int stride);

  [[nodiscard]] const Matrix& r() const { return r_; }

 private:
  void reflect(Matrix& rows, int column);

  Matrix r_;
};

/** 0, 1, … count − 1 */
std::vector<int> allTerms(int count);

}  // namespace logit
