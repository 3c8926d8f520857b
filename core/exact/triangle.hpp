#pragma once

#include <vector>

#include "core/support/agenda.hpp"
#include "core/support/matrix.hpp"
#include "core/terms/rows.hpp"

namespace logit {

/**
 * The R of A = QR, for a tall A that arrives a few rows at a time. RᵀR = AᵀA, but R tells columns apart that differ in
 * their 16th digit, where AᵀA stops at the 8th. Eigen's QR can neither pause nor take rows in pieces.
 */
class Triangle {
 public:
  explicit Triangle(Agenda& agenda) : agenda_(agenda) {}

  /** Begins again, with no rows. */
  void start(Eigen::Index columns);
  void add(Matrix rows);
  /** Adds √(aᵢbᵢ) times these terms of row i · stride, for every such row. The arguments must outlive the work. */
  void add(const Rows& rows, const std::vector<int>& terms, int stride, const double* a, const double* b);

  Matrix& r() { return r_; }

 private:
  void reflect(int column);

  Agenda& agenda_;
  Matrix r_;
  /** The rows that are being reduced to zeros. */
  Matrix rows_;
};

/** 0, 1, … count − 1 */
std::vector<int> allTerms(int count);

}  // namespace logit
