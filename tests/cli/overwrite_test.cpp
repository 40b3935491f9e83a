#include "tests/support/check.hpp"
#include "tests/support/play.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// A scene that extends another, and has an atlas, a map, a table and a script.
struct Project : Sandbox {
  Project() {
    ok(R"(cp -r "$ROOT"/golden/cases/own-files{,.toml} . && ln -s own-files link)");
    write("top.toml", "extends = 'own-files.toml'");
  }

  /// What it says in refusing the command, which must leave every file as it was.
  std::string spared_by(const std::string& arguments) const {
    const std::string before = ok("cksum *.toml own-files/*");
    std::string message = refusal("hazumi " + arguments);
    CHECK(ok("cksum *.toml own-files/*") == before);
    return message;
  }
};

}  // namespace

TEST_CASE("no output replaces a file that the command reads") {
  const Project box;
  box.ok("hazumi trace top.toml -o own-files/log.csv && cp own-files/{hero,00002}.png");
  const std::string fit = "fit top.toml --free hero.gravity=0.1:1 ";
  for (const std::string& arguments : Strings{
           "trace top.toml -o top.toml",
           "trace top.toml -o ./own-files.toml",
           "trace top.toml -o link/twin.keys",
           "trace top.toml -i - -o own-files/log.csv <own-files/log.csv",
           fit + "--match - -o own-files/log.csv <link/log.csv",
           "sweep top.toml --vary hero.gravity=1,2 -o own-files/level.tmx",
           "sweep top.toml --vary hero.input=link/hero.csv,link/log.csv -o own-files/log.csv",
           fit + "--target hero.landings=1 -o own-files.toml",
           fit + "-i link/hero.csv --match link/log.csv -o own-files/log.csv",
           "render top.toml -o link/tiles.png",
           "render top.toml --to 2 --sheet -o own-files/hero.png",
           "render top.toml --set twin.sprite.image=link/00002.png --to 2 -o own-files/",
       }) {
    CHECK_THAT(box.spared_by(arguments), has("one of this command's inputs"));
  }
  CHECK_THAT(box.spared_by("check --junit own-files.toml top.toml"), has(".xml file to write"));
  CHECK_THAT(box.spared_by("trace top.toml -o a.svg --plot ./a.svg"), has("the same file"));
  box.ok("hazumi render top.toml --set twin.sprite.image=link/00002.png --to 1 -o link/ --clean");
  CHECK(box.read("own-files/00002.png") == box.read("own-files/hero.png"));
}

TEST_CASE("no report or drawing replaces a file that the command reads") {
  const Project box;
  box.ok(R"(cp own-files/level.{tmx,xml} && cp own-files/{twin.keys,index.html} && cp top.toml bare
    printf '\n%s' "level.map = 'link/level.xml'" "actors.twin.input = 'link/index.html'" >>top.toml
    mkdir -p d/a/a d/b/a && hazumi render ball -o d/a/a/x.png -o d/b/a/x.png -o own-files/x.png)");
  for (const char* arguments :
       {"check top.toml --junit own-files/level.xml", "check top.toml --update --report link",
        "check bare --junit bare"}) {
    CHECK_THAT(box.spared_by(arguments), has("one of this command's inputs"));
  }
  for (const char* arguments :
       {"diff link own-files --report link", "diff link/hero.png - -o link/x.png <own-files/x.png",
        "diff d/a d/b -o d"}) {
    CHECK_THAT(box.spared_by(arguments), has("would write over or into"));
  }
  CHECK_THAT(box.refusal("\"$ROOT\"/scripts/sweep-parallel link/hero.csv 2 player -i "
                         "own-files/hero.csv --vary player.x=1,2"),
             has("one of the sweep's inputs"));
}

TEST_CASE("a stream is written where it stands whatever it is called") {
  const Sandbox box;
  box.ok(R"(t() { hazumi trace ball --ticks 1 --columns tick -o "$@"; }
    echo earlier >log && ln -s /dev/fd/1 link
    t /dev/fd/1 >>log && t /dev/stderr 2>>log && t /proc/self/fd/5 5>>log && t link >>log)");
  CHECK(box.read("log") == "earlier\ntick\n1\ntick\n1\ntick\n1\ntick\n1\n");
  CHECK(box.ok("hazumi render ball --to 1 -o /dev/stdout").starts_with("YUV4MPEG2"));
  box.ok(
      "hazumi fit ball --free ball.gravity=0.1:1 --target ball.landings=9 -o /dev/fd/1 >a.toml && "
      "hazumi measure a.toml");
}

TEST_CASE("a sheet replaces its own atlas and no other JSON") {
  const Sandbox box;
  box.write("level.json", "{}");
  CHECK_THAT(box.refusal("hazumi render ball --to 2 --sheet -o level.png"), has("did not write"));
  CHECK(box.read("level.json") == "{}");
  box.ok("for n in 2 3; do hazumi render ball --to $n --sheet -o s.png || exit; done");
  CHECK_THAT(box.read("s.json"), has("s_00003"));
}

TEST_CASE("variants cannot take each other's frames and --clean spares a date") {
  const Sandbox box;
  const std::string render = "hazumi render ball --to 1 --vary ball.vx=12,1 --clean -o ";
  for (const char* name : {"'{ball.vx}{tick}.png'", "'f{run}0%d.png'", "'%d{run}.png'"}) {
    CHECK_THAT(box.refusal(render + name), has("could not be told apart"));
  }
  box.ok(render + "'v/{ball.vx}_{tick}.png'");
  CHECK(box.files("v") == Strings{"12_00001.png", "1_00001.png"});

  box.ok("mkdir f && touch f/{20241225,00009}.png");
  CHECK_THAT(box.run("hazumi render ball --to 1 -o f -o f/%d.png --clean").err,
             has("removed 1 frame left over from another run: 'f/00009.png'"));
  CHECK(box.files("f") == Strings{"00001.png", "1.png", "20241225.png"});
}

TEST_CASE("an output goes where its name says") {
  const Sandbox box;
  box.ok("hazumi render ball --to 2 -o my%20demo.png -o 50%damping.gif -o %02dx.png");
  CHECK(box.files() == Strings{"01x.png", "02x.png", "50%damping.gif", "my%20demo.png"});
  CHECK_THAT(box.refusal("hazumi render ball -o out/.gif"), has("no name"));
  CHECK_THAT(box.refusal("hazumi render ball -o '{tick:04}.png'"), has("did you mean 'tick'?"));
  box.ok(
      "ln -s new.csv link.csv && hazumi trace ball -o link.csv && test -L link.csv -a -s new.csv");
}

TEST_CASE("a clip that is cut unevenly gets a warning") {
  const std::string render = "hazumi render player --clip player.walk -q -o a.gif --every ";
  CHECK_THAT(Sandbox().run(render + "5").err, has("lasts 32 ticks") && has("not seamless"));
  CHECK(Sandbox().run(render + "8").err.empty());
}

}  // namespace hazumi::test
