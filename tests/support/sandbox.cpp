#include "tests/support/sandbox.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>
#include <sys/wait.h>

#include "raster/codec/png_decoder.hpp"
#include "raster/codec/png_encoder.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/output_file.hpp"
#include "tests/support/check.hpp"

namespace hazumi::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() : folder_((fs::temp_directory_path() / "hazumi-test-XXXXXX").string()) {
  if (::mkdtemp(folder_.data()) == nullptr) throw Error("cannot make " + folder_);
  fs::create_directory(path(""));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Sandbox::write(const std::string& name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

std::string Sandbox::write(const std::string& name, const Image& image) const {
  return write(name, encode_png(image));
}

std::string Sandbox::read(const std::string& name) const {
  return read_bytes(path(name), limits::image_bytes);
}

Image Sandbox::image(const std::string& name) const { return decode_png(read(name)); }

std::vector<std::string> Sandbox::files(const std::string& folder) const {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(path(folder))) {
    if (!entry.is_directory()) {
      names.push_back(entry.path().lexically_relative(path(folder)).string());
    }
  }
  std::ranges::sort(names);
  return names;
}

Result Sandbox::run(const std::string& script) const {
  const std::string built = fs::path(HAZUMI_BINARY).parent_path().string();
  const std::string command = fmt::format(
      "cd {} && XDG_CACHE_HOME={} ROOT={} PATH={}:\"$PATH\" bash -o pipefail -c {} >../out "
      "2>../err </dev/null",
      shell_word(path("")), shell_word(built + "/cache"), shell_word(HAZUMI_ROOT),
      shell_word(wine_commands().value_or(built)), shell_word(script));
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

std::string Sandbox::ok(const std::string& script) const {
  const Result result = run(script);
  INFO(script << "\n" << result.out.substr(0, 2000) << result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

std::string Sandbox::refusal(const std::string& script) const {
  const std::vector<std::string> before = files();
  const Result result = run(script);
  INFO(script << "\n" << result.err);
  CHECK(result.status == 2);
  CHECK(result.out.empty());
  CHECK(files() == before);
  return result.err;
}

std::optional<std::string> wine_commands() {
  const char* folder = std::getenv("HAZUMI_WINE_COMMANDS");
  return folder != nullptr ? std::optional<std::string>(folder) : std::nullopt;
}

std::optional<std::string> corpus() {
  const char* folder = std::getenv("HAZUMI_CORPUS");
  if (folder != nullptr && *folder != '\0') return fs::absolute(folder).string();
  std::puts("SKIPPED: HAZUMI_CORPUS is not set");
  return std::nullopt;
}

}  // namespace hazumi::test
