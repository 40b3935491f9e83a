#include "sim/io/output_file.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/io/descriptor.hpp"

namespace hazumi {
namespace {

constexpr size_t buffer_bytes = 1 << 16;

/// The file that a symbolic link leads to, which may be yet to be made.
std::string followed(const std::string& link) {
  std::filesystem::path path = link;
  for (int hops = 0; hops < 40; ++hops) {
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
    if (no_link) return path.string();
    path = path.parent_path() / target;
  }
  throw system_error("write", link, ELOOP);
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path == "-" || path == "/dev/stdout") {
    name_ = "<stdout>";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat old {};
  bool exists = ::lstat(path.c_str(), &old) == 0;
  const bool is_link = exists && S_ISLNK(old.st_mode);
  if (is_link) exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw system_error("write", name_, errno);
    return;
  }
  if (exists && ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) {
    throw system_error("write", name_, errno);
  }
  descriptor_ = draft_.emplace(is_link ? followed(path) : path, name_).descriptor();
  if (exists) ::fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
  if (!draft_ && descriptor_ != STDOUT_FILENO) ::close(descriptor_);
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > buffer_bytes) flush();
  if (bytes.size() >= buffer_bytes) {
    write_all(descriptor_, bytes, name_);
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
  if (draft_) draft_->publish();
}

void OutputFile::flush() {
  write_all(descriptor_, buffer_, name_);
  buffer_.clear();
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
