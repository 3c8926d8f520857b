#include "core/analysis/alpha_map.hpp"

#include <algorithm>

namespace logit {
namespace {

constexpr std::ptrdiff_t kLastLosses = 10;
/** About a second. */
constexpr double kAlphaMapWork = 4e9;
/** A stochastic run passes over all its rows only to take its loss. */
constexpr double kStochasticPasses = 50;

double passesFor(const Design& design, const Settings& settings) {
  const Method method = methodFor(design, settings);
  if (method == Method::kStochastic) return kStochasticPasses;
  return (settings.iterations + 1.0) * (method == Method::kNewton ? design.weightCount() : 1);
}

}  // namespace

AlphaMap::AlphaMap(const Design& design, const Settings& settings, const Vector& alphas)
    : alphas_(alphas),
      sample_(design, settings, static_cast<double>(alphas.size()) * passesFor(design, settings), kAlphaMapWork) {}

Task<> AlphaMap::run() {
  co_await sample_;
  Settings settings = sample_.settings();
  for (const double alpha : alphas_) {
    settings.alpha = sample_.alphaFor(alpha);
    Run& run = run_.emplace(sample_.design(), settings);
    co_await run;
    const std::vector<double>& losses = run.losses();
    const double worst = *std::max_element(losses.end() - std::min(kLastLosses, std::ssize(losses)), losses.end());
    losses_.push_back(worst * sample_.lossScale());
    statuses_.push_back(run.status());
    run_.reset();
  }
}

double AlphaMap::fraction() const {
  return (static_cast<double>(losses_.size()) + (run_ ? run_->fraction() : 0)) / static_cast<double>(alphas_.size());
}

}  // namespace logit
