#include "core/support/error.hpp"

namespace logit {

void fail(const char* code, std::initializer_list<ErrorParam> params) { throw Error{code, params}; }

}  // namespace logit
