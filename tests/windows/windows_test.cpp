// What is particular to Windows. scripts/test-windows also runs the other tests with hazumi.exe.
#include <cstdio>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/io/input_file.hpp"
#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// Wine makes Ctrl-C of SIGINT, and shows only the last byte of STATUS_CONTROL_C_EXIT.
constexpr int ended_by_ctrl_c = 0x3A;

bool is_skipped() {
  if (!wine_commands()) std::puts("SKIPPED: scripts/test-windows runs this");
  return !wine_commands();
}

/// A folder whose game.toml runs guest.js with these arguments.
struct NodeGuest : Sandbox {
  explicit NodeGuest(Strings arguments, const std::string& more = "") {
    write("guest.js", read_bytes(in_project("tests/windows/guest.js")));
    arguments.insert(arguments.begin(), {"node", "guest.js"});
    write("game.toml", fmt::format("scene.ticks = 2\n[game]\ncommand = {}\n{}\n",
                                   nlohmann::json(arguments).dump(), more));
  }
};

}  // namespace

TEST_CASE("Windows: paths and arguments may have letters that no code page has") {
  if (is_skipped()) return;
  const Sandbox box;
  box.ok(R"(set -e; hazumi init '弾み 🦊\игра' --from page
    hazumi render '弾み 🦊\игра\scene.toml' --allow-run --to 2 -o '弾み 🦊\コマ\ñ_{tick}.png'
    hazumi check '弾み 🦊' --allow-run --update && hazumi check "Z:$PWD/弾み 🦊" --allow-run)");
  CHECK(box.files("弾み 🦊/コマ") == Strings{"ñ_00001.png", "ñ_00002.png"});
  CHECK_THAT(box.refusal("hazumi trace '跳 \"é\" 🦊\\'"), has("'跳 \"é\" 🦊"));
}

TEST_CASE("Windows: a console shows any letter") {
  if (is_skipped()) return;
  CHECK_THAT(Sandbox().run("script -qec 'stty cols 200; hazumi trace игра' /dev/null").out,
             has("игра"));
}

TEST_CASE("Windows: bytes pass through stdin and stdout as they do on Linux") {
  if (is_skipped()) return;
  const Sandbox box;
  box.write("linux", HAZUMI_BINARY);
  box.ok(R"sh(set -e
    for words in 'trace player' 'render showcase --to 9 -o -' 'manual hazumi.h'; do
      hazumi $words | cmp - <("$(<linux)" $words)
    done
    hazumi render ball --at 9 -o a.png && cat a.png | hazumi diff a.png -)sh");
  CHECK_THAT(box.read("a.png"), has("\r\n\x1a\n"));
}

TEST_CASE("Windows: a suite passes after git has given its text Windows' line ends") {
  if (is_skipped()) return;
  Sandbox().ok(R"(cp -r "$ROOT"/golden/cases "$ROOT"/tests/web/cases . &&
    grep -rIl '' . | xargs sed -i 's/$/\r/' && hazumi check --allow-run)");
}

