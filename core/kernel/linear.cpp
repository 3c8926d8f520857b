#include "core/kernel/linear.hpp"

#include <array>

#include "core/kernel/simd.hpp"

namespace logit::kernel {
namespace {

using namespace simd;

/** Adds `Pairs` pairs of columns. Their sums stay in registers, in enough copies that no addition waits for another. */
template <int Pairs>
void addColumns(const double* x, int width, const double* c, int count, double* sums) {
  constexpr int kCopies = Pairs < kRowGroup ? kRowGroup / Pairs : 1;
  Pair partial[kCopies][Pairs] = {};
  for (const double* end = c + count; c < end; c += kRowGroup) {
#pragma GCC unroll 4
    for (int i = 0; i < kRowGroup; ++i, x += width) {
      const Pair factor = both(c[i]);
#pragma GCC unroll 8
      for (int j = 0; j < Pairs; ++j) partial[i % kCopies][j] += factor * load(x + 2 * j);
    }
  }
#pragma GCC unroll 8
  for (int j = 0; j < Pairs; ++j) {
    for (int copy = 1; copy < kCopies; ++copy) partial[0][j] += partial[copy][j];
    store(sums + 2 * j, load(sums + 2 * j) + partial[0][j]);
  }
}

/** `addOuterProducts` for points in the plane, whose six sums fit in registers. */
void addPlaneProducts(const double* x, const double* factors, int count, double* sums) {
  Pair partial[6] = {};
  for (int i = 0; i < count; i += 2, x += 4) {
    const Pair factor = load(factors + i);
    const Pair one = load(x);
    const Pair other = load(x + 2);
    const Pair first{one[0], other[0]};
    const Pair second{one[1], other[1]};
    partial[0] += factor;
    partial[1] += factor * first;
    partial[2] += factor * first * first;
    partial[3] += factor * second;
    partial[4] += factor * second * first;
    partial[5] += factor * second * second;
  }
  const Pair* next = partial;
#pragma GCC unroll 6
  for (const int place : {0, 3, 4, 6, 7, 8}) sums[place] += total(*next++);
}

}  // namespace

void linearScores(const Block& block, const double* weights, double* z) {
  const int width = block.width;
  const Pair bias = both(weights[0]);
  const double* x = block.x;
  const double* end = z + block.count;
  // Points in the plane are the commonest rows, and too short to pay for the inner loop.
  if (width == 2) {
    for (const Pair theta = load(weights + 1); z < end; z += kRowGroup, x += kRowGroup * 2) {
      store(z, bias + totals(theta * load(x), theta * load(x + 2)));
      store(z + 2, bias + totals(theta * load(x + 4), theta * load(x + 6)));
    }
    return;
  }
  for (; z < end; z += kRowGroup, x += kRowGroup * width) {
    Pair sums[kRowGroup] = {};
    for (int j = 0; j < width; j += 2) {
      const Pair theta = load(weights + 1 + j);
      for (int i = 0; i < kRowGroup; ++i) sums[i] += theta * load(x + i * width + j);
    }
    store(z, bias + totals(sums[0], sums[1]));
    store(z + 2, bias + totals(sums[2], sums[3]));
  }
}

void addWeightedRows(const Block& block, const double* c, int columns, double* sums) {
  Pair ones[2] = {};
  for (int i = 0; i < block.count; i += kRowGroup) {
    ones[0] += load(c + i);
    ones[1] += load(c + i + 2);
  }
  *sums++ += total(ones[0] + ones[1]);

  int j = 0;
  for (; j + 16 <= columns; j += 16) addColumns<8>(block.x + j, block.width, c, block.count, sums + j);
  for (; j + 8 <= columns; j += 8) addColumns<4>(block.x + j, block.width, c, block.count, sums + j);
  for (; j + 4 <= columns; j += 4) addColumns<2>(block.x + j, block.width, c, block.count, sums + j);
  for (; j < columns; j += 2) addColumns<1>(block.x + j, block.width, c, block.count, sums + j);
}

void addOuterProducts(const Block& block, const double* a, const double* b, double* sums) {
  const int width = block.width;
  const int padded = roundUp(block.count, kRowGroup);
  std::array<double, kMaxBlockRows> factors;
  std::array<double, kMaxBlockRows> c;
  for (int i = 0; i < padded; i += 2) store(&factors[i], load(a + i) * load(b + i));
  for (int i = block.count; i < padded; ++i) factors[i] = 0;

  if (width == 2) return addPlaneProducts(block.x, factors.data(), padded, sums);

  // Row j of the square is Σᵢ (aᵢbᵢxᵢⱼ)xᵢ: a weighted sum of rows, as the gradient is.
  addWeightedRows(block, factors.data(), 0, sums);
  for (int j = 0; j < width; ++j) {
    const double* x = block.x + j;
    for (int i = 0; i < padded; i += 2, x += 2 * width) store(&c[i], load(&factors[i]) * Pair{x[0], x[width]});
    addWeightedRows(block, c.data(), roundUp(j + 1, 2), sums + (j + 1) * (width + 1));
  }
}

}  // namespace logit::kernel
