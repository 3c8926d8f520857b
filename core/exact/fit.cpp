#include "core/exact/fit.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/audit.hpp"
#include "core/kernel/dense.hpp"
#include "core/support/error.hpp"

namespace logit {
namespace {

/** A margin at which a rival's probability, e⁻²⁰⁰, plays no part, however the other weights then move. */
constexpr double kOutOfPlay = 200;
/** Scores that rounding moves by less than this are safe from aliasing, and their loss needs no audit. */
constexpr double kHarmlessNoise = 1e-9;
/** With more weights than this, the geometry costs as much as the optimum. */
constexpr int kWeightsForProof = 40;
/** Rows with random labels are separable up to two for each term, and nearly so for a few more. */
constexpr int kRowsForProof = 5;

}  // namespace

Fit::Fit(const Design& design, const Settings& settings)
    : design_(design),
      settings_(settings),
      scores_(scoreCount(design.classCount())),
      l1_(Penalty(design, settings).l1()),
      l2_(Penalty(design, settings).l2()),
      weights_(dense::zeros(design.weightCount())) {
  basis_.emplace(agenda_, design, design.training(), l2_).build();
  agenda_.then(this, l1_ + l2_ > 0 ? &Fit::banishEmptyClasses : &Fit::tryPlainProof);
  agenda_.then(this, &Fit::release);
}

/** Plain features are seldom close to parallel, and the proof's own Hessian will show it if they are. */
void Fit::tryPlainProof() {
  if (settings_.degree == 1 && basis_->noise() < kHarmlessNoise) tryProof();
  agenda_.then(this, &Fit::whiten);
}

void Fit::whiten() {
  if (solver_ && solver_->converged()) return afterSolving();
  basis_->whiten();
  agenda_.then(this, &Fit::tryProof);
  agenda_.then(this, &Fit::testSeparation);
}

/** The optimum can prove by itself that the classes overlap. A second try needs terms that have changed. */
void Fit::tryProof() {
  const bool wide =
      basis_->size() * scores_ > kWeightsForProof && design_.training().count() > kRowsForProof * basis_->size();
  if (wide && (!solver_ || basis_->mixed()))
    solver_.emplace(agenda_, *basis_, design_.classCount(), 0, 0, Aim::kProof).solve();
}

void Fit::testSeparation() {
  if (solver_ && solver_->converged()) return afterSolving();
  // A margin that rounding the data could undo is a tie.
  test_.emplace(agenda_, basis_->rows(), design_.classCount(), std::clamp(basis_->noise(), kNarrowestTie, kWidestTie))
      .solve();
  agenda_.then(this, &Fit::afterSeparationTest);
}

void Fit::afterSeparationTest() {
  separation_ = test_->result();
  if (separation_ == Separation::kNone) return solve(scores_ == 1 ? Aim::kInference : Aim::kOptimum);

  const Vector& direction = test_->direction();
  const int size = basis_->size();
  Vector along = dense::zeros(direction.size());
  dense::add(along, 1 / dense::largest(direction), direction);
  for (int k = 0; k < scores_; ++k) setWeights(k, basis_->toScaled(dense::slice(&along[k * size], size)));
  finishWeights(design_.termCount());
  auditDirection(agenda_, design_, weights_);
  if (separation_ == Separation::kComplete) return;

  if (scores_ > 1) {
    dense::add(along, kOutOfPlay, direction);
    return solve(Aim::kInfimum, along);
  }
  // The separated rows cost nothing in the limit. The rest overlap, and have an optimum of their own.
  const Rows& rows = design_.training();
  boundary_.emplace(static_cast<int>(test_->boundaryRows().size()), rows.termCount());
  agenda_.forEach(boundary_->count(), 2.0 * rows.termCount() + 20,
                  [this, &rows](int i) { boundary_->copy(i, rows, test_->boundaryRows()[i]); });
  agenda_.repeat([this] {
    test_.reset();
    basis_.emplace(agenda_, design_, *boundary_, 0).build();
    agenda_.then(&*basis_, &Basis::whiten);
    agenda_.then(this, &Fit::solveBoundary);
    return false;
  });
}

void Fit::solveBoundary() { solve(Aim::kOptimum); }

/** A penalty keeps every weight finite but the biases, which fall for ever where a class has no rows. */
void Fit::banishEmptyClasses() {
  const int classes = design_.classCount();
  const ClassCounts& counts = design_.classCounts();
  const int empty = static_cast<int>(std::count(counts.begin(), counts.begin() + classes, 0));
  if (empty == 0) return solve(Aim::kOptimum);

  Vector start = dense::zeros(scores_ * basis_->size());
  for (int k = 0; k < scores_; ++k) {
    const double bias = counts[k + classes - scores_] > 0 ? 1 : -1;
    weights_[k * design_.termCount()] = bias;
    start[k * basis_->size()] = kOutOfPlay * (bias - (counts[0] > 0 ? 1 : -1));
  }
  centreOverClasses(weights_, scores_, 1);
  separation_ = empty == classes - 1 ? Separation::kComplete : Separation::kQuasi;
  if (separation_ == Separation::kQuasi) solve(Aim::kInfimum, start);
}

void Fit::solve(Aim aim, const Vector& start) {
  solver_.emplace(agenda_, *basis_, design_.classCount(), l1_, l2_, aim).solve(start);
  agenda_.then(this, &Fit::afterSolving);
}

void Fit::afterSolving() {
  meanLoss_ = solver_->value() * (1.0 * basis_->rows().count() / design_.training().count());
  if (!solver_->converged()) fail("noPreciseFit");
  if (separation_ != Separation::kNone) return;
  double noise = 0;
  for (int k = 0; k < scores_; ++k) {
    const Vector scaled = solver_->scaledWeights(k);
    noise += basis_->noise(scaled);
    setWeights(k, scaled);
  }
  finishWeights(l1_ > 0 ? 1 : design_.termCount());
  if (!(noise < kHarmlessNoise)) auditOptimum(agenda_, design_, settings_, weights_, meanLoss_);
  if (scores_ == 1 && l1_ + l2_ == 0) findStandardErrors();
}

void Fit::setWeights(int score, const Vector& scaled) {
  std::copy_n(basis_->toSource(scaled).data(), design_.termCount(), &weights_[score * design_.termCount()]);
}

void Fit::finishWeights(int centredTerms) {
  weights_ = design_.scaling().toDataUnits(weights_);
  centreOverClasses(weights_, scores_, centredTerms);
  for (const double weight : weights_) {
    if (!std::isfinite(weight)) fail("noPreciseFit");
  }
}

/** The covariance of the working weights is (m·H)⁻¹, and each reported weight is a linear function of them. */
void Fit::findStandardErrors() {
  const int size = basis_->size();
  const int terms = design_.termCount();
  sensitivities_ = dense::zeros(size, terms);
  inference_.standardErrors = dense::zeros(terms);
  agenda_.forEach(size + terms, 3.0 * size * terms, [this, size, terms](int i) {
    if (i < size) {
      const Vector effect = design_.scaling().toDataUnits(basis_->toSource(basis_->toScaled(dense::unit(size, i))));
      for (int j = 0; j < terms; ++j) sensitivities_(i, j) = effect[j];
      return;
    }
    // Dividing by the largest entry keeps the square in range. It makes NaN of an aliased term, which has none.
    Vector sensitivity = dense::slice(&sensitivities_(0, i - size), size);
    const double largest = dense::largest(sensitivity);
    for (double& entry : sensitivity) entry /= largest;
    const Vector half = solver_->hessian().forward(sensitivity);
    inference_.standardErrors[i - size] = largest * std::sqrt(dense::dot(half, half) / design_.training().count());
  });
  agenda_.then(this, &Fit::finishInference);
}

void Fit::finishInference() {
  inference_ = infer(design_, weights_, inference_.standardErrors, meanLoss_, basis_->size());
}

/** A finished fit is kept for as long as its data is on screen, so it keeps only its answer. */
void Fit::release() {
  solver_.reset();
  test_.reset();
  basis_.reset();
  boundary_.reset();
  sensitivities_ = Matrix();
}

}  // namespace logit
