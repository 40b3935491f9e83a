#include "cli/play/parameters.hpp"

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/engines/game_code.hpp"
#include "sim/load/keys/describe.hpp"

namespace hazumi::cli::play {
namespace {

Json json_of(const Cell& value) { return Json::parse(json_text(value)); }

Json built_in_parameters(Settings settings) {
  Json list = Json::array();
  for (const Key& key : keys_of(settings, driven_actor(settings))) {
    const Cell value = value_of(settings, key);
    if (!std::holds_alternative<double>(value) || key.is(Trait::source)) continue;
    const Parameter& row = *key.parameter;
    list.push_back({{"name", key.name},
                    {"value", json_of(value)},
                    {"unit", row.unit.name},
                    {"help", row.help},
                    {"range", {row.range.low, row.range.high}},
                    {"is_whole", std::holds_alternative<int*>(key.slot(settings))}});
  }
  return list;
}

/// A value stays within its line, so the two texts have their lines in the same places.
std::string hunks_between(std::string_view before, std::string_view after) {
  constexpr size_t context = 3;
  std::vector<std::string_view> old_lines = split(before, '\n');
  const std::vector<std::string_view> new_lines = split(after, '\n');
  if (before.ends_with('\n')) old_lines.pop_back();
  const size_t count = std::min(old_lines.size(), new_lines.size());
  const auto line = [&](char sign, const std::vector<std::string_view>& lines, size_t i) {
    const bool is_unended = i + 1 == count && !before.ends_with('\n');
    return fmt::format("{}{}\n{}", sign, lines[i],
                       is_unended ? "\\ No newline at end of file\n" : "");
  };
  std::string hunks;
  for (size_t first = 0; first < count; ++first) {
    if (old_lines[first] == new_lines[first]) continue;
    size_t last = first;
    for (size_t i = first; i < count && i <= last + 2 * context; ++i) {
      if (old_lines[i] != new_lines[i]) last = i;
    }
    const size_t start = first - std::min(first, context);
    const size_t end = std::min(last + context + 1, count);
    hunks += fmt::format("@@ -{0},{1} +{0},{1} @@\n", start + 1, end - start);
    for (size_t i = start; i < end; ++i) {
      hunks += old_lines[i] == new_lines[i] ? line(' ', old_lines, i)
                                            : line('-', old_lines, i) + line('+', new_lines, i);
    }
    first = last;
  }
  return hunks;
}

}  // namespace

Json parameters_of(const LoadedGame& loaded) {
  const GameSource& game = loaded.scene().settings.sources.game;
  if (!game.runs_code()) return built_in_parameters(loaded.scene().settings);
  Record values = loaded.game().about().parameters;
  for (const GameParameter& given : game.params) {
    const auto known = std::ranges::find(values, given.name, &Record::value_type::first);
    if (known == values.end()) {
      values.emplace_back(given.name, given.value);
    } else if (given.value != Cell()) {
      known->second = given.value;
    }
  }
  Json list = Json::array();
  for (const auto& [name, value] : values) {
    list.push_back({{"name", name}, {"value", json_of(value)}});
  }
  return list;
}

std::vector<std::string> set_flags(const Values& values) {
  std::vector<std::string> words;
  for (const auto& [name, value] : values) {
    words.insert(words.end(), {"--set", (name + '=').append(value)});
  }
  return words;
}

std::string patch_for(const Game& game, const Scene& variant) {
  const GameCode* code = game.about().code.get();
  if (code == nullptr) return {};
  std::string patch;
  for (const auto& [name, text] : code->filled(variant.settings.sources.game)) {
    const std::string hunks = hunks_between(code->files().at(name), text);
    // A tab ends a name that has spaces in it.
    if (!hunks.empty()) patch += fmt::format("--- a/{0}\t\n+++ b/{0}\t\n{1}", name, hunks);
  }
  return patch;
}

}  // namespace hazumi::cli::play
