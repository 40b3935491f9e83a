#pragma once

#include <string>
#include <string_view>

#include <winsock2.h>
// It must come after winsock2.h.
#include <windows.h>

/// What the files of this folder share.
namespace hazumi::os {

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// A descriptor is a standard stream, or else a handle: those fit in 32 bits, and are never 0 to 2.
HANDLE handle_of(int descriptor);

/// What a call that opens something returned. If it failed: -1, with errno set.
int descriptor_of(HANDLE handle);

/// What a call returned. If it failed, errno is set.
bool succeeded(BOOL result);

/// Shares the file as POSIX would, so that others may read, replace and remove it meanwhile.
int open_shared(const std::string& path, DWORD access, DWORD disposition, DWORD flags = 0);

/// The real path of what is open, with slashes; or nothing, as for a pipe.
std::string path_of(int descriptor);

/// Runs a call that fills a buffer with text, and returns the size needed if that is too small.
template <class Call>
std::string text_from(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = call(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) {
    text.resize(size + 1);
  }
  return to_utf8({text.data(), size});
}

/// A name that no other file or pipe has, and that cannot be guessed.
std::string fresh_name();

}  // namespace hazumi::os
