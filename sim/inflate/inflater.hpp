#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

/// What PNG files need of a deflate library. The build takes `isal/` if it has ISA-L, which is
/// faster, and otherwise `zlib/`.
namespace hazumi {

uint32_t png_checksum(std::string_view bytes);

/// Undoes one zlib stream, a piece at a time.
class Inflater {
 public:
  enum class Status { going, ended, broken };

  Inflater();
  ~Inflater();

  /// Goes on until `in` is used up or `out` is full, and moves each past the part that it used.
  /// A stream has ended only if its checksum is right.
  Status inflate(std::string_view& in, std::span<uint8_t>& out);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace hazumi
