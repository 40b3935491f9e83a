#include "golden/path_diff.hpp"

#include <filesystem>
#include <map>

#include "golden/evidence_budget.hpp"
#include "golden/frame_diff.hpp"
#include "golden/trace_diff.hpp"
#include "raster/codec/png_encoder.hpp"
#include "sim/base/ranges.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/parallel.hpp"
#include "sim/io/paths.hpp"

namespace hazumi::golden {
namespace {

namespace fs = std::filesystem;

PathKind kind_by_name(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png" || extension == ".apng" || extension == ".gif") return PathKind::picture;
  return extension == ".csv" || extension == ".tsv" ? PathKind::trace : PathKind::other;
}

/// `other` for a pipe, which cannot be looked into and then read.
PathKind kind_of(const std::string& path) {
  if (path == "-") return PathKind::other;
  std::error_code problem;
  const fs::file_status status = fs::status(path, problem);
  if (problem) throw system_error("read", path, problem.value());
  if (fs::is_directory(status)) return PathKind::folder;
  if (kind_by_name(path) != PathKind::other || !fs::is_regular_file(status)) {
    return kind_by_name(path);
  }
  std::string start(4, '\0');
  InputFile(path).read(start);
  if (start == "\x89PNG" || start == "GIF8") return PathKind::picture;
  if (is_among(extension_of(path), ".jpg .jpeg .webp .bmp .y4m .mp4 .webm")) {
    throw Error(Place{path}, "only PNG, GIF, APNG and CSV files can be compared");
  }
  return PathKind::trace;
}

/// Compares two files, and draws the difference if there is one, or `always`.
Finding compare_files(PathComparison files, PathKind kind, bool always, PictureComparer& pictures) {
  const bool keep_evidence = files.how.evidence;
  files.how.evidence = keep_evidence || files.drawing;
  Finding finding;
  if (kind == PathKind::picture) {
    finding = pictures.compare(files.expected, files.actual, files.how);
    if (files.drawing && (always || finding.fails())) {
      write_file(*files.drawing, finding.snapshots.empty()
                                     ? encode_png(pictures.last_difference(files.how.tolerances))
                                     : finding.snapshots.front().difference);
    }
  } else if (kind == PathKind::trace) {
    LineReader expected(files.expected);
    LineReader actual(files.actual);
    finding = compare_traces(expected, actual, files.how);
    if (files.drawing && (always || finding.fails())) {
      write_file(*files.drawing, svg_of(finding.charts.empty()
                                            ? std::vector<Chart>{LineChart{{}, {"no cell differs"}}}
                                            : finding.charts));
    }
  } else if (read_bytes(files.expected, limits::image_bytes) !=
             read_bytes(files.actual, limits::image_bytes)) {
    finding = {.status = Finding::Status::different, .detail = "the bytes differ"};
  }
  if (!keep_evidence) {
    finding.snapshots.clear();
    finding.charts.clear();
  }
  return finding;
}

/// A finding for each file that either folder has; those that both have are yet to be compared.
std::vector<Finding> pair_files(const std::string& expected, const std::string& actual) {
  std::map<std::string, Finding> by_name;
  for (const std::string& name : files_under(expected)) {
    by_name[name] = {.name = name,
                     .status = Finding::Status::missing,
                     .detail = "missing from " + printable(actual)};
  }
  for (const std::string& name : files_under(actual)) {
    const Finding extra{
        .name = name, .status = Finding::Status::extra, .detail = "only in " + printable(actual)};
    by_name[name] = by_name.contains(name) ? Finding{name} : extra;
  }
  if (by_name.empty()) throw Error("both folders are empty, so there is nothing to compare");
  std::vector<Finding> findings;
  findings.reserve(by_name.size());
  for (auto& [name, finding] : by_name) findings.push_back(std::move(finding));
  return findings;
}

/// Where the difference in one file of the folders is drawn, if it is.
std::optional<std::string> drawing_for(const PathComparison& folders, const std::string& name) {
  const PathKind kind = kind_by_name(name);
  if (!folders.drawing || kind == PathKind::other) return std::nullopt;
  const std::string path = joined(*folders.drawing, name);
  if (kind == PathKind::trace) return path + ".svg";
  return extension_of(name) == ".png" ? path : path + ".png";
}

std::vector<Finding> compare_folders(const PathComparison& folders, const Progress& progress,
                                     Warnings& warnings) {
  std::vector<Finding> findings = pair_files(folders.expected, folders.actual);
  for (const Finding& finding : findings) {
    if (const auto drawing = drawing_for(folders, finding.name)) protect_inputs(folders, *drawing);
  }
  std::vector<PictureComparer> comparers(folders.how.jobs);
  const auto compare = [&](size_t index, int worker) {
    if (findings[index].fails()) return;
    const std::string name = findings[index].name;
    const PathKind kind = kind_by_name(name);
    PathComparison files{joined(folders.expected, name), joined(folders.actual, name), folders.how};
    files.how.jobs = 1;
    files.drawing = drawing_for(folders, name);
    findings[index] = compare_files(files, kind, false, comparers[worker]);
    findings[index].name = name;
  };
  size_t snapshots = 0;
  EvidenceBudget budget;
  for_each_in_order(findings.size(), folders.how.jobs, compare, [&](size_t index) {
    if (snapshots >= most_snapshots) findings[index].snapshots = {};
    snapshots += findings[index].snapshots.size();
    budget.trim(findings[index]);
    const auto drawing = drawing_for(folders, findings[index].name);
    if (drawing && findings[index].status != Finding::Status::different && is_file(*drawing)) {
      warnings.push_back({{*drawing}, "this is left over from another run"});
    }
    progress(static_cast<int64_t>(index) + 1, std::ssize(findings));
  });
  return findings;
}

void check_drawing(const PathComparison& request, PathKind kind) {
  const std::string& path = *request.drawing;
  if (kind == PathKind::picture && extension_of(path) != ".png") {
    throw Error("the difference of pictures is drawn to a .png file");
  }
  if (kind == PathKind::trace && extension_of(path) != ".svg") {
    throw Error("the difference of traces is drawn to an .svg file");
  }
  protect_inputs(request, path);
  check_writable(path);
}

}  // namespace

void protect_inputs(const PathComparison& request, const std::string& output) {
  for (const std::string& input : {request.expected, request.actual}) {
    if (is_within(output, input_path(input))) {
      throw Error(in_quotes(output) + " would write over or into " + in_quotes(input_name(input)));
    }
  }
}

PathKind kind_of_pair(const std::string& expected, const std::string& actual) {
  if (expected == "-" && actual == "-") throw Error("only one of the two can be stdin");
  PathKind left = kind_of(expected);
  PathKind right = kind_of(actual);
  if (left == PathKind::other) left = right == PathKind::picture ? right : PathKind::trace;
  if (right == PathKind::other) right = left == PathKind::picture ? left : PathKind::trace;
  if (left == right) return left;
  constexpr std::array names{"a picture", "a trace", "a folder"};
  throw Error(in_quotes(expected) + " is " + names[static_cast<int>(left)] + ", but " +
              in_quotes(actual) + " is " + names[static_cast<int>(right)]);
}

Verdict compare_paths(const PathComparison& request, const Progress& progress, Warnings& warnings) {
  const PathKind kind = kind_of_pair(request.expected, request.actual);
  if (request.drawing) check_drawing(request, kind);
  Verdict verdict{request.actual};
  if (kind == PathKind::folder) {
    verdict.findings = compare_folders(request, progress, warnings);
  } else {
    PictureComparer pictures;
    verdict.findings = {compare_files(request, kind, true, pictures)};
    EvidenceBudget().trim(verdict.findings.front());
    verdict.findings.front().name = request.actual;
  }
  return verdict;
}

}  // namespace hazumi::golden
