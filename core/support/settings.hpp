#pragma once

#include <cstdint>
#include <optional>

#include "core/support/matrix.hpp"

namespace logit {

enum class Initial : std::uint8_t { kZeros, kOnes, kRandom, kGiven };
enum class Reduction : std::uint8_t { kMean, kSum };
enum class Method : std::uint8_t { kBatch, kStochastic, kMomentum, kAdam, kNewton };
enum class Norm : std::uint8_t { kL2, kL1 };

/** The gradient at which a run counts as converged when no tolerance is given. */
constexpr double kDefaultTolerance = 1e-6;

/** What docs/engine.md calls the settings. */
struct Settings {
  double alpha = 0.1;
  int iterations = 500;
  std::optional<double> tolerance{};
  Initial initial = Initial::kZeros;
  /** For `Initial::kGiven`, in the data's own units. */
  Vector initialWeights{};
  Reduction reduction = Reduction::kMean;
  Method optimizer = Method::kBatch;
  int batchSize = 1;
  std::uint64_t seed = 0;
  double lambda = 0;
  Norm penalty = Norm::kL2;
  int degree = 1;
  bool standardize = false;
  std::optional<int> classes{};
  double testFraction = 0;
  std::uint64_t splitSeed = 0;
};

/** Refuses a setting that is out of range. */
void validate(const Settings& settings);

}  // namespace logit
