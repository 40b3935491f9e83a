#include "tests/support/check.hpp"

#include <filesystem>

#include "golden/evidence_budget.hpp"
#include "golden/report.hpp"
#include "sim/load/built_in.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// A folder with one case, whose goldens are up to date.
struct Recorded : Sandbox {
  Recorded() {
    write("jump.toml", "extends = 'player'\n[check]\nframes = [1, 60]\ntrace = true\n");
    ok("hazumi check --update && hazumi check");
  }

  /// What `check` says after the script has run. It must fail, and one command must mend it.
  std::string failure_after(const std::string& script) const {
    ok(script);
    const Result result = run("hazumi check");
    CHECK(result.status == 1);
    ok("eval \"$(hazumi check | sed -n 's/ *to accept: //p')\" && hazumi check");
    return result.out;
  }
};

}  // namespace

TEST_CASE("the project's own golden suite passes and covers every built-in") {
  Sandbox().ok("hazumi check \"$ROOT\"/golden/cases");
  for (const BuiltInScene& scene : built_in_scenes()) {
    CHECK(std::filesystem::exists(in_project("golden/cases/" + scene.name + ".golden")));
  }
}

TEST_CASE("each way of passing falsely fails") {
  const Recorded box;
  CHECK(box.files("jump.golden") == Strings{"00001.png", "00060.png", "trace.csv"});
  CHECK_THAT(box.failure_after("rm jump.golden/00060.png"), has("00060.png: there is no golden"));
  CHECK_THAT(box.failure_after("rm -r jump.golden"), has("trace.csv: there is no golden"));
  CHECK_THAT(box.failure_after("cp jump.golden/0000{1,2}.png"), has("00002.png: left over"));
  CHECK_THAT(box.failure_after("cp -r jump.golden gone.golden"), has("no case owns"));
  CHECK_THAT(box.failure_after("hazumi render player --at 1 --scale 2 -o jump.golden/00001.png"),
             has("expected 1280x720"));
  CHECK_THAT(box.failure_after("sed -i '$d' jump.golden/trace.csv"),
             has("expected 239 rows, got 240"));
  CHECK_THAT(box.failure_after("sed -i 's/,[^,]*$//' jump.golden/trace.csv"),
             has("missing column 'events'"));
  CHECK_THAT(box.failure_after("sed -i '1s/$/,more/' jump.golden/trace.csv"),
             has("missing column 'more'"));
  Image frame = box.image("jump.golden/00060.png");
  --frame.at(639, 359).b;
  box.write("jump.golden/00060.png", frame);
  CHECK_THAT(box.failure_after("true"), has("1 pixel differs by up to 1 level"));
  CHECK_THAT(box.failure_after("printf '[actors.player]\\ngravity = 0.3000000001' >>jump.toml"),
             has("trace.csv: tick 47, player.y"));
}

TEST_CASE("no cases and broken cases are errors") {
  const Sandbox box;
  box.write("Cargo.toml", "[package]\nname = 'check'\n[[bin]]\ndate = 1979-05-27");
  box.write("scene.toml", "extends = 'ball'");
  CHECK_THAT(box.refusal("hazumi check"), has("there is no case in '.'"));
  CHECK_THAT(box.refusal("hazumi check scene.toml"), has("no [check] table"));
  box.write("a.toml", "extends = 'ball'\n[check]");
  box.write("b.toml", "extends = 'ball'\n[check]\nframes = [1,");
  CHECK_THAT(box.refusal("hazumi check --update"), has("b.toml:3"));
  box.write("b.toml",
            "extends = 'ball'\ncheck = { frames = 1, trace = false, columns = 'ball.x' }");
  CHECK_THAT(box.refusal("hazumi check --update"), has("does nothing"));
  box.write("b.toml", "extends = 'ball'\n[check]\nexpect = ['ball.landing > 1']");
  CHECK_THAT(box.refusal("hazumi check --update"), has("b.toml:3:12") && has("'ball.landings'"));
}

