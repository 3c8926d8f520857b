#include "core/analysis/causes.hpp"
#include "core/exact/fit.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {

EMSCRIPTEN_BINDINGS(exact) {
  enum_<Separation>("Separation")
      .value("none", Separation::kNone)
      .value("quasi", Separation::kQuasi)
      .value("complete", Separation::kComplete);
  value_object<Inference>("Inference")
      .field("standardErrors", &Inference::standardErrors)
      .field("zValues", &Inference::zValues)
      .field("pValues", &Inference::pValues)
      .field("lower", &Inference::lower)
      .field("upper", &Inference::upper)
      .field("oddsRatios", &Inference::oddsRatios)
      .field("deviance", &Inference::deviance)
      .field("nullDeviance", &Inference::nullDeviance)
      .field("aic", &Inference::aic);
  value_object<Limit>("Limit")
      .field("weights", &Limit::weights)
      .field("runaway", &Limit::runaway)
      .field("inference", &Limit::inference);
  class_<Estimate, base<Job>>("Estimate")
      .function("weights", &Estimate::weights)
      .function("inference", &Estimate::inference);
  class_<Fit, base<Estimate>>("Fit")
      .constructor<const Design&, const Settings&>()
      .function("separation", &Fit::separation)
      .function("loss", &Fit::loss)
      .function("limit", &Fit::limit)
      .function("apart", &Fit::apart)
      .function("classesApartFrom", &Fit::classesApartFrom);

  value_object<Cause>("Cause")
      .field("column", &Cause::column)
      .field("level", &Cause::level)
      .field("least", &Cause::least)
      .field("most", &Cause::most)
      .field("top", &Cause::top)
      .field("label", &Cause::label)
      .field("rows", &Cause::rows);
  registerAs<std::vector<Cause>>("Cause[]");
  registerAs<std::vector<Column>>("Column[]");
  class_<Causes, base<Job>>("Causes")
      .constructor<const Design&, const Fit&, std::vector<Column>>()
      .function("causes", &Causes::causes)
      .function("explained", &Causes::explained);
}

}  // namespace logit::bindings
