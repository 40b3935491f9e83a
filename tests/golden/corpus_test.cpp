#include <fmt/format.h>

#include "golden/path_diff.hpp"
#include "raster/codec/png_decoder.hpp"
#include "sim/io/csv_reader.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/paths.hpp"
#include "tests/support/check.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sandbox.hpp"

namespace hazumi::test {
namespace {

/// ffmpeg's reading of each PNG file, in one process. It is asked for 16 bits, as its own way
/// down to 8 dithers.
std::vector<std::string> decode_deeply(const Sandbox& box, const std::vector<std::string>& paths) {
  std::string inputs;
  std::string outputs;
  for (size_t i = 0; i < paths.size(); ++i) {
    const bool deep = read_png_outline(read_bytes(paths[i])).chunks[0].data[8] == 16;
    inputs += " -threads 1 -i " + shell_word(paths[i]);
    outputs += fmt::format(" -map {0} -threads 1 -f rawvideo -pix_fmt {1} {0}.raw", i,
                           deep ? "rgba64be" : "rgba");
  }
  box.ok("ffmpeg -v error" + inputs + outputs);
  std::vector<std::string> decoded;
  for (size_t i = 0; i < paths.size(); ++i) decoded.push_back(box.read(fmt::format("{}.raw", i)));
  return decoded;
}

}  // namespace

TEST_CASE("every image of PngSuite reads as ffmpeg reads it") {
  const auto folder = corpus();
  if (!folder) return;
  std::vector<std::string> paths;
  for (const std::string& name : files_under(*folder + "/png")) {
    paths.push_back(*folder + "/png/" + name);
  }
  REQUIRE(paths.size() > 150);
  const std::vector<std::string> decoded = decode_deeply(Sandbox(), paths);
  for (size_t i = 0; i < paths.size(); ++i) {
    INFO(paths[i]);
    const Image ours = decode_png(read_bytes(paths[i]));
    Image theirs(ours.width(), ours.height());
    const size_t step = decoded[i].size() / ours.pixels().size_bytes();
    auto* bytes = reinterpret_cast<char*>(theirs.pixels().data());
    for (size_t at = 0; at < ours.pixels().size_bytes(); ++at) bytes[at] = decoded[i].at(at * step);
    if (paths[i].ends_with("tbbn0g04.png")) {  // ffmpeg overlooks that its white is declared clear
      std::ranges::replace(theirs.pixels(), colors::white, colors::transparent);
    }
    CHECK(levels_apart(ours, theirs) == 0);
  }
}

TEST_CASE("the perceptual threshold gives the counts of pixelmatch 6") {
  const auto folder = corpus();
  if (!folder) return;
  LineReader lines(*folder + "/diff/expected.csv");
  CsvReader csv(lines, "version");
  const auto cell = [&](const char* name) { return csv.cell(*csv.column(name)); };
  int rows = 0;
  while (csv.next()) {
    if (cell("version") != "6.0.0") continue;
    ++rows;
    const std::string command =
        fmt::format("cd {}/diff && hazumi diff {} {} --threshold {} --format json",
                    shell_word(*folder), cell("a"), cell("b"), cell("threshold"));
    CHECK_THAT(Sandbox().run(command).out,
               has(fmt::format(R"("different_pixels": {},)", cell("mismatch"))));
  }
  CHECK(rows == 10);
}

}  // namespace hazumi::test
