#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hazumi {

struct World;

/// Something that can be read off a World: a row of the one table behind traces, metrics and
/// conditions.
struct Quantity {
  /// Who has it. The order of the table is the order of a trace.
  enum class Holder : uint8_t { world, actor, platformer, tree };

  /// What its number stands for, where a trace shows text.
  enum class Text : uint8_t { none, clip, leaf, events };

  std::string_view name;
  Holder holder;
  std::string_view unit;
  double (*read)(const World& world, size_t actor);
  bool is_pose = false;  ///< it is kept up only by a step with Detail::poses
  Text text = Text::none;
};

std::span<const Quantity> quantity_table();

/// A quantity of one actor, or of the world.
struct Probe {
  const Quantity* quantity = nullptr;
  size_t actor = 0;

  double read(const World& world) const { return quantity->read(world, actor); }
};

}  // namespace hazumi
