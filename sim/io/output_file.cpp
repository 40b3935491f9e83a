#include "sim/io/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/io/input_file.hpp"

namespace hazumi {
namespace {

constexpr size_t buffer_bytes = 1 << 16;

/// A hidden name in the folder of `path` that no other thread or process is using.
std::string temporary_beside(const std::string& path) {
  static const pid_t process = ::getpid();
  static std::atomic<uint64_t> serial;
  const std::string_view folder = std::string_view(path).substr(0, path.rfind('/') + 1);
  return fmt::format("{}.hazumi-{}-{}.tmp", folder, process, serial++);
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path), target_(path) {
  if (path == "-" || path == "/dev/stdout") {
    name_ = "<stdout>";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat old {};
  bool exists = ::lstat(path.c_str(), &old) == 0;
  if (exists && S_ISLNK(old.st_mode)) {
    exists = ::stat(path.c_str(), &old) == 0;
    std::error_code unresolved;
    const auto resolved = std::filesystem::canonical(path, unresolved);
    if (!unresolved) target_ = resolved.string();
  }
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw system_error("write", name_, errno);
    return;
  }
  open_temporary();
  if (exists) ::fchmod(descriptor_, old.st_mode & 0777);
}

void OutputFile::open_temporary() {
  bool made_folders = false;
  while (descriptor_ < 0) {
    temporary_ = temporary_beside(target_);
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ >= 0 || errno == EEXIST) continue;
    if (errno != ENOENT || std::exchange(made_folders, true)) {
      throw system_error("write", name_, errno);
    }
    const auto folder = std::filesystem::path(target_).parent_path();
    std::error_code problem;
    std::filesystem::create_directories(folder, problem);
    if (problem) throw system_error("make the folder", folder.string(), problem.value());
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0 && descriptor_ != STDOUT_FILENO) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > buffer_bytes) flush();
  if (bytes.size() >= buffer_bytes) {
    send(bytes);
  } else {
    buffer_ += bytes;
  }
}

void OutputFile::overwrite(int64_t offset, std::string_view bytes) {
  flush();
  if (::pwrite(descriptor_, bytes.data(), bytes.size(), offset) != std::ssize(bytes)) {
    throw system_error("write", name_, errno);
  }
}

void OutputFile::commit() {
  flush();
  if (temporary_.empty()) return;
  if (::close(std::exchange(descriptor_, -1)) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw system_error("write", name_, errno);
  }
  temporary_.clear();
}

void OutputFile::flush() {
  send(buffer_);
  buffer_.clear();
}

void OutputFile::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor_, bytes.data(), bytes.size());
    if (sent < 0) throw system_error("write", name_, errno);
    bytes.remove_prefix(sent);
  }
}

void commit_together(const std::vector<OutputFile*>& files) {
  for (OutputFile* file : files) file->flush();
  for (OutputFile* file : files) file->commit();
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void remove_file(const std::string& path) {
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw system_error("remove", path, errno);
}

}  // namespace hazumi
