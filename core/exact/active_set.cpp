#include "core/exact/active_set.hpp"

#include <cmath>
#include <limits>

#include "core/kernel/dense.hpp"

namespace logit {

void ActiveSet::start(const Vector& start, double tolerance) {
  span_ = Span(start.size());
  members_.clear();
  point_ = start;
  tolerance_ = tolerance;
  unbounded_ = false;
}

void ActiveSet::offer(Member member, const Vector& vector) {
  member.slope = dense::dot(vector, point_) + member.cost;
  offered_ = member;
  offeredVector_ = vector;
  settled_ = unbounded_ = false;
}

void ActiveSet::restart() {
  point_.setZero();
  for (Member& member : members_) member = {member.id, member.cost, member.free, 0, member.cost};
  settled_ = unbounded_ = false;
}

bool ActiveSet::advance(Budget& budget) {
  while (!settled_ && !budget.spent()) {
    budget.spend(8.0 * static_cast<double>(point_.size() + 20) * (span_.size() + 5));
    if (offeredVector_.size() > 0) {
      admit();
    } else {
      descend();
    }
  }
  return settled_;
}

void ActiveSet::admit() {
  const Span::Parts parts = span_.split(offeredVector_);
  ray_ = span_.multiples(parts.inside);
  double doubt = tolerance_;
  for (const double multiple : ray_) doubt += tolerance_ * std::abs(multiple);

  if (parts.distance > doubt) {
    span_.append(parts);
    members_.push_back(offered_);
  } else {
    // The point stays where it is along this ray. Follow it the way that the cost falls, until a member is used up.
    const bool grows = offered_.slope < 0;
    for (double& multiple : ray_) multiple = std::abs(multiple) <= doubt ? 0 : grows ? -multiple : multiple;
    const int count = span_.size();
    const double length = moveValues(ray_, grows ? std::numeric_limits<double>::infinity() : offered_.value);
    settled_ = unbounded_ = std::isinf(length);
    if (!unbounded_) offered_.value += grows ? length : -length;
    if (span_.size() < count) return;
  }
  offeredVector_ = Vector();
}

void ActiveSet::descend() {
  const int count = span_.size();
  Vector downhill(count);
  for (int j = 0; j < count; ++j) downhill[j] = -members_[j].slope;
  const Vector inside = span_.withProducts(downhill);
  // Moving the point itself keeps digits that summing Σ uⱼaⱼ afresh would cancel.
  const Vector move = span_.expand(inside);
  const double length = moveValues(span_.multiples(inside), 1);
  dense::add(point_, length, move);
  for (Member& member : members_) member.slope *= 1 - length;
  settled_ = span_.size() == count;
}

/** Adds `limit` times the change to u, or less if a member reaches 0, which then leaves. Returns the multiple. */
double ActiveSet::moveValues(const Vector& change, double limit) {
  int spent = -1;
  for (int j = 0; j < change.size(); ++j) {
    if (members_[j].free || change[j] >= 0 || members_[j].value >= -change[j] * limit) continue;
    limit = std::max(members_[j].value, 0.0) / -change[j];
    spent = j;
  }
  if (std::isinf(limit)) return limit;
  for (int j = 0; j < change.size(); ++j) members_[j].value += limit * change[j];
  if (spent >= 0) {
    members_.erase(members_.begin() + spent);
    span_.remove(spent);
  }
  return limit;
}

}  // namespace logit
