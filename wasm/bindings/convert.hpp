#pragma once

// Include this in every file of bindings. With it, arrays cross the border as copies, in any argument, result or field:
// Vector and std::vector<double> as Float64Array; vectors of float, int and std::uint8_t as their typed arrays.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <vector>

#include "core/support/matrix.hpp"

namespace logit::bindings {

using emscripten::val;

/** A view of an array in WebAssembly's memory. It dies when the memory grows, so use it at once. */
template <typename Array>
val viewOf(const Array& array) {
  return val(emscripten::typed_memory_view(array.size(), array.data()));
}

inline std::uint64_t toSeed(double value) { return static_cast<std::int64_t>(value); }

val copyOf(const val& view);
int lengthOf(const val& array);
void copyInto(const val& view, const val& array);

/** How Embind carries an array: as a JavaScript value, copied on the way. */
template <typename Array>
struct ArrayBinding {
  using Carrier = emscripten::internal::BindingType<val>;
  using WireType = Carrier::WireType;

  template <typename... Policy>
  static WireType toWireType(const Array& array, Policy... /*policy*/) {
    return Carrier::toWireType(copyOf(viewOf(array)), Policy{}...);
  }

  static Array fromWireType(WireType wire) {
    const val source = Carrier::fromWireType(wire);
    Array array(lengthOf(source));
    copyInto(viewOf(array), source);
    return array;
  }
};

/** Tells Embind that a type crosses as a JavaScript value, and gives it a TypeScript name. */
template <typename Type>
void registerAs(const char* name) {
#ifdef LOGIT_UNTYPED_EMBIND
  emscripten::internal::_embind_register_emval(emscripten::internal::TypeID<Type>::get(), name);
#else
  emscripten::register_type<Type>(name);
#endif
}

}  // namespace logit::bindings

namespace emscripten::internal {

template <>
struct BindingType<logit::Vector> : logit::bindings::ArrayBinding<logit::Vector> {};
template <>
struct BindingType<std::vector<double>> : logit::bindings::ArrayBinding<std::vector<double>> {};
template <>
struct BindingType<std::vector<float>> : logit::bindings::ArrayBinding<std::vector<float>> {};
template <>
struct BindingType<std::vector<int>> : logit::bindings::ArrayBinding<std::vector<int>> {};
template <>
struct BindingType<std::vector<std::uint8_t>> : logit::bindings::ArrayBinding<std::vector<std::uint8_t>> {};

}  // namespace emscripten::internal