TEST_CASE("Windows: an input is not replaced under another spelling") {
  if (is_skipped()) return;
  const Sandbox box;
  box.ok("mkdir Folder && hazumi trace player -o Folder/run.csv");
  for (const char* path : {"FOLDER/RUN.CSV", R"('Folder\run.csv')", R"("Z:$PWD/folder/run.csv")"}) {
    CHECK_THAT(box.refusal(fmt::format("hazumi trace player -i Folder/run.csv -o {}", path)),
               has("inputs"));
  }
  box.write("a.bat", R"(%1 trace player -i - -o Folder/run.csv <Folder\run.csv)");
  CHECK_THAT(
      box.run(R"(wine cmd /c a.bat "Z:${ROOT//\//\\}\build-windows\hazumi.exe"; rm a.bat)").err,
      has("inputs"));
  CHECK(box.ok("hazumi trace ball -o NUL").empty());
  CHECK(box.files() == Strings{"Folder/run.csv"});
}

TEST_CASE("Windows: Ctrl-C or a kill leaves only whole frames and the old animation") {
  if (is_skipped()) return;
  for (const std::string signal : {"INT", "KILL"}) {
    const Sandbox box;
    box.write("a.apng", "old");
    const Result result = box.run(fmt::format(R"(set -m
      hazumi render ball --ticks 1000000 -o f -o a.apng & job=$!
      until [ -e f/0000040.png ] || ! kill -0 $job; do sleep 0.01; done; kill -{} $job; wait $job)",
                                              signal));
    CHECK(result.status == (signal == "INT" ? ended_by_ctrl_c : 128 + 9));
    CHECK(box.read("a.apng") == "old");
    box.ok("hazumi diff f f");  // which reads every one
    CHECK(box.ok("find . -maxdepth 1 -name '.hazumi-*'").empty());
    // A kill can come between the two calls that begin a frame's draft, or the two that name it.
    if (signal == "INT") CHECK(box.ok("find f -name '.hazumi-*'").empty());
  }
}

TEST_CASE("Windows: Ctrl-C ends work that would take hours and a wait for stdin") {
  if (is_skipped()) return;
  const Sandbox box;
  box.write("old.csv", "old");
  for (const char* command :
       {"sweep ball --vary ball.x=1:9000000:1 --ticks 100000000", "trace player -i -"}) {
    const Result result = box.run(fmt::format(
        "timeout --foreground --preserve-status -s INT -k 9 3 hazumi {} -o old.csv < <(sleep 9)",
        command));
    CHECK(result.status == ended_by_ctrl_c);
    CHECK(box.files() == Strings{"old.csv"});
    CHECK(box.read("old.csv") == "old");
  }
}

TEST_CASE("Windows: a failed write leaves the old file and no new one") {
  if (is_skipped()) return;
  const Sandbox box;
  for (const std::string name : {"old.gif", "old.apng", "old.png"}) {
    box.write(name, "old");
    CHECK_THAT(box.refusal("trap '' XFSZ; ulimit -f 1; hazumi render ball -o " + name),
               has("cannot write '" + name));
    CHECK(box.read(name) == "old");
  }
  CHECK_THAT(box.refusal("chmod a-w old.gif && hazumi render ball -o new.gif -o old.gif"),
             has("Permission denied"));
  CHECK_THAT(box.refusal("hazumi render ball -o 'what?.gif'"), has("cannot write"));
}

TEST_CASE("Windows: a game in C gives the rows and the pictures that it gives on Linux") {
  if (is_skipped()) return;
  const Sandbox box;
  box.write("linux", HAZUMI_BINARY);
  box.ok(R"sh(set -e; export HAZUMI_ALLOW_RUN=1
    hazumi manual hazumi.h >hazumi.h && hazumi manual hopper.c >hopper.c
    cc hopper.c -o hopper && "$(<linux)" init feel --game hopper && "$(<linux)" check --update
    sweep='sweep feel/scene.toml --vary gravity=0.2:0.6:0.01 -j 3'
    "$(<linux)" $sweep >swept
    rm hopper && x86_64-w64-mingw32-gcc-posix -std=c99 -Wall -Wextra -Werror hopper.c -o hopper.exe
    hazumi check && hazumi $sweep | cmp - swept
    hazumi init other --game hopper.exe && hazumi check other --update
    hazumi diff feel/case.golden other/case.golden)sh");
}

TEST_CASE("Windows: a guest is given each argument exactly") {
  if (is_skipped()) return;
  const Strings words{"",     "a b",     "\"",        R"(a\"b)",    R"(c:\a b\)", R"(\\)", "\t",
                      "*.js", "%PATH%^", "& echo >x", "弾み🦊", "a\nb",       "'"};
  Strings arguments{"tell"};
  arguments.insert(arguments.end(), words.begin(), words.end());
  const NodeGuest box(arguments);
  CHECK(box.ok("mkdir away && cd away && hazumi trace ../game.toml --allow-run") ==
        "tick,x\n1,1\n2,1\n");
  CHECK(nlohmann::json::parse(box.read("told.json")).get<Strings>() == words);
}

TEST_CASE("Windows: a guest that cannot be run or that misbehaves is refused") {
  if (is_skipped()) return;
  const std::string trace = "hazumi trace game.toml --allow-run -o a.csv";
  CHECK_THAT(NodeGuest({"crash"}).refusal(trace),
             has("killed by exception 0xC0000005") && has("level 3 is missing"));
  CHECK_THAT(NodeGuest({"flood"}).refusal(trace), has("went over the limit"));
  CHECK_THAT(NodeGuest({"hang"}, "timeout = 3").run(trace).err, has("no answer within 3 s"));
  CHECK_THAT(NodeGuest({std::string(40'000, 'x')}).refusal(trace), has("32766"));

  const Sandbox box;
  box.write("game.bat", "echo >ran\r\n");
  CHECK_THAT(box.refusal("hazumi trace ball --set game.command=./game.bat"), has("an .exe"));
  CHECK_THAT(box.refusal("hazumi trace ball --set game.command=./absent"), has("cannot run"));
}

TEST_CASE("Windows: no child or grandchild outlives hazumi") {
  if (is_skipped()) return;
  for (const char* signal : {"INT", "KILL"}) {
    INFO(signal);
    const NodeGuest box({"hang", "MARK"});
    box.ok(fmt::format(R"sh(set -m; sed -i "s/MARK/mark-$$-/" game.toml
      count() {{ cat /proc/[0-9]*/cmdline 2>/dev/null | grep -zc "^mar[k]-$$-"; }}
      hazumi trace game.toml --allow-run -o a.csv & ours=$!
      until [ -e born ] || ! kill -0 $ours; do sleep 0.02; done
      [ "$(count)" = 2 ] || exit 1
      kill -{} $ours; wait $ours && exit 1
      for _ in $(seq 250); do [ "$(count)" != 0 ] || exec test ! -e a.csv; sleep 0.02; done; exit 1)sh",
                       signal));
  }
}

TEST_CASE("Windows: a socket to a guest carries megabytes both ways at once") {
  if (is_skipped()) return;
  Sandbox().ok(R"(head -c 9000000 /dev/urandom >sent &&
    wine "$ROOT"/build-windows/relay.exe node -e '
      const socket = net.connect(process.env.HAZUMI_PORT, "127.0.0.1");
      socket.write(process.env.HAZUMI_TOKEN);
      socket.pipe(socket)' <sent | cmp - sent)");
}

}  // namespace hazumi::test
