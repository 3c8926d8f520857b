#pragma once

#include <optional>

#include "core/analysis/diagnosis/refit.hpp"
#include "core/analysis/sample.hpp"
#include "core/objective/loss.hpp"
#include "core/scene/tally.hpp"

// Is the model too stiff for the data, or too free? Each search fits the alternatives to find out. It has its answer
// once the steps that it schedules have run.
namespace logit {

/** Looks for a higher degree that gains more than chance would, and gets clearly more rows right. */
class DegreeSearch {
 public:
  DegreeSearch(Agenda& agenda, const Design& design, const Settings& settings);

  /** 0 if there is none. */
  [[nodiscard]] int degree() const { return best_; }

 private:
  void begin();
  void fitNext();
  void countErrors();
  void judge();
  [[nodiscard]] double chanceGain(int degree) const;

  Agenda& agenda_;
  const Design& whole_;
  Sample sample_;
  Settings settings_;
  int baseDegree_;
  std::optional<Refit> refit_;
  std::optional<Tally> tally_;
  double baseLoss_ = 0;
  double baseErrors_ = 0;
  int best_ = 0;
  double bestSurplus_ = 0;
};

/** The settings with this λ, and a norm that their optimiser can take. */
Settings penalised(Settings settings, double lambda);

/** Looks for a larger λ that does worse than a run on the training rows, but clearly better on the test rows. */
class PenaltySearch {
 public:
  /** The losses are the run's, as means. */
  PenaltySearch(Agenda& agenda, const Design& design, const Settings& settings, double loss, double testLoss);

  /** 0 if there is none. */
  [[nodiscard]] double lambda() const { return best_; }

 private:
  void fitNext();
  void test();
  void judge();

  Agenda& agenda_;
  const Dataset& data_;
  Settings settings_;
  double runLoss_;
  double toBeat_;
  std::optional<Refit> refit_;
  Loss testLoss_;
  double best_ = 0;
};

}  // namespace logit
