#include "sim/engines/game_code.hpp"

#include <charconv>

#include <fmt/format.h>

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/engines/tunables.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

std::string short_list(std::vector<std::string> names) {
  constexpr size_t most = 8;
  if (names.size() > most) {
    names.resize(most);
    names.emplace_back("...");
  }
  return printable(join(names, ", "));
}

/// A decimal or hexadecimal number, or else the text itself.
Cell value_of_code(const std::string& text) {
  if (const std::optional<double> number = parse_number(text)) return *number;
  uint32_t word = 0;
  const char* end = text.data() + text.size();
  if (text.starts_with("0x") && std::from_chars(&text[2], end, word, 16).ptr == end) {
    return 1.0 * word;
  }
  return text;
}

/// Names the number of the source whose text is most like that of a hole which was not found.
std::string hint_for_hole(const std::map<std::string, std::string>& files,
                          const std::string& text) {
  if (text.find("{}") == std::string::npos) return {};
  const std::vector<Tunable> numbers = find_tunables(files, 200);
  const char* advice = "'hazumi inspect' lists the numbers that can be tuned";
  const auto nearest = likest_code(text, strings_of(numbers, &Tunable::at));
  if (!nearest) return advice;
  const Tunable& number = numbers[*nearest];
  return fmt::format("did you mean {}, at {}:{}? {}", in_quotes(number.at), printable(number.file),
                     number.line, advice);
}

}  // namespace

GameCode::GameCode(const GameSource& game, std::string folder, const NameOf& name_of)
    : folder_(std::move(folder)) {
  for (const GameParameter& parameter : game.params) {
    order_.push_back(parameter.name);
    parameters_[parameter.name] = {"parameter " + parameter.name, parameter.at,
                                   parameter.file.empty() ? "" : name_of(parameter.file)};
  }
  if (!game.scope.empty()) scope_search_ = {"game.scope", game.scope};
}

std::vector<std::string> GameCode::named_files() const {
  std::vector<std::string> names;
  for (const auto& [name, search] : parameters_) {
    if (!search.only_file.empty()) names.push_back(search.only_file);
  }
  return names;
}

void GameCode::add(const std::string& name, std::string text) {
  if (has_places_ || files_.contains(name)) return;
  const std::string& source = files_[name] = std::move(text);
  for (auto& [parameter, search] : parameters_) {
    if (!search.only_file.empty() && search.only_file != name) continue;
    for (const Excerpt& hole : find_holes(name, source, search.text.value)) {
      search.found.push_back({name, hole});
    }
  }
  if (!scope_search_) return;
  for (const Excerpt& extent : find_text(source, scope_search_->text.value)) {
    scope_search_->found.push_back({name, extent});
  }
}

void GameCode::find_places() {
  if (std::exchange(has_places_, true)) return;
  if (scope_search_) scope_ = only_place(*scope_search_);
  for (const std::string& parameter : order_) {
    const Search& search = parameters_.at(parameter);
    const Spot hole = only_place(search);
    for (const auto& [name, other] : holes_) {
      if (other.file == hole.file && other.extent.start < hole.extent.end &&
          hole.extent.start < other.extent.end) {
        throw Error(search.text.place,
                    fmt::format("{} and {} have the same hole", name, parameter));
      }
    }
    holes_[parameter] = hole;
  }
}

GameCode::Spot GameCode::only_place(const Search& search) const {
  const auto& [subject, text, only_file, found] = search;
  if (found.size() == 1) return found.front();
  const std::string what = subject + ": " + in_quotes(text.value);
  if (found.empty()) {
    const auto name = [](const auto& file) { return file.first; };
    throw Error(
        text.place,
        what + " is not in the code of " +
            short_list(only_file.empty() ? strings_of(files_, name) : std::vector{only_file}),
        hint_for_hole(files_, text.value));
  }
  const auto place = [&](const Spot& spot) {
    return fmt::format("{}:{}", spot.file, line_of(spot));
  };
  const std::span first = std::span(found).first(std::min<size_t>(found.size(), 9));
  throw Error(text.place,
              fmt::format("{} is in {} places ({})", what, found.size(),
                          short_list(strings_of(first, place))),
              "give more of the text around it");
}

int GameCode::line_of(const Spot& spot) const {
  const std::string_view before =
      std::string_view(files_.at(spot.file)).substr(0, spot.extent.start);
  return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

Record GameCode::defaults() const {
  Record values;
  for (const std::string& parameter : order_) {
    const auto& [file, extent] = holes_.at(parameter);
    values.emplace_back(
        parameter, value_of_code(files_.at(file).substr(extent.start, extent.end - extent.start)));
  }
  return values;
}

/// The edits to one file, in the order of their places. A parameter that has no value keeps its
/// text.
std::vector<GameCode::Edit> GameCode::edits_in(const std::string& name,
                                               const GameSource& variant) const {
  std::vector<Edit> edits;
  for (const GameParameter& parameter : variant.params) {
    const auto search = parameters_.find(parameter.name);
    if (search == parameters_.end() || search->second.found.empty()) continue;
    const auto& [file, hole] = search->second.found.front();
    if (file != name) continue;
    const std::string& source = files_.at(name);
    edits.push_back({hole,
                     parameter.value == Cell()
                         ? source.substr(hole.start, hole.end - hole.start)
                         : spell_for_hole(source, hole, plain_text(parameter.value)),
                     parameter.value != Cell()});
  }
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.extent.start; });
  return edits;
}

std::map<std::string, std::string> GameCode::filled(const GameSource& variant) const {
  std::map<std::string, std::string> texts;
  for (const auto& [parameter, hole] : holes_) {
    const auto [entry, is_new] = texts.try_emplace(hole.file);
    if (!is_new) continue;
    const std::string& source = files_.at(hole.file);
    size_t done = 0;
    for (const auto& [extent, text, is_set] : edits_in(hole.file, variant)) {
      entry->second.append(source, done, extent.start - done).append(text);
      done = extent.end;
    }
    entry->second.append(source, done);
  }
  return texts;
}

std::string GameCode::answer(std::string_view question, const GameSource& variant) {
  const std::string name(take_until(question, '\0'));
  add(name, std::string(question));
  const auto edit_text = [](const Edit& edit) {
    return fmt::format(R"({{"start":{},"end":{},"text":{},"is_set":{}}})", edit.extent.start,
                       edit.extent.end, json_string(edit.text), edit.is_set);
  };
  std::vector<Edit> scope;
  if (scope_search_ && !scope_search_->found.empty() && scope_search_->found.front().file == name) {
    scope.push_back({scope_search_->found.front().extent});
  }
  return fmt::format(R"({{"edits":[{}],"scope":[{}]}})",
                     join(strings_of(edits_in(name, variant), edit_text), ","),
                     join(strings_of(scope, edit_text), ","));
}

}  // namespace hazumi
