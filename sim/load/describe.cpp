#include "sim/load/describe.hpp"

#include <fmt/core.h>

#include "sim/base/overloaded.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/load/keys.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi {
namespace {

std::string item_text(double number) { return format_number(number); }
std::string item_text(const Rect& r) {
  return fmt::format("[{}, {}, {}, {}]", r.left, r.top, r.width(), r.height());
}
std::string item_text(const Text& text) { return json_string(text.value); }

Cell value_of(Settings& settings, const Key& key) {
  return std::visit(
      Overloaded{
          [](double* value) -> Cell { return *value; },
          [](int* value) -> Cell { return static_cast<double>(*value); },
          [](bool* value) -> Cell { return *value; },
          [](Color* value) -> Cell { return format_color(*value); },
          [](std::optional<double>* value) { return *value ? Cell(**value) : Cell(); },
          [](std::optional<Position>* value) -> Cell {
            if (!*value) return {};
            const std::string text = format_position(**value);
            return parse_number(text) ? Cell((*value)->offset) : Cell(text);
          },
          [&](Choice choice) -> Cell {
            const int index = choice.get(choice.field);
            return index < 0 ? Cell() : std::string(words_of(key.parameter->choices)[index]);
          },
          [](Text* value) { return value->empty() ? Cell() : Cell(value->value); },
          []<class Item>(std::vector<Item>* list) -> Cell {
            CellList items;
            for (const Item& item : *list) items.json.push_back(item_text(item));
            return list->empty() ? Cell() : Cell(items);
          },
      },
      key.slot(settings));
}

std::string range_of(Settings& settings, const Key& key) {
  const Range range = key.parameter->range;
  return std::visit(
      Overloaded{
          [](bool*) -> std::string { return "true, false"; },
          [](Color*) -> std::string { return "colour"; },
          [](Text*) -> std::string { return "text"; },
          [](std::vector<Text>*) -> std::string { return "list of text"; },
          [](std::vector<Rect>*) -> std::string { return "[X, Y, W, H]"; },
          [&](Choice) {
            const auto words = words_of(key.parameter->choices);
            return join({words.begin(), words.end()}, ", ");
          },
          [&](auto*) { return format_number(range.low) + " to " + format_number(range.high); },
      },
      key.slot(settings));
}

/// Writes down what a clip came to be, where its source left that open.
void spell_out(std::vector<ClipSource>& sources, const Clip& clip) {
  auto source = std::ranges::find(sources, clip.name, &ClipSource::name);
  if (source == sources.end()) source = sources.insert(source, {.name = clip.name});
  if (!source->tag.empty() || source->mode == ClipMode::reverse ||
      source->mode == ClipMode::pingpong)
    return;
  source->mode = clip.loops ? ClipMode::loop : ClipMode::once;
  source->frames.clear();
  source->ticks.clear();
  for (const Clip::Frame& frame : clip.frames) {
    source->frames.push_back(frame.cell);
    source->ticks.push_back(frame.ticks);
  }
  if (std::ranges::count(source->ticks, source->ticks.front()) == std::ssize(source->ticks)) {
    source->ticks.resize(1);
  }
}

}  // namespace

Table describe_keys(Settings settings) {
  Table table{{"key", "value", "unit", "range", "help"}};
  for (const Key& key : keys_of(settings)) {
    table.rows.push_back({key.name, value_of(settings, key), std::string(key.parameter->unit.name),
                          range_of(settings, key), std::string(key.parameter->help)});
  }
  return table;
}

Table describe_keys(const Scene& scene) {
  Settings settings = scene.settings;
  for (size_t i = 0; i < settings.sources.actors.size(); ++i) {
    for (const Clip& clip : scene.content->actors[i].clips) {
      if (!clip.frames.empty()) spell_out(settings.sources.actors[i].clips, clip);
    }
  }
  return describe_keys(std::move(settings));
}

}  // namespace hazumi
