#include "sim/guest/guest.hpp"

#include <chrono>
#include <filesystem>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/read_log.hpp"

namespace hazumi {
namespace {

using Kind = GuestFailure::Kind;

constexpr int listening_ms = 50;
constexpr double seconds_to_exit = 1;

/// Adds up time in short turns, so that being suspended by Ctrl-Z does not count against a guest.
class Stopwatch {
 public:
  double seconds() {
    const Clock::time_point now = Clock::now();
    if (last_) total_ += std::min(std::chrono::duration<double>(now - *last_).count(), 0.25);
    last_ = now;
    return total_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> last_;
  double total_ = 0;
};

}  // namespace

Guest::Guest(const Invocation& invocation, const Prologue& prologue, GuestContext context)
    : context_(std::move(context)),
      prints_(context_.is_muted ? nullptr : &context_.log, context_.ignored_prints),
      answers_(
          {.print =
               [this](std::string_view line) {
                 printed_ += std::ssize(line) + 1;
                 prints_.add_line(line);
               },
           .warn = [this](std::string_view text) { context_.log.warn(printable(text)); },
           .draw = [this](std::string_view calls, bool answers) { draw(calls, answers); },
           .source = [this](std::string_view question) { reply(context_.edits_for(question)); },
           .read =
               [folder = invocation.folder](std::string_view path) {
                 read_log::add_for_game((std::filesystem::path(folder) / path).string());
               },
           .restore_files =
               [this] {
                 if (context_.workspace != nullptr) context_.workspace->restore();
                 reply("");
               }}),
      process_(context_.workspace != nullptr ? invocation.in(*context_.workspace) : invocation) {
  if (prologue) send(prologue());
  flush();
}

void Guest::greet() {
  send("hazumi 1\n");
  await([&] { return answers_.read_greeting(); });
}

void Guest::reply(std::string_view answer) {
  send(fmt::format("answer {}\n{}\n", answer.size(), answer));
}

void Guest::draw(std::string_view calls, bool wants_answer) {
  if (!context_.services.open_drawing) {
    throw Error("made drawing calls, which this program cannot take");
  }
  if (!drawing_) {
    drawing_ = context_.services.open_drawing(
        {{context_.fonts.begin(), context_.fonts.end()},
         [this](const std::string& text) { context_.log.warn(text); }});
  }
  try {
    const std::string answer = drawing_->take(calls);
    if (wants_answer) reply(answer);
  } catch (const Error& error) {
    throw Error(std::string("made a drawing call that failed: ") + error.what());
  }
}

Process::Output Guest::listen(int milliseconds) {
  context_.services.heartbeat();
  const Process::Output output = process_.wait(milliseconds);
  printed_ += std::ssize(output.err);
  prints_.add(output.err);
  answers_.feed(output.out);
  return output;
}

template <class Read>
void Guest::await(const Read& read) {
  const auto has_come = [&] {
    try {
      return read();
    } catch (const Error& error) {
      fail(Kind::nonsense, error.what(), error.hint);
    }
  };
  for (Stopwatch waited; !has_come();) {
    if (printed_ > limits::guest_prints.most) {
      fail(Kind::nonsense, "went " + limits::guest_prints.over());
    }
    if (waited.seconds() > context_.timeout) {
      fail(Kind::silence,
           fmt::format("gave no answer within {} s", format_number(context_.timeout)),
           "it must flush its output after each request; game.timeout allows more time");
    }
    const auto [out, err, ended] = listen(listening_ms);
    if (!out.empty()) continue;
    // A crashed guest's output does not end while a child that it left behind holds it open.
    const auto failed = [&] { return !process_.exit().value_or(Process::Exit{true}).clean; };
    if (!ended && !(err.empty() && failed())) continue;
    const std::optional<Process::Exit> exit = wait_for_exit();
    if (has_come()) break;
    fail(Kind::death, exit ? exit->how : "closed its output");
  }
  printed_ = 0;
}

std::optional<Process::Exit> Guest::wait_for_exit() {
  for (Stopwatch waited;
       waited.seconds() < seconds_to_exit && printed_ <= limits::guest_prints.most;) {
    std::optional<Process::Exit> exit = process_.exit();
    const auto [out, err, ended] = listen(exit ? 0 : 1);
    printed_ += std::ssize(out);
    if (exit && out.empty() && err.empty()) return exit;
  }
  return process_.exit();
}

void Guest::fail(Kind kind, const std::string& cause, std::string hint) {
  prints_.add(process_.wait(0).err);
  prints_.flush();
  if (kind != Kind::nonsense) {
    prints_.add_line(answers_.unfinished_line().substr(0, limits::last_words));
  }
  if (const std::string words = prints_.last_words(); !words.empty()) {
    hint += (hint.empty() ? "its last words: " : ". Its last words: ") + words;
  }
  throw GuestFailure(kind, cause, hint);
}

const Rows& Guest::row() {
  await([&] { return answers_.read_row(row_); });
  return row_;
}

std::string_view Guest::frame() {
  std::string_view pixels;
  await([&] { return answers_.read_frame(pixels); });
  return pixels;
}

std::string_view Guest::values() {
  std::string_view json;
  await([&] { return answers_.read_values(json); });
  return json;
}

void Guest::check_quiet() {
  await([&] {
    answers_.read_nothing();
    return true;
  });
}

void Guest::finish() {
  process_.close_input();
  const std::optional<Process::Exit> exit = wait_for_exit();
  check_quiet();
  prints_.flush();
  if (exit && !exit->clean) {
    context_.log.warn("the game " + exit->how + ", after its last answer");
  }
}

}  // namespace hazumi
