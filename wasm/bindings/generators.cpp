#include "core/data/generators.hpp"

#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

Generator* toGenerator(int shape, int size, double noise, double seed) {
  return new Generator({static_cast<Shape>(shape), size, noise, toSeed(seed)});
}

std::vector<double> sprayFrom(double seed, int count) { return spray(toSeed(seed), count); }

}  // namespace

EMSCRIPTEN_BINDINGS(generators) {
  emscripten::class_<Generator, emscripten::base<Job>>("Generator")
      .constructor(&toGenerator, emscripten::allow_raw_pointers())
      .function("x", &Generator::x)
      .function("y", &Generator::y);
  emscripten::function("spray", &sprayFrom);
}

}  // namespace logit::bindings
