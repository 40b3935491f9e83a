#include <atomic>
#include <numeric>

#include <sys/wait.h>
#include <unistd.h>

#include "sim/base/random.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/parallel.hpp"
#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

std::string decoded(const std::string& bytes) {
  LineReader lines(Sandbox().write("text", bytes));
  return *read_text(lines).source;
}

std::string utf16(std::u16string_view text, bool little) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(little ? unit : unit >> 8);
    bytes += static_cast<char>(little ? unit >> 8 : unit);
  }
  return bytes;
}

}  // namespace

TEST_CASE("text reads the same however it was saved") {
  const std::string clean = "é€\n\nb\n";
  for (const std::string& saved :
       {clean, "\xEF\xBB\xBF" + clean, std::string("é€\r\n\r\nb"), std::string("é€\r\rb\r"),
        std::string("\xE9\x80\r\n\r\nb\r\n"), utf16(u"\uFEFFé€\r\n\r\nb", true),
        utf16(u"\uFEFFé€\n\nb", false), utf16(u"é€\n\nb", true)}) {
    CHECK(decoded(saved) == clean);
  }
  CHECK_THAT(error_of([] { decoded(std::string("ab\0cd", 5)); }), has("not a text file"));
}

TEST_CASE("a line end or a character may straddle two reads") {
  const std::string long_line(65'535, 'a');
  CHECK(decoded(long_line + "\r\nb") == long_line + "\nb\n");
  CHECK(decoded(long_line + "😀\xE9") == long_line + "😀é\n");
  CHECK(decoded(utf16(std::u16string(32'767, u'a') + u"😀", true)).ends_with("a😀\n"));
}

TEST_CASE("a message with letters that may be misread says that their file is not UTF-8") {
  const Sandbox box;
  for (const char* name : {"\x83W\x83\x83\x83\x93\x83v", "\x95\\"}) {  // in Shift-JIS
    box.write("a.toml",
              "extends = 'player'\nactors.player.input = \"" + std::string(name) + ".keys\"");
    CHECK_THAT(box.refusal("hazumi trace a.toml"), has("not UTF-8"));
  }
  box.write("a.toml", "extends = 'player'\nactors.player.input = 'ジャンプ.keys'");
  CHECK_THAT(box.refusal("hazumi trace a.toml"), !has("UTF-8"));
}

TEST_CASE("CSV may have a title and semicolons and quotes and decimal commas") {
  LineReader lines("t.csv",
                   "My run, take 2\n\n\"Tick\";X ;Note\n1;2,5;\"a;\"\"b\"\"\nc\"\n;;\n2;TRUE\n");
  CsvReader csv(lines, "tick");
  CHECK(csv.header() == std::vector<std::string>{"Tick", "X", "Note"});
  CHECK(csv.column("nOTE") == 2);
  REQUIRE(csv.next());
  CHECK(csv.number(1) == 2.5);
  CHECK(csv.cell(2) == "a;\"b\"\nc");
  REQUIRE(csv.next());
  CHECK(csv.number(1) == 1);
  CHECK(!csv.next());
}

TEST_CASE("numbers print as the shortest text that reads back") {
  CHECK(format_number(-0.0) == "0");
  CHECK(format_number(0.1 + 0.2) == "0.30000000000000004");
  CHECK(format_number(-2.2250738585072014e-308).size() == longest_number);
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const double value = random.between(-1e10, 1e10) / (1 + random.below(1 << 30));
    REQUIRE(parse_number(format_number(value)) == value);
  }
  for (const char* text : {"nan", "inf", "1e999", "", "1x", "+-1", "1,5"}) {
    CHECK(!parse_number(text));
  }
}

TEST_CASE("users' text stays text") {
  CHECK(csv_cell("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(csv_cell("=1+1") == "'=1+1");
  for (const std::string formula : {"-A1", "-1-2", "-1 -A1", "+A1", "--A1"}) {
    CHECK(csv_cell(formula) == "'" + formula);
  }
  for (const char* text : {"-3", "-", "-inf", "-5 to -1"}) CHECK(csv_cell(text) == text);
  CHECK(json_string("</a>\"\n") == R"("\u003c/a>\"\n")");
  CHECK(markdown_text("a|<b>*") == "a\\|&lt;b>\\*");
  CHECK(Sandbox().ok("printf %s " + shell_word("it's $(x) *")) == "it's $(x) *");
}

TEST_CASE("a file that is not committed leaves the old one and nothing else") {
  const Sandbox box;
  box.write("a", "old");
  OutputFile(box.path("a")).write(std::string(100'000, 'x'));
  CHECK(box.files() == std::vector<std::string>{"a"});
  CHECK(box.read("a") == "old");
}

TEST_CASE("a draft appears only when it is published however it is hidden") {
  for (const Draft::Hiding hiding : {Draft::Hiding::best, Draft::Hiding::by_name}) {
    const Sandbox box;
    for (const std::string text : {"new", "newer", "dropped"}) {
      Draft draft(box.path("made/a"), "a", hiding);
      write_all(draft.descriptor(), text, "a");
      if (text != "dropped") draft.publish();
      CHECK(box.read("made/a") == (text == "dropped" ? "newer" : text));
    }
    CHECK(box.files() == std::vector<std::string>{"made/a"});
  }
}

TEST_CASE("a process that must die at once can take its named drafts along") {
  const Sandbox box;
  for (const bool abandons : {true, false}) {
    const pid_t child = ::fork();
    if (child == 0) {
      const Draft draft(box.path("a"), "a", Draft::Hiding::by_name);
      if (abandons) Draft::abandon_all();
      ::_exit(0);
    }
    ::waitpid(child, nullptr, 0);
    CHECK(box.files().empty() == abandons);
  }
}

TEST_CASE("replacing a file follows its link and keeps its mode") {
  const Sandbox box;
  box.ok("echo old >real; chmod 600 real; ln -s real link");
  box.write("link", "new");
  CHECK(box.ok("stat -c %a real; readlink link; cat real") == "600\nreal\nnew");
}

TEST_CASE("the parallel loop delivers in order and reports the earliest failure") {
  for (const int workers : {1, 2, 7}) {
    std::vector<int> slots(slots_for(workers));
    std::vector<int> delivered;
    int taken = 0;
    const Stages stages{[&](int slot) { return (slots[slot] = taken++) < 1000; },
                        [&](int slot, int) {
                          if (slots[slot] >= 500) throw Error(std::to_string(slots[slot]));
                        },
                        [&](int slot) { delivered.push_back(slots[slot]); }};
    CHECK(error_of([&] { run_in_order(workers, stages); }) == ": 500");
    std::vector<int> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    CHECK(delivered == expected);
  }
}

}  // namespace hazumi::test
