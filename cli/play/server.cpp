#include "cli/play/server.hpp"

#include <thread>

#include <civetweb.h>
#include <fmt/format.h>

#include "sim/base/embedded.hpp"
#include "sim/base/strings.hpp"
#include "sim/guest/loopback_listener.hpp"
#include "sim/io/paths.hpp"

namespace hazumi {

/// The files of cli/play/page. The build generates its definition.
std::span<const EmbeddedFile> play_page_files();

namespace cli::play {
namespace {

std::string_view header_of(const mg_connection* connection, const char* name) {
  const char* value = mg_get_header(connection, name);
  return value != nullptr ? value : "";
}

/// Whether the browser was pointed at this machine, and by no other site. A forwarded port may have
/// any number.
bool is_own_request(const mg_connection* connection) {
  const std::string host(header_of(connection, "Host"));
  const std::string_view origin = header_of(connection, "Origin");
  const size_t colon = host.find_last_not_of("0123456789");
  const bool has_port = colon != std::string::npos && host[colon] == ':';
  return is_among(has_port ? host.substr(0, colon) : host, "127.0.0.1 localhost [::1]") &&
         (origin.empty() || origin == "http://" + host);
}

int respond(mg_connection* connection, int status, std::string_view type, std::string_view body) {
  const std::string response = fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: text/{}; charset=utf-8\r\nContent-Length: {}\r\n"
      "Content-Security-Policy: default-src 'self'; img-src data:; frame-ancestors 'none'\r\n"
      "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n"
      "Cache-Control: no-store\r\nConnection: close\r\n\r\n{}",
      status, mg_get_response_code_text(connection, status), type, body.size(), body);
  mg_write(connection, response.data(), response.size());
  return status;
}

}  // namespace

/// One open page, and the thread that sends it its messages.
struct Server::Page {
  Page(Outbox& its_outbox, mg_connection* connection)
      : outbox(its_outbox), sender([this, connection] {
          while (const Message message = outbox.next(reader)) {
            mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_BINARY, message->data(),
                               message->size());
          }
        }) {}
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;

  ~Page() {
    outbox.close(reader);
    sender.join();
  }

  static Page* of(const mg_connection* connection) {
    return static_cast<Page*>(mg_get_user_connection_data(connection));
  }

  Outbox& outbox;
  Outbox::Reader reader;
  std::thread sender;
};

Server::Server(int port, Outbox& outbox, std::function<void(const Json&)> take)
    : outbox_(outbox), take_(std::move(take)), root_('/' + random_token() + '/') {
  mg_init_library(MG_FEATURES_WEBSOCKET);
  mg_callbacks callbacks{};
  callbacks.log_message = [](const mg_connection*, const char*) { return 1; };
  callbacks.begin_request = [](mg_connection* connection) {
    return static_cast<Server*>(mg_get_request_info(connection)->user_data)->answer(connection);
  };
  const std::string place = fmt::format("127.0.0.1:{}", port);
  auto options = std::to_array<const char*>({"listening_ports", place.c_str(), "num_threads", "16",
                                             "tcp_nodelay", "1", "enable_websocket_ping_pong",
                                             "yes", nullptr});
  context_ = mg_start(&callbacks, this, options.data());
  if (context_ == nullptr) throw Error("cannot listen on " + place, "--port chooses another port");
  mg_set_websocket_handler(
      context_, (root_ + "socket").c_str(), nullptr,
      [](mg_connection* connection, void* self) {
        mg_set_user_connection_data(connection,
                                    new Page(static_cast<Server*>(self)->outbox_, connection));
      },
      [](mg_connection* connection, int bits, char* bytes, size_t size, void* self) {
        const int opcode = bits & 0xf;
        if (opcode == MG_WEBSOCKET_OPCODE_TEXT) {
          static_cast<Server*>(self)->hear(connection, {bytes, size});
        }
        return opcode == MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE ? 0 : 1;
      },
      [](const mg_connection* connection, void* self) {
        delete Page::of(connection);
        mg_set_user_connection_data(connection, nullptr);
        static_cast<Server*>(self)->take_({{"do", "pause"}});
      },
      this);
}

Server::~Server() {
  mg_stop(context_);
  mg_exit_library();
}

std::string Server::address() const {
  mg_server_port listening{};
  mg_get_server_ports(context_, 1, &listening);
  return fmt::format("http://127.0.0.1:{}{}", listening.port, root_);
}

/// Returns the status that it has answered with, or 0 to leave the WebSocket to the library.
int Server::answer(mg_connection* connection) const {
  const mg_request_info& request = *mg_get_request_info(connection);
  const std::string_view path = request.local_uri != nullptr ? request.local_uri : "";
  if (!path.starts_with(root_) || !is_own_request(connection)) {
    return respond(connection, 403, "plain", "Open the address that hazumi play has printed.\n");
  }
  if (std::string_view(request.request_method) != "GET") {
    return respond(connection, 405, "plain", "");
  }
  const std::string name(path == root_ ? "index.html" : path.substr(root_.size()));
  if (name == "socket") return 0;
  const auto files = play_page_files();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  if (file == files.end()) return respond(connection, 404, "plain", "");
  const std::string ending = extension_of(name).substr(1);
  return respond(connection, 200, ending == "js" ? "javascript" : ending, file->bytes);
}

void Server::hear(mg_connection* connection, std::string_view text) {
  try {
    const Json command = Json::parse(text);
    if (command.at("do") == "shown") return outbox_.acknowledge(Page::of(connection)->reader);
    take_(command);
  } catch (const Json::exception&) {
    outbox_.post("notice", {{"text", "hazumi did not understand the page"}});
  }
}

}  // namespace cli::play
}  // namespace hazumi
