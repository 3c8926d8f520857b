#include "core/analysis/diagnosis/diagnosis.hpp"

#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

/** The settings that advice can change, as wasm/jobs/diagnosis.ts reads them. */
std::vector<double> changeable(const Settings& s) {
  return {s.alpha,  1.0 * s.iterations, s.standardize ? 1.0 : 0.0,
          s.lambda, 1.0 * s.degree,     s.penalty == Norm::kL1 ? 1.0 : 0.0};
}

int findingIndex(const Diagnosis& diagnosis) { return static_cast<int>(diagnosis.finding()); }
int remedyCount(const Diagnosis& diagnosis) { return static_cast<int>(diagnosis.remedies().size()); }
int cureIndex(const Diagnosis& diagnosis, int i) { return static_cast<int>(diagnosis.remedies()[i].cure); }
std::vector<double> remedySettings(const Diagnosis& diagnosis, int i) {
  return changeable(diagnosis.remedies()[i].settings);
}
std::vector<double> remedyRows(const Diagnosis& diagnosis, int i) { return diagnosis.remedies()[i].rows; }
std::vector<double> suggestedSettings(const Suggestion& suggestion) { return changeable(suggestion.settings()); }

}  // namespace

EMSCRIPTEN_BINDINGS(diagnosis) {
  using emscripten::base;
  using emscripten::class_;

  class_<Diagnosis, base<Job>>("Diagnosis")
      .constructor<const Run&, const Fit&>()
      .function("finding", &findingIndex)
      .function("gap", &Diagnosis::gap)
      .function("moreIterations", &Diagnosis::moreIterations)
      .function("remedyCount", &remedyCount)
      .function("cure", &cureIndex)
      .function("settings", &remedySettings)
      .function("rows", &remedyRows);

  class_<Suggestion, base<Job>>("Suggestion")
      .constructor<const Design&, const Settings&>()
      .function("settings", &suggestedSettings);
}

}  // namespace logit::bindings
