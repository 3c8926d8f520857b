#include "wasm/bindings/convert.hpp"

namespace logit::bindings {

EMSCRIPTEN_BINDINGS(arrays) {
  registerAs<Vector>("Float64Array");
  registerAs<std::vector<double>>("Float64Array");
  registerAs<std::vector<float>>("Float32Array");
  registerAs<std::vector<int>>("Int32Array");
  registerAs<std::vector<std::uint8_t>>("Uint8Array");
  registerOptional<int>();
  registerOptional<double>();
}

}  // namespace logit::bindings
