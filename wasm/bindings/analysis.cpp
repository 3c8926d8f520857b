#include "core/analysis/alpha_map.hpp"
#include "core/analysis/landscape.hpp"
#include "core/analysis/metrics.hpp"
#include "core/scene/tally.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

/** A job on the training or the test rows, from weights in the data's own units. */
template <typename RowJob, typename Option>
RowJob* onRows(const Design& design, bool test, const Vector& weights, Option option) {
  return new RowJob(test ? design.test() : design.training(), design.classCount(), design.trainedWeights(weights),
                    option);
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  using emscripten::allow_raw_pointers;
  using emscripten::base;
  using emscripten::class_;
  using emscripten::value_object;

  class_<AlphaMap, base<Job>>("AlphaMap")
      .constructor<const Design&, const Settings&, const Vector&>()
      .function("losses", &AlphaMap::losses)
      .function("statuses", &AlphaMap::statuses)
      .function("rowCount", &AlphaMap::rowCount);

  emscripten::constant("landscapeLevels", Landscape::kLevels);
  class_<Landscape, base<Job>>("Landscape")
      .constructor<const Design&, const Settings&, const Slice&, int>()
      .function("level", &Landscape::level)
      .function("contour", &Landscape::contour)
      .function("rowCount", &Landscape::rowCount);

  class_<Tally, base<Job>>("Tally")
      .constructor(&onRows<Tally, double>, allow_raw_pointers())
      .function("counts", &Tally::counts)
      .function("accuracy", &Tally::accuracy);
  value_object<Rates>("Rates")
      .field("precision", &Rates::precision)
      .field("recall", &Rates::recall)
      .field("f1", &Rates::f1)
      .field("falsePositiveRate", &Rates::falsePositiveRate);
  emscripten::function("ratesOf", &ratesOf);

  value_object<Curves>("Curves")
      .field("falsePositiveRates", &Curves::falsePositiveRates)
      .field("recalls", &Curves::recalls)
      .field("precisions", &Curves::precisions)
      .field("auc", &Curves::auc)
      .field("averagePrecision", &Curves::averagePrecision);
  class_<Ranking, base<Job>>("Ranking")
      .constructor(&onRows<Ranking, int>, allow_raw_pointers())
      .function("result", &Ranking::result);
}

}  // namespace logit::bindings
