#include "core/scene/assessment.hpp"
#include "core/scene/boundary.hpp"
#include "core/scene/description.hpp"
#include "core/scene/field.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

std::vector<Product> termFactors(int features, const Settings& settings) {
  const Terms terms(features, settings);
  std::vector<Product> products(terms.count());
  for (int term = 0; term < terms.count(); ++term) products[term] = terms.factors(term);
  return products;
}

}  // namespace

EMSCRIPTEN_BINDINGS(scene) {
  value_object<Description>("Description")
      .field("means", &Description::means)
      .field("minima", &Description::minima)
      .field("maxima", &Description::maxima)
      .field("classCounts", &Description::classCounts)
      .field("heldOut", &Description::heldOut);
  class_<Describer, base<Job>>("Describer")
      .constructor<const Dataset&, const Settings&>()
      .function("result", &Describer::result);
  value_object<Factor>("Factor").field("feature", &Factor::feature).field("function", &Factor::function);
  registerAs<Product>("Factor[]");
  registerAs<std::vector<Product>>("Factor[][]");
  emscripten::function("termFactors", &termFactors);

  value_object<Assessment>("Assessment")
      .field("loss", &Assessment::loss)
      .field("gradient", &Assessment::gradient)
      .field("meanLoss", &Assessment::meanLoss)
      .field("summedLoss", &Assessment::summedLoss)
      .field("logLikelihood", &Assessment::logLikelihood)
      .field("penalty", &Assessment::penalty)
      .field("accuracy", &Assessment::accuracy)
      .field("testLoss", &Assessment::testLoss)
      .field("testAccuracy", &Assessment::testAccuracy)
      .field("predicted", &Assessment::predicted);
  class_<Assessor, base<Job>>("Assessor")
      .constructor<const Design&, const Settings&, const Vector&, double>()
      .function("result", &Assessor::result);

  value_object<Verdict>("Verdict")
      .field("scores", &Verdict::scores)
      .field("probabilities", &Verdict::probabilities)
      .field("predicted", &Verdict::predicted)
      .field("loss", &Verdict::loss);
  emscripten::function("judge", &judge);

  value_object<Bounds>("Bounds")
      .field("left", &Bounds::left)
      .field("right", &Bounds::right)
      .field("bottom", &Bounds::bottom)
      .field("top", &Bounds::top);
  value_object<Slice>("Slice")
      .field("bounds", &Slice::bounds)
      .field("xFeature", &Slice::xFeature)
      .field("yFeature", &Slice::yFeature)
      .field("held", &Slice::held);
  value_object<Field>("Field").field("classes", &Field::classes).field("confidence", &Field::confidence);
  value_object<Polylines>("Polylines")
      .field("coordinates", &Polylines::coordinates)
      .field("starts", &Polylines::starts);
  class_<Surface>("Surface")
      .constructor<const Model&, const Slice&>()
      .function("field", &sampleField)
      .function("curves", &sampleCurves)
      .function("boundary", &traceBoundary);
}

}  // namespace logit::bindings
