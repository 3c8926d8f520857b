#include "core/objective/model.hpp"
#include "core/objective/objective.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

bool advance(Job& job, double work) {
  Budget budget(work);
  return job.advance(budget);
}

void checkShape(double rows, double features, const Settings& settings) {
  checkSize(rows, Terms::countFor(features, settings.degree), settings.classes.value_or(2));
}

void append(Dataset& data, const Vector& x, const Labels& y) {
  data.append({x.data(), static_cast<std::size_t>(x.size())}, y);
}

double datasetBytes(const Dataset& data) { return 8.0 * static_cast<double>(data.x().size()); }

void startAt(Objective& objective, const Vector& weights) {
  objective.start(objective.design().trainedWeights(weights));
}

Vector predict(Model& model, const Vector& features, int rows, int firstRow) {
  return predictProbabilities(model, features.data(), rows, firstRow);
}

}  // namespace

EMSCRIPTEN_BINDINGS(problem) {
  using emscripten::base;
  using emscripten::class_;

  emscripten::constant("maxClasses", kMaxClasses);
  emscripten::function("checkShape", &checkShape);
  emscripten::function("featuresFor", &featuresFor);

  class_<Job>("Job").function("advance", &advance).function("fraction", &Job::fraction).function("bytes", &Job::bytes);

  class_<Dataset>("Dataset")
      .constructor<int, int>()
      .function("append", &append)
      .function("rowCount", &Dataset::rowCount)
      .function("bytes", &datasetBytes);

  class_<Design, base<Job>>("Design").constructor<const Dataset&, const Settings&>();

  emscripten::value_object<Evaluation>("Evaluation")
      .field("loss", &Evaluation::loss)
      .field("gradient", &Evaluation::gradient);

  class_<Objective, base<Job>>("Objective")
      .constructor<const Design&, const Settings&>()
      .function("startAt", &startAt)
      .function("evaluation", &evaluation);

  class_<Model>("Model").constructor<const Vector&, int, const Settings&>().function("predict", &predict);
}

}  // namespace logit::bindings
