#pragma once

#include <limits>

namespace logit {

/** How much a job may do before it pauses. A unit is about one multiply-add; a row's exponential costs about ten. */
class Budget {
 public:
  explicit Budget(double work = std::numeric_limits<double>::infinity()) : left_(work) {}

  void spend(double work) { left_ -= work; }
  [[nodiscard]] bool spent() const { return left_ <= 0; }

 private:
  double left_;
};

/** A long computation that can pause. Its pieces are fixed, so its result is the same bits wherever it pauses. */
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /** Works until it has finished (true) or the budget is spent (false). Once finished, it only says so again. */
  virtual bool advance(Budget& budget) = 0;

  /** How much is done, from 0 to 1, for a job that can tell. */
  [[nodiscard]] virtual double fraction() const { return 0; }

  /** About how much memory the job holds, for one that may be large. */
  [[nodiscard]] virtual double bytes() const { return 0; }

  void finish() {
    Budget unlimited;
    advance(unlimited);
  }
};

}  // namespace logit
