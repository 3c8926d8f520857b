#include "core/run/replay.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

int statusIndex(const Run& run) { return static_cast<int>(run.status()); }

}  // namespace

EMSCRIPTEN_BINDINGS(descent) {
  using emscripten::base;
  using emscripten::class_;

  emscripten::value_object<Path>("Path").field("iterations", &Path::iterations).field("weights", &Path::weights);

  class_<Run, base<Job>>("Run")
      .constructor<const Design&, const Settings&>()
      .function("iterations", &Run::iterations)
      .function("status", &statusIndex)
      .function("weights", &Run::weights)
      .function("losses", &Run::losses)
      .function("testLosses", &Run::testLosses)
      .function("lossIterations", &Run::lossIterations)
      .function("path", &Run::path);

  class_<Replay, base<Job>>("Replay").constructor<const Run&, int>().function("weights", &Replay::weights);
}

}  // namespace logit::bindings
