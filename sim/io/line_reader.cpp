#include "sim/io/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

constexpr size_t chunk_bytes = 1 << 16;

/// Reads each byte that is not valid UTF-8 as Windows-1252, and drops the byte-order marks that
/// joining files leaves at the start of a line.
void repair(std::string& line) {
  constexpr std::u32string_view windows_1252 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  std::string repaired;
  for (std::string_view rest = line; !rest.empty();) {
    const auto byte = static_cast<unsigned char>(rest.front());
    char32_t character = take_character(rest);
    if (character == invalid_character) character = byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
    if (character != U'\uFEFF' || !repaired.empty()) append_character(repaired, character);
  }
  line = std::move(repaired);
}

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
  if (!ascii) repair(line);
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
  if (encoding_ == Encoding::unknown) detect_encoding();
  text_.clear();
  cut_ = 0;
  if (encoding_ == Encoding::bytes) {
    text_.swap(raw_);
  } else {
    decode_utf16();
  }
  return !text_.empty();
}

void LineReader::detect_encoding() {
  // Without a byte-order mark, UTF-16 shows by the zero half of a first character in ASCII.
  const bool one_zero = raw_.size() >= 2 && (raw_[0] == '\0') != (raw_[1] == '\0');
  encoding_ = Encoding::bytes;
  if (raw_.starts_with("\xFF\xFE") || (one_zero && raw_[1] == '\0')) {
    encoding_ = Encoding::utf16_little;
  } else if (raw_.starts_with("\xFE\xFF") || one_zero) {
    encoding_ = Encoding::utf16_big;
  }
}

void LineReader::decode_utf16() {
  const int high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](size_t at) -> char32_t {
    return static_cast<uint8_t>(raw_[at + high]) << 8 | static_cast<uint8_t>(raw_[at + 1 - high]);
  };
  size_t at = 0;
  for (; at + 2 <= raw_.size(); at += 2) {
    char32_t character = unit(at);
    if ((character & 0xFC00) == 0xD800) {
      if (at + 4 > raw_.size()) break;  // the other half is in the next chunk
      if ((unit(at + 2) & 0xFC00) == 0xDC00) {
        at += 2;
        character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
      }
    }
    append_character(text_, (character & ~0x7FFU) == 0xD800 ? U'\uFFFD' : character);
  }
  raw_.erase(0, at);
  if (!file_ && !raw_.empty()) throw Error(Place{name_}, "the file ends within a UTF-16 character");
}

Place read_text(LineReader& lines) {
  auto text = std::make_shared<std::string>();
  Place start{lines.name(), 1, 1, text};
  lines.limit_size();
  while (lines.next()) text->append(lines.line()).push_back('\n');
  return start;
}

}  // namespace hazumi
