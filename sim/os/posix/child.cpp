#include "sim/os/child.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/base/system_error.hpp"
#include "sim/os/channel.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace hazumi::os {
namespace {

/// A dead process cannot clean up, so each child has a keeper, which is told the child's number and
/// then waits on a pipe that only hazumi holds open. When that closes it kills the child's process
/// group, and then, where /proc lists them, any of its session that have left that group, as
/// `timeout` does. It also removes the child's litter, unless hazumi has said that it is still
/// alive. The keeper is another program and not a fork, so it holds none of our files, and
/// `pkill hazumi` does not take it along.
constexpr const char* keeper_script = R"sh(read child || exit; read alive; kill -9 "-$child"
LC_ALL=C command -p grep ") . [0-9]* [0-9]* $child " /proc/[0-9]*/stat | while read -r line; do
  set -- ${line##*) } && [ "$4" = "$child" ] && kill -9 "-$3"
done
[ -z "$0" ] || [ -n "$alive" ] || rm -rf -- "$0")sh";

#ifdef __APPLE__
constexpr short keep_our_descriptors = POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
constexpr short keep_our_descriptors = 0;  // each is opened so
#endif

std::vector<char*> as_pointers(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// Starts a program as the leader of a new session.
pid_t spawn(const Child::Start& start) {
  const auto& [command, folder, variables, streams, litter] = start;
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) {
    if (streams[i] >= 0) ::posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (streams[i] < 0) ::posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
  }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // the newest systems drop the suffix
  if (!folder.empty()) ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
#pragma GCC diagnostic pop

  sigset_t ignored_by_us;
  sigemptyset(&ignored_by_us);
  sigaddset(&ignored_by_us, SIGPIPE);
  sigaddset(&ignored_by_us, SIGXFSZ);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | keep_our_descriptors);

  // No name may come twice, since C takes the first value and a shell the last.
  std::vector<std::string> environment = variables;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string_view variable = *each;
    const std::string_view name = variable.substr(0, variable.find('=') + 1);
    const auto has_name = [&](const std::string& ours) { return ours.starts_with(name); };
    if (std::ranges::none_of(variables, has_name)) environment.emplace_back(variable);
  }

  pid_t child = 0;
  const int problem = ::posix_spawnp(&child, command.front().c_str(), &actions, &attributes,
                                     as_pointers(command).data(), as_pointers(environment).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) throw system_error("run", command.front(), problem);
  return child;
}

void reap(pid_t process) {
  while (process != 0 && ::waitpid(process, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace

struct Child::State {
  // The child is reaped last, so that its number cannot be given to another before it is used.
  ~State() {
    if (child != 0) ::kill(-child, SIGKILL);
    if (lifeline.is_open()) lifeline.write("alive\n");
    lifeline.close();
    reap(keeper);
    reap(child);
  }

  pid_t child = 0;
  pid_t keeper = 0;
  Channel lifeline;
};

Child::Child(const Start& start) : state_(std::make_unique<State>()) {
  std::signal(SIGCHLD, SIG_DFL);  // if our caller ignored it, no exit status would be kept
  Handle watched;
  state_->lifeline = Channel::pipe_to(watched, Channel::Width::usual);
  state_->keeper = spawn(
      {{"/bin/sh", "-c", keeper_script, start.litter}, "/", {}, {watched.descriptor, -1, -1}});
  watched.reset();
  state_->child = spawn(start);
  if (!state_->lifeline.write(fmt::format("{}\n", state_->child))) {
    throw system_error("write", "the game's keeper", errno);
  }
}

Child::~Child() {
  // After a clean exit, the keeper's look through every process is spared.
  if (exit().value_or(Exit{}).clean) ::kill(state_->keeper, SIGKILL);
}

std::optional<Child::Exit> Child::exit() const {
  siginfo_t info{};
  ::waitid(P_PID, state_->child, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  if (info.si_code == CLD_EXITED) {
    return Exit{info.si_status == 0, fmt::format("exited with status {}", info.si_status)};
  }
  return Exit{false, fmt::format("was killed by signal {} ({})", info.si_status,
                                 ::strsignal(info.si_status))};
}

}  // namespace hazumi::os
