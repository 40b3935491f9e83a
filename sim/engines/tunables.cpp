#include "sim/engines/tunables.hpp"

#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/holes.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/paths.hpp"

namespace hazumi {
namespace {

constexpr size_t longest_line = 300;

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; }

/// A number, and where its name begins.
struct Mention {
  Tunable tunable;
  Excerpt number;
  size_t name_start = 0;
};

bool has_any(std::string_view text, std::string_view parts) {
  const std::string lower = lower_case(text);
  return std::ranges::any_of(words_of(parts), [&](std::string_view part) {
    return lower.find(part) != std::string::npos;
  });
}

int merit_of(const std::string& file, std::string_view name, std::string_view line) {
  constexpr std::string_view moves =
      "speed spd jump grav accel veloc fric drag force impulse thrust flap";
  const bool is_of_motion =
      has_any(name, moves) || std::ranges::any_of(name_words(name), [](const std::string& word) {
        return is_among(word, "vx vy dx dy vel acc g walk run move dash fall");
      });
  const std::string place = file + std::string(line);
  const std::string own = file + std::string(name);
  int merit = is_of_motion ? 8 : 0;
  if (!is_of_motion && has_any(line, moves)) merit += 3;
  if (has_any(name, "jump grav speed")) merit += 1;
  if (has_any(line, "left right up dt delta") && has_any(line, ".x .y += -=")) merit += 4;
  if (has_any(place, "player hero character")) merit += 4;
  if (has_any(file, "const config setting tuning")) merit += 2;
  if (has_any(own, "enem bullet particle anim camera sound volume color menu mob")) merit -= 5;
  if (has_any(name, "mask layer shape scale frame format ticks_per")) merit -= 5;
  // In a Godot scene, a quoted key is not a property but a part of some data, such as an animation.
  if (line.starts_with('"') && is_among(extension_of(file), ".tscn .tres")) merit -= 10;
  return merit;
}

/// The name that ends where the text does, but for white space.
Excerpt last_name(std::string_view text) {
  const size_t end = text.find_last_not_of(" \t\"'") + 1;
  size_t start = end;
  while (start > 0 && is_in_name(text[start - 1])) --start;
  return {start, start < end && !is_digit(text[start]) ? end : start};
}

/// What the number after this part of a line is given to: a variable, a key, or else a function.
Excerpt name_before(std::string_view text) {
  const size_t sign = text.find_last_of("=:;{<>");
  if (sign == std::string_view::npos || text[sign] == ';' || text[sign] == '{') {
    const size_t bracket = text.rfind('(');
    return bracket == std::string_view::npos || bracket + 1 < sign + 1
               ? Excerpt{}
               : last_name(text.substr(0, bracket));
  }
  // A comparison gives nothing to anything.
  if (text[sign] == '<' || text[sign] == '>' ||
      (sign > 0 && contains(std::string_view("=!<>~"), text[sign - 1]))) {
    return {};
  }
  std::string_view left = text.substr(0, text.substr(0, sign).find_last_not_of(" \t+-*/:") + 1);
  Excerpt name = last_name(left);
  // In "speed: float = 3", the name comes before the type.
  left = left.substr(0, left.substr(0, name.start).find_last_not_of(" \t") + 1);
  if (text[sign] == '=' && left.ends_with(':')) name = last_name(left.substr(0, left.size() - 1));
  // In "velocity.x = 3", the x alone says little.
  if (name.end - name.start == 1 && name.start > 1 && text[name.start - 1] == '.') {
    name.start = last_name(text.substr(0, name.start - 1)).start;
  }
  return name;
}

/// Where a line has numbers outside its strings and its names, each with any minus that is its own.
std::vector<Excerpt> numbers_in(std::string_view line) {
  const auto at = [&](size_t i) { return i < line.size() ? line[i] : '\0'; };
  std::vector<Excerpt> numbers;
  for (size_t end = 0; end < line.size();) {
    size_t start = end++;
    if (at(start) == '"' || at(start) == '\'') {
      end = std::min(line.find(at(start), end), line.size()) + 1;
    } else if (is_digit(at(start)) || (at(start) == '.' && is_digit(at(end)))) {
      while (is_in_name(at(end)) || at(end) == '.') ++end;
      const char before_sign = at(line.substr(0, start - 1).find_last_not_of(' '));
      if (at(start - 1) == '-' && contains(std::string_view("=:(,*"), before_sign)) --start;
      numbers.push_back({start, end});
    } else if (is_in_name(at(start))) {
      while (is_in_name(at(end))) ++end;
    }
  }
  return numbers;
}

/// Adds the named numbers of the line that begins at `offset`.
void add_mentions(const std::string& file, std::string_view line, size_t offset, int line_number,
                  std::vector<Mention>& found) {
  for (const auto& [start, end] : numbers_in(line)) {
    const std::string_view before = line.substr(0, start);
    const std::string_view text = line.substr(start, end - start);
    const Excerpt name = name_before(before);
    const double value = parse_number(text).value_or(0);
    if (value == 0 || name.start == name.end || before.ends_with('[')) continue;
    std::string words = join(name_words(line.substr(name.start, name.end - name.start)), "_");
    if (is_among(words, "if elif elseif while for switch case return")) continue;
    const std::string_view between = trim(before.substr(name.end));
    if (has_any(between, "vec")) words += between.ends_with(',') ? "_y" : "_x";
    const bool is_direct = between.ends_with('=') || between.ends_with(':');
    found.push_back({{.name = is_identifier(words) ? words : "number",
                      .file = file,
                      .line = line_number,
                      .value = value,
                      .is_whole = text.find('.') == std::string_view::npos,
                      .merit = merit_of(file, words, line) + (is_direct ? 2 : 0) -
                               (std::abs(value) == 1 ? 3 : 0)},
                     {offset + start, offset + end},
                     offset + name.start});
  }
}

/// Finds the least text that names only this number in its file, and returns whether there is any.
bool find_text_for(Mention& mention, std::string_view source) {
  const auto& [start, end] = mention.number;
  const size_t line = source.rfind('\n', start) + 1;
  const size_t line_before = line < 2 ? 0 : source.rfind('\n', line - 2) + 1;
  const std::string_view rest = source.substr(end, source.find_first_of("\r\n", end) - end);
  for (const size_t from : {mention.name_start, line, line_before}) {
    for (const std::string_view after :
         {std::string_view(), rest.substr(0, rest.find_first_of("0123456789#/"))}) {
      const std::string_view lead = source.substr(from, start - from);
      if (lead.size() > longest_line || lead.find("{}") != std::string_view::npos) continue;
      std::string& at = mention.tunable.at;
      at = single_spaced(std::string(lead).append("{}").append(after), " \t\r\n");
      if (at == printable(at) &&
          find_holes(mention.tunable.file, source, at) == std::vector{mention.number}) {
        const std::string_view above =
            trim(source.substr(from, std::max(line, from + 1) - from - 1));
        mention.tunable.is_borrowed = !above.empty() && !above.ends_with('{') &&
                                      !above.ends_with(':') && !above.ends_with("then");
        return true;
      }
    }
  }
  return false;
}

/// An engine may lie among the game's own scripts, and is then known only by its length.
bool is_library(const std::string& file, std::string_view source) {
  constexpr int most_lines_of_a_game_script = 20'000;
  return file.ends_with(".d.ts") ||
         (file.ends_with("js") && std::ranges::count(source, '\n') > most_lines_of_a_game_script) ||
         std::ranges::any_of(name_words(file), [](const std::string& word) {
           return is_among(word,
                           "lib libs libraries vendor addons min node test tests vite webpack");
         });
}

}  // namespace

