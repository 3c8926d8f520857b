#pragma once

#include <utility>

namespace logit {

/**
 * Chooses how much of a step to take. A row far on its own side has no curvature to warn of it, and is a wall to a step
 * that would throw it across. So a step that went too far is not just shortened: bisection takes it right up to the
 * wall, which brings that row into the next Hessian.
 */
class LineSearch {
 public:
  void start(double length) { length_ = first_ = length; }

  /** The share of the step to try next. */
  [[nodiscard]] double length() const { return length_; }
  /** Whether that trial is not the first or the last, either of which may be kept. */
  [[nodiscard]] bool bisecting() const { return long_ > 0; }

  /** Takes a trial's result, and says whether to keep it. `bend` is the share of the downhill slope that has gone. */
  bool accepts(bool tooFar, double bend) {
    if (length_ == 0 || !(tooFar || bisecting())) return true;
    if (!tooFar) short_ = length_;
    if (tooFar || bend >= kBent) long_ = length_;
    length_ = short_ > 0 ? (short_ + long_) / 2 : long_ / 4;
    if (long_ - short_ <= kNarrowest * long_ || long_ <= kShortest * first_) {
      length_ = std::exchange(short_, 0);
      long_ = 0;
    }
    return false;
  }

 private:
  /** A trial with only a fifth of the slope left is at the wall. */
  static constexpr double kBent = 0.8;
  /** These allow twenty bisections and fifty quarterings. */
  static constexpr double kNarrowest = 1e-6;
  static constexpr double kShortest = 1e-30;

  double first_ = 0;
  double length_ = 0;
  /** A length that is known to fall short, and one that is known to go too far. */
  double short_ = 0;
  double long_ = 0;
};

}  // namespace logit
