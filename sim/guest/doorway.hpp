#pragma once

#include <string>
#include <vector>

#include "sim/guest/handle.hpp"

namespace hazumi {

/// A port on the loopback address, for an engine that cannot use its standard streams. It lets in
/// one connection: the first that begins with a token which only that process has been told.
class Doorway {
 public:
  Doorway();

  /// The variables that give the port and the token.
  std::vector<std::string> environment() const;

  /// The descriptors on which something may come for `admit`.
  int listener() const { return listener_.descriptor; }
  int caller() const { return caller_.descriptor; }

  /// Never waits. Returns the connection, which does not block, once it has been let in; or -1.
  int admit();

 private:
  Handle listener_;
  Handle caller_;
  int port_ = 0;
  std::string token_;
  std::string heard_;
};

}  // namespace hazumi
