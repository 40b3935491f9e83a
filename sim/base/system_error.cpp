#include "sim/base/system_error.hpp"

#include <system_error>

#include <fmt/format.h>

#include "sim/base/strings.hpp"

namespace hazumi {

Error system_error(const std::string& action, const std::string& name, int code) {
  Error error(fmt::format("cannot {} {}: {}", action, in_quotes(name),
                          std::generic_category().message(code)));
  error.system_code = code;
  return error;
}

}  // namespace hazumi
