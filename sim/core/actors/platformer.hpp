#pragma once

#include "sim/core/params.hpp"
#include "sim/core/state/actor.hpp"
#include "sim/core/terrain/terrain.hpp"

namespace hazumi {

/// The platformer, whose moves each have a file. kinds.hpp says what each kind must have.

inline Extents extents_of(const PlatformerParams& body) { return {body.width / 2, body.height, 0}; }

Platformer at_start(const PlatformerParams& params, const Body& body, Random random);
void move(Body& body, Platformer& self, const PlatformerParams& params, const Terrain& terrain);
void take_blow(Platformer& self, const AttackParams& attack);
inline void fall_out(Platformer& self) { self.swing = 0; }
void come_back(Platformer& fresh, const Platformer& old);
inline double heading_of(const Body& /*body*/, const Platformer& self) { return self.facing; }

}  // namespace hazumi
