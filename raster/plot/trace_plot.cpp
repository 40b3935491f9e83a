#include "raster/plot/trace_plot.hpp"

#include <map>

#include "sim/load/columns.hpp"
#include "sim/run/playing.hpp"
#include "sim/run/series.hpp"

namespace hazumi {
namespace {

std::vector<Column> plotted_columns(const Scene& scene, std::vector<std::string> names) {
  const bool chosen = !names.empty();
  for (size_t i = 0; !chosen && i < std::min<size_t>(3, scene.params().actors.size()); ++i) {
    for (const char* quantity : {".x", ".y", ".vx", ".vy"}) {
      names.push_back(scene.actor_name(i) + quantity);
    }
  }
  std::vector<Column> columns = pick_columns(scene.settings, names);
  std::erase_if(columns, [](const Column& column) {
    return column.name == "tick" || column.name == "events";
  });
  if (columns.empty() || columns.size() > most_charts) {
    throw Error("--plot takes from 1 to 200 columns besides tick and events");
  }
  return columns;
}

using EventMarks = std::array<Marks, event_names.size()>;

void mark_events(EventMarks& marks, Events events, int tick) {
  constexpr size_t most_marks = 200;
  for (size_t event = 0; event < static_cast<size_t>(Event::animation_end); ++event) {
    if (!events.has(static_cast<Event>(event)) || marks[event].at.size() == most_marks) continue;
    marks[event].name = event_names[event];
    marks[event].at.push_back(tick);
  }
}

}  // namespace

std::vector<Chart> plot_trace(const Scene& scene, const std::vector<std::string>& names, int ticks,
                              const Progress& progress) {
  const std::vector<Column> columns = plotted_columns(scene, names);
  std::vector<Series> series(columns.size());
  std::map<size_t, EventMarks> marks;  // by actor
  for (const Column& column : columns) marks[column.probe.actor];
  for (Playing run(scene); run.tick() < ticks;) {
    run.step();
    const World world = run.world();
    if (world.state.tick % 4096 == 0) progress(world.state.tick, ticks);
    for (size_t i = 0; i < columns.size(); ++i) {
      series[i].add(world.state.tick, columns[i].probe.read(world));
    }
    for (auto& [actor, kinds] : marks) {
      if (actor < world.state.actors.size())
        mark_events(kinds, world.events_of(actor), world.state.tick);
    }
  }

  std::vector<Chart> charts;
  for (size_t i = 0; i < columns.size(); ++i) {
    const auto& [name, probe] = columns[i];
    LineChart chart{{"tick"},
                    {axis_title(name, probe.quantity->unit), names_shown_by(probe, *scene.content)},
                    {{"", series[i].points()}},
                    {},
                    points_down(name)};
    std::ranges::copy_if(marks[probe.actor], std::back_inserter(chart.marks),
                         [](const Marks& kind) { return !kind.at.empty(); });
    charts.emplace_back(std::move(chart));
  }
  return charts;
}

}  // namespace hazumi
