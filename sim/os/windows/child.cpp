#include "sim/os/child.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "sim/base/strings.hpp"
#include "sim/base/system_error.hpp"
#include "sim/os/files.hpp"
#include "sim/os/places.hpp"
#include "sim/os/windows/win32.hpp"

namespace hazumi::os {
namespace {

/// Only an .exe is run. Windows would hand a batch file to a shell, which reads its arguments.
std::wstring program_for(const Child::Start& start) {
  const std::string& name = start.command.front();
  const std::string named = (std::filesystem::path(start.folder) / name).string();
  const bool has_ending = lower_case(name).ends_with(".exe");
  const bool is_bare = name_start(name) == 0;
  const std::string path = is_bare ? find_on_path(name) : named + (has_ending ? "" : ".exe");
  if (!path.empty() && status_of(path)) return std::filesystem::absolute(path).native();
  if (is_bare || !status_of(named)) throw system_error("run", name, ENOENT);
  throw Error(system_error("run", name, ENOEXEC).what(),
              "on Windows, game.command begins with an .exe, such as the script's interpreter");
}

/// A program parts its own command line. By the C runtime's rules, backslashes are plain unless a
/// quote follows them, and then each pair stands for one.
std::wstring command_line_for(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    if (!line.empty()) line += ' ';
    const bool is_quoted = word.empty() || word.find_first_of(" \t\r\n\v\"*?") != std::string::npos;
    if (is_quoted) line += '"';
    size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    if (is_quoted) line.append(backslashes, '\\') += '"';
  }
  constexpr size_t longest = 32'766;
  std::wstring wide = to_utf16(line);
  if (wide.size() <= longest) return wide;
  throw Error(system_error("run", command.front(), E2BIG).what(),
              fmt::format("Windows takes a command of up to {} letters", longest));
}

/// Windows wants each name once, and in order, whatever its case.
std::wstring environment_with(const std::vector<std::string>& variables) {
  std::map<std::wstring, std::wstring> by_name;
  const auto add = [&](const std::wstring& variable) {
    std::wstring name = variable.substr(0, variable.find(L'=', 1));
    CharUpperBuffW(name.data(), name.size());
    by_name.emplace(name, variable);
  };
  for (const std::string& variable : variables) add(to_utf16(variable));
  wchar_t* const ours = GetEnvironmentStringsW();
  for (const wchar_t* each = ours; *each != 0; each += std::wcslen(each) + 1) add(each);
  FreeEnvironmentStringsW(ours);
  std::wstring block;
  for (const auto& [name, variable] : by_name) (block += variable) += L'\0';
  return block;
}

/// Has a process born in a job, and with no handles but these. Both lists must outlive it.
class Birthright {
 public:
  Birthright(std::span<HANDLE> jobs, std::span<HANDLE> handles) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    memory_.resize(size);
    InitializeProcThreadAttributeList(list(), 2, 0, &size);
    constexpr DWORD_PTR job_list = 0x2000D;  // PROC_THREAD_ATTRIBUTE_JOB_LIST, which mingw lacks
    set(job_list, jobs);
    set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles);
    for (HANDLE each : handles) {
      SetHandleInformation(each, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
  }
  Birthright(const Birthright&) = delete;
  Birthright& operator=(const Birthright&) = delete;
  ~Birthright() { DeleteProcThreadAttributeList(list()); }

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data());
  }

 private:
  void set(DWORD_PTR attribute, std::span<HANDLE> handles) {
    UpdateProcThreadAttribute(list(), 0, attribute, handles.data(), handles.size_bytes(), nullptr,
                              nullptr);
  }

  std::vector<char> memory_;
};

}  // namespace

struct Child::State {
  Handle job;  ///< all in it are killed when this is closed, as it is when hazumi dies
  Handle process;
};

Child::Child(const Start& start) : state_(std::make_unique<State>()) {
  const std::wstring program = program_for(start);
  std::wstring line = command_line_for(start.command);
  std::wstring environment = environment_with(start.environment);
  const std::wstring folder = to_utf16(real_path(start.folder.empty() ? "." : start.folder));

  state_->job.reset(descriptor_of(CreateJobObjectW(nullptr, nullptr)));
  std::array jobs{handle_of(state_->job.descriptor)};
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(jobs[0], JobObjectExtendedLimitInformation, &limits, sizeof limits);

  const Handle nothing(open_shared("NUL", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING));
  std::vector<HANDLE> streams;
  for (const int each : start.streams) {
    streams.push_back(handle_of(each < 0 ? nothing.descriptor : each));
  }
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]}};
  std::ranges::sort(streams);
  streams.erase(std::unique(streams.begin(), streams.end()), streams.end());
  Birthright birthright(jobs, streams);
  startup.lpAttributeList = birthright.list();

  // With a console of its own, which has no window, it is not sent our Ctrl-C.
  constexpr DWORD flags =
      CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION born{};
  if (!succeeded(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                                environment.data(), folder.c_str(), &startup.StartupInfo, &born))) {
    throw system_error("run", start.command.front(), errno);
  }
  CloseHandle(born.hThread);
  state_->process.reset(descriptor_of(born.hProcess));
}

// Its folder and its files cannot be removed until it has gone.
Child::~Child() {
  constexpr DWORD patience_ms = 5'000;
  TerminateJobObject(handle_of(state_->job.descriptor), 1);
  WaitForSingleObject(handle_of(state_->process.descriptor), patience_ms);
}

std::optional<Child::Exit> Child::exit() const {
  HANDLE process = handle_of(state_->process.descriptor);
  if (WaitForSingleObject(process, 0) != WAIT_OBJECT_0) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  const bool is_exception = status >> 28 == 0xC;
  return Exit{status == 0, is_exception ? fmt::format("was killed by exception 0x{:X}", status)
                                        : fmt::format("exited with status {}", int32_t(status))};
}

}  // namespace hazumi::os
