#pragma once

#include <cstdint>
#include <vector>

#include "core/exact/span.hpp"
#include "core/support/job.hpp"

namespace logit {

/**
 * Minimises ½‖start + Σ uⱼaⱼ‖² + Σ cⱼuⱼ over u ≥ 0, for unit vectors aⱼ that the caller offers one at a time. Both the
 * L1 step and the separation test have this form. It is the active-set method of non-negative least squares, with an
 * exchange for a vector that depends on those already in. The job ends at the minimum over the vectors offered so far.
 */
class ActiveSet : public Job {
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

  /** A vector within `tolerance` of a combination of the others counts as that combination. */
  void start(const Vector& start, double tolerance);
  /** A member may come with a value, whose multiple of the vector must already be part of the point. */
  void offer(Member member, const Vector& vector);
  bool advance(Budget& budget) override;

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  /** start + Σ uⱼaⱼ */
  [[nodiscard]] const Vector& point() const { return point_; }

  /** Whether the last offer lets the objective fall for ever. It is then left out. */
  [[nodiscard]] bool unbounded() const { return unbounded_; }
  [[nodiscard]] const Member& offered() const { return offered_; }
  /** If so, the offered vector + Σ rayⱼaⱼ = 0, with rayⱼ ≥ 0 for each member that is not free. */
  [[nodiscard]] const Vector& ray() const { return ray_; }

  /** Makes a member free, at no cost. `restart` must follow. */
  void release(int index) { members_[index] = {members_[index].id, 0, true}; }
  /** Goes back to u = 0 and a start of 0, keeping the members. */
  void restart();

 private:
  void admit();
  void descend();
  double moveValues(const Vector& change, double limit);

  Span span_;
  std::vector<Member> members_;
  Member offered_;
  /** Empty unless an offer is waiting. */
  Vector offeredVector_;
  Vector point_;
  Vector ray_;
  double tolerance_ = 0;
  bool settled_ = true;
  bool unbounded_ = false;
};

}  // namespace logit