TEST_CASE("a case is never dropped in silence and others' TOML never stops the suite") {
  const Recorded box;
  box.write("ruff.toml", "extends = '../base.toml'\nline-length = 100");
  box.write("pixi.toml", "[tasks]\ncheck = 'make'\nextends = 1\n[[more]]\nwhen = 1979-05-27");
  box.ok("mkdir ../far && ln -s ../far link && ln -s . loop");
  const Result result = box.run("hazumi check");
  CHECK(result.status == 0);
  CHECK_THAT(result.err, has("ruff.toml: warning: passed over") && !has("pixi") &&
                             has("link: warning: this link is not followed") && !has("loop"));
  box.ok("rm link loop");
  for (const std::string table : {"checks", "Check", "chek"}) {
    box.write("typo.toml", "extends = 'ball'\n[" + table + "]\nexpect = ['ball.landings > 99']");
    CHECK_THAT(box.refusal("hazumi check"), has("typo.toml:3") && has("check.expect"));
  }
}

TEST_CASE("an update removes only what could be a golden") {
  const Recorded box;
  box.ok(R"(mkdir art jump.golden/sub && ln -s ../art jump.golden/art
            touch art/00001.png jump.golden/{artist.png,00002.png,sub/trace.csv})");
  CHECK_THAT(box.run("hazumi check --update").err, has("artist.png: warning: this is no golden"));
  box.ok("ls art/00001.png jump.golden/{artist.png,sub/trace.csv} && ! ls jump.golden/00002.png");
}

TEST_CASE("every key of a case does something and a late frame lengthens the whole run") {
  const Sandbox box;
  box.write("a.toml", "extends = 'ball'\ncheck = { trace = true, tolerance = 3 }");
  CHECK_THAT(box.refusal("hazumi check"), has("check.tolerance does nothing without frames"));
  box.write("a.toml", "extends = 'ball'\ncheck = { frames = 1, abs = 3 }");
  CHECK_THAT(box.refusal("hazumi check"), has("check.abs does nothing without a trace"));
  box.write("a.toml", "extends = 'player'\ncheck = { frames = 500, expect = 'max(tick) = 500' }");
  box.ok("hazumi check --update");
}

TEST_CASE("a golden trace checked out with CRLF still passes and is left alone") {
  const Recorded box;
  box.ok(
      "sed -i 's/$/\\r/' jump.golden/trace.csv && touch jump.golden/notes.txt && cp -r jump.golden "
      ".before");
  CHECK(box.ok("hazumi check --update && diff -r jump.golden .before") ==
        "ok      jump.toml\n1 passed, 0 failed\n");
}

TEST_CASE("a damaged golden is an error that an update mends") {
  const Recorded box;
  box.ok("truncate -s 100 jump.golden/00001.png");
  CHECK_THAT(box.refusal("hazumi check"), has("00001.png") && has("damaged"));
  box.ok("hazumi check --update && hazumi check");
}

TEST_CASE("an update cannot wave an expectation through") {
  const Sandbox box;
  box.write("a.toml",
            "extends = 'ball'\ncheck.expect = ['ball.landings >= 11', 'first(ball.y < 0) != 1', "
            "'max(ball.y) = 320 +- 2']");
  const Result result = box.run("hazumi check --update");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, has("ball.landings >= 11: it is 10") && has("never came about") &&
                             !has("max(") && !has("to accept"));
}

TEST_CASE("an update that fails loses no golden") {
  const Recorded box;
  box.ok("cp -r jump.golden .before && sed -i 's/60]/61]/' jump.toml");
  CHECK_THAT(box.refusal("ulimit -f 1; hazumi check --update"), has("cannot write"));
  box.ok("diff -r jump.golden .before");
}

TEST_CASE("a case's tolerances apply to it") {
  const Recorded box;
  box.ok(
      "printf 'abs = 1\\nignore = [[400, 100, 240, 200]]\\n[actors.player]\\ngravity = 0.300001' "
      ">>jump.toml");
  box.write("jump.golden/00060.png", box.ok("hazumi render player --at 62 -o a.png && cat a.png"));
  box.ok("hazumi check");
}

