#pragma once

// Include this in every file of bindings. With it, arrays cross the border as copies, in any argument, result or field:
// Vector and std::vector<double> as Float64Array; vectors of float, int and std::uint8_t as their typed arrays; and a
// vector of anything else as a plain array, once `registerAs` has named it.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "core/support/matrix.hpp"

namespace logit::bindings {

using emscripten::base;
using emscripten::class_;
using emscripten::enum_;
using emscripten::val;
using emscripten::value_object;

/** A view of an array in WebAssembly's memory. It dies when the memory grows, so use it at once. */
template <typename Array>
val viewOf(const Array& array) {
  return val(emscripten::typed_memory_view(array.size(), array.data()));
}

inline std::uint64_t toSeed(double value) { return static_cast<std::int64_t>(value); }

template <typename Array>
val toValue(const Array& array) {
  if constexpr (std::is_arithmetic_v<typename Array::value_type>) {
    return viewOf(array).template call<val>("slice");
  } else {
    return val::array(array);
  }
}

template <typename Array>
void fromValue(const val& source, Array& array) {
  if constexpr (std::is_arithmetic_v<typename Array::value_type>) {
    array.resize(source["length"].as<int>());
    if (array.size() > 0) viewOf(array).template call<void>("set", source);
  } else {
    array = emscripten::vecFromJSArray<typename Array::value_type>(source);
  }
}

template <typename Value>
val toValue(const std::optional<Value>& value) {
  return value ? val(*value) : val::undefined();
}

template <typename Value>
void fromValue(const val& source, std::optional<Value>& value) {
  if (!source.isUndefined()) value = source.as<Value>();
}

/** Has Embind carry a type as a JavaScript value, copied on the way. */
template <typename Type>
struct ValueBinding {
  using Carrier = emscripten::internal::BindingType<val>;
  using WireType = Carrier::WireType;

  template <typename... Policy>
  static WireType toWireType(const Type& value, Policy... /*policy*/) {
    return Carrier::toWireType(toValue(value), Policy{}...);
  }

  static Type fromWireType(WireType wire) {
    Type value;
    fromValue(Carrier::fromWireType(wire), value);
    return value;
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

/** Debian 12's Embind has no optionals of its own. */
template <typename Value>
void registerOptional() {
#ifdef LOGIT_UNTYPED_EMBIND
  registerAs<std::optional<Value>>("optional");
#else
  emscripten::register_optional<Value>();
#endif
}

}  // namespace logit::bindings

namespace emscripten::internal {

template <>
struct BindingType<logit::Vector> : logit::bindings::ValueBinding<logit::Vector> {};
template <typename Element>
struct BindingType<std::vector<Element>> : logit::bindings::ValueBinding<std::vector<Element>> {};
#ifdef LOGIT_UNTYPED_EMBIND
template <typename Value>
struct BindingType<std::optional<Value>> : logit::bindings::ValueBinding<std::optional<Value>> {};
#endif

}  // namespace emscripten::internal
