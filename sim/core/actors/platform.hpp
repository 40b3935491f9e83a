#pragma once

#include "sim/base/random.hpp"
#include "sim/core/params.hpp"
#include "sim/core/state/actor.hpp"
#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// The moving platform. kinds.hpp says what each kind must have.

inline Extents extents_of(const PlatformParams& platform) {
  return {platform.width / 2, 0, platform.height};
}

inline Platform at_start(const PlatformParams& /*params*/, const Body& body, Random /*random*/) {
  return {body.position()};
}

/// It follows its path, whatever is in the way.
void move(Body& body, Platform& self, const PlatformParams& params, const Terrain& terrain);

inline void take_blow(Platform& /*self*/, const AttackParams& /*attack*/) {}
inline void fall_out(Platform& /*self*/) {}
inline void come_back(Platform& /*fresh*/, const Platform& /*old*/) {}
inline double heading_of(const Body& /*body*/, const Platform& /*self*/) { return 0; }

inline Block block_of(const Body& body, const PlatformParams& params) {
  return {box_at(body.position(), extents_of(params)),
          params.one_way ? Solidity::one_way : Solidity::solid};
}

}  // namespace hazumi