TEST_CASE("a name stays text in every report") {
  const Sandbox box;
  box.write("<a>&`*'.toml", "extends = 'ball'\ncheck.frames = 1");
  const Result result = box.run("hazumi check --format markdown --junit j.xml --report r");
  CHECK_THAT(result.out,
             has("### Failed: &lt;a>&amp;\\`\\*'.toml") && has("--update '<a>&`*'\\''.toml'"));
  CHECK_THAT(box.read("j.xml"),
             has(R"(name="&#60;a&#62;&#38;`*&#39;.toml")") && has(R"(failures="1")"));
  CHECK_THAT(box.read("r/index.html"), !has("<a>"));
  CHECK_THAT(box.run("hazumi check --format json").out,
             has(R"({"passed": 0, "failed": 1, "cases": [{"name": "\u003ca>&`*'.toml")"));
}

TEST_CASE("an error leaves no report that says all is well") {
  const Recorded box;
  const std::string check = "hazumi check --junit j.xml --report r";
  box.ok(check + " && hazumi diff jump.golden jump.golden --report d && echo mine >other.xml");
  CHECK(box.ok(R"(grep -cE '<test(suites?|case) .* time="[0-9]+\.[0-9]{3}"' j.xml)") == "3\n");
  box.ok("echo 'not TOML' >>jump.toml");
  box.refusal(check);
  CHECK_THAT(box.read("j.xml"), has(R"(errors="1")") && has("<error message=\"jump.toml:5"));
  CHECK_THAT(box.read("r/index.html"), has("not valid TOML") && !has("1 passed"));
  box.refusal("hazumi diff jump.golden gone --report d");
  CHECK_THAT(box.read("d/index.html"), has("No such file") && !has("1 passed"));
  box.refusal("hazumi check --junit other.xml");
  CHECK(box.read("other.xml") == "mine\n");
}

TEST_CASE("reports keep within their bounds and say what they leave out") {
  golden::EvidenceBudget budget;
  std::vector<golden::Verdict> verdicts(30);
  for (golden::Verdict& verdict : verdicts) {
    verdict.findings = {{.status = golden::Finding::Status::missing}};
    verdict.findings[0].snapshots.assign(8, {.actual = std::string(750'000, 'x')});
    budget.next_case();
    budget.trim(verdict.findings[0]);
  }
  CHECK(verdicts[1].findings[0].snapshots.size() == 8);
  CHECK(verdicts[18].findings[0].snapshots.size() == 1);
  CHECK(verdicts[29].findings[0].snapshots.empty());
  const std::string page = golden::html_form.of_verdicts(verdicts);
  CHECK(page.size() < 32 << 20);
  CHECK(page.find("at most 32 MiB of pictures and plots, so this one leaves out 7") !=
        std::string::npos);

  verdicts.assign(5000, {std::string(300, 'a')});
  verdicts.push_back({"last", {{.status = golden::Finding::Status::missing}}});
  const std::string summary = golden::suite_markdown(verdicts);
  CHECK(summary.size() < 1 << 20);
  CHECK(summary.starts_with("## hazumi check: 5000 passed, 1 failed\n\n### Failed: last"));
  CHECK(summary.ends_with("this leaves out 1700 cases.\n"));
}

TEST_CASE("brackets in an argument are only text") {
  const Sandbox box;
  for (const char* folder : {"[wip]", "[a,b]", "[[x]]", "[]"}) {
    box.write(folder + std::string("/a.toml"),
              "extends = 'ball'\ncheck.expect = 'ball.landings > 0'");
    CHECK_THAT(box.ok("hazumi check '" + std::string(folder) + "'"),
               has(folder + std::string("/a.toml")));
  }
  box.ok("echo 9 J >'[k]' && hazumi render player -i '[k]' --to 1 -o '[f]' && ls '[f]/00001.png'");
  box.ok(
      "hazumi sweep player --vary 'player.input=[k]' && hazumi trace player --set "
      "'player.input=[k]'");
}

TEST_CASE("init takes a cell as people write it and suggests a command that runs") {
  const Sandbox box;
  const std::string init = "hazumi init --sheet \"$ROOT\"/sim/scenes/player.png --cell ";
  CHECK_THAT(box.refusal(init + "32 game"), has("--cell must be W,H"));
  box.ok("eval \"$(" + init + "32x32 -- -game 2>&1 | tail -n 1)\"");
  CHECK_THAT(box.read("-game/scene.toml"), has("[32, 32]"));
}

TEST_CASE("init writes a case") {
  Sandbox().ok(
      "hazumi init game && ! hazumi check game && hazumi check game --update && hazumi check");
}

}  // namespace hazumi::test
