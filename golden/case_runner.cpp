#include "golden/case_runner.hpp"

#include <atomic>

#include <fmt/format.h>

#include "golden/frame_diff.hpp"
#include "golden/reach.hpp"
#include "golden/trace_diff.hpp"
#include "raster/codec/png_decoder.hpp"
#include "raster/output/pipeline.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/parallel.hpp"
#include "sim/io/read_log.hpp"
#include "sim/run/measure.hpp"
#include "sim/run/repeats.hpp"
#include "sim/run/trace.hpp"

namespace hazumi::golden {
namespace {

using Status = Finding::Status;

/// Holds one golden against what the case now gives. `compare` reads the golden; `bytes` is what
/// it should be. An update rewrites only what changed, and takes a damaged golden as changed.
template <class Compare, class Bytes>
Finding check_golden(const Case& subject, const std::string& name, bool update,
                     const Compare& compare, const Bytes& bytes) {
  const std::string path = subject.golden_folder + "/" + name;
  read_log::add_writable(path);
  Finding finding{.status = Status::missing, .detail = "there is no golden yet"};
  if (exists(path)) {
    try {
      finding = blaming({path}, [&] { return compare(path); });
    } catch (const Error&) {
      if (!update) throw;
    }
  }
  if (update && finding.fails()) {
    write_file(path, bytes());
    finding = {.kind = finding.kind,
               .status = Status::updated,
               .detail = finding.status == Status::missing ? "written" : "rewritten"};
  }
  finding.name = name;
  return finding;
}

class GoldenFrames : public Sink {
 public:
  GoldenFrames(const Case& subject, const Comparing& how, bool update,
               std::vector<Finding>& findings)
      : case_(subject), how_(how), update_(update), findings_(findings) {}

  bool wants(int index) const override {
    return std::ranges::binary_search(case_.frames, index + 1);
  }

  void prepare(Packet& packet, FrameBuffer& buffer) const override {
    Comparing how = how_;
    how.evidence = how.evidence && snapshots_ < most_snapshots;
    const auto compare = [&](const std::string& path) {
      return compare_images(decode_png(read_bytes(path, limits::image_bytes)), buffer.image(), how);
    };
    Finding finding = check_golden(case_, golden_frame_name(packet.tick), update_, compare,
                                   [&] { return buffer.png(); });
    if (how.evidence && finding.status == Status::missing) {
      finding.snapshots.push_back({.actual = std::string(buffer.png())});
    }
    for (Snapshot& snapshot : finding.snapshots) {
      snapshot.label = fmt::format("tick {}", packet.tick);
    }
    packet.payload = std::move(finding);
  }

  void append(Packet& packet) override {
    Finding& finding = findings_.emplace_back(std::any_cast<Finding>(std::move(packet.payload)));
    if (snapshots_ >= most_snapshots) finding.snapshots = {};
    snapshots_ += finding.snapshots.size();
  }

 private:
  const Case& case_;
  const Comparing& how_;
  bool update_;
  std::vector<Finding>& findings_;
  std::atomic<size_t> snapshots_ = 0;
};

}  // namespace

CaseRunner::CaseRunner(const std::string& path, const CheckOptions& options, Warnings& warnings)
    : case_(path, options, files_, warnings) {
  for (const std::string& report : options.reports) files_.protect_from(report);
  const CheckSettings& check = check_settings(case_.scene.settings);
  if (case_.frames.empty()) return;
  Framing framing{.scale = check.scale};
  if (check.crop.size() > 1) {
    throw Error(case_.scene.settings.place_of({"check.crop"}), "check.crop takes one rectangle");
  }
  if (!check.crop.empty()) framing.crop = check.crop.front();
  film_ = blaming({case_.path},
                  [&] { return film_of(*case_.game, {{case_.scene}}, framing, art_, warnings); });
}

void CaseRunner::rehearse(int jobs, const Progress& progress) const {
  const Game& game = *case_.game;
  if (game.about().is_trusted) return;
  // Without pictures of its own, any of its columns may show in a frame.
  const bool needs_all = !case_.frames.empty() && game.about().canvas.empty();
  // Where only frames are guarded, the ticks after the last of them cannot matter.
  const bool has_only_frames =
      !case_.frames.empty() && case_.columns.empty() && case_.expectations.empty();
  const int ticks = has_only_frames ? case_.frames.back() : case_.length;
  check_repeats(game, case_.scene,
                {needs_all ? game.columns() : case_.columns, ticks, case_.frames, jobs}, progress);
}

Verdict CaseRunner::run(const CheckOptions& options, const Progress& progress) const {
  const Tolerances& allowed = check_settings(case_.scene.settings).tolerances;
  // A column that the golden lacks would be unguarded, so those of both traces count.
  const Comparing how{.tolerances = options.update ? Tolerances{} : allowed,
                      .evidence = options.evidence,
                      .all_columns = true};

  Verdict verdict{case_.path, check_expectations(progress)};
  for (size_t i = 0; i < check_settings(case_.scene.settings).reach.size(); ++i) {
    verdict.findings.push_back(check_reach(case_, i, options, progress));
  }
  // The trace and the frames each take a play of the game, and an engine seldom keeps two cores
  // busy.
  std::vector<Finding> frames;
  for_each_in_order(2, options.jobs, [&](size_t play, int) {
    if (play == 0 && !case_.columns.empty()) {
      verdict.findings.push_back(check_trace(how, options.update, progress));
    } else if (play == 1 && !case_.frames.empty()) {
      GoldenFrames sink(case_, how, options.update, frames);
      Warnings of_the_run;  // a fall is for its goldens to judge
      send_frames(film_, {{{&sink, {1, case_.frames.back()}}}}, options.jobs, progress, of_the_run);
    }
  });
  std::ranges::move(frames, std::back_inserter(verdict.findings));
  return verdict;
}

Finding CaseRunner::check_trace(const Comparing& how, bool update, const Progress& progress) const {
  std::string trace;
  const auto keep = [&](std::string_view rows) {
    limits::golden_trace_bytes.check(std::ssize(trace) + std::ssize(rows), case_.path);
    trace += rows;
  };
  write_trace(*case_.game->another(case_.scene), case_.scene, case_.columns, case_.length, keep,
              progress);

  const auto compare = [&](const std::string& path) {
    LineReader expected(path);
    LineReader actual(case_.path, trace);
    return compare_traces(expected, actual, how);
  };
  return check_golden(case_, golden_trace_name, update, compare,
                      [&] { return std::string_view(trace); });
}

std::vector<Finding> CaseRunner::check_expectations(const Progress& progress) const {
  if (case_.expectations.empty()) return {};
  Measurer measurer(*case_.game, case_.scene, metrics_of(case_.expectations));
  std::vector<Finding> findings;
  const auto judge = [&](const Expectation& expectation, std::span<const Reading> readings) {
    findings.push_back({expectation.text, Finding::Kind::expectation,
                        expectation.holds(readings) ? Status::same : Status::different,
                        expectation.describe(readings, format_number)});
  };
  for_each_expectation(case_.expectations, measurer.measure(case_.length, progress), judge);
  return findings;
}

}  // namespace hazumi::golden
