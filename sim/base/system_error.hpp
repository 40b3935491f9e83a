#pragma once

#include <string>

#include "sim/base/error.hpp"

namespace hazumi {

/// An error for a call that the operating system refused, as in "cannot read 'a': No such file".
Error system_error(const std::string& action, const std::string& name, int code);

}  // namespace hazumi
