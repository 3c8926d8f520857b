// P(k) = exp(zₖ) / Σₗ exp(zₗ) and its loss. Each row's top score is subtracted first, so that nothing overflows:
//
//   eₖ = exp(zₖ − top),   P(k) = eₖ / Σₗ eₗ,   −ln P(y) = (top − z_y) + ln Σₗ eₗ
//
// For a row that is classed correctly, e_y = 1. The other eₗ are summed apart from it, or they would be rounded away.

#include "core/kernel/softmax.hpp"

#include <array>

#include "core/kernel/simd.hpp"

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
  const Constants& c = kConstants;
  for (int k = 0; k < classes; ++k, z += kMaxBlockRows, e += kMaxBlockRows) {
    for (int i = 0; i < count; i += 2) {
      const Ratio ratio = exponential(load(z + i) - load(&top[i]), c);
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

double softmaxLoss(const Block& block, int classes, double* z) {
  const Constants& c = kConstants;
  const int padded = roundUp(block.count, kRowGroup);
  const auto ofLabel = [&, y = block.y](int i) -> double& { return z[y[i] * kMaxBlockRows + i]; };
  // The padding is so sure of its own class that it adds exactly nothing.
  for (int i = block.count; i < padded; ++i) {
    for (int k = 0; k < classes; ++k) z[k * kMaxBlockRows + i] = k == block.y[i] ? 1000 : 0;
  }

  PerRow top;
  findTopScores(z, padded, classes, top);
  Pair behindTop{};
  for (int i = 0; i < padded; i += 2) behindTop += load(&top[i]) - Pair{ofLabel(i), ofLabel(i + 1)};
  exponentiate(z, padded, classes, top, z);

  PerRow& own = top;
  for (int i = 0; i < padded; ++i) {
    own[i] = ofLabel(i);
    ofLabel(i) = 0;
  }
  LogSum rest(c);
  for (int i = 0; i < padded; i += 2) {
    const Pair others = sumOver(classes, z + i);
    const Pair inverse = c.one / (load(&own[i]) + others);
    rest.add(((load(&own[i]) - c.one) + others) * inverse, inverse);
    scale(classes, z + i, inverse);
    const Pair missing = others * inverse;  // 1 − P(y)
    ofLabel(i) = -missing[0];
    ofLabel(i + 1) = -missing[1];
  }
  return total(behindTop) + rest.sum();
}

void softmaxProbabilities(const double* z, int count, int classes, double* probabilities) {
  PerRow top;
  findTopScores(z, count, classes, top);
  exponentiate(z, count, classes, top, probabilities);
  for (int i = 0; i < count; i += 2) {
    scale(classes, probabilities + i, kConstants.one / sumOver(classes, probabilities + i));
  }
}

}  // namespace logit::kernel
