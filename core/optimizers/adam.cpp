// Adam (Kingma and Ba 2015). At step t, with g = ∇J:
//
//   m ← β₁m + (1 − β₁)g      v ← β₂v + (1 − β₂)g²      θ ← θ − α · m̂ / (√v̂ + ε)
//
// where m̂ = m / (1 − β₁ᵗ) and v̂ = v / (1 − β₂ᵗ) undo the pull of starting at zero.

#include <cmath>

#include "core/optimizers/optimizer.hpp"

namespace logit {
namespace {

constexpr double kBeta1 = 0.9;
constexpr double kBeta2 = 0.999;
constexpr double kEpsilon = 1e-8;

class Adam final : public Optimizer {
 public:
  Adam(const Design& design, const Settings& settings)
      : Optimizer(design, settings, 2 * design.weightCount()), direction_(design.weightCount()) {}

 private:
  void work(int /*until*/, Budget& budget) override {
    if (!measure(budget)) return;
    const int t = state().iteration + 1;
    const double correction1 = 1 - std::pow(kBeta1, t);
    const double correction2 = 1 - std::pow(kBeta2, t);
    double* m = memory().data();
    double* v = m + direction_.size();
    for (int j = 0; j < direction_.size(); ++j) {
      const double g = objective().scale() * objective().gradient()[j];
      m[j] = kBeta1 * m[j] + (1 - kBeta1) * g;
      v[j] = kBeta2 * v[j] + (1 - kBeta2) * g * g;
      direction_[j] = m[j] / correction1 / (std::sqrt(v[j] / correction2) + kEpsilon);
    }
    weights() -= alpha() * direction_;
    stepped();
  }

  void explain(Step& step) const override {
    step.firstMoment = state().memory.head(direction_.size());
    step.secondMoment = state().memory.tail(direction_.size());
    step.direction = direction_;
  }

  Vector direction_;
};

}  // namespace

std::unique_ptr<Optimizer> makeAdam(const Design& design, const Settings& settings) {
  return std::make_unique<Adam>(design, settings);
}

}  // namespace logit
