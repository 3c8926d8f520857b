#include "core/analysis/calibration.hpp"

#include <algorithm>
#include <array>

#include "core/support/error.hpp"

namespace logit {
namespace {

constexpr int kCalibrationGroups = 10;
constexpr int kHistogramBins = 20;
using Deciles = std::array<double, kCalibrationGroups>;

/** The last value that each decile reaches. An interpolated decile would part the same values. */
Task<Deciles> deciles(std::vector<double> values) {
  Deciles found{};
  auto from = values.begin();
  for (int k = 0; k < kCalibrationGroups; ++k) {
    const auto place = values.begin() + (std::ssize(values) - 1) * (k + 1) / kCalibrationGroups;
    std::nth_element(from, place, values.end());
    found[k] = *(from = place);
    co_await Spend(100.0 * static_cast<double>(values.end() - from));
  }
  co_return found;
}

}  // namespace

Calibration::Calibration(const Design& design, RowSet set, const Vector& weights, int positive)
    : scores_(design, weights), set_(set), positive_(positive), histograms_(Matrix::Zero(kHistogramBins, 2)) {
  checkRange("positive", positive, 0, design.classCount() - 1);
}

Task<> Calibration::run() {
  const Design& design = scores_.design();
  const int count = design.rows(set_).count();
  // 1 − h is found by itself, since h rounds to 1 long before it is 0.
  std::vector<double> h(count);
  std::vector<double> complements(count);
  Vector z(design.classCount());
  int next = 0;
  co_await scores_.forEach(set_, [&](int /*row*/, const RowScores::Row& scores) {
    for (int k = 0; k < z.size(); ++k) z[k] = scores[k];
    const double logOdds = formulas::logOdds(z, positive_);
    if (!std::isfinite(logOdds)) fail("scoreOverflow");
    h[next] = formulas::sigmoid(logOdds);
    complements[next++] = formulas::sigmoid(-logOdds);
  });
  Deciles cuts{};
  if (count > 0) cuts = co_await deciles(h);

  struct Sums {
    int rows;
    double observed;
    double expected;
    double expectedOthers;
    double excess;
  };
  std::array<Sums, kCalibrationGroups> sums{};
  co_await inBlocks(count, 100, [&](int first, int end) {
    for (int i = first; i < end; ++i) {
      const int y = design.rows(set_).label(i) == positive_ ? 1 : 0;
      const double residual = y == 1 ? complements[i] : -h[i];
      Sums& group = sums[std::lower_bound(cuts.begin(), cuts.end(), h[i]) - cuts.begin()];
      group = {group.rows + 1, group.observed + y, group.expected + h[i], group.expectedOthers + complements[i],
               group.excess + residual};
      brier_ += residual * residual;
      ++histograms_(std::clamp(static_cast<int>(std::ceil(h[i] * kHistogramBins)) - 1, 0, kHistogramBins - 1), y);
    }
  });
  brier_ /= count;

  double statistic = 0;
  for (int k = 0; k < kCalibrationGroups; ++k) {
    const auto [rows, observed, expected, expectedOthers, excess] = sums[k];
    if (rows == 0) continue;
    groups_.push_back({rows, cuts[k], observed / rows, expected / rows});
    if (excess != 0) statistic += (excess / expected) * (excess / expectedOthers) * rows;
  }
  const int df = static_cast<int>(groups_.size()) - 2;
  hosmerLemeshow_ = {statistic, df, df > 0 && std::isfinite(statistic) ? chiSquaredTail(statistic, df) : NAN};
}

}  // namespace logit
