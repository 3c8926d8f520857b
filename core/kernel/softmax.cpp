// P(k) = exp(zₖ) / Σₗ exp(zₗ) and its loss. Each row's top score is subtracted first, so that nothing overflows:
//
//   eₖ = exp(zₖ − top),   P(k) = eₖ / Σₗ eₗ,   −ln P(y) = (top − z_y) + ln Σₗ eₗ
//
// For a row that is classed correctly, e_y = 1. The other eₗ are summed apart from it, or they would be rounded away.

#include "core/kernel/softmax.hpp"

#include <array>
#include <functional>
#include <limits>
#include <utility>

#include "core/kernel/simd.hpp"
#include "core/support/limits.hpp"

namespace logit::kernel {
namespace {

using namespace simd;
using PerRow = std::array<double, kMaxBlockRows>;

/** Combines a tile's numbers over the classes. */
template <typename Combine>
inline Column overClasses(int classes, const double* values, Combine combine) {
  Column result = loadColumn(values);
  const double* end = values + classes * kMaxBlockRows;
#pragma GCC unroll 1
  for (values += kMaxBlockRows; values < end; values += kMaxBlockRows) {
    for (int i = 0; i < kTilePairs; ++i) result[i] = combine(result[i], load(values + 2 * i));
  }
  return result;
}

inline Column sumOver(int classes, const double* e) { return overClasses(classes, e, std::plus()); }

inline void scale(int classes, double* e, const Column& factors) {
#pragma GCC unroll 1
  for (const double* end = e + classes * kMaxBlockRows; e < end; e += kMaxBlockRows) {
    for (int i = 0; i < kTilePairs; ++i) store(e + 2 * i, load(e + 2 * i) * factors[i]);
  }
}

void findTopScores(const double* z, int count, int classes, PerRow& top) {
  for (int i = 0; i < count; i += kTileRows) store(&top[i], overClasses(classes, z + i, max));
}

void exponentiate(const double* z, int count, int classes, const PerRow& top, double* e) {
  const Constants c = kConstants;
  std::array<Reduced, kMaxBlockRows / 2> reduced;
  for (int k = 0; k < classes; ++k, z += kMaxBlockRows, e += kMaxBlockRows) {
    Reduced* next = reduced.data();
    for (const double *score = z, *best = top.data(); score < z + count; score += 4, best += 4, next += 2) {
      next[0] = reduce(load(score) - load(best), c);
      next[1] = reduce(load(score + 2) - load(best + 2), c);
    }
    double* to = e;
    for (const Reduced* pair = reduced.data(); pair < next; pair += 2, to += 4) {
      store(to, exponential(pair[0], c).value());
      store(to + 2, exponential(pair[1], c).value());
    }
  }
}

}  // namespace

void addSoftmaxLoss(const Block& block, int classes, double* z, LossSum& loss) {
  const Pair one = kConstants.one;
  const int padded = block.paddedCount();
  const auto ofLabel = [&, y = block.y](int i) -> double& { return z[y[i] * kMaxBlockRows + i]; };
  // The padding is so sure of its own class that it adds exactly nothing.
  for (int i = block.count; i < padded; ++i) {
    for (int k = 0; k < classes; ++k) z[k * kMaxBlockRows + i] = k == block.y[i] ? 1000 : 0;
  }

  PerRow top;
  findTopScores(z, padded, classes, top);
  LossSum sum = loss;
  for (int i = 0; i < padded; i += 2) sum.addMargin(load(&top[i]) - Pair{ofLabel(i), ofLabel(i + 1)});
  exponentiate(z, padded, classes, top, z);

  PerRow& own = top;
  for (int i = 0; i < padded; ++i) own[i] = std::exchange(ofLabel(i), 0);
  for (int tile = 0; tile < padded; tile += kTileRows) {
    const Column others = sumOver(classes, z + tile);
    Column inverses;
    for (int i = 0; i < kTilePairs; ++i) {
      double* pair = &own[tile + 2 * i];
      inverses[i] = one / (load(pair) + others[i]);
      sum.addLogarithm(((load(pair) - one) + others[i]) * inverses[i], inverses[i]);
      store(pair, -others[i] * inverses[i]);  // P(y) − 1
    }
    scale(classes, z + tile, inverses);
  }
  for (int i = 0; i < padded; ++i) ofLabel(i) = own[i];
  loss = sum;
}

void softmaxProbabilities(const double* z, int count, int classes, double* probabilities) {
  PerRow top;
  findTopScores(z, count, classes, top);
  exponentiate(z, count, classes, top, probabilities);
  for (int tile = 0; tile < count; tile += kTileRows) {
    Column inverses = sumOver(classes, probabilities + tile);
    for (Pair& pair : inverses) pair = kConstants.one / pair;
    scale(classes, probabilities + tile, inverses);
  }
}

// With a single row, a pair holds two classes instead of two rows.
void takeSoftmaxSteps(const RowList& rows, int classes, const RowStep& step, double* weights, double* lastResiduals) {
  const Constants c = kConstants;
  const int stride = 1 + rows.width;
  const double* x = rows.x;
  std::array<Pair, kMaxClasses + 1> halves;
  for (int k = 0; k < classes; ++k) halves[k] = step.score(weights + k * stride, x);
  halves[classes] = Pair{std::numeric_limits<double>::lowest(), 0};

  for (int i = 0; i < rows.count; ++i) {
    Pair top = totals(halves[0], halves[1]);
    for (int k = 2; k < classes; k += 2) top = max(top, totals(halves[k], halves[k + 1]));
    top = max(top, Pair{top[1], top[0]});
    Pair sum{};
    for (int k = 0; k < classes; k += 2) {
      const Pair e = exponential(reduce(totals(halves[k], halves[k + 1]) - top, c), c).value();
      store(lastResiduals + k, e);
      sum += e;
    }
    const double inverse = 1 / total(sum);
    const double* next = i + 1 < rows.count ? x + rows.width : x;
    for (int k = 0; k < classes; ++k) {
      const double residual = lastResiduals[k] * inverse - static_cast<int>(k == rows.y[i]);
      lastResiduals[k] = residual;
      halves[k] = step.take(weights + k * stride, x, both(residual), next);
    }
    x = next;
  }
}

}  // namespace logit::kernel
