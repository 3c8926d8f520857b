#include "core/analysis/diagnosis/capacity.hpp"

#include <algorithm>
#include <cmath>

namespace logit {
namespace {

/** Errors, as a share of the rows, that are worth mentioning. */
constexpr double kNoticeable = 0.04;
/** A boundary that leaves less than this share of the loss of guessing is not failing, even if a curve is better. */
constexpr double kGoodEnough = 1.0 / 3;
/** Fewer rows than this for each weight can be fitted whatever their classes. */
constexpr double kRowsPerWeight = 5;
constexpr double kMostWeightsTried = 120;

}  // namespace

DegreeSearch::DegreeSearch(Agenda& agenda, const Design& design, const Settings& settings)
    : agenda_(agenda), whole_(design), sample_(design, settings, 1000, 2e7), baseDegree_(settings.degree) {
  agenda.await(sample_);
  agenda.then(this, &DegreeSearch::begin);
}

void DegreeSearch::begin() {
  settings_ = sample_.settings();
  // A light penalty gives every degree an optimum, and a quick one.
  if (settings_.lambda == 0) {
    settings_.penalty = Norm::kL2;
    settings_.lambda = 1e-3;
  }
  settings_.standardize = true;
  fitNext();
}

/** In the mean loss. With d useless weights, 2m times the gain is χ² with mean d: this is passed once in thousands. */
double DegreeSearch::chanceGain(int degree) const {
  const int features = whole_.data().featureCount();
  const double added =
      (Terms::countFor(features, degree) - Terms::countFor(features, baseDegree_)) * (whole_.classCount() - 1);
  return (added + 4 * std::sqrt(2 * added) + 8) / (2 * sample_.rowCount());
}

void DegreeSearch::fitNext() {
  const Dataset& data = whole_.data();
  const double terms = Terms::countFor(data.featureCount(), settings_.degree);
  const double weights = terms * scoreCount(whole_.classCount());
  double largestTerm = 1;
  for (int power = 0; power < settings_.degree; ++power) largestTerm *= data.largest();
  if (weights > std::min(kMostWeightsTried, sample_.rowCount() / kRowsPerWeight) ||
      terms * data.rowCount() > kMaxCells || largestTerm > 1e200)
    return;
  refit_.emplace(agenda_, sample_.design().data(), settings_);
  agenda_.then(this, &DegreeSearch::countErrors);
}

void DegreeSearch::countErrors() {
  if (refit_->fit().separation() != Separation::kNone) return;
  agenda_.await(tally_.emplace(refit_->design().training(), whole_.classCount(), refit_->trainedWeights(), 0.5));
  agenda_.then(this, &DegreeSearch::judge);
}

void DegreeSearch::judge() {
  const int degree = settings_.degree;
  const double errors = 1 - tally_->accuracy();
  if (degree == baseDegree_) {
    baseLoss_ = refit_->fit().meanLoss();
    baseErrors_ = errors;
    if (errors < kNoticeable || baseLoss_ < kGoodEnough * nullLoss(sample_.design())) return;
  }
  const double surplus = baseLoss_ - refit_->fit().meanLoss() - chanceGain(degree);
  if (surplus > bestSurplus_ && baseErrors_ - errors >= std::max(kNoticeable, baseErrors_ / 4)) {
    best_ = degree;
    bestSurplus_ = surplus;
  }
  // 1, 2, 3, 5, 7, 9: an odd degree can do all that the even one below it can.
  settings_.degree = degree < 3 ? degree + 1 : (degree + 1) | 1;
  const bool hopeful = baseLoss_ - chanceGain(settings_.degree) > bestSurplus_;
  if (hopeful && settings_.degree <= kMaxDegree) fitNext();
}

Settings penalised(Settings settings, double lambda) {
  settings.lambda = lambda;
  if (settings.optimizer != Method::kBatch && settings.optimizer != Method::kStochastic) settings.penalty = Norm::kL2;
  return settings;
}

PenaltySearch::PenaltySearch(Agenda& agenda, const Design& design, const Settings& settings, double loss,
                             double testLoss)
    : agenda_(agenda),
      data_(design.data()),
      settings_(settings),
      runLoss_(loss),
      toBeat_(0.85 * testLoss - 0.02),
      testLoss_(design.termCount(), design.classCount()) {
  // Fitting noise costs the test rows about weights ÷ rows. Where that is small, a worse test loss is luck.
  if (testLoss > loss + 0.1 && design.weightCount() > 0.03 * design.training().count()) fitNext();
}

void PenaltySearch::fitNext() {
  for (const double lambda : {0.1, 1.0, 10.0, 100.0}) {
    if (lambda <= settings_.lambda) continue;
    settings_ = penalised(settings_, lambda);
    refit_.emplace(agenda_, data_, settings_);
    return agenda_.then(this, &PenaltySearch::test);
  }
}

void PenaltySearch::test() {
  if (refit_->fit().separation() != Separation::kNone) return;
  testLoss_.start(refit_->trainedWeights(), Want::kLoss);
  agenda_.repeat([this] { return !testLoss_.advance(refit_->design().test(), agenda_.budget()); });
  agenda_.then(this, &PenaltySearch::judge);
}

void PenaltySearch::judge() {
  if (testLoss_.value() < toBeat_ && refit_->fit().meanLoss() > runLoss_) {
    best_ = settings_.lambda;
    toBeat_ = testLoss_.value();
  }
  fitNext();
}

}  // namespace logit
