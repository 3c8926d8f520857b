#include "core/exact/triangle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/kernel/dense.hpp"

namespace logit {
namespace {

/** Long enough to pay for a call of `dot`, and short enough to stay in the cache. */
constexpr int kBatchRows = 128;

}  // namespace

void Triangle::start(Eigen::Index columns) { r_ = dense::zeros(columns, columns); }

void Triangle::add(Matrix rows) {
  rows_ = std::move(rows);
  agenda_.forEach(static_cast<int>(r_.cols()), static_cast<double>(rows_.size()), [this](int j) { reflect(j); });
}

void Triangle::add(const Rows& rows, const std::vector<int>& terms, int stride, const double* a, const double* b) {
  const int total = roundUp(rows.count(), stride) / stride;
  agenda_.forEach(roundUp(total, kBatchRows) / kBatchRows, 0, [=, this, &rows, &terms](int index) {
    const int first = index * kBatchRows;
    const int count = std::min(kBatchRows, total - first);
    Matrix batch(count, r_.cols());
    for (int i = first; i < first + count; ++i) {
      double* to = batch.data() + i - first;
      const double factor = *to = std::sqrt(a[i] * b[i]);
      const RowTerms x = rows.terms(i * stride);
      for (const int *term = terms.data() + 1, *end = terms.data() + terms.size(); term < end; ++term) {
        *(to += count) = factor * x[*term - 1];
      }
    }
    add(std::move(batch));
  });
}

/** The Householder reflection that moves one column of the new rows into R's diagonal. */
void Triangle::reflect(int column) {
  const Eigen::Index count = rows_.rows();
  const double* entries = &rows_(0, column);
  const double square = dense::dot(entries, entries, count);
  if (square == 0) return;
  const double before = r_(column, column);
  const double after = r_(column, column) = std::sqrt(before * before + square);
  for (int j = column + 1; j < r_.cols(); ++j) {
    double* other = &rows_(0, j);
    const double old = r_(column, j);
    const double entry = r_(column, j) = (before * old + dense::dot(entries, other, count)) / after;
    dense::add(other, -(old + entry) / (before + after), entries, count);
  }
}

std::vector<int> allTerms(int count) {
  std::vector<int> terms(count);
  for (int j = 0; j < count; ++j) terms[j] = j;
  return terms;
}

}  // namespace logit
