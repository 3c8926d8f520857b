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

}  // namespace logit
