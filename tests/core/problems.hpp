#pragma once

#include <string>

#include "core/objective/objective.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace logit::testing {

inline Vector randomVector(int size, Random& random, double scale = 1) {
  Vector values(size);
  for (double& value : values) value = scale * random.normal();
  return values;
}

/** Overlapping, off-centre clouds. Labels take turns, so every class is there if there are rows enough. */
inline Dataset clouds(int rows, int features, int classes, std::uint64_t seed = 1) {
  Random random(seed);
  RowMatrix x(rows, features);
  Labels y(rows);
  for (int i = 0; i < rows; ++i) {
    y[i] = static_cast<std::uint8_t>(i % classes);
    for (int j = 0; j < features; ++j) x(i, j) = random.normal() + ((y[i] + j) % classes == 0 ? 1 : 0);
  }
  return {x, y};
}

/** Data with its finished design. */
struct Problem {
  explicit Problem(Dataset rows, const Settings& settings = {}) : data(std::move(rows)), design(data, settings) {
    design.finish();
  }

  Dataset data;
  Design design;
};

inline const Objective& at(Objective& objective, const Vector& weights, Want want = Want::kGradient) {
  objective.start(weights, want);
  objective.finish();
  return objective;
}

/** Finishes a job in slices of this much work, and counts them. */
inline int finishInSlices(Job& job, double work) {
  for (int slices = 1;; ++slices) {
    Budget budget(work);
    if (job.advance(budget)) return slices;
  }
}

/** The code that an action is refused with, or "none". */
template <typename Action>
std::string refusalOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code;
  }
  return "none";
}

inline double distance(const Vector& a, const Vector& b) { return (a - b).cwiseAbs().maxCoeff(); }

}  // namespace logit::testing
