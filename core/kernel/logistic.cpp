// The sigmoid h = g(z) = 1 / (1 + e⁻ᶻ) and its loss, from the score, so that neither overflows nor loses digits.
//
// With q = g(−|z|), the probability of the less likely class, and step(z) = 0 or 1, the likelier class:
//
//   h − y    = (step(z) − y) − sign(z) · q
//   −ln P(y) = (step(z) − y) · z − ln(1 − q)
//
// The bracket is 0 for a row on its own side of the boundary, which leaves only the small part.

#include "core/kernel/logistic.hpp"

#include <array>

#include "core/kernel/simd.hpp"

namespace logit::kernel {
namespace {

using namespace simd;

inline Reduced reduceMinusAbs(Pair z, const Constants& c) { return reduce(fromBits(bitsOf(z) | bitsOf(c.signBit)), c); }

/** q = g(−|z|) = e / (1 + e), where e = exp(−|z|). */
inline Pair lesserProbability(const Reduced& minusAbs, const Constants& c) {
  const Ratio e = exponential(minusAbs, c);
  return e.numerator / (e.numerator + e.denominator);
}

/** A positive number, with the sign of z. */
inline Pair withSign(Pair size, Pair z, const Constants& c) {
  return fromBits(bitsOf(size) | (bitsOf(z) & bitsOf(c.signBit)));
}

}  // namespace

void addLogisticLoss(const Block& block, double* z, LossSum& loss) {
  const Constants c = kConstants;
  const std::uint8_t* y = block.y;
  const int padded = block.paddedCount();
  // The padding is so far on its own side that it adds exactly nothing.
  for (int i = block.count; i < padded; ++i) z[i] = y[i] == 0 ? -1000 : 1000;

  std::array<Reduced, kMaxBlockRows / 2> reduced;
  Reduced* next = reduced.data();
  for (int i = 0; i < padded; i += 4, next += 2) {
    next[0] = reduceMinusAbs(load(z + i), c);
    next[1] = reduceMinusAbs(load(z + i + 2), c);
  }

  LossSum sum = loss;
  const auto addPair = [&](const Reduced& minusAbs, const std::uint8_t* labels, double* scores) {
    const Pair score = load(scores);
    const Pair q = lesserProbability(minusAbs, c);
    const Pair stepMinusLabel = withSign(c.half, score, c) + kHalfMinusLabels[labels[0] + 2 * labels[1]];
    store(scores, stepMinusLabel - withSign(q, score, c));
    sum.addMargin(stepMinusLabel * score);
    sum.addLogarithm(q);
  };
  for (const Reduced* pair = reduced.data(); pair < next; pair += 2, y += 4, z += 4) {
    addPair(pair[0], y, z);
    addPair(pair[1], y + 2, z + 2);
  }
  loss = sum;
}

void logisticProbabilities(const double* z, int count, double* probabilities) {
  const Constants c = kConstants;
  for (int i = 0; i < count; i += 2) {
    const Pair score = load(z + i);
    const Pair side = withSign(c.half, score, c);
    const Pair q = withSign(lesserProbability(reduceMinusAbs(score, c), c), score, c);
    store(probabilities + i, (c.half - side) + q);
    store(probabilities + kMaxBlockRows + i, (c.half + side) - q);
  }
}

void takeLogisticSteps(const RowList& rows, const RowStep& step, double* weights, double* lastResidual) {
  const Constants c = kConstants;
  const double* x = rows.x;
  Pair halves = step.score(weights, x);
  for (int i = 0; i < rows.count; ++i) {
    const Pair score = totals(halves, halves);
    const Pair q = lesserProbability(reduceMinusAbs(score, c), c);
    const Pair residual = withSign(c.half, score, c) + both(0.5 - rows.y[i]) - withSign(q, score, c);
    const double* next = i + 1 < rows.count ? x + rows.width : x;
    halves = step.take(weights, x, residual, next);
    *lastResidual = residual[0];
    x = next;
  }
}

bool probabilitiesFromResiduals(const double* residuals, int count, double* probabilities) {
  const Constants& c = kConstants;
  Pair most{};
  for (int i = 0; i < count; i += 2) {
    const Pair wrong = absolute(load(residuals + i), c.signBit);
    store(probabilities + i, wrong);
    store(probabilities + kMaxBlockRows + i, c.one - wrong);
    most = max(most, wrong);
  }
  return most[0] < 0.9999 && most[1] < 0.9999;
}

}  // namespace logit::kernel
