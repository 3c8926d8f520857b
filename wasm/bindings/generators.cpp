#include "core/data/generators.hpp"

#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

Generator* toGenerator(Shape shape, int size, double noise, double seed) {
  return new Generator({shape, size, noise, toSeed(seed)});
}

std::vector<double> sprayFrom(double seed, int count) { return spray(toSeed(seed), count); }

}  // namespace

EMSCRIPTEN_BINDINGS(generators) {
  enum_<Shape>("Shape")
      .value("blobs", Shape::kBlobs)
      .value("separable", Shape::kSeparable)
      .value("imbalanced", Shape::kImbalanced)
      .value("outlier", Shape::kOutlier)
      .value("badly_scaled", Shape::kBadlyScaled)
      .value("circles", Shape::kCircles)
      .value("moons", Shape::kMoons)
      .value("xor", Shape::kXor)
      .value("spiral", Shape::kSpiral)
      .value("three_classes", Shape::kThreeClasses);
  class_<Generator, base<Job>>("Generator")
      .constructor(&toGenerator, emscripten::allow_raw_pointers())
      .function("x", &Generator::x)
      .function("y", &Generator::y);
  emscripten::function("spray", &sprayFrom);
}

}  // namespace logit::bindings
