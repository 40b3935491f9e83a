#pragma once

#include <functional>

#include "cli/play/outbox.hpp"

struct mg_connection;
struct mg_context;

namespace hazumi::cli::play {

/// Serves the embedded page on the loopback address, and joins each copy of it to the outbox by a
/// WebSocket. It answers only to a request that has its token, and that no other site has made.
class Server {
 public:
  /// Port 0 is any that is free. `take` gets each page's commands, on that page's own thread, and a
  /// "pause" when a page goes away.
  Server(int port, Outbox& outbox, std::function<void(const Json&)> take);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  std::string address() const;

 private:
  struct Page;

  int answer(mg_connection* connection) const;
  void hear(mg_connection* connection, std::string_view text);

  Outbox& outbox_;
  std::function<void(const Json&)> take_;
  std::string root_;  ///< the token, between slashes
  mg_context* context_ = nullptr;
};

}  // namespace hazumi::cli::play
