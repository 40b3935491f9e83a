#include "golden/suite.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "sim/base/strings.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/io/paths.hpp"
#include "sim/load/document.hpp"

namespace hazumi::golden {
namespace {

namespace fs = std::filesystem;

bool is_check_key(const Entry* entry) {
  return entry->key == "check" || entry->key.starts_with("check.");
}

/// Whether some line sets `extends`, or sets or opens `check`, at what may be the top level.
bool hints_at_case(std::string_view text) {
  while (!text.empty()) {
    std::string_view line = before_comment(take_line(text));
    const std::string_view word = take_word(line, " \t[]=.\"'");
    if (word == "check" || word == "extends") return true;
  }
  return false;
}

/// Other programs' TOML files are passed over, but a broken case must not be. So a file is loaded,
/// and held to the rules, if it so much as looks like one.
bool is_case(const std::string& path) {
  LineReader lines(path);
  if (!hints_at_case(*read_text(lines).source)) return false;
  FileCache files;
  const Document document = Document::load(path, files);
  return std::ranges::any_of(document.entries(), is_check_key);
}

void search(const fs::path& folder, std::set<std::string>& cases, std::set<std::string>& goldens) {
  std::error_code problem;
  for (fs::recursive_directory_iterator at(folder, problem), end; !problem && at != end;
       at.increment(problem)) {
    const fs::path path = at->path().lexically_normal();
    const std::string name = path.filename().string();
    std::error_code dangling;
    if (name.starts_with('.') || name == "node_modules" || path.extension() == ".golden") {
      at.disable_recursion_pending();
      if (path.extension() == ".golden" && at->is_directory(dangling)) {
        goldens.insert(path.string());
      }
    } else if (extension_of(name) == ".toml" && !at->is_directory(dangling) && is_case(path)) {
      cases.insert(path.string());
    }
  }
  if (problem) throw system_error("list", folder.string(), problem.value());
}

}  // namespace

std::string golden_folder_of(const std::string& path) {
  return fs::path(path).replace_extension(".golden").string();
}

Suite find_cases(const std::vector<std::string>& paths) {
  std::set<std::string> cases;
  std::set<std::string> goldens;
  for (const std::string& path : paths) {
    if (is_folder(path)) {
      std::set<std::string> found;
      search(path, found, goldens);
      if (found.empty()) {
        throw Error("there is no case in " + in_quotes(path),
                    "a case is a scene file with a [check] table");
      }
      cases.merge(found);
    } else if (is_case(path)) {
      cases.insert(fs::path(path).lexically_normal().string());
    } else {
      throw Error(Place{path}, "this is not a case: it has no [check] table");
    }
  }
  for (const std::string& path : cases) goldens.erase(golden_folder_of(path));
  return {{cases.begin(), cases.end()}, {goldens.begin(), goldens.end()}};
}

}  // namespace hazumi::golden
