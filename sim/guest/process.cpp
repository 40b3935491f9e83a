#include "sim/guest/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/io/descriptor.hpp"

namespace hazumi {
namespace {

constexpr size_t read_size = 1 << 18;

/// A dead process cannot clean up, so each child has a keeper, which is told the child's number and
/// then waits on a pipe that only hazumi holds open. When that closes it kills the child's process
/// group, and then any of its session that have left that group, as `timeout` does, and removes its
/// room. It is another program and not a fork, so it holds none of our files, and `pkill hazumi`
/// does not take it along.
constexpr const char* keeper_script = R"sh(read child || exit; read _; kill -9 "-$child"
for file in /proc/[0-9]*/stat; do
  read -r line <"$file" && set -- ${line##*) } && [ "$4" = "$child" ] && kill -9 "-$3"
done
[ -z "$0" ] || rm -rf -- "$0")sh";

std::vector<char*> as_pointers(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// Starts a program as the leader of a new session. A stream of -1 is the null device.
pid_t spawn(const std::vector<std::string>& command, const std::string& folder,
            const std::array<int, 3>& streams, std::vector<std::string> environment = {}) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) {
    if (streams[i] >= 0) ::posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (streams[i] < 0) ::posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
  }
  if (!folder.empty()) ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  sigset_t ignored_by_us;
  ::sigemptyset(&ignored_by_us);
  ::sigaddset(&ignored_by_us, SIGPIPE);
  ::sigaddset(&ignored_by_us, SIGXFSZ);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  environment.emplace_back("HAZUMI_PROTOCOL=1");
  for (char** each = environ; *each != nullptr; ++each) environment.emplace_back(*each);

  pid_t child = 0;
  const int problem = ::posix_spawnp(&child, command.front().c_str(), &actions, &attributes,
                                     as_pointers(command).data(), as_pointers(environment).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) throw system_error("run", command.front(), problem);
  return child;
}

void reap(pid_t process) {
  while (::waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace

Invocation Invocation::in(const Room& its_room) const {
  Invocation inside = *this;
  inside.room = its_room.path();
  if (folder.empty()) inside.folder = inside.room;
  for (std::string& variable : its_room.environment())
    inside.environment.push_back(std::move(variable));
  return inside;
}

void Process::open_pipe(Handle& reading, Handle& writing) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("open a pipe to", "the game", errno);
  reading.descriptor = ends[0];
  writing.descriptor = ends[1];
}

Process::Process(const Invocation& invocation) : uses_socket_(invocation.uses_socket) {
  std::signal(SIGCHLD, SIG_DFL);  // if our caller ignored it, no exit status would be kept
  std::vector<std::string> environment = invocation.environment;
  std::array<Handle, 3> theirs;
  open_pipe(errors_, theirs[2]);
  if (invocation.uses_socket) {
    for (std::string& variable : doorway_.emplace().environment())
      environment.push_back(std::move(variable));
  } else {
    open_pipe(theirs[0], input_);
    open_pipe(output_, theirs[1]);
  }
  ::fcntl(input_.descriptor, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ  // only advice: pictures go faster through a wider pipe
  for (const Handle* pipe : {&input_, &output_}) ::fcntl(pipe->descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
  start_keeper(invocation.room);
  try {
    child_ =
        spawn(invocation.command, invocation.folder,
              {theirs[0].descriptor, theirs[doorway_ ? 2 : 1].descriptor, theirs[2].descriptor},
              environment);
    write_all(lifeline_.descriptor, fmt::format("{}\n", child_), "the game's keeper");
  } catch (const Error&) {
    kill();
    throw;
  }
}

Process::~Process() { kill(); }

void Process::start_keeper(const std::string& room) {
  Handle watched;
  open_pipe(watched, lifeline_);
  keeper_ = spawn({"/bin/sh", "-c", keeper_script, room}, "/", {watched.descriptor, -1, -1});
}

// The child is reaped last, so that its number cannot be given to another before it is used.
void Process::kill() {
  // After a clean exit, the keeper's slow look through every process is spared.
  if (child_ != 0 && exit().value_or(Exit{}).clean) ::kill(keeper_, SIGKILL);
  if (child_ != 0) ::kill(-child_, SIGKILL);
  lifeline_.reset();
  reap(keeper_);
  if (child_ != 0) reap(child_);
}

void Process::close_input() {
  // Godot hangs up on a socket that is half closed, and may have more to say.
  if (uses_socket_) ::send(input_.descriptor, "\n", 1, 0);
  input_.reset();
  unsent_.clear();
}

void Process::write_some() {
  if (unsent_.empty() || doorway_) return;
  const ssize_t sent = ::write(input_.descriptor, unsent_.data(), unsent_.size());
  if (sent > 0) unsent_.erase(0, sent);
  if (sent < 0 && errno != EAGAIN && errno != EINTR) close_input();  // its output will show why
}

std::string_view Process::read_some(Handle& from, std::string& buffer) {
  buffer.resize(read_size);
  const ssize_t got = ::read(from.descriptor, buffer.data(), buffer.size());
  if (got > 0) return {buffer.data(), static_cast<size_t>(got)};
  if (got == 0 || (errno != EINTR && errno != EAGAIN)) from.reset();
  return {};
}

Process::Output Process::wait(int milliseconds) {
  write_some();
  std::array watched{pollfd{output_.descriptor, POLLIN, 0}, pollfd{errors_.descriptor, POLLIN, 0},
                     pollfd{unsent_.empty() ? -1 : input_.descriptor, POLLOUT, 0},
                     pollfd{doorway_ ? doorway_->listener() : -1, POLLIN, 0},
                     pollfd{doorway_ ? doorway_->caller() : -1, POLLIN, 0}};
  Output output;
  if (::poll(watched.data(), watched.size(), milliseconds) > 0) {
    if (watched[0].revents != 0) output.out = read_some(output_, out_buffer_);
    if (watched[1].revents != 0) output.err = read_some(errors_, err_buffer_);
    if (watched[3].revents != 0 || watched[4].revents != 0) output_.reset(doorway_->admit());
  }
  if (doorway_ && output_.descriptor >= 0) {
    input_.reset(::fcntl(output_.descriptor, F_DUPFD_CLOEXEC, 0));
    doorway_.reset();
  }
  output.ended = (doorway_ ? errors_ : output_).descriptor < 0;
  return output;
}

std::optional<Process::Exit> Process::exit() const {
  siginfo_t info{};
  ::waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  if (info.si_code == CLD_EXITED) {
    return Exit{info.si_status == 0, fmt::format("exited with status {}", info.si_status)};
  }
  return Exit{false, fmt::format("was killed by signal {} ({})", info.si_status,
                                 ::strsignal(info.si_status))};
}

}  // namespace hazumi
