#include "sim/guest/room.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sim/guest/doorway.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/paths.hpp"
#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// Connects and says this. Returns whether the doorway lets it in.
bool gets_in(Doorway& doorway, const std::string& words) {
  const std::string port = doorway.environment().front();
  const sockaddr_in address{
      AF_INET, htons(std::stoi(port.substr(port.find('=') + 1))), {htonl(INADDR_LOOPBACK)}};
  os::Handle caller;
  caller.reset(::socket(AF_INET, SOCK_STREAM, 0));
  if (::connect(caller.descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
      0) {
    return false;
  }
  REQUIRE(::write(caller.descriptor, words.data(), words.size()) == std::ssize(words));
  ::shutdown(caller.descriptor, SHUT_WR);
  os::Channel admitted;
  do {
    os::Channel& coming = doorway.caller().is_open() ? doorway.caller() : doorway.listener();
    os::Channel::wait_for({&coming}, nullptr, 10'000);
    REQUIRE(coming.has_news());
    admitted = doorway.admit();
  } while (doorway.caller().is_open());
  return admitted.is_open();
}

}  // namespace

TEST_CASE("a doorway wants the token, and takes one connection") {
  Doorway doorway;
  const std::string token = doorway.environment().back().substr(std::size("HAZUMI_TOKEN"));
  CHECK_FALSE(gets_in(doorway, std::string(token.size(), 'x')));
  CHECK_FALSE(gets_in(doorway, token.substr(0, 5)));
  CHECK(gets_in(doorway, token));
  CHECK(!doorway.listener().is_open());
}

TEST_CASE("a room shows an edited project, and neither writes nor removes the user's") {
  const Sandbox box;
  box.write("src/deep/a.lua", "old");
  box.write("src/b.lua", "other");
  std::string path;
  {
    const Room room;
    path = room.path();
    room.link("game", box.path(""));
    room.put({"game/src/deep/a.lua", "new"});
    CHECK(read_bytes(path + "/game/src/deep/a.lua") == "new");
    CHECK(read_bytes(path + "/game/src/b.lua") == "other");
  }
  CHECK_FALSE(exists(path));
  CHECK(box.read("src/deep/a.lua") == "old");
  CHECK(box.files().size() == 2);
}

}  // namespace hazumi::test
