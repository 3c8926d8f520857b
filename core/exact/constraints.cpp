#include "core/exact/constraints.hpp"

#include <algorithm>
#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/objective/scores.hpp"
#include "core/support/random.hpp"

namespace logit {

Constraint::Constraint(const Rows& rows, int classes, int id)
    : id_(id),
      row_(rows.termCount()),
      own_(scoreOf(rows.label(id / classes), classes) * rows.termCount()),
      rival_(scoreOf(id % classes, classes) * rows.termCount()) {
  const RowTerms x = rows.terms(id / classes);
  row_[0] = 1 / length(rows, classes, id / classes);
  for (int j = 1; j < row_.size(); ++j) row_[j] = row_[0] * x[j - 1];
}

double Constraint::length(const Rows& rows, int classes, int row) {
  return std::sqrt(std::min(2, scoreCount(classes)) * rows.squaredLength(row));
}

double Constraint::margin(const Vector& direction) const {
  const auto score = [&](int first) { return first < 0 ? 0 : dense::dot(row_.data(), &direction[first], row_.size()); };
  return score(own_) - score(rival_);
}

Vector Constraint::vector(Eigen::Index weights) const {
  Vector result = Vector::Zero(weights);
  if (own_ >= 0) result.segment(own_, row_.size()) = row_;
  if (rival_ >= 0) result.segment(rival_, row_.size()) = -row_;
  return result;
}

Ties::Ties(const Rows& rows, int classes, double tolerance)
    : rows_(rows),
      classes_(classes),
      weights_(rows.termCount() * scoreCount(classes)),
      tolerance_(tolerance),
      rounding_(4 * tolerance),
      locked_(weights_),
      shown_(static_cast<std::size_t>(rows.count()) * classes) {}

Task<bool> Ties::lock(Nnls& search, const Nnls::Ray& ray) {
  const int dimension = rows_.termCount() * (classes_ - 1);
  // A smaller part may be the rounding of a search whose direction is up to 1e7 long. Locking decides about those.
  const double clearlyPositive = 1e-5 * std::max(1.0, ray.multiples.lpNorm<Eigen::Infinity>());
  Vector parts = ray.multiples;
  int involved = 0;
  for (int j = 0; j < parts.size(); ++j) {
    const bool free = search.members()[j].free;
    if (free || parts[j] > clearlyPositive) ++involved;
    if (free) parts[j] = 0;
  }
  // The usual end: one ray that takes in every dimension.
  if (involved == dimension) co_return true;

  // The largest parts come first and no more are locked than the ray needs, since the smallest may be rounding.
  const Vector last = vectorOf(ray.member.id);
  const int before = locked_.size();
  for (int next = 0; parts.maxCoeff(&next) > 0 && locked_.project(last).distance > rounding_; parts[next] = 0) {
    const UpdatingQr::Projection column = locked_.project(vectorOf(search.members()[next].id));
    // The less that is new in a constraint, the more its rounding tilts the span.
    const double multiple = std::max(1.0, locked_.solveR(column.inside).lpNorm<Eigen::Infinity>());
    rounding_ = std::max(rounding_, std::min(tolerance_ * multiple / column.distance, kWidestTie));
    locked_.append(column);
    search.release(next);
    co_await Spend(12.0 * dimension * locked_.size());
  }
  if (locked_.size() == dimension) co_return true;
  if (locked_.size() == before) shown_[ray.member.id] = true;

  Random random(locked_.size());
  probe_.resize(weights_);
  for (double& entry : probe_) entry = random.uniform() - 0.5;
  probe_ = locked_.project(probe_).outside;
  co_await search.restart();
  co_return false;
}

bool Ties::contain(const Constraint& constraint, double margin, double length) const {
  if (probe_.size() == 0) return false;
  return shown_[constraint.id()] ||
         (std::abs(margin) <= rounding_ * length && std::abs(constraint.margin(probe_)) <= rounding_);
}

}  // namespace logit
