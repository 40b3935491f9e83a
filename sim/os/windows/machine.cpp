#include "sim/os/machine.hpp"

#include <algorithm>
#include <new>
#include <thread>

#include "sim/os/windows/win32.hpp"
// It must come after windows.h.
#include <shellapi.h>

namespace hazumi::os {

// What main is given has been through the user's code page, which lacks most letters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (words == nullptr) throw std::bad_alloc();
  std::vector<std::string> all;
  for (int i = 1; i < count; ++i) all.push_back(to_utf8(words[i]));
  LocalFree(words);
  return all;
}

void open_in_browser(const std::string& address) {
  ShellExecuteW(nullptr, L"open", to_utf16(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

std::string variable(const char* name) {
  const std::wstring key = to_utf16(name);
  return text_from(
      [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(key.c_str(), text, size); });
}

bool uses_x11() { return false; }

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

int cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

// Windows has no cap on addresses, no heap for each thread, and huge pages only by privilege.
int64_t addresses() { return INT64_MAX; }
void limit_thread_heaps(int64_t /*bytes*/) {}
void grow_heaps_seldom() {}
void ask_for_huge_pages(std::span<std::byte> /*memory*/) {}

}  // namespace hazumi::os
