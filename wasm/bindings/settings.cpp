#include "core/support/settings.hpp"

#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

// A seed crosses as a number, where Embind would want a BigInt.
template <auto kSeed>
double getSeed(const Settings& settings) {
  return static_cast<double>(static_cast<std::int64_t>(settings.*kSeed));
}

template <auto kSeed>
void setSeed(Settings& settings, double value) {
  settings.*kSeed = toSeed(value);
}

}  // namespace

EMSCRIPTEN_BINDINGS(settings) {
  enum_<Initial>("Initial")
      .value("zeros", Initial::kZeros)
      .value("ones", Initial::kOnes)
      .value("random", Initial::kRandom)
      .value("given", Initial::kGiven);
  enum_<Reduction>("Reduction").value("mean", Reduction::kMean).value("sum", Reduction::kSum);
  enum_<Method>("Method")
      .value("batch", Method::kBatch)
      .value("stochastic", Method::kStochastic)
      .value("momentum", Method::kMomentum)
      .value("adam", Method::kAdam)
      .value("newton", Method::kNewton);
  enum_<Schedule>("Schedule")
      .value("constant", Schedule::kConstant)
      .value("inverse", Schedule::kInverse)
      .value("inverseSqrt", Schedule::kInverseSqrt);
  enum_<Norm>("Norm").value("l2", Norm::kL2).value("l1", Norm::kL1);
  enum_<Function>("TermFunction")
      .value("identity", Function::kIdentity)
      .value("log", Function::kLog)
      .value("sqrt", Function::kSqrt)
      .value("sin", Function::kSin);

  value_object<ColumnFactor>("ColumnFactor")
      .field("first", &ColumnFactor::first)
      .field("width", &ColumnFactor::width)
      .field("function", &ColumnFactor::function);
  registerAs<ListedTerm>("ColumnFactor[]");
  registerAs<std::vector<ListedTerm>>("ColumnFactor[][]");
  registerOptional<std::vector<ListedTerm>>();

  value_object<Settings>("Settings")
      .field("alpha", &Settings::alpha)
      .field("iterations", &Settings::iterations)
      .field("tolerance", &Settings::tolerance)
      .field("initial", &Settings::initial)
      .field("initialWeights", &Settings::initialWeights)
      .field("reduction", &Settings::reduction)
      .field("optimizer", &Settings::optimizer)
      .field("batchSize", &Settings::batchSize)
      .field("seed", &getSeed<&Settings::seed>, &setSeed<&Settings::seed>)
      .field("lambda", &Settings::lambda)
      .field("penalty", &Settings::penalty)
      .field("terms", &Settings::terms)
      .field("degree", &Settings::degree)
      .field("standardize", &Settings::standardize)
      .field("classes", &Settings::classes)
      .field("classWeight", &Settings::classWeight)
      .field("balanced", &Settings::balanced)
      .field("schedule", &Settings::schedule)
      .field("shuffle", &Settings::shuffle)
      .field("testFraction", &Settings::testFraction)
      .field("splitSeed", &getSeed<&Settings::splitSeed>, &setSeed<&Settings::splitSeed>);
}

}  // namespace logit::bindings
