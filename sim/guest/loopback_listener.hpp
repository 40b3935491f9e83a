#pragma once

#include <string>
#include <vector>

#include "sim/os/channel.hpp"

namespace hazumi {

/// 128 bits that cannot be guessed, in hexadecimal.
std::string random_token();

/// A port on the loopback address, for an engine that cannot use its standard streams. It lets in
/// one connection: the first that begins with a token which only that process has been told.
class LoopbackListener {
 public:
  LoopbackListener();

  /// The variables that give the port and the token.
  std::vector<std::string> environment() const;

  /// The two channels to wait on before `admit` is called.
  os::Channel& listener() { return listener_; }
  os::Channel& caller() { return caller_; }

  /// Returns the connection once its token has come, and until then a closed channel. It never
  /// waits.
  os::Channel admit();

 private:
  os::Channel listener_;
  os::Channel caller_;
  int port_ = 0;
  std::string token_;
  std::string heard_;
};

}  // namespace hazumi
