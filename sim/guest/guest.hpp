#pragma once

#include "sim/guest/answers.hpp"
#include "sim/guest/prints.hpp"
#include "sim/guest/process.hpp"

namespace hazumi {

/// What a guest is given by whoever starts it. All that it refers to must outlive the guest.
struct GuestContext {
  const GuestServices& services;
  GameLog& log;
  double timeout = 30;  ///< seconds
  std::span<const FontFile> fonts;
  std::span<const std::string_view> ignored_prints;  ///< parts of lines that any game prints
  bool is_muted = false;  ///< its prints are dropped, since another process has made the same

  Workspace* workspace = nullptr;  ///< in which the process runs, if any

  /// Answers the question of an @source line.
  std::function<std::string(std::string_view)> edits_for;
};

/// Why a guest cannot go on. The text is worded to follow "the game ", and does not say when.
struct GuestFailure : Error {
  enum class Kind : uint8_t { nonsense, silence, death };

  GuestFailure(Kind its_kind, const std::string& cause, const std::string& advice)
      : Error(cause, advice), kind(its_kind) {}

  Kind kind;
};

/// Makes what a guest is sent before the protocol begins, while that guest is starting.
using Prologue = std::function<std::string()>;

/// One process of the user's program, and the conversation with it. Requests may run ahead of their
/// answers. Whatever goes wrong on the other side comes out as a GuestFailure.
class Guest {
 public:
  /// Starts the process and sends the prologue, without waiting for either.
  Guest(const Invocation& invocation, const Prologue& prologue, GuestContext context);

  /// Opens the conversation, and waits for the greeting. An adapter loads its game meanwhile.
  void greet();
  const Greeting& greeting() const { return answers_.greeting(); }

  /// Why a column has had no value, by its name, as far as the guest has said.
  const std::map<std::string, std::string>& blanks() const { return answers_.blanks(); }

  /// Queues lines of the protocol.
  void send(std::string_view requests) { process_.send(requests); }

  /// Sends the queued lines now, so that the guest works on them while earlier answers are being
  /// read.
  void flush() { process_.flush(); }

  /// Each of these waits for the next answer, which stays valid until the one after it is asked
  /// for.
  const Rows& row();
  std::string_view frame();
  std::string_view values();

  /// Where the guest's drawing calls have gone. It is null before the first call.
  Drawing* drawing() const { return drawing_.get(); }

  /// Throws if answers have come that were not asked for.
  void check_quiet();

  /// Ends the guest's input, and gives the guest a moment to exit.
  void finish();

 private:
  template <class Read>
  void await(const Read& read);

  /// Takes in whatever the process writes within that time.
  Process::Output listen(int milliseconds);

  /// Listens until the process has exited and its output has ended, or a second has passed.
  std::optional<Process::Exit> wait_for_exit();

  void reply(std::string_view answer);
  void draw(std::string_view calls, bool wants_answer);

  [[noreturn]] void fail(GuestFailure::Kind kind, const std::string& cause, std::string hint = {});

  GuestContext context_;
  Prints prints_;
  AnswerReader answers_;
  std::unique_ptr<Drawing> drawing_;
  Process process_;
  Rows row_;
  int64_t printed_ = 0;  ///< since the last answer
};

}  // namespace hazumi
