#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "sim/base/strings.hpp"
#include "sim/engines/game_code.hpp"
#include "sim/io/escape.hpp"
#include "sim/run/measure.hpp"
#include "sim/run/survey/parameters.hpp"

namespace hazumi::cli {
namespace {

constexpr int usual_tick = 60;
constexpr size_t few_values = 20;
constexpr size_t few_numbers = 10;
constexpr size_t most_numbers = 2'000;

struct InspectArguments : RunOptions {
  std::string word;
  std::optional<int> at;
  bool all = false;
  Format format = Format::text;
};

/// A table, and how many rows were left out of it.
struct Findings {
  Table table;
  size_t left_out = 0;
};

bool mentions(const InspectArguments& options, const std::string& text) {
  return lower_case(text).find(lower_case(options.word)) != std::string::npos;
}

/// A game with no adapter has only its columns.
Listing listing_of(Game& game, const Rows& rows) {
  if (game.about().code) return game.list();
  Listing listing;
  const std::vector<Column> columns = game.columns();
  for (size_t i = 0; i < columns.size(); ++i) {
    const double cell = rows[rows.count() - 1][i];
    listing.values.emplace_back(Variable{columns[i].name},
                                std::isnan(cell) ? Cell(std::string(rows.text(cell))) : Cell(cell));
  }
  return listing;
}

/// What has changed in the course of the run comes before what has not.
Findings values_of(const InspectArguments& options, const Listing& before, const Listing& now,
                   const GameCode* code) {
  const std::map<Variable, Cell> earlier(before.values.begin(), before.values.end());
  std::multimap<int, const std::pair<Variable, Cell>*, std::greater<>> ranked;
  for (const auto& entry : now.values) {
    const auto& [variable, value] = entry;
    if (!mentions(options, variable.expression + ' ' + plain_text(value))) continue;
    const auto old = earlier.find(variable);
    const bool has_changed = old != earlier.end() && old->second != value;
    ranked.emplace(merit_of(variable) + (has_changed ? 4 : 0) +
                       (has_word(variable, "x y floor ground text") ? 3 : 0),
                   &entry);
  }
  Findings found{{{"probe", "value", "scope"}}};
  std::map<SourceScope, std::string> scopes;
  for (const auto& [merit, entry] : ranked) {
    if (!options.all && found.table.rows.size() == few_values) break;
    const auto& [variable, value] = *entry;
    if (!scopes.contains(variable.scope)) {
      scopes[variable.scope] = code != nullptr ? variable.scope.text_in(*code) : "";
    }
    const std::string& scope = scopes[variable.scope];
    found.table.rows.push_back({variable.expression, value, scope.empty() ? Cell() : Cell(scope)});
  }
  found.left_out = ranked.size() - found.table.rows.size();
  return found;
}

Table numbers_of(const InspectArguments& options, const About& about) {
  Table found{{"param", "value", "file", "line", "flags"}};
  for (const auto& [name, value] : about.code ? Record{} : about.parameters) {
    if (mentions(options, name)) {
      found.rows.push_back(
          {name, value, {}, {}, "--set " + shell_word(name + '=' + plain_text(value))});
    }
  }
  if (!about.code) return found;
  for (const Tunable& tunable :
       find_tunables(about.code->files(), options.all ? most_numbers : few_numbers, options.word)) {
    const std::string param = tunable.name + '=' + tunable.at;
    const Record keys = keys_for(tunable, *about.code);
    const std::string file =
        keys.size() > 1 ? " --set " + shell_word(keys[1].first + '=' + plain_text(keys[1].second))
                        : "";
    found.rows.push_back({param, tunable.value, tunable.file, 1.0 * tunable.line,
                          "--param " + shell_word(param) + file});
  }
  return found;
}

/// Lines of two columns. Nothing is cut short, since the first is for copying.
std::string aligned(const std::vector<std::pair<std::string, std::string>>& lines) {
  constexpr size_t widest = 64;
  size_t width = 0;
  for (const auto& [code, remark] : lines) width = std::max(width, std::min(code.size(), widest));
  std::string text;
  for (const auto& [code, remark] : lines) {
    text += fmt::format("  {:<{}}  {}\n", printable(code), width, printable(remark));
  }
  return text;
}

std::string text_of(int tick, const Findings& values, const Table& numbers, const Table& controls) {
  std::vector<std::pair<std::string, std::string>> lines;
  for (const TableRow& row : values.table.rows) {
    const double* number = std::get_if<double>(&row[1]);
    const std::string scope =
        row[2] == Cell() ? "" : "  with --set " + shell_word("game.scope=" + plain_text(row[2]));
    lines.emplace_back(plain_text(row[0]),
                       (number != nullptr ? format_roughly(*number) : json_text(row[1])) + scope);
  }
  std::string text =
      fmt::format("Values at tick {}, for --probe:\n{}", tick, aligned(std::exchange(lines, {})));
  if (values.left_out > 0) {
    text += fmt::format("  and {} more: give a word to search for, or --all\n", values.left_out);
  }
  for (const TableRow& row : numbers.rows) {
    const std::string place =
        row[2] == Cell() ? "" : " at " + plain_text(row[2]) + ':' + plain_text(row[3]);
    lines.emplace_back(plain_text(row[4]), plain_text(row[1]) + place);
  }
  if (!lines.empty()) text += "\nNumbers to tune:\n" + aligned(std::exchange(lines, {}));
  for (const TableRow& row : controls.rows) {
    lines.emplace_back(plain_text(row[0]), json_text(row[1]));
  }
  return lines.empty() ? text : text + "\nControls, for click @\"SELECTOR\":\n" + aligned(lines);
}

std::string report_on(const InspectArguments& options, const Scene& scene, Game& game) {
  const int typed = scene.is_timeline_typed
                        ? static_cast<int>(std::min<int64_t>(scene.timeline->length(),
                                                             options.length_of(game, scene)))
                        : 0;
  const int tick = options.at.value_or(typed > 0 ? typed : usual_tick);
  ScriptedRun run(game, Watchlist(game.columns()));
  run.restart(scene);
  const Listing before = listing_of(game, run.advance_to(tick / 2));
  const Listing now = listing_of(game, run.advance_to(tick));
  game.finish();

  const Findings values = values_of(options, before, now, game.about().code.get());
  const Table numbers = numbers_of(options, game.about());
  Table controls{{"selector", "label"}};
  for (const auto& [selector, label] : now.controls) {
    if (mentions(options, (selector + ' ').append(label))) {
      controls.rows.push_back({selector, label});
    }
  }
  if (options.format == Format::text) return text_of(tick, values, numbers, controls);
  const auto list = [](const Table& table) {
    return CellObject{std::string(trim(format_table(table, Format::json)))};
  };
  return json_object({{"tick", 1.0 * tick},
                      {"values", list(values.table)},
                      {"left_out", static_cast<double>(values.left_out)},
                      {"numbers", list(numbers)},
                      {"controls", list(controls)}}) +
         '\n';
}

Outcome inspect(InspectArguments options) {
  FileCache files;
  Scene scene = options.load(files);
  GameSource& source = scene.settings.sources.game;
  // The game's own probes would only be in the way of those who are looking for the right ones.
  source.probes.clear();
  source.scope = {};
  GuestServices services = console_services(options.quiet);
  services.lists_values = true;
  print_data(
      with_game(scene, services, [&](Game& game) { return report_on(options, scene, game); }));
  return Outcome::done;
}

}  // namespace

Command inspect_command() {
  const auto options = std::make_shared<InspectArguments>();
  Command command{"inspect", "Show what a game has to probe, and the numbers that can be tuned"};
  command.flags = {
      scene_argument(options->request),
      text_flag("WORD", "WORD", "Show only what has this word in it", options->word),
      integer_flag("--at", "The tick; by default the last of -i or --keys, or else 60",
                   {0, limits::ticks.most}, options->at),
      switch_flag("--all", "Show everything, and not only the likeliest few", options->all),
      format_flag({Format::text, Format::json}, options->format),
  };
  command.add(run_flags(*options));
  std::erase_if(command.flags,
                [](const Flag& flag) { return is_among(flag.name, "--ticks --jobs --probe"); });
  command.examples = {
      {"What there is", "hazumi inspect player"},
      {"In the middle of a jump", "hazumi inspect player vy --keys \"30 jump\" --at 10"}};
  command.run = [options] { return inspect(*options); };
  return command;
}

}  // namespace hazumi::cli
