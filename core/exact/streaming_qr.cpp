#include "core/exact/streaming_qr.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/kernel/dense.hpp"

namespace logit {

Task<> StreamingQr::add(Matrix rows) {
  for (int column = 0; column < r_.cols(); ++column) {
    reflect(rows, column);
    co_await Spend(static_cast<double>(rows.size()));
  }
}

Task<> StreamingQr::add(const Rows& rows, const std::vector<int>& terms, const Vector& factors, int stride) {
  // Long enough to pay for a call of `dot`, and short enough to stay in the cache.
  constexpr int kBatchRows = 128;
  const int count = static_cast<int>(factors.size());
  for (int first = 0; first < count; first += kBatchRows) {
    Matrix batch(std::min(kBatchRows, count - first), r_.cols());
    for (int i = 0; i < batch.rows(); ++i) {
      const RowTerms x = rows.terms((first + i) * stride);
      const double factor = batch(i, 0) = factors[first + i];
      for (int j = 1; j < batch.cols(); ++j) batch(i, j) = factor * x[terms[j] - 1];
    }
    co_await add(std::move(batch));
  }
}

/** The Householder reflection that moves one column of the new rows into R's diagonal. */
void StreamingQr::reflect(Matrix& rows, int column) {
  const Eigen::Index count = rows.rows();
  const double* entries = &rows(0, column);
  const double square = dense::dot(entries, entries, count);
  if (square == 0) return;
  const double before = r_(column, column);
  const double after = r_(column, column) = std::sqrt(before * before + square);
  for (int j = column + 1; j < r_.cols(); ++j) {
    double* other = &rows(0, j);
    const double old = r_(column, j);
    const double entry = r_(column, j) = (before * old + dense::dot(entries, other, count)) / after;
    dense::add(other, -(old + entry) / (before + after), entries, count);
  }
}

std::vector<int> allTerms(int count) {
  std::vector<int> terms(count);
  std::iota(terms.begin(), terms.end(), 0);
  return terms;
}

}  // namespace logit
