#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/exact/basis.hpp"

namespace logit {

enum class Separation : std::uint8_t { kNone, kQuasi, kComplete };

struct Separability {
  Separation kind = Separation::kNone;
  /** In working weights. Every margin along it is 0, or about 1 and more. */
  Vector direction;
  /** The rows that have a margin of 0. */
  std::vector<int> boundaryRows;
  /** For each class, a bit for each rival against which one of its rows has a margin of 0. */
  std::array<std::uint32_t, kMaxClasses> tiedRivals{};
};

/**
 * Decides separation from the geometry alone, in a whitened basis. It seeks the shortest direction d with aᵀd ≥ 1 for
 * every `Constraint`, which is the dual of an NNLS problem. Where there is none, it has found constraints that can only
 * be 0. They are locked there, and the search goes on among the rest. Nothing locked is complete separation, everything
 * locked is none, and in between it is quasi-complete. A margin that rounding the data could undo counts as 0.
 *
 * Only constraints that a sweep finds violated enter the search, so overlapping classes are settled by a few rows.
 */
Task<Separability> testSeparation(const Basis& basis);

}  // namespace logit
