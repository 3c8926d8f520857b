#pragma once

#include <cstdint>
#include <vector>

#include "core/exact/active_set.hpp"
#include "core/support/agenda.hpp"
#include "core/terms/rows.hpp"

namespace logit {

enum class Separation : std::uint8_t { kNone, kQuasi, kComplete };

/** The margins that count as ties: at least three digits above rounding, and never one that data could well mean. */
constexpr double kNarrowestTie = 1e-13;
constexpr double kWidestTie = 1e-7;

/**
 * Decides separation from the geometry alone. Each row x of class y and each rival class k make a constraint: the unit
 * vector a for which aᵀd is proportional to the margin (d_y − dₖ)ᵀx.
 *
 * It seeks the shortest d with every aᵀd ≥ 1. If there is none, the search ends on a proof: constraints with a positive
 * combination of 0. No direction can put one of those on its own side without putting another on the wrong side, so
 * they are locked at aᵀd = 0, and the search goes on among the rest. Nothing locked is complete separation, everything
 * locked is none, and in between it is quasi-complete.
 *
 * Only constraints that a sweep finds violated enter the search, so overlapping classes are settled by a few rows.
 */
class SeparationTest {
 public:
  /** The rows' terms must be independent and of about unit size. Margins below `tolerance` are ties. */
  SeparationTest(Agenda& agenda, const Rows& rows, int classes, double tolerance);

  void solve();

  [[nodiscard]] Separation result() const { return result_; }
  /** Every margin along it is 0 or about 1 and more. */
  [[nodiscard]] const Vector& direction() const { return search_.point(); }
  /** Under quasi-complete separation, the rows that have a margin of 0. */
  [[nodiscard]] const std::vector<int>& boundaryRows() const { return boundaryRows_; }

 private:
  void sweepChunk();
  const double* addToPool(int id, double length);
  void afterSweep();
  void price();
  void offerWorst();
  void afterOffer();
  void lockNext();
  void afterLocking();

  /** How many violated constraints end a sweep. Rows with random labels stop being separable at twice the dimension. */
  [[nodiscard]] int quota() const { return 3 * dimension_ + 40; }
  [[nodiscard]] Vector constraint(int id) const;
  [[nodiscard]] double length(int row) const;
  [[nodiscard]] double product(int id, const double* unit, const Vector& weights) const;
  [[nodiscard]] bool tied(int id, double margin, const double* unit) const;

  Agenda& agenda_;
  const Rows& rows_;
  int classes_;
  /** Of the space that the constraints span. */
  int dimension_;
  double tolerance_;
  /** A constraint this close to the span of the locked ones is in it. */
  double doubt_;

  ActiveSet search_;
  double directionSize_ = 0;
  int offers_ = 0;
  /** A constraint's id is row · classes + rival. */
  std::vector<int> pool_;
  /** Their rows, each with its leading 1 and divided by its `length`, end to end for quick pricing. */
  std::vector<double> poolRows_;
  int worst_ = -1;
  double worstMargin_ = 0;

  Span locked_;
  int lockedBefore_ = 0;
  Vector ray_;
  /** A random vector at right angles to the locked constraints, and so to those that they span and to no other. */
  Vector probe_;
  std::vector<bool> provenTied_;

  Matrix weights_;
  Matrix scores_;
  int chunk_ = 0;
  int chunksLeft_ = 0;
  int found_ = 0;
  bool anyClear_ = false;
  std::vector<int> boundaryRows_;
  Separation result_ = Separation::kNone;
};

}  // namespace logit
