#pragma once

#include <optional>

#include "core/exact/rounding.hpp"
#include "core/exact/triangle.hpp"
#include "core/exact/whitening.hpp"
#include "core/terms/design.hpp"

namespace logit {

/**
 * The same model in terms that are safe to compute with. Each term is centred and scaled, u = (x − centre) / scale.
 *
 * Without a penalty the answer does not depend on how the terms are mixed, so `whiten` may go on to make the working
 * terms z = Tᵀu orthogonal. A term that the earlier ones explain is aliased: it gets no working term and a weight of 0,
 * as in R. Vectors here hold the weights of one score.
 */
class Basis {
 public:
  /** The source is some of the design's training rows. `l2` is λ/m. */
  Basis(Agenda& agenda, const Design& design, const Rows& source, double l2);

  void build();
  void whiten();

  [[nodiscard]] const Rows& rows() const { return working_ ? *working_ : source_; }
  [[nodiscard]] int size() const { return static_cast<int>(transform_.cols()); }
  [[nodiscard]] int sourceSize() const { return source_.termCount(); }
  /** Whether the source's terms were fine as they are. */
  [[nodiscard]] bool plain() const { return !working_; }
  /** Whether `whiten` has changed the terms. */
  [[nodiscard]] bool mixed() const { return mixed_; }
  /** No row of the working term that this weight belongs to is larger. It is at least 1. */
  [[nodiscard]] double reach(int weight) const { return workingReaches_[weight % size()]; }
  /** About how far rounding may have moved a working term. */
  [[nodiscard]] double noise() const { return kEpsilon * cancellation_; }

  /** Working weights as weights of the scaled terms u, and those as weights of the source's terms. */
  [[nodiscard]] Vector toScaled(const Vector& weights) const;
  [[nodiscard]] Vector toSource(Vector scaled) const;
  /** How far rounding may move a score, with these weights of u in the data's own units. */
  [[nodiscard]] double noise(const Vector& scaled) const;
  [[nodiscard]] double scale(int term) const { return scales_[term]; }

 private:
  void findCentre(int term);
  [[nodiscard]] bool tame() const;
  void findReaches();
  void settleScales();
  void writeRows();
  void writeChunk(int first);
  void measure();
  void adopt();

  Agenda& agenda_;
  const Design& design_;
  const Rows& source_;
  double l2_;
  std::optional<Rows> working_;
  Rows scratch_;

  /** For each term, the bias's 1 included. */
  Vector centres_;
  Vector scales_;
  Vector reaches_;
  Vector magnitudes_;
  Matrix transform_;
  Vector workingReaches_;
  double cancellation_ = 1;

  /** `whiten` looks at every `stride_`th row. */
  int stride_ = 1;
  std::vector<int> terms_;
  Vector shares_;
  Triangle triangle_;
  std::optional<Whitening> whitening_;
  bool mixed_ = false;
};

}  // namespace logit
