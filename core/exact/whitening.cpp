#include "core/exact/whitening.hpp"

#include <algorithm>
#include <cmath>

#include "core/kernel/dense.hpp"

namespace logit {
namespace {

/** A term is aliased when what is new in it is this much smaller than its parts: three digits above their rounding. */
constexpr double kAliased = 1e13;
/** The same ratio for terms that can be used as they are. The Hessian squares it, which leaves eleven digits. */
constexpr double kHealthy = 300;

}  // namespace

Whitening::Whitening(const Vector& magnitudes)
    : magnitudes_(magnitudes),
      lengths_(magnitudes),
      span_(magnitudes.size()),
      transform_(dense::zeros(magnitudes.size(), magnitudes.size())) {}

void Whitening::take(int term, const Vector& column) {
  lengths_[term] = dense::norm(column);
  const Span::Parts parts = span_.split(column);
  // What is new in the term, as a combination of the old ones with its sign reversed.
  Vector rest = dense::times(transform_, parts.inside);
  rest[term] = -1;

  double size = 0;
  double rounded = 0;
  for (int j = 0; j <= term; ++j) {
    size += std::abs(rest[j]) * lengths_[j];
    rounded += std::abs(rest[j]) * std::max(lengths_[j], magnitudes_[j]);
  }
  const double cancellation = rounded / parts.distance;
  worst_ = std::max(worst_, cancellation);
  healthy_ &= size < kHealthy * parts.distance && cancellation < kAliased;
  if (!(cancellation < kAliased)) return;
  cancellation_ = std::max(cancellation_, cancellation);
  dense::add(&transform_(0, span_.size()), -1 / parts.distance, rest.data(), rest.size());
  span_.append(parts);
}

}  // namespace logit
