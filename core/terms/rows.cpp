#include "core/terms/rows.hpp"

#include "core/kernel/simd.hpp"

namespace logit {
namespace {

/** A Hessian reads a block many times over, so a block is kept to 256 KB, which any second-level cache holds. */
constexpr int kBlockNumbers = 1 << 15;

}  // namespace

Rows::Rows(int count, int termCount)
    : count_(count),
      width_(termCount - 1),
      blockRows_(rowsHolding(kBlockNumbers, width_)),
      x_(roundUp(count, kTileRows) * width_),
      y_(roundUp(count, kTileRows)) {
  std::fill(x_.data() + offset(count - count % kTileRows), x_.data() + x_.size(), 0.0);
}

double Rows::squaredLength(int row) const {
  const RowTerms x = terms(row);
  double sum = 1;
  for (int j = 0; j < width_; ++j) sum += x[j] * x[j];
  return sum;
}

void Rows::copy(int row, const Rows& source, int sourceRow) {
  const RowTerms from = source.terms(sourceRow);
  const RowTerms to = place(row, source.label(sourceRow));
  for (int j = 0; j < width_; ++j) to[j] = from[j];
}

void Rows::fill(int first, int count, const double* x, int stride, const std::uint8_t* y) {
  std::copy_n(y, count, y_.data() + first);
  const int width = width_;
  double* to = terms(first).first;
  for (int left = count; left > 0; left -= kTileRows, x += kTileRows * stride) {
    if (left >= kTileRows) {
      for (const double *from = x, *end = x + width; from < end; ++from, to += kTileRows) {
#pragma GCC unroll 4
        for (int i = 0; i < kTileRows; i += 2)
          simd::store(to + i, simd::Pair{from[i * stride], from[(i + 1) * stride]});
      }
      continue;
    }
    for (int j = 0; j < width; ++j) {
      for (int i = 0; i < kTileRows; ++i) *to++ = i < left ? x[i * stride + j] : 0;
    }
  }
}

Task<> inBlocks(int count, double rowWork, std::function<void(int, int)> visit) {
  for (int first = 0; first < count; first += kMaxBlockRows) {
    const int end = std::min(first + kMaxBlockRows, count);
    visit(first, end);
    co_await Spend(rowWork * (end - first));
  }
}

}  // namespace logit
