#include "core/run/replay.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {

EMSCRIPTEN_BINDINGS(descent) {
  enum_<Status>("Status")
      .value("converged", Status::kConverged)
      .value("descending", Status::kDescending)
      .value("unstable", Status::kUnstable)
      .value("overflowed", Status::kOverflowed);
  value_object<Path>("Path").field("iterations", &Path::iterations).field("weights", &Path::weights);

  class_<Run, base<Job>>("Run")
      .constructor<const Design&, const Settings&>()
      .function("iterations", &Run::iterations)
      .function("status", &Run::status)
      .function("weights", &Run::weights)
      .function("losses", &Run::losses)
      .function("testLosses", &Run::testLosses)
      .function("lossIterations", &Run::lossIterations)
      .function("path", &Run::path);

  class_<Replay, base<Job>>("Replay").constructor<const Run&, int>().function("weights", &Replay::weights);
}

}  // namespace logit::bindings
