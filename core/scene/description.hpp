#pragma once

#include "core/data/split.hpp"
#include "core/support/task.hpp"

namespace logit {

/** What the data and its split fix, whatever the weights. With no rows, every figure is 0. */
struct Description {
  /** For each feature, over all rows. */
  Vector means;
  Vector minima;
  Vector maxima;
  /** Of the training rows. */
  std::vector<int> classCounts;
  /** 1 for each test row. Empty where there are none. */
  Labels heldOut;
};

/** Describes any data, even what could not be trained on. The data must outlive it. */
class Describer : public TaskJob {
 public:
  Describer(const Dataset& data, const Settings& settings);

  [[nodiscard]] const Description& result() const { return result_; }

 private:
  Task<> run() override;

  const Dataset& data_;
  Split split_;
  Description result_;
};

}  // namespace logit
