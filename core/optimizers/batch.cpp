// Batch gradient descent: θ ← θ − α∇J, every weight from the same θ.

#include "core/optimizers/optimizer.hpp"

namespace logit {
namespace {

class Batch final : public Optimizer {
 public:
  Batch(const Design& design, const Settings& settings) : Optimizer(design, settings) {}

 private:
  void work(int /*until*/, Budget& budget) override {
    if (!measure(budget)) return;
    const double length = alpha() * objective().scale();
    weights() -= length * objective().gradient();
    objective().penalty().shrink(weights(), length);
    stepped();
  }
};

}  // namespace

std::unique_ptr<Optimizer> makeBatch(const Design& design, const Settings& settings) {
  return std::make_unique<Batch>(design, settings);
}

}  // namespace logit
