#include "golden/check.hpp"

#include <chrono>
#include <filesystem>
#include <set>

#include "golden/case_runner.hpp"
#include "golden/evidence_budget.hpp"
#include "golden/folder_notes.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi::golden {
namespace {

namespace fs = std::filesystem;

/// Goldens in the case's folder that it no longer makes. Files of other names are not ours.
void add_leftovers(Verdict& verdict, Warnings& warnings) {
  const std::string folder = golden_folder_of(verdict.name);
  if (!is_folder(folder)) return;
  std::set<std::string> made;
  for (const Finding& finding : verdict.findings) made.insert(finding.name);
  for (const std::string& name : files_under(folder)) {
    if (made.contains(name)) continue;
    if (is_golden_name(name)) {
      verdict.findings.push_back({.name = name,
                                  .status = Finding::Status::extra,
                                  .detail = "left over: the case no longer makes it"});
    } else if (extension_of(name) == ".png" || extension_of(name) == ".csv") {
      warnings.push_back(
          {{joined(folder, name)}, "this is no golden, so nothing is checked against it"});
    }
  }
}

void prune(Verdict& verdict) {
  const std::string folder = golden_folder_of(verdict.name);
  for (Finding& finding : verdict.findings) {
    if (finding.status != Finding::Status::extra) continue;
    remove_file(joined(folder, finding.name));
    finding.status = Finding::Status::removed;
    finding.detail = "removed";
  }
  std::error_code not_empty;
  fs::remove(folder, not_empty);
}

/// The command that accepts what changed, if there is one.
std::string remedy_of(const Verdict& verdict, const Case& subject) {
  const auto acceptable = [](const Finding& finding) {
    return finding.fails() && finding.kind != Finding::Kind::expectation;
  };
  if (std::ranges::none_of(verdict.findings, acceptable)) return {};
  return std::string("hazumi check --update ") +
         (subject.game->about().is_trusted ? "" : "--allow-run ") + shell_path(verdict.name);
}

/// A case on its way through the suite.
struct LoadedCase {
  std::unique_ptr<CaseRunner> runner;
  Warnings warnings;
  bool has_stepped_aside = false;

  /// Does some work with the case, which is loaded anew if its game's fast path steps aside.
  template <class Work>
  void with_runner(const std::string& path, CheckOptions options, const Work& work) {
    options.services.has_stepped_aside = has_stepped_aside;
    stepping_aside(options.services, [&](const GuestServices& services) {
      if (services.has_stepped_aside != has_stepped_aside) runner.reset();
      has_stepped_aside = services.has_stepped_aside;
      if (!runner) {
        warnings.clear();
        options.services = services;
        runner = std::make_unique<CaseRunner>(path, options, warnings);
      }
      blaming({path}, [&] { work(*runner); });
    });
  }
};

}  // namespace

std::vector<Verdict> check_suite(const Suite& suite, const CheckOptions& options,
                                 const Progress& progress, Warnings& warnings) {
  const std::vector<std::string>& paths = suite.cases;
  std::vector<LoadedCase> cases(paths.size());
  SharedProgress shared(progress, std::ssize(paths));
  CheckOptions within = options;
  within.jobs = std::max(1, options.jobs / static_cast<int>(paths.size()));
  if (options.update) {
    constexpr size_t most_kept_loaded = 8;
    for_each_in_order(paths.size(), options.jobs, [&](size_t index, int) {
      cases[index].with_runner(paths[index], options, [&](const CaseRunner& runner) {
        runner.rehearse(within.jobs, shared.heartbeat());
      });
      if (index >= most_kept_loaded) cases[index].runner.reset();
      shared.advance(0);
    });
  }

  std::vector<Verdict> verdicts(paths.size());
  const auto run = [&](size_t index, int) {
    const auto started = std::chrono::steady_clock::now();
    Verdict& verdict = verdicts[index];
    cases[index].with_runner(paths[index], options, [&](const CaseRunner& runner) {
      verdict = runner.run(within, shared.heartbeat());
    });
    const Case& subject = cases[index].runner->subject();
    add_leftovers(verdict, cases[index].warnings);
    if (options.update) {
      write_folder_notes(subject, verdict);
    } else {
      verdict.remedy = remedy_of(verdict, subject);
      std::ranges::move(version_changes(subject, verdict),
                        std::back_inserter(cases[index].warnings));
    }
    verdict.warnings = subject.warnings_of_game();
    for (const auto& [place, message, hint] : cases[index].warnings) {
      verdict.warnings.push_back(label(place).empty() ? message : label(place) + ": " + message);
    }
    cases[index].runner.reset();
    verdict.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    shared.advance(1);
  };
  EvidenceBudget budget;
  std::set<std::string> said;  // cases that share a file have the same warnings about it
  for_each_in_order(paths.size(), options.jobs, run, [&](size_t index) {
    budget.next_case();
    for (Finding& finding : verdicts[index].findings) budget.trim(finding);
    for (const Warning& warning : std::exchange(cases[index].warnings, {})) {
      if (said.insert(label(warning.place) + warning.message).second) warnings.push_back(warning);
    }
  });

  if (options.update) std::ranges::for_each(verdicts, prune);
  for (const std::string& folder : suite.orphans) {
    const Finding orphan{.name = folder.substr(name_start(folder)),
                         .status = Finding::Status::extra,
                         .detail = "left over: no case owns these goldens"};
    verdicts.push_back({folder, {orphan}, "rm -r " + shell_path(folder)});
  }
  return verdicts;
}

}  // namespace hazumi::golden
