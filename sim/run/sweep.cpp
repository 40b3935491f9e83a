#include "sim/run/sweep.hpp"

#include <algorithm>

#include "sim/base/strings.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi {
namespace {

/// Consecutive runs, enough of them that handing them out costs nothing to speak of.
struct Batch {
  int64_t first = 0;
  int64_t end = 0;
  std::string rows;
  std::vector<Reading> readings;
};

/// One thread's scene, which it changes from run to run.
struct Worker {
  Scene scene;
  Measurer measurer;
  int64_t run = 0;

  explicit Worker(const Sweep& sweep)
      : scene(sweep.variants.base()), measurer(scene, sweep.metrics) {}
};

std::vector<std::string> header_of(const Sweep& sweep) {
  std::vector<std::string> names{"run"};
  for (size_t i = 0; i < sweep.variants.axes().size(); ++i) {
    names.push_back(sweep.variants.key(i).name);
  }
  for (const Metric& metric : sweep.metrics) names.push_back(metric.name);
  return names;
}

void append_csv(std::string& rows, const Variants& variants, int64_t run,
                std::span<const Reading> readings) {
  rows += std::to_string(run + 1);
  for (size_t i = 0; i < variants.axes().size(); ++i) {
    rows.append(",").append(csv_cell(variants.label(run, i)));
  }
  for (const Reading& reading : readings) {
    rows.append(",").append(reading ? format_number(*reading) : "");
  }
  rows += '\n';
}

std::string json_row(const std::vector<std::string>& header, const Variants& variants, int64_t run,
                     std::span<const Reading> readings) {
  Record record{{"run", static_cast<double>(run + 1)}};
  for (size_t i = 0; i < variants.axes().size(); ++i) {
    record.emplace_back(header[record.size()], cell_from(variants.label(run, i)));
  }
  for (const Reading& reading : readings) {
    record.emplace_back(header[record.size()], cell_from(reading));
  }
  return json_object(record);
}

}  // namespace

void run_sweep(const Sweep& sweep, const std::function<void(std::string_view)>& write,
               const Progress& progress) {
  const Variants& variants = sweep.variants;
  const int64_t first = variants.count() * (sweep.shard.number - 1) / sweep.shard.of;
  const int64_t end = variants.count() * sweep.shard.number / sweep.shard.of;
  const auto length_of = [&](const Scene& scene) {
    return sweep.ticks ? *sweep.ticks : natural_length(scene);
  };
  const int64_t work = length_of(variants.base()) * (std::ssize(variants.base().params().actors) +
                                                     std::ssize(sweep.metrics)) +
                       100;
  const int64_t batch_size = std::max<int64_t>(1, 500'000 / work);

  const bool json = sweep.format == Format::json;
  const std::vector<std::string> header = header_of(sweep);
  write(json ? "[" : sweep.header ? format_table({header}, Format::csv) : "");

  const int jobs = static_cast<int>(
      std::clamp<int64_t>((end - first + batch_size - 1) / batch_size, 1, sweep.jobs));
  std::vector<std::unique_ptr<Worker>> workers(
      jobs);  // each made by its own thread, so they share no cache line
  std::vector<Batch> slots(slots_for(jobs));
  SharedProgress shared(progress, end - first);
  const Progress heartbeat = shared.heartbeat();
  int64_t next = first;
  const auto take = [&](int slot) {
    slots[slot].first = next;
    slots[slot].end = next = std::min(end, next + batch_size);
    return slots[slot].first < end;
  };
  const auto play = [&](int slot, int number) {
    if (!workers[number]) workers[number] = std::make_unique<Worker>(sweep);
    Worker& worker = *workers[number];
    Batch batch = std::move(slots[slot]);
    batch.rows.clear();
    batch.readings.clear();
    for (int64_t run = batch.first; run < batch.end; ++run) {
      variants.change(worker.scene, std::exchange(worker.run, run), run);
      const std::span<const Reading> readings =
          worker.measurer.measure(length_of(worker.scene), heartbeat);
      if (json) {
        batch.rows.append(run == first ? "\n  " : ",\n  ")
            .append(json_row(header, variants, run, readings));
      } else {
        append_csv(batch.rows, variants, run, readings);
      }
      if (sweep.watch) {
        batch.readings.insert(batch.readings.end(), readings.begin(), readings.end());
      }
    }
    slots[slot] = std::move(batch);
  };
  const auto deliver = [&](int slot) {
    const Batch& batch = slots[slot];
    write(batch.rows);
    const size_t width = sweep.metrics.size();
    for (int64_t run = batch.first; sweep.watch && run < batch.end; ++run) {
      sweep.watch(run, std::span(batch.readings).subspan((run - batch.first) * width, width));
    }
    shared.advance(batch.end - batch.first);
  };
  run_in_order(jobs, {take, play, deliver});
  if (json) write("\n]\n");
}

}  // namespace hazumi
