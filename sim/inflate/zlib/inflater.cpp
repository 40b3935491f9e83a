#include "sim/inflate/inflater.hpp"

#include <new>

#include <zlib.h>

namespace hazumi {

uint32_t png_checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

struct Inflater::State : z_stream {};

Inflater::Inflater() : state_(std::make_unique<State>()) {
  if (inflateInit(state_.get()) != Z_OK) throw std::bad_alloc();
}

Inflater::~Inflater() { inflateEnd(state_.get()); }

Inflater::Status Inflater::inflate(std::string_view& in, std::span<uint8_t>& out) {
  state_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(in.data()));
  state_->avail_in = in.size();
  state_->next_out = out.data();
  state_->avail_out = out.size();
  const int result = ::inflate(state_.get(), Z_NO_FLUSH);
  in.remove_prefix(in.size() - state_->avail_in);
  out = out.last(state_->avail_out);
  if (result == Z_STREAM_END) return Status::ended;
  return result == Z_OK || result == Z_BUF_ERROR ? Status::going : Status::broken;
}

}  // namespace hazumi
