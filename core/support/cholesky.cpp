#include "core/support/cholesky.hpp"

#include <cmath>

#include "core/kernel/dense.hpp"

namespace logit {

void Cholesky::start(const Matrix& matrix, double cutoff) {
  const Eigen::Index size = matrix.rows();
  cutoff_ = cutoff;
  matrix_ = matrix;
  factor_.resize(size, size);
  scales_.resize(size);
  remainders_.resize(size);
  kept_.clear();
  for (int j = 0; j < size; ++j) {
    const bool usable = std::isnormal(matrix(j, j)) && matrix(j, j) > 0;
    scales_[j] = usable ? 1 / std::sqrt(matrix(j, j)) : 0;
    remainders_[j] = usable ? 1 : 0;
  }
}

bool Cholesky::advance(Budget& budget) {
  for (;;) {
    int pivot = -1;
    double largest = cutoff_;
    for (int j = 0; j < remainders_.size(); ++j) {
      if (remainders_[j] > largest) largest = remainders_[pivot = j];
    }
    if (pivot < 0) return true;
    if (budget.spent()) return false;
    budget.spend(4.0 * static_cast<double>(remainders_.size() - rank()) * (rank() + 10));
    eliminate(pivot);
  }
}

void Cholesky::eliminate(int pivot) {
  const int step = rank();
  const double root = std::sqrt(remainders_[pivot]);
  factor_(step, pivot) = root;
  remainders_[pivot] = 0;
  kept_.push_back(pivot);
  for (int j = 0; j < remainders_.size(); ++j) {
    if (!(remainders_[j] > cutoff_)) continue;
    const double explained = dense::dot(&factor_(0, j), &factor_(0, pivot), step);
    const double entry = (matrix_(j, pivot) * scales_[j] * scales_[pivot] - explained) / root;
    factor_(step, j) = entry;
    remainders_[j] -= entry * entry;
  }
}

Vector Cholesky::forward(const Vector& b) const {
  Vector y(rank());
  for (int step = 0; step < rank(); ++step) {
    const int j = kept_[step];
    y[step] = (b[j] * scales_[j] - dense::dot(&factor_(0, j), y.data(), step)) / factor_(step, j);
  }
  return y;
}

Vector Cholesky::solve(const Vector& b) const {
  Vector y = forward(b);
  Vector x = dense::zeros(b.size());
  for (int step = rank() - 1; step >= 0; --step) {
    const int j = kept_[step];
    const double value = y[step] / factor_(step, j);
    dense::add(y.data(), -value, &factor_(0, j), step);
    x[j] = value * scales_[j];
  }
  return x;
}

Vector Cholesky::timesFactor(const Vector& x) const {
  Vector y = dense::zeros(rank());
  for (int step = 0; step < rank(); ++step) {
    const int j = kept_[step];
    if (x[j] != 0) dense::add(y.data(), x[j] / scales_[j], &factor_(0, j), step + 1);
  }
  return y;
}

double Cholesky::weakestPivot() const {
  const double root = kept_.empty() ? 0 : factor_(rank() - 1, kept_.back());
  return root * root;
}

}  // namespace logit
