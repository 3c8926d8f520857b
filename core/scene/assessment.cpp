#include "core/scene/assessment.hpp"

#include <cmath>

namespace logit {

Assessor::Assessor(const Design& design, const Settings& settings, const Vector& weights, double threshold)
    : weights_(design.trainedWeights(weights)),
      objective_(design, settings),
      testLoss_(design.termCount(), design.classCount()),
      training_(design.training(), design.classCount(), weights_, threshold),
      test_(design.test(), design.classCount(), weights_, threshold) {
  objective_.start(weights_);
  testLoss_.start(weights_, Want::kLoss);
}

bool Assessor::advance(Budget& budget) {
  return objective_.advance(budget) && training_.advance(budget) &&
         testLoss_.advance(objective_.design().test(), budget) && test_.advance(budget);
}

Assessment Assessor::result() const {
  const Design& design = objective_.design();
  // Every step of a run must be drawable, even one whose gradient is too large to state in the data's own units.
  Evaluation objective = uncheckedEvaluation(objective_);
  Assessment result{.loss = objective.loss,
                    .gradient = std::move(objective.gradient),
                    .meanLoss = objective_.value(),
                    .summedLoss = objective_.value() * design.training().count(),
                    .logLikelihood = -objective_.meanLoss() * design.training().count(),
                    .penalty = objective_.penalty().value(weights_) * objective_.scale(),
                    .accuracy = training_.accuracy(),
                    .testLoss = testLoss_.value() * objective_.scale(),
                    .testAccuracy = test_.accuracy(),
                    .predicted = design.heldOut()};
  const std::uint8_t* training = training_.predicted().data();
  const std::uint8_t* test = test_.predicted().data();
  for (std::uint8_t& row : result.predicted) row = row == 0 ? *training++ : *test++;
  return result;
}

Verdict judge(Model& model, const Vector& features, int label, double threshold) {
  const Scores& scores = model.predict(features.data(), 1);
  const bool labelled = label >= 0 && label < model.classCount();
  Verdict verdict{Vector(model.classCount()), scores.predicted(0, threshold), labelled ? scores.loss(0, label) : NAN};
  for (int k = 0; k < model.classCount(); ++k) verdict.probabilities[k] = scores.probability(0, k);
  return verdict;
}

}  // namespace logit
