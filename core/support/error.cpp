#include "core/support/error.hpp"

namespace logit {

void fail(const char* code, std::initializer_list<ErrorParam> params) { throw Error{code, params}; }

void checkRange(const char* setting, int value, int least, int most) {
  if (value >= least && value <= most) return;
  fail("settingOutOfRange", {{"setting", setting}, {"least", least}, {"most", most}});
}

}  // namespace logit
