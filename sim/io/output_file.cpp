#include "sim/io/output_file.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/io/descriptor.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/numbers.hpp"

namespace hazumi {
namespace {

constexpr size_t buffer_bytes = 1 << 16;

std::optional<int> descriptor_at(const std::filesystem::path& path) {
  const int number = parse_digits(path.filename().string());
  std::error_code unknown;
  if (number < 0 || !std::filesystem::equivalent(path.parent_path(), "/dev/fd", unknown)) return {};
  return number;
}

/// The descriptor or the file that symbolic links lead to, which may be yet to be made.
std::string followed(const std::string& link) {
  std::filesystem::path path = link;
  for (int hops = 0; hops < 40; ++hops) {
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
    if (no_link || descriptor_at(path)) return path.string();
    path = path.parent_path() / target;
  }
  throw system_error("write", link, ELOOP);
}

}  // namespace

std::optional<int> stream_named(const std::string& path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  return descriptor_at(followed(path));
}

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "<stdout>" : path) {
  struct stat old {};
  if (path != "-" && ::lstat(path.c_str(), &old) != 0 && errno == ENOENT && !descriptor_at(path)) {
    descriptor_ = draft_.emplace(path, name_).descriptor();
    return;
  }
  if (const std::optional<int> stream = stream_named(path)) {
    descriptor_ = *stream;
    return;
  }
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw system_error("write", name_, errno);
    owns_descriptor_ = true;
    return;
  }
  if (exists && ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) {
    throw system_error("write", name_, errno);
  }
  descriptor_ = draft_.emplace(followed(path), name_).descriptor();
  if (exists) ::fchmod(descriptor_, old.st_mode & 0777);
}

OutputFile::~OutputFile() {
  if (owns_descriptor_) ::close(descriptor_);
}

void OutputFile::write(std::string_view bytes) {
  size_ += std::ssize(bytes);
  if (buffer_.size() + bytes.size() > buffer_bytes) flush();
  if (bytes.size() >= buffer_bytes) {
    write_all(written_to(), bytes, name_);
  } else {
    buffer_ += bytes;
  }
}

void OutputFile::allow_overwriting() {
  if (draft_) return;
  held_.reset(std::tmpfile());
  if (!held_) throw system_error("make a temporary file for", name_, errno);
}

void OutputFile::overwrite(int64_t offset, std::string_view bytes) {
  flush();
  if (::pwrite(written_to(), bytes.data(), bytes.size(), offset) != std::ssize(bytes)) {
    throw system_error("write", name_, errno);
  }
}

void OutputFile::commit() { commit_together({this}); }

void OutputFile::flush() {
  write_all(written_to(), buffer_, name_);
  buffer_.clear();
}

void OutputFile::release_held() {
  if (!held_) return;
  ::lseek(written_to(), 0, SEEK_SET);
  std::string piece(buffer_bytes, '\0');
  while (const size_t size = read_all(written_to(), piece, name_)) {
    write_all(descriptor_, {piece.data(), size}, name_);
  }
  held_.reset();
}

void commit_together(const std::vector<OutputFile*>& files) {
  stop_if_interrupted();
  for (OutputFile* file : files) file->flush();
  for (OutputFile* file : files) file->release_held();
  stop_if_interrupted();
  for (OutputFile* file : files) {
    if (file->draft_) file->draft_->publish();
  }
}

void check_writable(const std::string& path) {
  if (stream_named(path)) return;
  std::filesystem::path nearest = std::filesystem::absolute(path);
  while (::faccessat(AT_FDCWD, nearest.c_str(), W_OK, AT_EACCESS) != 0) {
    if (errno != ENOENT) throw system_error("write", path, errno);
    nearest = nearest.parent_path();
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void remove_file(const std::string& path) {
  stop_if_interrupted();
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw system_error("remove", path, errno);
}

}  // namespace hazumi
