#include "cli/reports.hpp"

#include "cli/console.hpp"
#include "cli/outputs.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/paths.hpp"

namespace hazumi::cli {
namespace {

void write_reports(const std::vector<Report>& reports,
                   const std::vector<golden::Verdict>& verdicts) {
  Outputs outputs;
  for (const auto& [path, form] : reports) outputs.open(path).write(form.of_verdicts(verdicts));
  outputs.commit();
}

void retract(const std::vector<Report>& reports, const Error& error) {
  stop_if_interrupted();
  for (const Report& report : reports) {
    try {
      if (report.is_from_earlier_run()) write_file(report.path, report.form.of_error(error));
    } catch (const Error& failure) {
      Warnings stale{{{report.path}, "this is still the report of an earlier run", failure.what()}};
      print_warnings(stale);
    }
  }
}

}  // namespace

bool Report::is_from_earlier_run() const {
  if (stream_named(path) || !is_file(path)) return false;
  std::string start(512, '\0');
  InputFile(path).read(start);
  return start.find(form.mark) != std::string::npos;
}

std::vector<golden::Verdict> reporting(const std::vector<Report>& reports,
                                       const std::function<std::vector<golden::Verdict>()>& judge) {
  try {
    for (const Report& report : reports) check_writable(report.path);
    std::vector<golden::Verdict> verdicts = judge();
    write_reports(reports, verdicts);
    return verdicts;
  } catch (const Error& error) {
    retract(reports, error);
    throw;
  } catch (const std::exception& error) {
    retract(reports, Error(error.what()));
    throw;
  }
}

}  // namespace hazumi::cli
