#pragma once

#include "core/run/run.hpp"

namespace logit {

/** A run as it stood at one iteration, to the last bit: restored from a checkpoint, and stepped on from there. */
class Replay : public Job {
 public:
  /** An iteration that the run has not reached stands for the last that it has. The run's design must outlive this. */
  Replay(const Run& run, int iteration)
      : settings_(run.settings()),
        optimizer_(makeOptimizer(run.design(), run.settings())),
        iteration_(std::clamp(iteration, 0, run.iterations())) {
    optimizer_->restore(run.history().checkpoint(iteration_));
  }

  bool advance(Budget& budget) override { return optimizer_->advanceTo(iteration_, budget); }

  [[nodiscard]] const State& state() const { return optimizer_->state(); }
  [[nodiscard]] const Objective& objective() const { return optimizer_->objective(); }
  /** In the data's own units. */
  [[nodiscard]] Vector weights() const {
    return inDataUnits(objective().design(), settings_, iteration_, state().weights);
  }

  /** Once the replay has finished: aims it one step further. When it has finished again, `step` tells how that went. */
  void stepOn() {
    before_ = state().weights;
    ++iteration_;
  }
  [[nodiscard]] Step step() const { return optimizer_->lastStep(before_); }

 private:
  Settings settings_;
  std::unique_ptr<Optimizer> optimizer_;
  int iteration_;
  Vector before_;
};

}  // namespace logit
