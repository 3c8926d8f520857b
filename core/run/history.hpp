#pragma once

#include <vector>

#include "core/optimizers/optimizer.hpp"

namespace logit {

/** Weights at some of a run's iterations, end to end, in the data's own units. */
struct Path {
  std::vector<int> iterations;
  std::vector<double> weights;
};

/**
 * What a run remembers of its weights, in bounded memory: a path to draw, and checkpoints from which any iteration can
 * be replayed. Checkpoints are as close together as memory allows, but no closer than it takes to make a replay
 * instant.
 */
class History {
 public:
  /** `stepWork` is what a step costs, in a budget's units. */
  History(const State& start, int iterations, double stepWork);

  /** The next iteration that `note` must be shown. */
  [[nodiscard]] int nextStop() const { return std::min(nextOnPath_, nextCheckpoint_); }
  void note(const State& state);

  /** The latest checkpoint at or before an iteration that the run has reached. */
  [[nodiscard]] State checkpoint(int iteration) const;
  /** The path up to an iteration, where it ends on the given weights. */
  [[nodiscard]] Path path(int lastIteration, const Vector& lastWeights, const Scaling& scaling) const;

  [[nodiscard]] double bytes() const;

 private:
  int weightCount_;
  int memorySize_;
  int widestStride_;
  int checkpointInterval_;
  int nextOnPath_ = 0;
  int nextCheckpoint_ = 0;
  /** In the trained units. */
  Path path_;
  std::vector<double> checkpoints_;
};

}  // namespace logit
