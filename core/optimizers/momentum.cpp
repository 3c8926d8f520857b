// Descent with momentum: v ← 0.9v + ∇J, then θ ← θ − αv.

#include "core/optimizers/optimizer.hpp"

namespace logit {
namespace {

constexpr double kMomentum = 0.9;

class Momentum final : public Optimizer {
 public:
  Momentum(const Design& design, const Settings& settings) : Optimizer(design, settings, design.weightCount()) {}

 private:
  void work(int /*until*/, Budget& budget) override {
    if (!measure(budget)) return;
    Vector& velocity = memory();
    velocity = kMomentum * velocity + objective().scale() * objective().gradient();
    weights() -= alpha() * velocity;
    stepped();
  }

  void explain(Step& step) const override { step.direction = step.firstMoment = state().memory; }
};

}  // namespace

std::unique_ptr<Optimizer> makeMomentum(const Design& design, const Settings& settings) {
  return std::make_unique<Momentum>(design, settings);
}

}  // namespace logit
