#include "golden/check_keys.hpp"
#include "sim/io/input_file.hpp"
#include "sim/load/keys/reference.hpp"
#include "tests/support/check.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/tiled.hpp"

namespace hazumi::test {
namespace {

/// A folder with the files that the manual's examples take for the reader's own.
struct Reader : MapFolder {
  Reader() {
    tmx(layer("0,0,0,1,1,1", "name='Ground'") +
        "<objectgroup><object name='Player' x='3' y='2'/></objectgroup>");
    ok(R"(mv m.tmx level.tmx && hazumi render player --clip player.walk --every 8 --sheet -o hero.png &&
          hazumi render ball --to 3 -o old -o old.png -o new -o new.png && hazumi trace player | tee old.csv >new.csv)");
  }
};

}  // namespace

TEST_CASE("the parameter reference is current") {
  INFO("remake it with: scripts/run params --reference >docs/parameters.md");
  CHECK((read_bytes(in_project("docs/parameters.md")) == parameter_reference(golden::case_keys())));
}

TEST_CASE("the commands in the README and the manual run") {
  const Reader box;
  box.ok(R"(for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
      echo "$page" >&2; folder=$(mktemp -d -p ..) && cp -r . "$folder"
      awk -f "$ROOT"/scripts/lib/doc-commands.awk "$page" >"$folder/script"
      (cd "$folder" && bash -o pipefail script >/dev/null) || exit 1
    done)");
  CHECK(
      std::stoi(box.ok(
          "awk -f \"$ROOT\"/scripts/lib/doc-commands.awk \"$ROOT\"/docs/*.md | grep -c ^hazumi")) >
      20);
}

TEST_CASE("completion knows the commands and their flags and the built-in scenes") {
  CHECK(Sandbox().ok(R"sh(eval "$(hazumi manual bash)"
    offer() { COMP_WORDS=(hazumi "$@"); COMP_CWORD=$#; _hazumi; echo "${COMPREPLY[*]}"; }
    offer sw; offer render show; offer diff a b --th)sh") == "sweep\nshowcase\n--threshold\n");
}

TEST_CASE("every command's help has examples that run") {
  Reader().ok(
      R"(for command in init render trace measure sweep fit solve diff check scenes params manual; do
      hazumi $command --help | sed -n '/^Examples:/,$s/^  hazumi/hazumi/p' >examples
      [ -s examples ] && bash -e examples >/dev/null || exit 1
    done)");
}

}  // namespace hazumi::test
