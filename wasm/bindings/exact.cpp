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
  class_<Fit, base<Job>>("Fit")
      .constructor<const Design&, const Settings&>()
      .function("separation", &Fit::separation)
      .function("weights", &Fit::weights)
      .function("loss", &Fit::loss)
      .function("inference", &Fit::inference);
}

}  // namespace logit::bindings
