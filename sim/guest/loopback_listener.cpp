#include "sim/guest/loopback_listener.hpp"

#include <random>

#include <fmt/format.h>

namespace hazumi {

std::string random_token() {
  std::random_device chance;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", chance(), chance(), chance(), chance());
}

LoopbackListener::LoopbackListener() : token_(random_token()) {
  listener_ = os::Channel::listener(port_);
}

std::vector<std::string> LoopbackListener::environment() const {
  return {fmt::format("HAZUMI_PORT={}", port_), "HAZUMI_TOKEN=" + token_};
}

// A caller that says nothing gives way to the next, so it cannot keep the game out.
os::Channel LoopbackListener::admit() {
  if (!caller_.is_open()) {
    caller_ = listener_.accept();
    heard_.clear();
    return {};
  }
  const std::string_view more = caller_.read(token_.size() - heard_.size());
  heard_ += more;
  if (!more.empty() && heard_.size() < token_.size()) return {};
  (heard_ == token_ ? listener_ : caller_).close();
  return std::move(caller_);
}

}  // namespace hazumi
