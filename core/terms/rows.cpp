#include "core/terms/rows.hpp"

#include "core/kernel/simd.hpp"

namespace logit {

Rows::Rows(int count, int termCount)
    : count_(count),
      termCount_(termCount),
      blockRows_(blockRows(rowWidth(termCount))),
      x_(roundUp(count, kRowGroup), rowWidth(termCount)),
      y_(roundUp(count, kRowGroup)) {
  std::fill(terms(count), x_.data() + x_.size(), 0.0);
}

Block Rows::gather(const Rows& source, const int* chosen, int count) {
  const int size = width();
  double* to = terms(0);
  for (int i = 0; i < roundUp(count, kRowGroup); ++i) {
    const int row = chosen[std::min(i, count - 1)];
    const double* from = source.terms(row);
    for (int j = 0; j < size; j += 2, to += 2) simd::store(to, simd::load(from + j));
    y_[i] = source.y_[row];
  }
  return block(0, count);
}

void Rows::fill(int first, int count, const double* x, const std::uint8_t* y) {
  const int stored = termCount_ - 1;
  if (stored == width()) {
    std::copy_n(x, count * stored, terms(first));
    std::copy_n(y, count, y_.data() + first);
    return;
  }
  for (int i = 0; i < count; ++i, x += stored) {
    double* row = place(first + i, y[i]);
    for (int j = 0; j + 1 < stored; j += 2) simd::store(row + j, simd::load(x + j));
    row[stored - 1] = x[stored - 1];
  }
}

}  // namespace logit
