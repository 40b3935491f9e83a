#include "sim/run/listing.hpp"

#include "sim/base/strings.hpp"
#include "sim/engines/adapter_config.hpp"
#include "sim/engines/game_code.hpp"

namespace hazumi {
namespace {

constexpr std::array<std::pair<int, std::string_view>, 7> merits_of_words{{
    {6, "player hero character avatar"},
    {2, "ship paddle bird car position pos"},
    {2, "score coins lives health animation anim"},
    {-3,
     "prev previous last old next target spawn start center bounds hitbox shadow transform matrix "
     "min max size"},
    {-5,
     "camera cameras cam view viewport scroll offset parallax background bg enemy enemies "
     "particles"},
    {-7, "menu select selected ui gui hud"},
    {-7, input_words},
}};

}  // namespace

std::string SourceScope::text_in(const GameCode& code) const {
  const auto found = code.files().find(file);
  if (found == code.files().end()) return {};
  std::string_view rest = found->second;
  for (int passed = 1; passed < line; ++passed) take_line(rest);
  rest.remove_prefix(std::min(head.empty() ? 0 : rest.find(head), rest.size()));
  const auto places_of = [&](std::string_view text) {
    size_t count = 0;
    for (const auto& [name, source] : code.files()) count += find_text(source, text).size();
    return count;
  };
  // The text grows a word at a time, so that it has as little as possible that may be edited.
  size_t end = head.empty() ? rest.find('\n') : head.size();
  for (int words = 0; words < 40 && end < rest.size() && places_of(rest.substr(0, end)) > 1;
       ++words) {
    end = rest.find_first_of(" \t\r\n(,;", rest.find_first_not_of(" \t\r\n(,;", end));
  }
  return single_spaced(rest.substr(0, end), " \t\r\n");
}

Listing parse_listing(std::string_view json) {
  Listing listing;
  try {
    const Json all = Json::parse(json);
    for (const Json& entry : all.at("values")) {
      Variable variable{entry.at(0)};
      if (const int index = entry.at(2); index >= 0) {
        const Json& scope = all.at("scopes").at(index);
        variable.scope = {scope.at(0), scope.at(1), scope.at(2)};
      }
      const Json& value = entry.at(1);
      listing.values.emplace_back(std::move(variable),
                                  value.is_string()    ? Cell(value.get<std::string>())
                                  : value.is_boolean() ? Cell(value.get<bool>())
                                                       : Cell(value.get<double>()));
    }
    for (const Json& control : all.value("controls", Json::array())) {
      listing.controls.push_back({control.at(0), control.at(1)});
    }
    listing.buttons = all.value("buttons", std::vector<std::string>{});
  } catch (const Json::exception& error) {
    throw Error(std::string("the game's values cannot be listed: ") + error.what());
  }
  return listing;
}

bool has_word(const Variable& variable, std::string_view words) {
  return std::ranges::any_of(name_words(variable.expression),
                             [&](const std::string& word) { return is_among(word, words); });
}

int merit_of(const Variable& variable) {
  const std::string& text = variable.expression;
  const std::vector<std::string> own = name_words(text);
  int merit = variable.scope.file.empty() ? 0 : -1;
  for (const auto& [points, words] : merits_of_words) {
    const auto is_one = [list = words](const std::string& word) { return is_among(word, list); };
    if (std::ranges::any_of(own, is_one)) merit += points;
  }
  const auto steps = std::ranges::count_if(text, [](char c) { return c == '.' || c == '/'; });
  return merit -
         static_cast<int>(std::max<int64_t>(steps - 1, 0) + std::ranges::count(text, '[') +
                          2 * std::ranges::count(text, '@')) -
         (text.find("._") != std::string::npos ? 2 : 0);
}

}  // namespace hazumi
