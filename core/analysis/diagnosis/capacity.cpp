#include "core/analysis/diagnosis/capacity.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/diagnosis/refit.hpp"
#include "core/analysis/metrics.hpp"
#include "core/analysis/sample.hpp"

namespace logit {
namespace {

/** Errors, as a share of the rows, that are worth mentioning. */
constexpr double kNoticeable = 0.04;
/** A boundary that leaves less than this share of the loss of guessing is not failing, even if a curve is better. */
constexpr double kGoodEnough = 1.0 / 3;
/** Fewer rows than this for each weight can be fitted whatever their classes. */
constexpr double kRowsPerWeight = 5;
constexpr double kMostWeightsTried = 120;
constexpr std::array kLambdasTried{0.1, 1.0, 10.0, 100.0};

/** In the mean loss. With d useless weights, 2m times the gain is χ² with mean d: this is passed once in thousands. */
double chanceGain(double addedWeights, int rows) {
  return (addedWeights + 4 * std::sqrt(2 * addedWeights) + 8) / (2 * rows);
}

/** 1, 2, 3, 5, 7, 9: an odd degree can do all that the even one below it can. */
int nextDegree(int degree) { return degree < 3 ? degree + 1 : (degree + 1) | 1; }

}  // namespace

Task<std::optional<int>> betterDegree(const Design& design, const Settings& settings) {
  Sample sample(design, settings, 1000, 2e7);
  co_await sample;
  Settings tried = sample.settings();
  tried.standardize = true;
  // A light penalty gives every degree an optimum, and a quick one.
  if (tried.lambda == 0) {
    tried.penalty = Norm::kL2;
    tried.lambda = 1e-3;
  }

  std::optional<int> best;
  double baseLoss = 0;
  double baseErrors = 0;
  double bestSurplus = 0;
  for (; tried.degree <= kMaxDegree; tried.degree = nextDegree(tried.degree)) {
    const bool isBase = tried.degree == settings.degree;
    const double terms = Terms::countFor(design.data().featureCount(), tried);
    const double chance = chanceGain((terms - design.termCount()) * (design.classCount() - 1), sample.rowCount());
    const bool tooLarge =
        terms * scoreCount(design.classCount()) > std::min(kMostWeightsTried, sample.rowCount() / kRowsPerWeight) ||
        terms * design.data().rowCount() > kMaxCells || std::pow(design.data().largest(), tried.degree) > 1e200;
    if (tooLarge || (!isBase && baseLoss - chance <= bestSurplus)) break;

    Refit refit(sample.design().data(), tried);
    co_await refit.solve();
    if (!refit.hasOptimum()) break;
    Confusion confusion(refit.design(), RowSet::kTraining, refit.fit().weights(), 0.5);
    co_await confusion;
    const double errors = 1 - confusion.accuracy();
    if (isBase) {
      baseLoss = refit.fit().meanLoss();
      baseErrors = errors;
      if (errors < kNoticeable || baseLoss < kGoodEnough * nullLoss(sample.design())) break;
    }
    const double surplus = baseLoss - refit.fit().meanLoss() - chance;
    if (surplus > bestSurplus && baseErrors - errors >= std::max(kNoticeable, baseErrors / 4)) {
      best = tried.degree;
      bestSurplus = surplus;
    }
  }
  co_return best;
}

Task<std::optional<double>> betterLambda(const Run& run) {
  const Design& design = run.design();
  const double scale = objectiveScale(design, run.settings());
  const double loss = run.losses().back() / scale;
  const double testLoss = run.testLosses().back() / scale;
  std::optional<double> best;
  // Fitting noise costs the test rows about weights ÷ rows. Where that is small, a worse test loss is luck.
  if (testLoss <= loss + 0.1 || design.weightCount() <= 0.03 * design.training().count()) co_return best;

  double toBeat = 0.85 * testLoss - 0.02;
  Loss heldOut(design.termCount(), design.classCount());
  for (const double lambda : kLambdasTried) {
    if (lambda <= run.settings().lambda) continue;
    Refit refit(design.data(), penalised(run.settings(), lambda));
    co_await refit.solve();
    if (!refit.hasOptimum()) break;
    heldOut.start(refit.trainedWeights(), Want::kLoss);
    co_await until([&](Budget& budget) { return heldOut.advance(design.test(), budget); });
    if (heldOut.value() < toBeat && refit.fit().meanLoss() > loss) {
      best = lambda;
      toBeat = heldOut.value();
    }
  }
  co_return best;
}

Settings penalised(Settings settings, double lambda) {
  settings.lambda = lambda;
  if (settings.optimizer != Method::kBatch && settings.optimizer != Method::kStochastic) settings.penalty = Norm::kL2;
  return settings;
}

}  // namespace logit
