#include "sim/os/windows/win32.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <random>

#include <fmt/format.h>

#include "sim/os/files.hpp"
#include "sim/os/places.hpp"

namespace hazumi::os {
namespace {

int errno_for(DWORD code) {
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH: return ENOEXEC;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_OPERATION_ABORTED: return EINTR;
    default: return EIO;
  }
}

}  // namespace

// Neither conversion gives more than this many units.
std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), text.size(), wide.data(), wide.size()));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), text.size(), narrow.data(),
                                    narrow.size(), nullptr, nullptr));
  return narrow;
}

HANDLE handle_of(int descriptor) {
  switch (descriptor) {
    case standard_input: return GetStdHandle(STD_INPUT_HANDLE);
    case standard_output: return GetStdHandle(STD_OUTPUT_HANDLE);
    case standard_error: return GetStdHandle(STD_ERROR_HANDLE);
    default: return LongToHandle(descriptor);
  }
}

int descriptor_of(HANDLE handle) {
  return succeeded(handle != nullptr && handle != INVALID_HANDLE_VALUE) ? HandleToLong(handle) : -1;
}

bool succeeded(BOOL result) {
  if (result == FALSE) errno = errno_for(GetLastError());
  return result != FALSE;
}

int open_shared(const std::string& path, DWORD access, DWORD disposition, DWORD flags) {
  constexpr DWORD with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const std::wstring name = to_utf16(path);
  return descriptor_of(
      CreateFileW(name.c_str(), access, with_all, nullptr, disposition, flags, nullptr));
}

std::string path_of(int descriptor) {
  if (descriptor < 0 || GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK) return "";
  const std::string path = with_slashes(text_from([&](wchar_t* text, DWORD size) {
    return GetFinalPathNameByHandleW(handle_of(descriptor), text, size, 0);
  }));
  if (path.starts_with("//?/UNC/")) return '/' + path.substr(7);
  return path.starts_with("//?/") ? path.substr(4) : path;
}

std::string fresh_name() {
  std::random_device chance;
  return fmt::format("hazumi-{:08x}{:08x}", chance(), chance());
}

}  // namespace hazumi::os

// GCC 12.2 gives a path's letters out as UTF-8, but takes them in through mbrtowc, and msvcrt has
// no locale that would make that read UTF-8. So the linker puts this in its place. A letter that
// needs two units gives the second on the next call, for its last byte.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name
extern "C" size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, size_t size, int* pending) {
  if (*pending != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*pending, 0));
    return 1;
  }
  const size_t length = std::clamp<size_t>(std::countl_one(static_cast<uint8_t>(*bytes)), 1, size);
  const std::wstring letter = length == 1 ? std::wstring(1, static_cast<uint8_t>(*bytes))
                                          : hazumi::os::to_utf16({bytes, length});
  *unit = letter.front();
  if (!IS_HIGH_SURROGATE(*unit)) return length;
  *pending = letter[1];
  return length - 1;
}
