#pragma once

#include <optional>

#include "core/exact/whitening.hpp"
#include "core/support/agenda.hpp"
#include "core/terms/design.hpp"

namespace logit {

/**
 * The same model in terms that are safe to compute with: of unit size, independent, and far from parallel.
 *
 * A Hessian squares whatever is wrong with its columns, so terms that are unscaled, far from zero or nearly collinear
 * would cost every digit. Each term is first centred and scaled, u = (x − centre) / scale. If that is not enough, the
 * working terms z = Tᵀu are made orthogonal. A term that the earlier ones explain is aliased: it gets no working term
 * and a weight of 0, as in R. Vectors here hold the weights of one score.
 */
class Basis {
 public:
  /** The source is some of the design's training rows. `l2` is λ/m: a penalty tells repeated terms apart. Without
   * `mayMix`, terms are only centred and scaled, as L1 needs. */
  Basis(Agenda& agenda, const Design& design, const Rows& source, double l2, bool mayMix);

  void build();
  /** Makes the working terms orthogonal under another weighting of the rows, given as the upper half of a Gram matrix.
   */
  void reweigh(Matrix gram);
  /** Working weights from before the last `reweigh`, as they are after it. */
  [[nodiscard]] Vector carryOver(const Vector& weights) const { return whitening_->carryOver(weights); }

  [[nodiscard]] const Rows& rows() const { return working_ ? *working_ : source_; }
  [[nodiscard]] int size() const { return static_cast<int>(transform_.cols()); }
  [[nodiscard]] int sourceSize() const { return source_.termCount(); }
  /** About the largest working term. */
  [[nodiscard]] double reach() const { return reach_; }
  /** About how far rounding may have moved a working term. */
  [[nodiscard]] double noise() const { return kRounding * whitening_->cancellation(); }

  /** Working weights as weights of the scaled terms u, and those as weights of the source's terms. */
  [[nodiscard]] Vector toScaled(const Vector& weights) const;
  [[nodiscard]] Vector toSource(Vector scaled) const;
  /** How far rounding may move a score, with these weights of u in the data's own units. */
  [[nodiscard]] double noise(const Vector& scaled) const;
  [[nodiscard]] double scale(int term) const { return scales_[term]; }

  /** Adds the gradient of the L2 penalty and returns its value. */
  double addPenalty(const Vector& weights, Vector& gradient) const;
  /** Its Hessian. Empty without a penalty. */
  [[nodiscard]] const Matrix& penaltyHessian() const { return penaltyHessian_; }

 private:
  static constexpr double kRounding = 2.2e-16;

  void findCentre(int term);
  [[nodiscard]] bool tame() const;
  void findReaches();
  void settleScales();
  void writeRows();
  void writeChunk(int first);
  void measure();
  void addToGram(int first);
  void finishGram();
  void findPenaltyHessian();
  void adopt();

  Agenda& agenda_;
  const Design& design_;
  const Rows& source_;
  double l2_;
  bool mayMix_;
  std::optional<Rows> working_;
  Rows scratch_;

  /** For each term, the bias's 1 included. */
  Vector centres_;
  Vector scales_;
  Vector reaches_;
  Vector magnitudes_;
  Matrix transform_;

  Matrix penaltyHessian_;
  double reach_ = 1;
  /** How often the transform has changed. */
  int rounds_ = 0;
  bool glancing_ = true;
  bool built_ = false;
  Matrix gram_;
  std::optional<Whitening> whitening_;
};

}  // namespace logit
