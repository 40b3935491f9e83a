#include "sim/base/limits.hpp"
#include "sim/base/maths.hpp"
#include "sim/base/random.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "tests/support/check.hpp"

namespace hazumi::test {

TEST_CASE("arcsine is within 1e-15 of the C library's") {
  double worst = 0;
  for (int i = -20'000; i <= 20'000; ++i) {
    worst = std::max(worst, std::abs(arcsine(i / 20'000.0) - std::asin(i / 20'000.0)));
  }
  CHECK(worst < 1e-15);
}

TEST_CASE("random numbers follow the published SplitMix64 sequence") {
  Random random;
  CHECK(random.bits() == 0xE220A8397B1DCDAF);
  CHECK(random.bits() == 0x6E789E6AA1B965F4);
}

TEST_CASE("a slip is matched to its name and a stranger is not") {
  const std::vector<std::string> names{"gravity", "friction", "jump"};
  CHECK(nearest_name("gravty", names) == "gravity");
  CHECK(nearest_name("JMUP", names) == "jump");
  CHECK(suggest("mass", names) == "choose from: gravity, friction, jump");
}

TEST_CASE("an excerpt puts the caret under the character") {
  const Place place{"a.toml", 2, 6, std::make_shared<const std::string>("one\n弾み = x\n")};
  CHECK(label(place) == "a.toml:2:6");
  CHECK(excerpt(place) == "    2 | 弾み = x\n      |      ^\n");
}

TEST_CASE("messages cannot carry terminal escapes or broken UTF-8") {
  CHECK(in_quotes("a\x1b[2J\xFF") == "'a\uFFFD[2J\uFFFD'");
}

TEST_CASE("a limit is named when it is passed") {
  CHECK(error_of([] { limits::check_image(8000, 8000); }) == "no error");
  CHECK(error_of([] { limits::check_image(8000, 8001); }) ==
        ": 64,008,000 is over the limit of 64,000,000 pixels in an image");
}

}  // namespace hazumi::test
