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

bool AlphaMap::advance(Budget& budget) {
  if (!sample_.advance(budget)) return false;
  while (std::ssize(losses_) < alphas_.size()) {
    if (!run_) {
      Settings settings = sample_.settings();
      settings.alpha = sample_.alphaFor(alphas_[std::ssize(losses_)]);
      run_ = std::make_unique<Run>(sample_.design(), settings);
    }
    if (!run_->advance(budget)) return false;
    const std::vector<double>& losses = run_->losses();
    const double worst = *std::max_element(losses.end() - std::min(kLastLosses, std::ssize(losses)), losses.end());
    losses_.push_back(worst * sample_.lossScale());
    statuses_.push_back(static_cast<int>(run_->status()));
    run_.reset();
  }
  return true;
}

double AlphaMap::fraction() const {
  return (static_cast<double>(losses_.size()) + (run_ ? run_->fraction() : 0)) / static_cast<double>(alphas_.size());
}

}  // namespace logit
