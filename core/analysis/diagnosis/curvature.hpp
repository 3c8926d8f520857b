#pragma once

#include "core/support/agenda.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** How sharply the mean loss can bend, which is what limits α. It is ready once the steps that it schedules have run.
 */
class Curvature {
 public:
  Curvature(Agenda& agenda, const Design& design);

  /** λmax(XᵀX)/(4m), or ÷ 2m for softmax, from a little below. Not finite if that overflows. */
  [[nodiscard]] double largest() const { return largest_; }
  /** The same with the sum of all the eigenvalues, which is what sets the noise of a stochastic step. */
  [[nodiscard]] double total() const { return total_; }

 private:
  Vector direction_;
  Vector image_;
  double largest_ = 0;
  double total_ = 0;
};

}  // namespace logit
