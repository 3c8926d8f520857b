#include "core/optimizers/optimizer.hpp"

#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace logit {

Optimizer::Optimizer(const Design& design, const Settings& settings, int memorySize, Want want)
    : state_{0, startingWeights(design, settings), Vector::Zero(memorySize)},
      objective_(design, settings),
      alpha_(settings.alpha),
      schedule_(settings.schedule),
      want_(want) {}

bool Optimizer::advanceTo(int iteration, Budget& budget) {
  while (state_.iteration < iteration) {
    if (budget.spent()) return false;
    work(iteration, budget);
  }
  return true;
}

bool Optimizer::measure(Budget& budget) {
  if (!measuring_) objective_.start(state_.weights, want_);
  measuring_ = true;
  return objective_.advance(budget);
}

Step Optimizer::lastStep(const Vector& before) const {
  Step step;
  step.before = before;
  step.gradient = objective_.gradient();
  step.gradient *= objective_.scale();
  step.direction = step.gradient;
  step.length = alphaAt(state_.iteration);
  step.shrinkage = step.length * objective_.scale() * objective_.penalty().l1();
  step.after = state_.weights;
  explain(step);
  return step;
}

Vector startingWeights(const Design& design, const Settings& settings) {
  if (settings.initial == Initial::kGiven) return design.trainedWeights(settings.initialWeights, "initial");
  Vector weights = Vector::Zero(design.weightCount());
  if (settings.initial == Initial::kOnes) return design.trainedWeights(weights.setOnes());
  if (settings.initial == Initial::kRandom) {
    Random random(settings.seed);
    for (int j = 0; j < weights.size(); ++j) {
      const int term = j % design.termCount();
      if (term == 0 || design.scaling().deviation(term) > 0) weights[j] = random.normal();
    }
  }
  return weights;
}

Vector inDataUnits(const Design& design, const Settings& settings, int iteration, const Vector& trained) {
  if (iteration == 0 && settings.initial == Initial::kGiven) return settings.initialWeights;
  if (iteration == 0 && settings.initial == Initial::kOnes) return Vector::Ones(trained.size());
  return design.scaling().toDataUnits(trained);
}

Method methodFor(const Design& design, const Settings& settings) {
  const bool wholeBatch = settings.optimizer == Method::kStochastic && settings.batchSize >= design.training().count();
  return wholeBatch ? Method::kBatch : settings.optimizer;
}

std::unique_ptr<Optimizer> makeOptimizer(const Design& design, const Settings& settings) {
  const Method method = methodFor(design, settings);
  if (method == Method::kBatch) return makeBatch(design, settings);
  if (method == Method::kStochastic) return makeStochastic(design, settings);
  if (settings.penalty == Norm::kL1 && settings.lambda > 0) fail("l1NeedsProximalStep");
  if (method == Method::kMomentum) return makeMomentum(design, settings);
  return method == Method::kAdam ? makeAdam(design, settings) : makeNewton(design, settings);
}

}  // namespace logit
