#include "sim/io/output_file.hpp"

#include <cerrno>
#include <filesystem>

#include "sim/base/strings.hpp"
#include "sim/io/descriptor.hpp"
#include "sim/io/interruption.hpp"
#include "sim/io/read_log.hpp"

namespace hazumi {
namespace {

constexpr size_t buffer_bytes = 1 << 16;

}  // namespace

std::optional<int> stream_named(const std::string& path) {
  if (path == "-" || path == "/dev/stdout") return os::standard_output;
  return os::stream_at(path);
}

OutputFile::OutputFile(const std::string& path) : name_(path == "-" ? "<stdout>" : path) {
  if (path != "-" && os::is_vacant(path)) {
    descriptor_ = draft_.emplace(path, name_).descriptor();
    return;
  }
  if (const std::optional<int> stream = stream_named(path)) {
    descriptor_ = *stream;
    return;
  }
  const std::optional<os::Status> old = os::status_of(path);
  if (old && !old->is_plain_file) {
    in_place_.reset(descriptor_ = os::open_in_place(path));
    if (descriptor_ < 0) throw system_error("write", name_, errno);
    return;
  }
  if (old && !os::is_writable(path)) throw system_error("write", name_, errno);
  descriptor_ = draft_.emplace(os::followed(path), name_).descriptor();
  if (old) os::set_mode(descriptor_, old->mode);
  replaces_ = old.has_value();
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

void OutputFile::hold_back() {
  if (draft_ || held_.descriptor >= 0) return;
  held_.reset(os::open_scratch());
  if (held_.descriptor < 0) throw system_error("make a temporary file for", name_, errno);
}

void OutputFile::overwrite(int64_t offset, std::string_view bytes) {
  flush();
  if (!os::write_at(written_to(), offset, bytes)) {
    throw system_error("write", name_, errno);
  }
}

void OutputFile::close() {
  flush();
  buffer_.shrink_to_fit();
  if (draft_) draft_->close();
}

void OutputFile::commit() { commit_together({this}); }

void OutputFile::flush() {
  write_all(written_to(), buffer_, name_);
  buffer_.clear();
}

void OutputFile::release_held() {
  if (held_.descriptor < 0) return;
  os::rewind(written_to());
  std::string piece(buffer_bytes, '\0');
  while (const size_t size = read_all(written_to(), piece, name_)) {
    write_all(descriptor_, {piece.data(), size}, name_);
  }
  held_.reset();
}

void OutputFile::check_not_read() const {
  if (replaces_ && read_log::has_game_read(name_)) throw overwriting_input(name_);
}

void OutputFile::commit_at_the_end() {
  check_not_read();
  flush();
  if (draft_) draft_->publish();
}

void commit_together(const std::vector<OutputFile*>& files) {
  stop_if_interrupted();
  for (OutputFile* file : files) {
    file->check_not_read();
    file->flush();
  }
  for (OutputFile* file : files) file->release_held();
  stop_if_interrupted();
  for (OutputFile* file : files) {
    if (file->draft_) file->draft_->publish();
  }
}

Error overwriting_input(const std::string& path) {
  return Error(in_quotes(path) + " is one of this command's inputs, and would be written over",
               "choose another name");
}

void check_writable(const std::string& path) {
  if (stream_named(path)) return;
  std::filesystem::path nearest = std::filesystem::absolute(path);
  while (!os::is_writable(nearest.string())) {
    const int code = errno;
    if (code != ENOENT || !nearest.has_relative_path()) throw system_error("write", path, code);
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
  if (!os::remove(path) && errno != ENOENT) throw system_error("remove", path, errno);
}

}  // namespace hazumi
