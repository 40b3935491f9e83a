#include "sim/run/trace.hpp"

#include <array>
#include <cstring>
#include <limits>

#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

/// This tick's events, as in "ball.land|player.jump".
std::string events_text(const Scene& scene, const World& world) {
  std::string text;
  for (size_t i = 0; i < world.state.actors.size(); ++i) {
    const Events events = world.events_of(i);
    for (size_t event = 0; events.any() && event < event_names.size(); ++event) {
      if (!events.has(static_cast<Event>(event))) continue;
      text.append(text.empty() ? "" : "|")
          .append(scene.actor_name(i))
          .append(".")
          .append(event_names[event]);
    }
  }
  return text;
}

/// Prints rows. Most cells repeat the one above, so each column keeps the text of its last number.
class RowPrinter {
 public:
  RowPrinter(const Scene& scene, const std::vector<Column>& columns) : scene_(scene) {
    for (const Column& column : columns) {
      cells_.push_back({column.probe, names_shown_by(column.probe, *scene.content)});
    }
  }

  void print(const World& world) {
    make_room(0);
    for (Printed& cell : cells_) {
      const double value = cell.probe.read(world);
      switch (cell.probe.quantity->text) {
        case Quantity::Text::none: put_number(cell, value); break;
        case Quantity::Text::events: put_text(events_text(scene_, world)); break;
        default: put_text(cell.names[static_cast<int>(value)]); break;
      }
      buffer_[used_++] = ',';
    }
    buffer_[used_ - 1] = '\n';
  }

  size_t size() const { return used_; }

  /// The rows printed since the last call; good until the next row.
  std::string_view take() { return {buffer_.data(), std::exchange(used_, 0)}; }

 private:
  struct Printed {
    Probe probe;
    std::vector<std::string> names;
    double value = std::numeric_limits<double>::quiet_NaN();
    std::array<char, longest_number> text{};
    size_t length = 0;
  };

  /// Room for `bytes` of text and then a whole row of numbers.
  void make_room(size_t bytes) {
    const size_t needed = used_ + bytes + cells_.size() * (longest_number + 1);
    if (buffer_.size() < needed) buffer_.resize(2 * needed);
  }

  void put_number(Printed& cell, double value) {
    if (value != cell.value) {
      cell.value = value;
      cell.length = write_number(cell.text.data(), value) - cell.text.data();
    }
    std::memcpy(&buffer_[used_], cell.text.data(), longest_number);
    used_ += cell.length;
  }

  void put_text(std::string_view text) {
    make_room(text.size());
    used_ += text.copy(&buffer_[used_], text.size());
  }

  const Scene& scene_;
  std::vector<Printed> cells_;
  std::string buffer_;
  size_t used_ = 0;
};

}  // namespace

void write_trace(const Scene& scene, const TraceOptions& options,
                 const std::function<void(std::string_view)>& write, const Progress& progress) {
  if (options.header) {
    std::string header;
    for (const Column& column : options.columns) header += column.name + ',';
    header.back() = '\n';
    write(header);
  }
  constexpr size_t piece_bytes = 1 << 16;
  RowPrinter printer(scene, options.columns);
  Playing run(scene);
  for (int tick = 1; tick <= options.ticks; ++tick) {
    run.step();
    printer.print(run.world());
    if (printer.size() < piece_bytes && tick < options.ticks) continue;
    write(printer.take());
    progress(tick, options.ticks);
  }
}

}  // namespace hazumi
