// P(k) = exp(zₖ) / Σₗ exp(zₗ) and its loss. Each row's top score is subtracted first, so that nothing overflows:
//
//   eₖ = exp(zₖ − top),   P(k) = eₖ / Σₗ eₗ,   −ln P(y) = (top − z_y) + ln Σₗ eₗ
//
// For a row that is classed correctly, e_y = 1. The other eₗ are summed apart from it, or they would be rounded away.

#include "core/kernel/softmax.hpp"

#include <array>
#include <limits>

#include "core/kernel/simd.hpp"
#include "core/support/limits.hpp"

namespace logit::kernel {
namespace {

using namespace simd;
using PerRow = std::array<double, kMaxBlockRows>;

void findTopScores(const double* z, int count, int classes, PerRow& top) {
  for (int i = 0; i < count; i += 2) {
    Pair best = load(z + i);
    for (int k = 1; k < classes; ++k) best = max(best, load(z + k * kMaxBlockRows + i));
    store(&top[i], best);
  }
}

void exponentiate(const double* z, int count, int classes, const PerRow& top, double* e) {
  const Constants c = kConstants;
  for (int k = 0; k < classes; ++k, z += kMaxBlockRows, e += kMaxBlockRows) {
    for (int i = 0; i < count; i += 2) {
      const Ratio ratio = exponential(reduce(load(z + i) - load(&top[i]), c), c);
      store(e + i, ratio.numerator / ratio.denominator);
    }
  }
}

/** Of two rows, over the classes. */
inline Pair sumOver(int classes, const double* e) {
  Pair sum = load(e);
  for (int k = 1; k < classes; ++k) sum += load(e + k * kMaxBlockRows);
  return sum;
}

inline void scale(int classes, double* e, Pair factor) {
  for (int k = 0; k < classes; ++k) store(e + k * kMaxBlockRows, load(e + k * kMaxBlockRows) * factor);
}

}  // namespace

void addSoftmaxLoss(const Block& block, int classes, double* z, LossSum& loss) {
  const Constants c = kConstants;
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
  for (int i = 0; i < padded; ++i) {
    own[i] = ofLabel(i);
    ofLabel(i) = 0;
  }
  for (int i = 0; i < padded; i += 2) {
    const Pair others = sumOver(classes, z + i);
    const Pair inverse = c.one / (load(&own[i]) + others);
    sum.addLogarithm(((load(&own[i]) - c.one) + others) * inverse, inverse);
    scale(classes, z + i, inverse);
    const Pair missing = others * inverse;  // 1 − P(y)
    ofLabel(i) = -missing[0];
    ofLabel(i + 1) = -missing[1];
  }
  loss = sum;
}

void softmaxProbabilities(const double* z, int count, int classes, double* probabilities) {
  PerRow top;
  findTopScores(z, count, classes, top);
  exponentiate(z, count, classes, top, probabilities);
  for (int i = 0; i < count; i += 2) {
    scale(classes, probabilities + i, kConstants.one / sumOver(classes, probabilities + i));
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
      const Ratio ratio = exponential(reduce(totals(halves[k], halves[k + 1]) - top, c), c);
      const Pair e = ratio.numerator / ratio.denominator;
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
