#pragma once

#include <initializer_list>
#include <vector>

namespace logit {

/** A named number or word that an error's message fills in. Words are string literals. */
struct ErrorParam {
  ErrorParam(const char* name, double number) : name(name), number(number) {}
  ErrorParam(const char* name, int number) : name(name), number(number) {}
  ErrorParam(const char* name, const char* word) : name(name), word(word) {}

  const char* name;
  double number = 0;
  const char* word = nullptr;
};

/** A refusal. It holds no sentence: wasm/errors.ts has one for each code. Rows are counted from 1. */
struct Error {
  const char* code;
  std::vector<ErrorParam> params;
};

[[noreturn]] void fail(const char* code, std::initializer_list<ErrorParam> params = {});

/** Refuses a whole-number setting that is out of range. */
void checkRange(const char* setting, int value, int least, int most);

}  // namespace logit
