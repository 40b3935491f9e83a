#include "sim/io/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr size_t chunk_bytes = 1 << 16;
constexpr std::string_view byte_order_mark = "\uFEFF";

}  // namespace

LineReader::LineReader(const std::string& path)
    : file_(std::make_unique<InputFile>(path)), name_(file_->name()) {}

LineReader::LineReader(std::string name, std::string bytes)
    : name_(std::move(name)), raw_(std::move(bytes)) {}

void LineReader::limit_size() {
  limited_ = true;
  limits::file_bytes.check(std::max(bytes_, file_ ? file_->size() : 0), name_);
}

bool LineReader::next() {
  if (!peeked_.empty()) {
    line_ = std::move(peeked_.front());
    peeked_.pop_front();
  } else if (!read_line(line_)) {
    return false;
  }
  ++number_;
  return true;
}

const std::string* LineReader::peek(size_t ahead) {
  for (std::string line; peeked_.size() <= ahead; peeked_.push_back(line)) {
    if (!read_line(line)) return nullptr;
  }
  return &peeked_[ahead];
}

Place LineReader::place(size_t offset) const {
  const int column = offset == std::string::npos
                         ? 0
                         : 1 + count_characters(std::string_view(line_).substr(0, offset));
  return {name_, number_, column, std::make_shared<const std::string>(line_), number_};
}

bool LineReader::read_line(std::string& line) {
  line.clear();
  bool ended = false;
  bool ascii = true;
  while (!ended && (cut_ < text_.size() || refill())) {
    if (std::exchange(after_return_, false) && text_[cut_] == '\n') ++cut_;
    size_t end = cut_;
    for (const char* text = text_.c_str();; ++end) {
      while (static_cast<signed char>(text[end]) > '\r') ++end;  // the final zero stops it
      if (end == text_.size() || text[end] == '\n' || text[end] == '\r') break;
      ascii &= static_cast<signed char>(text[end]) > 0;
    }
    line.append(text_, cut_, end - cut_);
    ended = end < text_.size();
    after_return_ = ended && text_[end] == '\r';
    cut_ = ended ? end + 1 : end;
    if (!ascii && line.find('\0') != std::string::npos) {
      throw Error(Place{name_}, "this is not a text file", "save it as plain text, in UTF-8");
    }
    if (!ended) limits::file_bytes.check(line.size(), name_);
  }
  // Joining files leaves one at the start of any line.
  while (!ascii && line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
  return ended || !line.empty();
}

bool LineReader::refill() {
  if (file_) {
    const size_t kept = raw_.size();
    raw_.resize(kept + chunk_bytes);
    const size_t got = file_->read(std::span(raw_).subspan(kept));
    raw_.resize(kept + got);
    bytes_ += static_cast<int64_t>(got);
    if (limited_) limit_size();
    if (got < chunk_bytes) file_.reset();
  }
  text_ = blaming({name_}, [&] { return take_as_utf8(raw_, encoding_, !file_); });
  cut_ = 0;
  return !text_.empty();
}

Place read_text(LineReader& lines) {
  auto text = std::make_shared<std::string>();
  Place start{lines.name(), 1, 1, text};
  lines.limit_size();
  while (lines.next()) text->append(lines.line()).push_back('\n');
  return start;
}

}  // namespace hazumi
