#include "golden/suite.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "golden/check_keys.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/io/line_reader.hpp"
#include "sim/io/paths.hpp"
#include "sim/io/read_log.hpp"
#include "sim/load/document.hpp"
#include "sim/load/keys/key_names.hpp"

namespace hazumi::golden {
namespace {

namespace fs = std::filesystem;

/// The first words of the top-level keys and of the tables, told without parsing.
std::set<std::string, std::less<>> top_level_words(const std::string& path) {
  std::set<std::string, std::less<>> words;
  bool in_table = false;
  LineReader lines(path);
  for (lines.limit_size(); lines.next();) {
    std::string_view line = trim(before_comment(lines.line()));
    const bool bracketed = line.starts_with('[');
    const std::string_view word = take_word(line, " \t[]=.\"'");
    if (!is_identifier(word)) continue;
    if (bracketed || !in_table) words.emplace(word);
    in_table |= bracketed;
  }
  return words;
}

/// In a scene with actors or a game, a misspelling counts too, so that loading the case reports it.
bool has_check_table(const Document& document) {
  return std::ranges::any_of(document.entries(), [&](const Entry* entry) {
    const std::string_view table = head_of(entry->key);
    return table == "check" ||
           ((document.has_game() || !document.actors().empty()) && nearest_name(table, {"check"}));
  });
}

bool is_case(const std::string& path) {
  FileCache files;
  return has_check_table(Document::load(path, case_keys(), files));
}

/// Other programs' TOML files are passed over, but a broken case must not be. So a file that looks
/// like a scene is held to the rules. One that only has `extends` may be either, and gets a
/// warning.
bool is_case_among_others(const std::string& path, Warnings& warnings) {
  const auto words = top_level_words(path);
  if (words.contains("check") || words.contains("actors") || exists(golden_folder_of(path))) {
    return is_case(path);
  }
  try {
    return words.contains("extends") && is_case(path);
  } catch (const Error& error) {
    warnings.push_back({{path}, "passed over, since it does not load as a scene", error.what()});
    return false;
  }
}

void gather_cases(const std::string& folder, std::set<std::string>& cases,
                  std::set<std::string>& goldens, Warnings& warnings) {
  std::error_code problem;
  for (fs::recursive_directory_iterator at(folder, problem), end; !problem && at != end;
       at.increment(problem)) {
    const std::string path = normal_path(at->path().string());
    const std::string name = path.substr(name_start(path));
    read_log::add_writable(folder);
    std::error_code dangling;
    if (name.starts_with('.') || name == "node_modules" || name.ends_with(".golden")) {
      at.disable_recursion_pending();
      if (name.ends_with(".golden") && at->is_directory(dangling)) {
        goldens.insert(path);
      }
    } else if (!at->is_directory(dangling)) {
      if (extension_of(name) == ".toml" && is_case_among_others(path, warnings)) cases.insert(path);
    } else if (is_link(path)) {
      at.disable_recursion_pending();
      if (is_within(path, folder)) continue;
      warnings.push_back({{path}, "this link is not followed", "name it to check its cases"});
    }
  }
  if (problem) throw system_error("list", folder, problem.value());
}

}  // namespace

std::string golden_folder_of(const std::string& path) {
  return fs::path(path).replace_extension(".golden").string();
}

Suite find_cases(const std::vector<std::string>& paths, Warnings& warnings) {
  std::set<std::string> cases;
  std::set<std::string> goldens;
  for (const std::string& path : paths) {
    if (is_folder(path)) {
      std::set<std::string> found;
      gather_cases(path, found, goldens, warnings);
      if (found.empty()) {
        throw Error("there is no case in " + in_quotes(path),
                    "a case is a scene file with a [check] table");
      }
      cases.merge(found);
    } else if (is_case(path)) {
      cases.insert(normal_path(path));
    } else {
      throw Error(Place{path}, "this is not a case: it has no [check] table");
    }
  }
  for (const std::string& path : cases) goldens.erase(golden_folder_of(path));
  return {{cases.begin(), cases.end()}, {goldens.begin(), goldens.end()}};
}

}  // namespace hazumi::golden
