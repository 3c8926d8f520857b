#include "core/exact/whitening.hpp"

#include <algorithm>

#include "core/exact/updating_qr.hpp"
#include "core/kernel/dense.hpp"

namespace logit {

Task<Whitening> orthogonalize(const Matrix& r, const Vector& magnitudes) {
  // What is new in a term must be three digits above the rounding of its parts.
  constexpr double kAliased = 1e13;
  // The Hessian squares this cancellation, which leaves eleven digits.
  constexpr double kHarmless = 300;

  const Eigen::Index count = r.cols();
  Whitening result;
  result.transform.setZero(count, count);
  UpdatingQr kept(count);
  Vector lengths = Vector::Zero(count);
  for (int term = 0; term < count; ++term) {
    const Vector column = r.col(term) * (1 / r(0, 0));
    lengths[term] = column.norm();
    const UpdatingQr::Projection parts = kept.project(column);
    // What is new in the term, as a combination of the old ones.
    const Vector novel = Vector::Unit(count, term) - dense::times(result.transform, parts.inside);
    const double cancellation = novel.cwiseAbs().dot(lengths.cwiseMax(magnitudes)) / parts.distance;
    const bool aliased = !(cancellation < kAliased);
    result.needed |= aliased || !(novel.cwiseAbs().dot(lengths) < kHarmless * parts.distance);
    if (aliased) {
      if (result.nullVectors.size() == 0) result.nullVectors.setZero(count, count);
      const double rounding = nullRounding(result.cancellation) * novel.cwiseAbs().dot(lengths);
      for (int j = 0; j <= term; ++j) {
        if (j == term || std::abs(novel[j]) * lengths[j] > rounding) result.nullVectors(j, term) = novel[j];
      }
    } else {
      result.cancellation = std::max(result.cancellation, cancellation);
      result.transform.col(kept.size()) = novel * (1 / parts.distance);
      kept.append(parts);
    }
    co_await Spend(5.0 * static_cast<double>(r.size()));
  }
  result.transform.conservativeResize(count, kept.size());
  co_return result;
}

}  // namespace logit
