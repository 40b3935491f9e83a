#include "golden/check.hpp"

#include <deque>
#include <filesystem>
#include <set>

#include "golden/case_runner.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi::golden {
namespace {

namespace fs = std::filesystem;

/// Goldens in the case's folder that it no longer makes. Files of other names are not ours.
void add_leftovers(const Case& each, Verdict& verdict, Warnings& warnings) {
  if (!is_folder(each.golden_folder)) return;
  std::set<std::string> made;
  for (const Finding& finding : verdict.findings) made.insert(finding.name);
  for (const std::string& name : files_under(each.golden_folder)) {
    if (made.contains(name)) continue;
    if (is_golden_name(name)) {
      verdict.findings.push_back({.name = name,
                                  .status = Finding::Status::extra,
                                  .detail = "left over: the case no longer makes it"});
    } else if (extension_of(name) == ".png" || extension_of(name) == ".csv") {
      warnings.push_back({{each.golden_folder + '/' + name},
                          "this is no golden, so nothing is checked against it"});
    }
  }
}

void prune(const Case& each, Verdict& verdict) {
  for (Finding& finding : verdict.findings) {
    if (finding.status != Finding::Status::extra) continue;
    remove_file(fs::path(each.golden_folder) / finding.name);
    finding.status = Finding::Status::removed;
    finding.detail = "removed";
  }
  std::error_code not_empty;
  fs::remove(each.golden_folder, not_empty);
}

}  // namespace

std::vector<Verdict> check_suite(const Suite& suite, const CheckOptions& options,
                                 const Progress& progress, Warnings& warnings) {
  FileCache files;
  std::deque<CaseRunner> runners;
  for (const std::string& path : suite.cases) {
    runners.emplace_back(path, options, files, warnings);
  }

  CheckOptions within = options;
  within.jobs = std::max(1, options.jobs / static_cast<int>(runners.size()));
  std::vector<Verdict> verdicts(runners.size());
  SharedProgress shared(progress, std::ssize(verdicts));
  const auto for_each_case = [&](const std::function<void(size_t)>& work) {
    for_each_in_order(runners.size(), options.jobs, [&](size_t index, int) {
      blaming({runners[index].subject().path}, [&] { work(index); });
    });
  };
  if (options.update) {
    for_each_case([&](size_t index) { runners[index].rehearse(shared.heartbeat()); });
  }
  for_each_case([&](size_t index) {
    verdicts[index] = runners[index].run(within, shared.heartbeat());
    shared.advance(1);
  });

  for (size_t i = 0; i < verdicts.size(); ++i) {
    add_leftovers(runners[i].subject(), verdicts[i], warnings);
    if (options.update) prune(runners[i].subject(), verdicts[i]);
    const auto acceptable = [](const Finding& f) {
      return f.fails() && f.kind != Finding::Kind::expectation;
    };
    if (std::ranges::any_of(verdicts[i].findings, acceptable)) {
      verdicts[i].remedy = std::string("hazumi check --update ") +
                           (runners[i].subject().game->about().is_trusted ? "" : "--allow-run ") +
                           shell_path(verdicts[i].name);
    }
  }
  for (const std::string& folder : suite.orphans) {
    const Finding orphan{.name = fs::path(folder).filename(),
                         .status = Finding::Status::extra,
                         .detail = "left over: no case owns these goldens"};
    verdicts.push_back({folder, {orphan}, "rm -r " + shell_path(folder)});
  }
  return verdicts;
}

}  // namespace hazumi::golden
