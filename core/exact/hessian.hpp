#pragma once

#include <vector>

#include "core/exact/hessian_root.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

/**
 * The criterion's Hessian, factorised by the cheapest way that keeps enough digits. Mostly that is from the sums of the
 * criterion's own pass. It is from the root where those sums are too close to singular, or where L1 needs few terms.
 */
class Hessian {
 public:
  /** A pivot under `weakPivot` calls for the root. */
  Hessian(Agenda& agenda, Criterion& criterion, int classes, double weakPivot, bool sparse);

  /** Whether `find` will use the sums, which the criterion's evaluation must then have made. */
  [[nodiscard]] bool usesSums() const { return !weak_ && !sparse_; }
  /** Raises each diagonal entry of the sums by a share of itself. */
  void damp(double share);
  /** At the criterion's last evaluation, for these terms at least, with `floor` added to the curvature of each. */
  void find(std::vector<int> terms, double floor);

  [[nodiscard]] const Cholesky& factor() const { return factor_; }
  /** Whether the sums proved too close to singular. `find` will then use the root. */
  [[nodiscard]] bool lost() const { return lost_; }

  /** The factor's columns are a run of its terms for each score. */
  [[nodiscard]] int termCount() const { return static_cast<int>(terms_.size()); }
  [[nodiscard]] int columnCount() const { return termCount() * scoreCount(classes_); }
  [[nodiscard]] int weightOf(int column) const;

  /** √Hⱼⱼ for every weight, or 0 if it was left out. */
  [[nodiscard]] const Vector& lengths() const { return lengths_; }
  /** How far rounding moves the scores of these weights, as the square root of a change in the loss. */
  [[nodiscard]] double blur(const Vector& weights) const;

 private:
  void factorRoot();
  void judge();

  Agenda& agenda_;
  Criterion& criterion_;
  int classes_;
  double weakPivot_;
  std::vector<int> terms_;
  HessianRoot root_;
  Cholesky factor_;
  Vector lengths_;
  bool weak_ = false;
  bool lost_ = false;
  bool sparse_;
};

}  // namespace logit
