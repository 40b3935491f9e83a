#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {

TEST_CASE("a full disk leaves the old file and no new one") {
  const Sandbox box;
  box.write("old.csv", "old");
  CHECK_THAT(box.refusal("ulimit -f 1; hazumi trace ball -o old.csv"),
             has("cannot write 'old.csv'"));
  CHECK(box.read("old.csv") == "old");
  CHECK_THAT(box.refusal("ulimit -f 1; hazumi render ball -o f"),
             has("cannot write 'f/00001.png'"));
  CHECK_THAT(box.refusal("hazumi trace ball >/dev/full"), has("No space left"));
  CHECK_THAT(box.refusal("hazumi render ball -o old.csv/f"), has("old.csv"));
}

TEST_CASE("a closed pipe ends the program quietly") {
  const Result result =
      Sandbox().run("hazumi trace ball --ticks 100000000 --columns tick | head -n 2");
  CHECK(result.out == "tick\n1\n");
  CHECK(result.err.empty());
  CHECK(result.status == 128 + 13);
}

}  // namespace hazumi::test
