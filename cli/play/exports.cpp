#include "cli/play/exports.hpp"

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/play/parameters.hpp"
#include "sim/base/strings.hpp"
#include "sim/guest/workspace.hpp"
#include "sim/io/escape.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/output_file.hpp"
#include "sim/io/read_log.hpp"

namespace hazumi::cli::play {
namespace {

constexpr const char* gif_name = "run.gif";

std::string gif_from(std::vector<std::string> words) {
  const Workspace folder;
  const std::string path = joined(folder.path(), gif_name);
  words.insert(words.end(), {"-q", "-o", path});
  const Command command = render_command();
  run_command(command, parse_arguments(command, words).value());
  return read_bytes(path);
}

}  // namespace

Exports::Exports(std::vector<std::string> words, std::string file, std::string script,
                 Outbox& outbox)
    : words_(std::move(words)),
      file_(std::move(file)),
      outbox_(outbox),
      saved_(std::move(script)) {}

Exports::~Exports() {
  if (renderer_.joinable()) renderer_.join();
}

std::vector<std::string> Exports::render_words(const Session::Snapshot& played) const {
  std::vector<std::string> words = words_;
  std::ranges::copy(set_flags(played.values), std::back_inserter(words));
  if (!file_.empty() && !saved_.empty() && played.script == saved_) {
    words.insert(words.end(), {"-i", file_});
  } else {
    words.insert(words.end(), {"--keys", join(strings_of(words_of(played.script, "\n")), "; ")});
  }
  if (played.from > 1) words.insert(words.end(), {"--from", std::to_string(played.from)});
  words.insert(words.end(), {"--to", std::to_string(played.to)});
  return words;
}

void Exports::describe(const Session::Snapshot& played) {
  const std::lock_guard held(lock_);
  const std::string words = join(strings_of(render_words(played), shell_word), " ");
  outbox_.post("exports", {{"file", file_},
                           {"is_saved", played.script == saved_},
                           {"command", "hazumi render " + words + " -o " + gif_name}});
}

void Exports::save(const Session::Snapshot& played) {
  if (played.script.empty()) throw Error("nothing has been played yet");
  const std::lock_guard held(lock_);
  if (file_.empty()) {
    return outbox_.post(
        "download",
        message_of("download", {{"name", "run.keys"}, {"number", ++downloads_}}, played.script));
  }
  write_file(file_, played.script);
  saved_ = played.script;
  read_log::take_change();  // the file may be in the game's folder, and is no change to the game
}

void Exports::save_at_the_end(const Session::Snapshot& played) {
  const std::lock_guard held(lock_);
  if (played.script.empty() || played.script == saved_) return;
  const auto keep_in = [&](const std::string& path) {
    OutputFile file(path);
    file.write(played.script);
    file.commit_at_the_end();
  };
  try {
    keep_in(file_.empty() ? "-" : file_);
    if (!file_.empty()) print_note("\nwrote " + printable(file_));
  } catch (const Error& error) {
    print_error(error);
    keep_in("-");
  }
}

void Exports::render(const Session::Snapshot& played) {
  const std::lock_guard held(lock_);
  if (is_rendering_.exchange(true)) return;
  if (renderer_.joinable()) renderer_.join();
  renderer_ = std::thread([this, words = render_words(played), number = ++downloads_] {
    Json fields{{"name", gif_name}, {"number", number}};
    std::string gif;
    try {
      gif = gif_from(words);
    } catch (const std::exception& error) {
      fields["error"] = text_of(error);
    }
    is_rendering_ = false;
    outbox_.post("download", message_of("download", fields, gif));
  });
}

}  // namespace hazumi::cli::play
