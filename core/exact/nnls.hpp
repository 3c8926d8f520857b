#pragma once

#include <optional>
#include <vector>

#include "core/exact/updating_qr.hpp"
#include "core/support/task.hpp"

namespace logit {

/**
 * Non-negative least squares (NNLS): minimises ½‖Σ uⱼaⱼ‖² + Σ cⱼuⱼ over u ≥ 0, for unit vectors aⱼ that the caller adds
 * one at a time. Both the L1 step and the separation test have this form. It is Lawson and Hanson's active-set method,
 * with an exchange for a vector that depends on those already in.
 */
class Nnls {
 public:
  struct Member {
    int id = 0;
    double cost = 0;
    /** Whether uⱼ may be negative. */
    bool free = false;
    /** uⱼ, and the slope of the objective in it. */
    double value = 0;
    double slope = 0;
  };

  /** The objective falls for ever as this member grows: its vector + Σ multipleⱼaⱼ = 0, with no bound broken. */
  struct Ray {
    Member member;
    Vector multiples;
  };

  /** A vector within `tolerance` of a combination of the others counts as that combination. */
  Nnls(Eigen::Index dimension, double tolerance)
      : qr_(dimension), point_(Vector::Zero(dimension)), tolerance_(tolerance) {}

  /**
   * Finds the minimum with one more vector or, if there is none, leaves the vector out and gives the ray. A member may
   * come with a value, which is then the origin of its uⱼ in the sum of vectors.
   */
  Task<std::optional<Ray>> add(Member member, const Vector& vector);

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  /** Σ uⱼaⱼ */
  [[nodiscard]] const Vector& point() const { return point_; }

  /** Makes a member free, at no cost. `restart` must follow. */
  void release(int index) { members_[index] = {members_[index].id, 0, true}; }
  /** Finds the minimum over the members again, from u = 0. */
  Task<> restart();

 private:
  Task<> minimize();
  double move(const Vector& change, double limit);
  [[nodiscard]] double work() const { return 8.0 * static_cast<double>(point_.size() + 20) * (qr_.size() + 5); }

  UpdatingQr qr_;
  std::vector<Member> members_;
  Vector point_;
  double tolerance_;
};

}  // namespace logit
