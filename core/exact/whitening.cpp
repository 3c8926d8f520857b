#include "core/exact/whitening.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/kernel/dense.hpp"

namespace logit {
namespace {

/** A term is aliased when what is new in it is this much smaller than its parts: three digits above their rounding. */
constexpr double kAliased = 1e13;
/** Shares of a square that the earlier terms leave unexplained: enough to work with, and too small to trust. */
constexpr double kHealthy = 1e-5;
constexpr double kUnresolved = 1e-12;

}  // namespace

Whitening::Whitening(Matrix gram, const Matrix& transform, const Vector& magnitudes, bool mayDrop)
    : gram_(std::move(gram)),
      transform_(transform),
      magnitudes_(magnitudes),
      mayDrop_(mayDrop),
      newInOld_(dense::zeros(gram_.rows(), gram_.rows())),
      oldInNew_(newInOld_),
      newTransform_(dense::zeros(transform.rows(), gram_.rows())) {}

void Whitening::take(int term) {
  const Vector explained = dense::transposeTimes(newInOld_, kept_, dense::slice(&gram_(0, term), term));
  dense::add(&oldInNew_(0, term), 1, explained.data(), kept_);
  // What is left of the term, as a combination of the old ones, has its sign reversed here.
  Vector rest = dense::times(newInOld_, explained);
  rest[term] = -1;

  double parts = 0;
  for (int i = 0; i <= term; ++i) parts += std::abs(rest[i]) * std::sqrt(gram_(i, i));
  const double square = gram_(term, term) - dense::dot(explained, explained);
  const bool resolved = square > kUnresolved * parts * parts;
  const double length = resolved ? std::sqrt(square) : std::sqrt(kUnresolved) * parts;
  healthy_ &= square > kHealthy * parts * parts;

  const Vector made = dense::times(transform_, rest);
  double cancellation = 0;
  for (int i = 0; i < made.size(); ++i) cancellation += std::abs(made[i]) * magnitudes_[i] / length;
  if (mayDrop_ && !(cancellation < kAliased)) {
    healthy_ = false;
    return;
  }
  cancellation_ = std::max(cancellation_, cancellation);
  oldInNew_(kept_, term) = length;
  dense::add(&newTransform_(0, kept_), -1 / length, made.data(), made.size());
  // Until the next round has measured it, an unresolved term explains nothing of the later ones.
  if (resolved) dense::add(&newInOld_(0, kept_), -1 / length, rest.data(), rest.size());
  ++kept_;
}

Vector Whitening::carryOver(const Vector& weights) const {
  return dense::slice(dense::times(oldInNew_, weights).data(), kept_);
}

}  // namespace logit
