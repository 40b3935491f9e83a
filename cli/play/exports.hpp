#pragma once

#include <atomic>

#include "cli/play/session.hpp"

namespace hazumi::cli::play {

/// What leaves a session: its script, and a GIF. The GIF goes to the page, so the script's file is
/// the only one that is written. Any thread may call these functions.
class Exports {
 public:
  /// `words` are those of the command line that say which game this is. The file may be empty. It
  /// holds `script` already, unless that is empty.
  Exports(std::vector<std::string> words, std::string file, std::string script, Outbox& outbox);
  Exports(const Exports&) = delete;
  Exports& operator=(const Exports&) = delete;
  ~Exports();

  /// Tells the page whether the script has been saved, and the command that would make the GIF.
  void describe(const Session::Snapshot& played);

  /// Writes the file, or else gives the script to the page.
  void save(const Session::Snapshot& played);

  /// Keeps what has not been saved, once the program has been interrupted: in the file, or else on
  /// stdout.
  void save_at_the_end(const Session::Snapshot& played);

  /// Starts to render the marked ticks, unless a render is under way.
  void render(const Session::Snapshot& played);

 private:
  std::vector<std::string> render_words(const Session::Snapshot& played) const;

  std::vector<std::string> words_;
  std::string file_;
  Outbox& outbox_;
  std::mutex lock_;
  std::string saved_;
  int downloads_ = 0;
  std::atomic<bool> is_rendering_ = false;
  std::thread renderer_;
};

}  // namespace hazumi::cli::play
