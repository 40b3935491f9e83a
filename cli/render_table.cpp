#include "cli/render_table.hpp"

#include <array>
#include <filesystem>

#include "golden/check_keys.hpp"
#include "sim/base/overloaded.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/document.hpp"
#include "sim/load/keys/key_names.hpp"

namespace hazumi::cli {
namespace {

/// A typed flag on one side of a pair overrides the stored ones on the other.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> rivals{{
    {"--input", "--keys"},
    {"--at", "--from --to --every --until --seamless --strobe --sheet"},
    {"--until", "--to"},
    {"--strobe", "--sheet"},
}};

bool is_overridden(const Flag& stored, const std::vector<Argument>& typed) {
  if (is_among(stored.name, "--set --param --probe")) return false;  // these add up
  return std::ranges::any_of(typed, [&](const Argument& argument) {
    const std::string& name = argument.flag->name;
    return name == stored.name || std::ranges::any_of(rivals, [&](const auto& pair) {
             return (name == pair.first && is_among(stored.name, pair.second)) ||
                    (stored.name == pair.first && is_among(name, pair.second));
           });
  });
}

const Flag& flag_for(const Command& command, const Entry& entry) {
  const std::string_view key = head_of(entry.key);
  std::vector<std::string> keys;
  for (const Flag& flag : command.flags) {
    if (flag.positional()) continue;
    std::string& own = keys.emplace_back(flag.name.substr(2));
    std::ranges::replace(own, '-', '_');
    if (key != own && key != flag.name.substr(2)) continue;
    if (own == "allow_run" || own == "watch") {
      throw Error(entry.place, flag.name + " counts only on the command line");
    }
    return flag;
  }
  throw Error(entry.place, "[render] has no key " + in_quotes(key), suggest(key, keys));
}

std::string word_for(const Literal& literal) {
  return std::visit(
      Overloaded{
          [](double number) { return format_number(number); },
          [](bool is_on) { return std::string(is_on ? "true" : "false"); },
          [](const Text& text) { return text.value; },
          [](const Literal::List& list) { return join(strings_of(list, word_for), ","); },
          [](const auto&) -> std::string { throw Error("this needs a value, and not a table"); }},
      literal.value);
}

/// Someone else's figure must not write wherever it likes.
std::string path_for(const Flag& flag, const Literal& literal) {
  const Text* text = std::get_if<Text>(&literal.value);
  if (text == nullptr) throw Error(flag.name.substr(2) + " must be a path, in quotes");
  if (text->empty() || text->value == "-") return text->value;
  if (flag.value == "FILE") return resolve_path(*text);
  std::string path = (std::filesystem::path(text->folder) / text->value).generic_string();
  if (is_within(path, ".") || is_within(path, text->folder.empty() ? "." : text->folder)) {
    return path;
  }
  throw Error("a figure may write only under its own folder, or the working one",
              "name any other place with -o");
}

std::vector<std::string> words_for(const Flag& flag, const Entry& entry) {
  const auto* list = std::get_if<Literal::List>(&entry.literal.value);
  if (const size_t dot = entry.key.find('.'); dot != std::string::npos) {
    if (flag.value.find('=') == std::string::npos) {
      throw Error(flag.name.substr(2) + " takes a value, and not a table");
    }
    const std::string value = word_for(entry.literal);
    return {entry.key.substr(dot + 1) + '=' +
            (list != nullptr && flag.name == "--set" ? '[' + value + ']' : value)};
  }
  if (flag.value.empty()) {
    const bool* is_on = std::get_if<bool>(&entry.literal.value);
    if (is_on == nullptr) throw Error(entry.key + " must be true or false");
    return std::vector<std::string>(*is_on ? 1 : 0);
  }
  const bool is_path = flag.value == "FILE" || flag.value == "OUT";
  return strings_of(list != nullptr && flag.repeats ? *list : Literal::List{entry.literal},
                    [&](const Literal& literal) {
                      return is_path ? path_for(flag, literal) : word_for(literal);
                    });
}

}  // namespace

std::vector<Argument> stored_arguments(const Command& command, const std::vector<Argument>& typed) {
  const Argument* scene = find_argument(typed, "SCENE");
  if (scene == nullptr || !is_file(scene->word)) return {};
  FileCache files;
  const Document document = Document::load(scene->word, golden::case_keys(), files);
  std::vector<Argument> stored;
  for (const Entry& entry : document.render_flags()) {
    const Flag& flag = flag_for(command, entry);
    for (std::string& word : blaming(entry.place, [&] { return words_for(flag, entry); })) {
      if (!is_overridden(flag, typed)) stored.push_back({&flag, std::move(word), entry.place});
    }
  }
  return stored;
}

}  // namespace hazumi::cli
