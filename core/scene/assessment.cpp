#include "core/scene/assessment.hpp"

#include <cmath>

namespace logit {

Assessor::Assessor(const Design& design, const Settings& settings, const Vector& weights, double threshold)
    : scores_(design, weights), objective_(design, settings), cut_(formulas::logit(threshold)) {
  objective_.start(design.trainedWeights(weights));
}

Task<> Assessor::run() {
  const Design& design = scores_.design();
  co_await objective_;
  // Every step of a run must be drawable, even one whose gradient is too large to state in the data's own units.
  Evaluation objective = uncheckedEvaluation(objective_);
  result_.loss = objective.loss;
  result_.gradient = std::move(objective.gradient);
  result_.meanLoss = objective_.value();
  result_.summedLoss = objective_.value() * design.training().count();
  result_.logLikelihood = -objective_.meanLoss() * design.training().count();
  result_.penalty = objective_.penalty().value(objective_.weights()) * objective_.scale();
  result_.predicted.resize(design.data().rowCount());
  result_.accuracy = co_await predict(RowSet::kTraining);
  if (design.test().count() == 0) co_return;

  Loss testLoss(design.termCount(), design.classCount());
  testLoss.start(objective_.weights(), Want::kLoss);
  co_await until([&](Budget& budget) { return testLoss.advance(design.test(), budget); });
  result_.testLoss = testLoss.value() * objective_.scale();
  result_.testAccuracy = co_await predict(RowSet::kTest);
}

Task<double> Assessor::predict(RowSet set) {
  const std::uint8_t* y = scores_.design().data().y().data();
  std::uint8_t* predicted = result_.predicted.data();
  int right = 0;
  co_await scores_.forEach(set, [&](int row, const RowScores::Row& z) {
    predicted[row] = static_cast<std::uint8_t>(formulas::predicted(z, cut_));
    right += predicted[row] == y[row] ? 1 : 0;
  });
  co_return 1.0 * right / scores_.design().rows(set).count();
}

Verdict judge(Model& model, const Vector& features, int label, double threshold) {
  const Vector& z = model.finiteScores(features.data());
  const bool labelled = label >= 0 && label < model.classCount();
  return {z, formulas::softmax(z), formulas::predicted(z, formulas::logit(threshold)),
          labelled ? formulas::loss(z, label) : NAN};
}

}  // namespace logit
