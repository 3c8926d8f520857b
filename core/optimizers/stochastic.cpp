// Stochastic descent: batch descent's step, with the gradient averaged over the next few rows of a shuffled order.

#include <algorithm>

#include "core/optimizers/optimizer.hpp"
#include "core/optimizers/shuffle.hpp"

namespace logit {
namespace {

class Stochastic final : public Optimizer {
 public:
  Stochastic(const Design& design, const Settings& settings)
      : Optimizer(design, settings),
        rows_(design.training()),
        batchSize_(settings.batchSize),
        stepsPerEpoch_((rows_.count() + batchSize_ - 1) / batchSize_),
        shuffle_(rows_.count(), settings.seed),
        gathered_(blockRows(rows_.width()), design.termCount()),
        loss_(design.termCount(), design.classCount()) {}

 private:
  /** A step's rows are those of its epoch's order from `first` up to `end`. */
  [[nodiscard]] int first(int step) const { return step % stepsPerEpoch_ * batchSize_; }
  [[nodiscard]] int end(int step) const { return std::min(first(step) + batchSize_, rows_.count()); }

  void work(int /*until*/, Budget& budget) override {
    const int step = state().iteration;
    if (seen_ == 0) loss_.start(weights(), Want::kGradient);
    const int next = first(step) + seen_;
    const int count = std::min(end(step) - next, gathered_.count());
    const int* order = shuffle_.order(step / stepsPerEpoch_, next + count);
    loss_.add(gathered_.gather(rows_, order + next, count), budget);
    seen_ += count;
    if (next + count < end(step)) return;

    const Penalty& penalty = objective().penalty();
    const double length = alpha() * objective().scale();
    loss_.gradient(gradient_);
    penalty.addGradient(weights(), gradient_);
    weights() -= length * gradient_;
    penalty.shrink(weights(), length);
    seen_ = 0;
    stepped();
  }

  void explain(Step& step) const override {
    const int taken = state().iteration - 1;
    step.rows.assign(shuffle_.latest() + first(taken), shuffle_.latest() + end(taken));
    step.gradient = gradient_;
    step.gradient *= objective().scale();
    step.direction = step.gradient;
  }

  const Rows& rows_;
  int batchSize_;
  int stepsPerEpoch_;
  Shuffle shuffle_;
  Rows gathered_;
  Loss loss_;
  Vector gradient_;
  /** The rows of the present step that are in `loss_` already. */
  int seen_ = 0;
};

}  // namespace

std::unique_ptr<Optimizer> makeStochastic(const Design& design, const Settings& settings) {
  return std::make_unique<Stochastic>(design, settings);
}

}  // namespace logit