std::vector<Tunable> find_tunables(const std::map<std::string, std::string>& files, size_t most,
                                   std::string_view word) {
  std::vector<Mention> mentions;
  for (const auto& [file, source] : files) {
    if (is_library(file, source)) continue;
    int number = 0;
    for (const std::string_view line : split(source, '\n')) {
      ++number;
      if (line.size() > longest_line || line.starts_with('[') ||
          lower_case(file + ' ' + std::string(line)).find(lower_case(word)) == std::string::npos) {
        continue;
      }
      add_mentions(file, line, line.data() - source.data(), number, mentions);
    }
  }
  std::ranges::stable_sort(mentions, std::greater(),
                           [](const Mention& mention) { return mention.tunable.merit; });

  std::vector<Tunable> found;
  for (size_t i = 0; i < std::min(mentions.size(), 10 * most) && found.size() < most; ++i) {
    Tunable& tunable = mentions[i].tunable;
    if (!find_text_for(mentions[i], files.at(tunable.file))) continue;
    const std::string_view first_word = words_of(tunable.at, " {").front();
    tunable.needs_file = std::ranges::any_of(files, [&](const auto& other) {
      return other.first != tunable.file && other.second.find(first_word) != std::string::npos &&
             !find_holes(other.first, other.second, tunable.at).empty();
    });
    tunable.has_neighbour =
        std::ranges::any_of(words_of(tunable.at, " ,:=()[]{}*/+-"),
                            [](std::string_view each) { return is_digit(each.front()); });
    found.push_back(std::move(tunable));
  }
  give_plain_names(found);
  return found;
}

void give_plain_names(std::vector<Tunable>& tunables) {
  std::map<std::string, int> counts;
  for (Tunable& tunable : tunables) {
    tunable.name.resize(tunable.name.find_last_not_of("_0123456789") + 1);
    if (const int count = ++counts[tunable.name]; count > 1) {
      tunable.name += '_' + std::to_string(count);
    }
  }
}

}  // namespace hazumi
