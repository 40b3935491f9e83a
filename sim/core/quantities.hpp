#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hazumi {

struct World;

/// Something that can be read off a World: a row of the table of the built-in game's columns.
struct Quantity {
  /// Who has it. The order of the table is the order of a trace.
  enum class Holder : uint8_t { world, actor, platformer, tree };

  /// What its number stands for. The last three are shown as text.
  enum class Type : uint8_t { number, flag, clip, leaf, events };

  /// What brings it into a full trace. Stored goldens have all of that trace's columns and no more,
  /// so a new quantity comes with a new feature, or only when it is named.
  enum class Shown : uint8_t {
    always,
    on_request,
    with_ladders,
    with_hazards,
    with_goal,
    with_walls,
    with_dash
  };

  std::string_view name;
  Holder holder;
  std::string_view unit;
  double (*read)(const World& world, size_t actor);  ///< null for the events, which are many
  bool is_pose = false;  ///< it is kept up only by a step with Detail::poses
  Type type = Type::number;
  Shown shown = Shown::always;

  bool is_text() const { return type > Type::flag; }
};

std::span<const Quantity> quantity_table();

/// A quantity of one actor, or of the world.
struct Probe {
  const Quantity* quantity = nullptr;
  size_t actor = 0;

  double read(const World& world) const { return quantity->read(world, actor); }
};

}  // namespace hazumi
