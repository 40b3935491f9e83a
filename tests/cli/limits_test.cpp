#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

#ifdef HAZUMI_SANITIZED
constexpr std::string_view cap;  // the sanitizers reserve terabytes of addresses
#else
constexpr std::string_view cap = "ulimit -v 1048576; ";
#endif

}  // namespace

TEST_CASE("each limit is refused by name before the memory is taken") {
  const Sandbox box;
  const std::string cases = box.ok("sh \"$ROOT\"/tests/cli/over_limits.sh");
  REQUIRE(words_of(cases, "\n").size() > 20);
  for (std::string_view arguments : words_of(cases, "\n")) {
    const std::string limit(take_until(arguments, '\t'));
    CHECK_THAT(box.refusal(fmt::format("{}hazumi {}", cap, arguments)), has("limit") && has(limit));
  }
}

TEST_CASE("a file of very many lines takes no more memory than its size") {
  const Sandbox box;
  box.write("a.toml",
            fmt::format("extends = 'player'\nactors.player.keys = '''{:\n>40000000}'''", "1 J"));
  CHECK(box.ok(fmt::format("{}hazumi trace a.toml --ticks 1 --columns events", cap)) ==
        "events\nplayer.jump\n");
}

}  // namespace hazumi::test
