#include "core/support/settings.hpp"

#include <algorithm>
#include <climits>

#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

/** Settings as wasm/settings.ts sends them: every one a number, and a choice by its place in the enum. */
struct SettingValues {
  double alpha, iterations, tolerance, initial, reduction, optimizer, batchSize, seed, lambda, penalty, degree,
      standardize, classes, testFraction, splitSeed;
};

/** A count too large for an int stays too large, for `validate` to refuse. */
int toCount(double value) { return static_cast<int>(std::clamp<double>(value, INT_MIN, INT_MAX)); }

Settings* toSettings(const SettingValues& values) {
  return new Settings{
      .alpha = values.alpha,
      .iterations = toCount(values.iterations),
      .tolerance = std::isnan(values.tolerance) ? std::nullopt : std::optional(values.tolerance),
      .initial = static_cast<Initial>(toCount(values.initial)),
      .reduction = static_cast<Reduction>(toCount(values.reduction)),
      .optimizer = static_cast<Method>(toCount(values.optimizer)),
      .batchSize = toCount(values.batchSize),
      .seed = toSeed(values.seed),
      .lambda = values.lambda,
      .penalty = static_cast<Norm>(toCount(values.penalty)),
      .degree = toCount(values.degree),
      .standardize = values.standardize != 0,
      .classes = std::isnan(values.classes) ? std::nullopt : std::optional(toCount(values.classes)),
      .testFraction = values.testFraction,
      .splitSeed = toSeed(values.splitSeed),
  };
}

void startFrom(Settings& settings, const Vector& weights) {
  settings.initial = Initial::kGiven;
  settings.initialWeights = weights;
}

}  // namespace

EMSCRIPTEN_BINDINGS(settings) {
  emscripten::value_object<SettingValues>("SettingValues")
      .field("alpha", &SettingValues::alpha)
      .field("iterations", &SettingValues::iterations)
      .field("tolerance", &SettingValues::tolerance)
      .field("initial", &SettingValues::initial)
      .field("reduction", &SettingValues::reduction)
      .field("optimizer", &SettingValues::optimizer)
      .field("batchSize", &SettingValues::batchSize)
      .field("seed", &SettingValues::seed)
      .field("lambda", &SettingValues::lambda)
      .field("penalty", &SettingValues::penalty)
      .field("degree", &SettingValues::degree)
      .field("standardize", &SettingValues::standardize)
      .field("classes", &SettingValues::classes)
      .field("testFraction", &SettingValues::testFraction)
      .field("splitSeed", &SettingValues::splitSeed);

  emscripten::class_<Settings>("Settings")
      .constructor(&toSettings, emscripten::allow_raw_pointers())
      .function("startFrom", &startFrom)
      .function("validate", &validate);
}

}  // namespace logit::bindings
