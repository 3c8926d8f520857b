#include "wasm/bindings/convert.hpp"

namespace logit::bindings {

val copyOf(const val& view) { return view.call<val>("slice"); }
int lengthOf(const val& array) { return array["length"].as<int>(); }
void copyInto(const val& view, const val& array) { view.call<void>("set", array); }

EMSCRIPTEN_BINDINGS(arrays) {
  registerAs<Vector>("Float64Array");
  registerAs<std::vector<double>>("Float64Array");
  registerAs<std::vector<float>>("Float32Array");
  registerAs<std::vector<int>>("Int32Array");
  registerAs<std::vector<std::uint8_t>>("Uint8Array");
}

}  // namespace logit::bindings
