#pragma once

// The vector tricks beneath the formulas of logistic.cpp, softmax.cpp and linear.cpp. They are written with the vector
// extensions of GCC and Clang, so one source gives WebAssembly SIMD and native code, with the same roundings.

#include <cmath>
#include <cstdint>
#include <cstring>

namespace logit::simd {

/** Two doubles side by side: usually one quantity for two rows. Arithmetic acts on both. */
using Pair = double __attribute__((vector_size(16)));
using Bits = std::uint64_t __attribute__((vector_size(16)));

constexpr Pair both(double value) { return Pair{value, value}; }
inline double total(Pair pair) { return pair[0] + pair[1]; }

/** The total of each pair, side by side. */
inline Pair totals(Pair a, Pair b) { return Pair{a[0], b[0]} + Pair{a[1], b[1]}; }

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

inline Bits bitsOf(Pair pair) { return reinterpret_cast<Bits>(pair); }
inline Pair fromBits(Bits bits) { return reinterpret_cast<Pair>(bits); }

/** `a` where either is NaN. Written this way round, it is a single instruction. */
inline Pair max(Pair a, Pair b) { return a < b ? b : a; }

/** The numbers that the loops need. They are read from memory because V8 rebuilds a literal vector at every use. */
struct Constants {
  Pair signBit, half, one;
  Pair lowest, log2e, rounder, ln2High, ln2Low;
  Pair even0, even2, even4, odd1, odd3;
};
extern const Constants kConstants;  // NOLINT(bugprone-dynamic-static-initializers): it is constinit.

/** ½ − y for two rows, at index y₀ + 2y₁. */
constexpr Pair kHalfMinusLabels[] = {{0.5, 0.5}, {-0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}};

/** eˣ = 2ᵏ · eʳ, where k is the whole number nearest to x / ln 2, so that |r| ≤ ½ ln 2. */
struct Reduced {
  Pair power;
  Pair r;
};

/** For x ≤ 0. Below −708.7, where doubles run out, the power is 0. */
inline Reduced reduce(Pair x, const Constants& c) {
  x = max(x, c.lowest);
  // The rounder is so large that adding it leaves k + 1023, the exponent field of 2ᵏ, in the lowest bits.
  const Pair rounded = x * c.log2e + c.rounder;
  const Pair k = rounded - c.rounder;
  return {fromBits(bitsOf(rounded) << 52U), x - k * c.ln2High - k * c.ln2Low};
}

/** eˣ = numerator / denominator. The sigmoid folds this division into its own. */
struct Ratio {
  Pair numerator;
  Pair denominator;
};

/**
 * eˣ to a few units in the last place. eʳ = (E + O) / (E − O), with E an even and O an odd polynomial: Padé's
 * approximant of degree 5, in half the operations of a plain polynomial. A loop that reduces all its rows first and
 * comes here second is up to a quarter faster, since the processor can overlap more of two short chains than of one.
 */
inline Ratio exponential(const Reduced& x, const Constants& c) {
  const Pair square = x.r * x.r;
  const Pair even = c.even0 + square * (c.even2 + square * c.even4);
  const Pair odd = x.r * (c.odd1 + square * (c.odd3 + square));
  return {(even + odd) * x.power, even - odd};
}

/**
 * Σ −ln(1 − q) for the price of one logarithm, as −ln Π(1 − q). It carries the product and, apart, what the product has
 * lost from 1, so that a sum as small as 1e-300 keeps all its digits. 128 factors of 1/20 do not underflow.
 */
class LogSum {
 public:
  explicit LogSum(const Constants& c) : kept_(c.one) {}

  void add(Pair q) {
    const Pair taken = kept_ * q;
    kept_ -= taken;
    lost_ += taken;
  }

  /** For a caller who knows 1 − q better than a subtraction would. */
  void add(Pair q, Pair complement) {
    lost_ += kept_ * q;
    kept_ *= complement;
  }

  [[nodiscard]] double sum() const {
    const Pair odds = lost_ / kept_;
    const double joint = total(odds) + odds[0] * odds[1];
    return std::isinf(joint) ? std::log1p(odds[0]) + std::log1p(odds[1]) : std::log1p(joint);
  }

 private:
  Pair kept_;
  Pair lost_{};
};

}  // namespace logit::simd
