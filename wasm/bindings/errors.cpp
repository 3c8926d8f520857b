#include <new>

#include "core/support/error.hpp"
#include "wasm/bindings/convert.hpp"

namespace logit::bindings {
namespace {

val describe(const Error& error) {
  val params = val::object();
  for (const ErrorParam& param : error.params) {
    params.set(param.name, param.word == nullptr ? val(param.number) : val(param.word));
  }
  val description = val::object();
  description.set("code", val(error.code));
  description.set("params", params);
  return description;
}

/**
 * Calls a JavaScript function, and describes the refusal of any C++ that it calls in turn. The exception is caught
 * here, not in JavaScript, because only C++ can free it and put the stack back.
 */
val attempt(const val& action) {
  try {
    action();
    return val::undefined();
  } catch (const Error& error) {
    return describe(error);
  } catch (const std::bad_alloc&) {
    return describe({"outOfMemory", {}});
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(errors) { emscripten::function("attempt", &attempt); }

}  // namespace logit::bindings
