#include "core/exact/fit.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

int separationIndex(const Fit& fit) { return static_cast<int>(fit.separation()); }

/** The table's six columns end to end, then the deviance, the null deviance and the AIC. Empty without a table. */
std::vector<double> inferenceValues(const Fit& fit) {
  const Inference& t = fit.inference();
  std::vector<double> values;
  for (const Vector* column : {&t.standardErrors, &t.zValues, &t.pValues, &t.lower, &t.upper, &t.oddsRatios}) {
    for (const double value : *column) values.push_back(value);
  }
  if (values.empty()) return values;
  for (const double value : {t.deviance, t.nullDeviance, t.aic}) values.push_back(value);
  return values;
}

}  // namespace

EMSCRIPTEN_BINDINGS(exact) {
  emscripten::class_<Fit, emscripten::base<Job>>("Fit")
      .constructor<const Design&, const Settings&>()
      .function("separation", &separationIndex)
      .function("weights", &Fit::weights)
      .function("loss", &Fit::loss)
      .function("inference", &inferenceValues);
}

}  // namespace logit::bindings
