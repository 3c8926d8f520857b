#include "core/analysis/diagnosis/rehearsal.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/diagnosis/progress.hpp"

namespace logit {
namespace {

/** Runs advance by slices of their own, so that what they find does not depend on where the job pauses. */
constexpr double kSlice = 1e6;
/** A run that is nearly there gets about 4 ms to converge, and one that is not gets about 12 ms to get there. */
constexpr int kPatientSlices = 30;
constexpr int kMostSlices = 100;

/** It divides by a power of ten, since 3 · 0.1 is not 0.3. */
double toOneDigit(double value, bool up) {
  if (!(value > 1 / kMaxTerm && value < kMaxTerm)) return value;
  double times = 1;
  double over = 1;
  while (value / times >= 10) times *= 10;
  while (value * over < 1) over *= 10;
  const double digit = value * over / times;
  return (up ? std::ceil(digit - 1e-9) : std::floor(digit + 1e-9)) * times / over;
}

}  // namespace

double roundedDown(double value) { return toOneDigit(value, false); }
double roundedUp(double value) { return toOneDigit(value, true); }

Rehearsal::Rehearsal(Agenda& agenda, const Design& whole, const Sample& sample, bool standardize)
    : agenda_(agenda), whole_(whole), sample_(sample), standardize_(standardize) {
  agenda.then(this, &Rehearsal::refit);
}

void Rehearsal::refit() {
  settings_ = sample_.settings();
  settings_.standardize |= standardize_;
  settings_.tolerance = kDefaultTolerance;
  refit_.emplace(agenda_, sample_.design().data(), settings_);
  agenda_.then(this, &Rehearsal::measureCurvature);
}

void Rehearsal::measureCurvature() {
  // One far row that the sample lacks can rule the curvature of raw terms.
  const bool sameTerms = !settings_.standardize && whole_.termCount() == refit_->design().termCount();
  curvature_.emplace(agenda_, sameTerms ? whole_ : refit_->design());
}

/** The gap to aim at: well within nearly there. */
double Rehearsal::target() const { return nearGap(refit_->design(), refit_->fit().meanLoss()) / 2; }

double Rehearsal::safeAlpha() const {
  const double scale = objectiveScale(whole_, settings_);
  const double largest = curvature_->largest() + Penalty(refit_->design(), settings_).l2();
  switch (methodFor(refit_->design(), settings_)) {
    case Method::kMomentum:
      return 0.5 / largest / scale;
    case Method::kAdam:
      return 0.1 / std::sqrt(largest);
    case Method::kStochastic:
      // Noise holds the loss at most α·total/(4·batchSize) above the optimum, and as a rule less than half of that.
      return std::min(1 / largest, 2 * settings_.batchSize * target() / curvature_->total()) / scale;
    default:
      return 1.6 / largest / scale;
  }
}

void Rehearsal::tune(double ceiling, double limit) {
  agenda_.repeat([this, ceiling, limit, tries = 0]() mutable {
    if (tries > 0 && !outcome_.restless) return false;
    const double alpha =
        tries == 0 ? std::min({ceiling, 100.0, std::max(1 / kMaxTerm, safeAlpha())}) : outcome_.alpha / 3;
    tryOut(roundedDown(alpha), limit);
    return ++tries < 3;
  });
}

void Rehearsal::tryOut(double alpha, double limit) {
  agenda_.repeat([this, alpha, limit] {
    outcome_.alpha = alpha;
    settings_.alpha = std::min(sample_.alphaFor(alpha), kMaxTerm);
    settings_.iterations = static_cast<int>(std::min<double>(limit, kMostSuggested));
    run_.emplace(refit_->design(), settings_);
    slices_ = 0;
    return false;
  });
  agenda_.repeat([this] { return advanceRun(); });
  agenda_.then(this, &Rehearsal::conclude);
}

bool Rehearsal::advanceRun() {
  Budget slice(kSlice);
  agenda_.budget().spend(kSlice);
  if (run_->advance(slice)) return false;
  ++slices_;
  if (run_->iterations() < 20) return true;
  const Fit& fit = refit_->fit();
  const double needed = Progress(*run_, fit.meanLoss()).iterationsTo(target());
  const bool canConverge = fit.separation() == Separation::kNone && settings_.optimizer != Method::kStochastic;
  const bool seenEnough = run_->iterations() > 2 * needed && (!canConverge || slices_ >= kPatientSlices);
  return !seenEnough && slices_ < kMostSlices;
}

void Rehearsal::conclude() {
  const Fit& fit = refit_->fit();
  const Progress progress(*run_, fit.meanLoss());
  const Status status = run_->status();
  outcome_.restless = status == Status::kOverflowed || status == Status::kUnstable ||
                      (progress.gap() > target() && progress.restless());
  outcome_.needed = progress.iterationsTo(target());

  const bool converged = status == Status::kConverged && progress.gap() < target();
  const double spare = &sample_.design() == &whole_ ? 1.1 : 1.5;
  const double toConverge = converged ? spare * run_->iterations() : progress.iterationsTo(kClosedGap / 1000);
  outcome_.converges = converged || (toConverge <= kMostSuggested && fit.separation() == Separation::kNone &&
                                     methodFor(refit_->design(), settings_) != Method::kStochastic);
  const double fewest = settings_.optimizer == Method::kNewton ? 10 : outcome_.converges ? 50 : 1000;
  outcome_.ample = roundedUp(std::max(fewest, outcome_.converges ? toConverge : 1.5 * outcome_.needed));
  run_.reset();
}

}  // namespace logit
