#include "core/analysis/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace logit {

Diagnosis::Diagnosis(const Run& run, const Fit& fit)
    : run_(run),
      fit_(fit),
      design_(run.design()),
      settings_(run.settings()),
      progress_(run, fit.meanLoss()),
      near_(progress_.gap() <= nearGap(design_, fit.meanLoss())),
      unstable_(run.status() == Status::kUnstable || run.status() == Status::kOverflowed),
      moreIterations_(std::numeric_limits<double>::infinity()) {
  if (fit.separation() == Separation::kComplete) {
    agenda_.await(tally_.emplace(design_.training(), design_.classCount(), run.trainedWeights(), 0.5));
  }
  if (!run.testLosses().empty() && !unstable_ && (near_ || !progress_.restless())) {
    const double scale = objectiveScale(design_, settings_);
    penaltySearch_.emplace(agenda_, design_, settings_, run.losses().back() / scale, run.testLosses().back() / scale);
  }
  agenda_.then(this, &Diagnosis::judge);
}

void Diagnosis::judge() {
  if (penaltySearch_ && penaltySearch_->lambda() > 0) {
    finding_ = Finding::kOverfitting;
    return offer(Cure::kAddPenalty, design_, penalised(settings_, penaltySearch_->lambda()));
  }
  // With every row right, a wild α is a success: the loss can only go on shrinking.
  const bool allRight =
      tally_ && tally_->accuracy() == 1 && progress_.gap() < std::log1p(design_.classCount() - 1) - 1e-9;
  const bool calm = near_ && !unstable_;
  if (allRight || (calm && fit_.separation() == Separation::kQuasi)) {
    finding_ = allRight ? Finding::kSeparated : Finding::kQuasiSeparated;
    overlap_.emplace(agenda_, design_, fit_, settings_);
    agenda_.then(this, &Diagnosis::offerOverlap);
    agenda_.then(this, &Diagnosis::offerPenalty);
  } else if (calm) {
    degreeSearch_.emplace(agenda_, design_, settings_);
    agenda_.then(this, &Diagnosis::judgeDegree);
  } else {
    advice_.emplace(agenda_, design_, settings_).compare();
    agenda_.then(this, &Diagnosis::judgePace);
  }
}

void Diagnosis::judgeDegree() {
  if (degreeSearch_->degree() > 0) {
    finding_ = Finding::kNeedsMoreTerms;
    Settings curved = settings_;
    curved.degree = degreeSearch_->degree();
    // Typed weights are too few for the new terms.
    if (curved.initial == Initial::kGiven) curved.initial = Initial::kZeros;
    return offer(Cure::kRaiseDegree, design_, curved);
  }
  // A gradient can be tiny because a feature is, so the run's own verdict is checked, unless the user set its terms.
  const bool settled = run_.status() == Status::kConverged && (settings_.tolerance || progress_.gap() < 1e-4);
  if (fit_.separation() != Separation::kNone) return;
  if (settled || progress_.gap() <= kClosedGap) {
    finding_ = Finding::kConverged;
  } else if (!progress_.restless()) {
    expect(progress_.iterationsTo(kClosedGap));
  }
}

void Diagnosis::offerOverlap() {
  if (overlap_->design() == nullptr) return;
  offer(Cure::kAddOverlap, *overlap_->design(), settings_);
  remedies_.back().rows = overlap_->rows();
}

void Diagnosis::offerPenalty() {
  // No penalty holds the bias of a class that has no rows.
  const ClassCounts& counts = design_.classCounts();
  if (std::count(counts.begin(), counts.begin() + design_.classCount(), 0) > 0) return;
  offer(Cure::kAddPenalty, design_, penalised(settings_, 1));
}

/** The run is not near its optimum, or has not settled there. */
void Diagnosis::judgePace() {
  const Rehearsal::Outcome best = advice_->asTheyAre().outcome();
  const bool takesAlpha = settings_.optimizer != Method::kNewton;
  // Progress is in proportion to α, as long as α is small.
  const double neededAtThisAlpha = best.needed * best.alpha / settings_.alpha;

  if (advice_->badlyScaled()) {
    finding_ = Finding::kBadlyScaled;
    remedies_.push_back({Cure::kStandardize, advice_->tuned(true)});
  } else if (run_.status() == Status::kConverged && settings_.tolerance) {
    finding_ = Finding::kConverged;
  } else if (takesAlpha && (unstable_ || (progress_.restless() && settings_.alpha > best.alpha))) {
    finding_ = Finding::kAlphaTooLarge;
    if (best.alpha > settings_.alpha / 2) advice_->asTheyAre().tune(settings_.alpha / 2);
    agenda_.repeat([this] {
      remedies_.push_back({Cure::kLowerAlpha, advice_->tuned(false)});
      return false;
    });
  } else if (takesAlpha && settings_.alpha <= best.alpha / 8 && neededAtThisAlpha > 1000) {
    finding_ = Finding::kAlphaTooSmall;
    expect(neededAtThisAlpha);
    remedies_.push_back({Cure::kRaiseAlpha, advice_->tuned(false)});
  } else {
    remedies_.push_back({Cure::kLowerAlpha, advice_->tuned(false)});
    advice_->asTheyAre().tryOut(settings_.alpha);
    agenda_.then(this, &Diagnosis::judgeLength);
  }
}

/** Nothing is wrong with the run so far, and the rehearsal shows how it would go on. */
void Diagnosis::judgeLength() {
  const Rehearsal::Outcome& outcome = advice_->asTheyAre().outcome();
  Remedy& remedy = remedies_.back();
  finding_ = Finding::kTooFewIterations;
  if (outcome.restless && settings_.alpha > remedy.settings.alpha) {
    finding_ = Finding::kAlphaTooLarge;
    return;
  }
  // A run that is longer than the rehearsal knows more.
  const double target = nearGap(design_, fit_.meanLoss()) / 2;
  const double needed = outcome.needed > run_.iterations() ? outcome.needed : progress_.iterationsTo(target);
  const double enough = roundedUp(std::max<double>(advice_->tuned(false).iterations, 1.2 * needed));
  const bool canUseNewton =
      settings_.optimizer != Method::kNewton && (settings_.penalty == Norm::kL2 || settings_.lambda == 0);
  remedy = {Cure::kMoreIterations, settings_};
  remedy.settings.iterations = static_cast<int>(std::min<double>(enough, kMaxIterations));
  expect(enough > kMostSuggested ? needed : enough);
  if (enough > kMaxIterations) remedies_.clear();
  if (enough > kMostSuggested && canUseNewton) offerNewton();
}

void Diagnosis::offerNewton() {
  Settings newton = settings_;
  newton.optimizer = Method::kNewton;
  newton.penalty = Norm::kL2;
  newton.iterations = 100;
  remedies_.clear();
  remedies_.push_back({Cure::kUseNewton, newton});
}

/** Offers a change, together with the α and the iterations that it needs. */
void Diagnosis::offer(Cure cure, const Design& design, const Settings& settings) {
  remedies_.push_back({cure, settings});
  advice_.emplace(agenda_, design, settings).compareIfNeeded();
  agenda_.then(this, &Diagnosis::finishOffer);
}

void Diagnosis::finishOffer() { remedies_.back().settings = advice_->best(); }

void Diagnosis::expect(double iterations) {
  moreIterations_ = roundedUp(std::max(1.0, iterations - run_.iterations()));
}

}  // namespace logit
