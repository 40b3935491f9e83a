#include "sim/io/decompress.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "sim/base/error.hpp"
#include "sim/base/strings.hpp"

namespace hazumi {
namespace {

// Each returns how many bytes of `out` it filled, and throws if the data is broken.

size_t inflate_into(std::string& out, std::string_view data) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();  // + 32: zlib or gzip
  stream.next_in = reinterpret_cast<const Bytef*>(data.data());
  stream.avail_in = data.size();
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = out.size();
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status == Z_STREAM_END || stream.avail_out == 0) return stream.total_out;
  throw Error(status == Z_BUF_ERROR ? "the compressed data is cut off"
                                    : "the compressed data is damaged");
}

size_t unzstd_into(std::string& out, std::string_view data) {
  const size_t size = ZSTD_decompress(out.data(), out.size(), data.data(), data.size());
  if (ZSTD_isError(size) == 0) return size;
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size();
  throw Error("the compressed data is cut off or damaged");
}

}  // namespace

std::string decompress(std::string_view method, std::string_view data, size_t size) {
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    throw Error("unknown compression " + in_quotes(method));
  }
  std::string out(size + 1, '\0');
  const size_t filled = method == "zstd" ? unzstd_into(out, data) : inflate_into(out, data);
  if (filled != size) {
    throw Error(fmt::format("the compressed data holds {} than the {} bytes that it should",
                            filled > size ? "more" : "fewer", size));
  }
  out.pop_back();
  return out;
}

}  // namespace hazumi
