#include "core/support/settings.hpp"

#include <cmath>

#include "core/support/error.hpp"
#include "core/support/limits.hpp"

namespace logit {
namespace {

void checkNotNegative(const char* setting, double value) {
  if (!std::isfinite(value) || value < 0) fail("settingNegative", {{"setting", setting}, {"value", value}});
}

}  // namespace

void validate(const Settings& settings) {
  if (!std::isfinite(settings.alpha) || settings.alpha <= 0) fail("alphaNotPositive", {{"value", settings.alpha}});
  checkRange("iterations", settings.iterations, 0, kMaxIterations);
  checkRange("batchSize", settings.batchSize, 1, kMaxRows);
  checkRange("degree", settings.degree, 1, kMaxDegree);
  checkRange("classes", settings.classes.value_or(2), 2, kMaxClasses);
  checkNotNegative("tolerance", settings.tolerance.value_or(0));
  checkNotNegative("lambda", settings.lambda);
  checkNotNegative("testFraction", settings.testFraction);
  if (settings.testFraction >= 1) fail("noTrainingShare", {{"value", settings.testFraction}});
}

}  // namespace logit
