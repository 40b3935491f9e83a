#include "sim/inflate/inflater.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

namespace hazumi {

uint32_t png_checksum(std::string_view bytes) {
  return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

struct Inflater::State : inflate_state {};

Inflater::Inflater() : state_(std::make_unique<State>()) {
  isal_inflate_init(state_.get());
  state_->crc_flag = ISAL_ZLIB;
}

Inflater::~Inflater() = default;

Inflater::Status Inflater::inflate(std::string_view& in, std::span<uint8_t>& out) {
  state_->next_in = reinterpret_cast<uint8_t*>(const_cast<char*>(in.data()));
  state_->avail_in = in.size();
  state_->next_out = out.data();
  state_->avail_out = out.size();
  if (isal_inflate(state_.get()) != ISAL_DECOMP_OK) return Status::broken;
  in.remove_prefix(in.size() - state_->avail_in);
  out = out.last(state_->avail_out);
  return state_->block_state == ISAL_BLOCK_FINISH ? Status::ended : Status::going;
}

}  // namespace hazumi
