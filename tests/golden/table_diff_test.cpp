#include <algorithm>

#include "golden/trace_diff.hpp"
#include "sim/run/trace.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

golden::Finding compared(const std::string& one, const std::string& other,
                         const golden::Comparing& how = {}) {
  LineReader expected("expected", one);
  LineReader actual("actual", other);
  return golden::compare_traces(expected, actual, how);
}

/// A table of cells that a reader might drop or confuse, as `trace` writes it.
std::string written(const std::vector<Strings>& table) {
  std::vector<Column> columns;
  for (size_t i = 0; i < table.front().size(); ++i) columns.push_back({"c" + std::to_string(i), i});
  Watchlist watched;
  std::string text;
  TraceWriter writer(columns, true, watched, [&](std::string_view rows) { text += rows; });
  Rows rows;
  rows.reshape(columns.size(), 1, 0);
  for (const Strings& row : table) {
    std::ranges::transform(row, rows.add_row().begin(),
                           [&](const std::string& cell) { return rows.cell_of(cell); });
  }
  writer.see(rows);
  writer.finish();
  return text;
}

}  // namespace

TEST_CASE("events on other ticks are a difference") {
  const Sandbox box;
  box.ok(
      "hazumi trace player --columns events --keys '10; 20 jump' -o a.csv && hazumi trace player "
      "--columns events --keys '100; 20 jump' -o b.csv");
  CHECK_THAT(box.run("hazumi diff a.csv b.csv").out, has("different: row 11, events"));
  // Format 1 was released with such rows written as blank lines.
  box.ok(
      "sed 's/^\"\"$//' a.csv >old-a.csv && sed 's/^\"\"$//' b.csv >old-b.csv && hazumi diff "
      "old-a.csv a.csv");
  CHECK(box.run("hazumi diff old-a.csv old-b.csv").status == 1);
}

TEST_CASE("two tables that differ never compare equal") {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"a,b\nx,y\n,\nz,w\n", "a,b\nx,y\nz,w\n,\n"},
      {"a\nx\n\n\n", "a\nx\n\n"},
      {"colour,n\n#ff0000,1\n", "colour,n\n#00ff00,1\n"},
      {"colour,tick\nred,1\n#ff0000,2\n", "colour,tick\nred,1\n#00ff00,2\n"},
      {"tick,player.x,player.y\n1,2,3\n", "tick,x,ypos\n1,2,3\n"},
      {"tick,,x\n1,5,2\n", "tick,,x\n1,6,2\n"},
      {"tick,hash\n1,12345678901234567891\n", "tick,hash\n1,12345678901234567892\n"},
      {"tick,name\n1,\" a\"\n", "tick,name\n1,\"a\"\n"},
      {"state\nrun\ntick\nidle\n", "state\nfall\ntick\nidle\n"},
      {"state\nrun\na;b\nc;d\n", "state\nfall\na;b\nc;d\n"},
      {"1,2.5,\n2,3,jump\n", "1,9.5,\n2,3,jump\n"},
      {"tick,x\n1,1e308\n", "tick,x\n1,-1e308\n"},
      {"tick,x\n1,inf\n", "tick,x\n1,-Infinity\n"}};
  for (const auto& [one, other] : pairs) {
    INFO(one << "\n" << other);
    CHECK(compared(one, other, {{.abs = 0.5}}).fails());
    CHECK(compared(other, one).fails());
    CHECK_FALSE(compared(one, one).fails());
  }
  CHECK_FALSE(compared("Heading\nx,y\n1,2\n", "Title\n\nx,y\n# a note\n1,2\n,\n\n").fails());
  CHECK_FALSE(compared("tick,x\n1,nan\n", "tick,x\n,\n#0,0\n1,NaN\n").fails());
}

TEST_CASE("written tables compare equal only if they are") {
  const Strings cells{"",     "",    " ",    "a",   " a", "#",  "#a",  "# a",
                      "tick", "a;b", "a\tb", "a,b", "\"", "=a", "'=a", "\n"};
  Random random(71);
  for (int round = 0; round < 4000; ++round) {
    const size_t width = 1 + random.below(2);
    const auto any_cell = [&] { return cells[random.below(static_cast<int>(cells.size()))]; };
    std::vector<Strings> one(1 + random.below(4), Strings(width));
    for (Strings& row : one) std::ranges::generate(row, any_cell);
    std::vector<Strings> other = one;
    if (random.below(3) == 0) {
      other.insert(other.begin() + random.below(static_cast<int>(one.size()) + 1), Strings(width));
    }
    other[random.below(static_cast<int>(other.size()))].front() = any_cell();
    INFO(written(one) << "\n" << written(other));
    REQUIRE(compared(written(one), written(other)).fails() == (one != other));
  }
}

TEST_CASE("a log of x and y is compared with a trace either way round") {
  const std::string trace =
      "tick,hero.x,hero.y,hero.vx,camera.x\n1,1,5,0,0\n2,2,5,0,0\n3,3,5,0,0\n";
  CHECK_FALSE(compared("tick,x,y\n0,0,5\n1,1,5\n2,2,5\n3,3,5\n", trace).fails());
  CHECK_FALSE(compared(trace, "tick,x,y\n1,1,5\n2,2,5\n3,3,5\n").fails());
  CHECK(compared(trace, "tick,x,y\n1,1,5\n2,2,5\n").fails());

  const golden::Finding finding =
      compared("tick,x,y\n1,1.5,5\n2,2,9\n3,3,6\n", trace, {.evidence = true});
  CHECK(finding.detail ==
        "tick 1, x: expected 1.5, got 1 (and 1 more column); largest difference 4 in y at tick 2; "
        "final difference 1 in y at tick 3");
  CHECK_FALSE(std::get<LineChart>(finding.charts[0]).y_down);
  CHECK(std::get<LineChart>(finding.charts[1]).y_down);
}

}  // namespace hazumi::test
