#pragma once

#include "core/exact/criterion.hpp"
#include "core/exact/triangle.hpp"

namespace logit {

/**
 * A square root R of the criterion's Hessian, H = RᵀR, found from the rows without forming H. It costs about four
 * Hessians, and keeps twice their digits. H is a sum over the pairs of classes k < l, each of which adds
 *
 *   (1/m) Σᵢ P(k)P(l)xᵢxᵢᵀ + its share of the ridge
 *
 * as the curvature of θₗ − θₖ. So each pair gets a root, and those are stacked.
 */
class HessianRoot {
 public:
  /** `terms` says which terms to find it for, the bias first, and is read anew each time. */
  HessianRoot(Agenda& agenda, Criterion& criterion, const std::vector<int>& terms, int classes);

  /** At the criterion's last evaluation, with `floor` added to the curvature of every term. */
  void find(double floor);

  /** It has a run of those terms for each score. Under softmax class 0 is held still, and its columns are 0. */
  Matrix& matrix() { return scores_.classCount() == 2 ? pair_.r() : stack_.r(); }

 private:
  bool nextBlock();
  bool nextPair();
  void stackPair();

  Agenda& agenda_;
  Criterion& criterion_;
  const std::vector<int>& terms_;
  Scores scores_;
  /** P(k)/√m, with a row for each row of the data and a column for each class. */
  Matrix probabilities_;
  double floor_ = 0;
  int row_ = 0;
  int k_ = 0;
  int l_ = 0;
  Triangle pair_;
  Triangle stack_;
};

}  // namespace logit
