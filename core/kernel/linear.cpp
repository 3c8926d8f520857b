#include "core/kernel/linear.hpp"

#include <array>

#include "core/kernel/simd.hpp"

namespace logit::kernel {
namespace {

using namespace simd;

inline void addScaled(Column& sums, double factor, const double* x) {
  for (int i = 0; i < kTilePairs; ++i) sums[i] += both(factor) * load(x + 2 * i);
}

/** As two halves, which add up to it. */
inline Pair dot(const Column& c, const double* x) {
  return (c[0] * load(x) + c[1] * load(x + 2)) + (c[2] * load(x + 4) + c[3] * load(x + 6));
}

[[gnu::always_inline]] inline void scoreTiles(const Block& block, int width, const double* __restrict weights,
                                              double* __restrict z) {
  const double* x = block.x;
  for (const double* end = z + block.count; z < end; z += kTileRows) {
    Column sums;
    sums.fill(both(weights[0]));
    const double* theta = weights + 1;
    for (const double* last = weights + width; theta < last; theta += 2, x += 2 * kTileRows) {
      addScaled(sums, theta[0], x);
      addScaled(sums, theta[1], x + kTileRows);
    }
    if (width % 2 != 0) {
      addScaled(sums, theta[0], x);
      x += kTileRows;
    }
    store(z, sums);
  }
}

[[gnu::always_inline]] inline void addTiles(const Block& block, int width, const double* __restrict c,
                                            double* __restrict sums) {
  const double* x = block.x;
  const double* end = c + block.count;
  Pair ones{};
  do {
    const Column factors = loadColumn(c);
    ones += (factors[0] + factors[1]) + (factors[2] + factors[3]);
    double* sum = sums + 1;
    for (const double* last = sums + width; sum < last; sum += 2, x += 2 * kTileRows) {
      store(sum, load(sum) + totals(dot(factors, x), dot(factors, x + kTileRows)));
    }
    if (width % 2 != 0) {
      *sum += total(dot(factors, x));
      x += kTileRows;
    }
    c += kTileRows;
  } while (c < end);
  sums[0] += total(ones);
}

/** The square of products is summed in patches of three terms by two, whose six sums stay in registers. */
constexpr int kPatchTerms = 3;

/** Adds the products of the terms from `first` on, which come already scaled, with terms `row` and `row` + 1. */
void addPatch(const Block& block, const double* scaled, int first, int row, double* sums) {
  const double* x = block.x + (row - 1) * kTileRows;
  const double* next = row < block.width ? x + kTileRows : x;
  const int stride = block.width * kTileRows;
  Pair patch[2][kPatchTerms] = {};
  for (int left = block.count; left > 0; left -= kTileRows, x += stride, next += stride) {
#pragma GCC unroll 4
    for (int i = 0; i < kTileRows; i += 2, scaled += 2 * kPatchTerms) {
      for (int j = 0; j < kPatchTerms; ++j) {
        patch[0][j] += load(x + i) * load(scaled + 2 * j);
        patch[1][j] += load(next + i) * load(scaled + 2 * j);
      }
    }
  }
  double* above = sums + row * (block.width + 1) + first;
  for (int j = 0; j < kPatchTerms; ++j) {
    const Pair sum = totals(patch[0][j], patch[1][j]);
    if (first + j <= row) above[j] += sum[0];
    if (first + j <= row + 1 && row < block.width) above[block.width + 1 + j] += sum[1];
  }
}

}  // namespace

// Points in the plane are the commonest rows. Once it knows the width, the compiler keeps their weights and sums in
// registers.

void linearScores(const Block& block, const double* weights, double* z) {
  block.width == 2 ? scoreTiles(block, 2, weights, z) : scoreTiles(block, block.width, weights, z);
}

void addWeightedRows(const Block& block, const double* c, double* sums) {
  block.width == 2 ? addTiles(block, 2, c, sums) : addTiles(block, block.width, c, sums);
}

void addOuterProducts(const Block& block, const double* a, const double* b, double* sums) {
  const int padded = block.paddedCount();
  std::array<double, kMaxBlockRows> factors;
  for (int i = 0; i < padded; i += 2) store(&factors[i], load(a + i) * load(b + i));
  for (int i = block.count; i < padded; ++i) factors[i] = 0;
  Pair ones{};
  for (int i = 0; i < padded; i += 2) ones += load(&factors[i]);
  sums[0] += total(ones);

  std::array<double, kPatchTerms * kMaxBlockRows> scaled;
  for (int first = 0; first <= block.width && block.width > 0; first += kPatchTerms) {
    for (int j = 0; j < kPatchTerms; ++j) {
      const int term = std::min(first + j, block.width);
      double* to = &scaled[2 * j];
      for (int tile = 0; tile < padded; tile += kTileRows) {
        Column column = loadColumn(&factors[tile]);
        for (int i = 0; i < kTilePairs; ++i, to += 2 * kPatchTerms) {
          if (term > 0) column[i] *= load(block.x + tile * block.width + (term - 1) * kTileRows + 2 * i);
          store(to, column[i]);
        }
      }
    }
    for (int row = std::max(first, 1); row <= block.width; row += 2) addPatch(block, scaled.data(), first, row, sums);
  }
}

}  // namespace logit::kernel
