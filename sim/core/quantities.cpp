#include "sim/core/quantities.hpp"

#include <array>

namespace hazumi {
namespace {

using Holder = Quantity::Holder;

template <auto Field>
double of_actor(const World& world, size_t actor) {
  return world.actors[actor].*Field;
}

template <Button Held>
double of_button(const World& world, size_t actor) {
  return world.actors[actor].input.held().has(Held) ? 1 : 0;
}

double event_bits(const World& world, size_t actor) {
  return actor < world.actors.size() ? world.events_of(actor).bits : 0;
}

constexpr bool pose = true;

// clang-format off
constexpr std::array table{
  Quantity{"tick", Holder::world, "ticks", [](const World& w, size_t) -> double { return w.tick; }},

  Quantity{"x", Holder::actor, "px", of_actor<&Actor::x>},
  Quantity{"y", Holder::actor, "px", of_actor<&Actor::y>},
  Quantity{"vx", Holder::actor, "px/tick", of_actor<&Actor::vx>},
  Quantity{"vy", Holder::actor, "px/tick", of_actor<&Actor::vy>},
  Quantity{"on_ground", Holder::actor, "", of_actor<&Actor::on_ground>},
  Quantity{"scale_x", Holder::actor, "", [](const World& w, size_t i) { return 1 / w.actors[i].pose.scale_y; }, pose},
  Quantity{"scale_y", Holder::actor, "", [](const World& w, size_t i) { return w.actors[i].pose.scale_y; }, pose},
  Quantity{"draw_x", Holder::actor, "px", [](const World& w, size_t i) { return w.actors[i].pose.at.x; }, pose},
  Quantity{"draw_y", Holder::actor, "px", [](const World& w, size_t i) { return w.actors[i].pose.at.y; }, pose},
  Quantity{"facing", Holder::platformer, "", of_actor<&Actor::facing>},
  Quantity{"animation", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.actors[i].pose.playhead.clip; }, pose, Quantity::Text::clip},
  Quantity{"frame", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.actors[i].pose.cell; }, pose},
  Quantity{"left", Holder::platformer, "", of_button<Button::left>},
  Quantity{"right", Holder::platformer, "", of_button<Button::right>},
  Quantity{"up", Holder::platformer, "", of_button<Button::up>},
  Quantity{"down", Holder::platformer, "", of_button<Button::down>},
  Quantity{"jump", Holder::platformer, "", of_button<Button::jump>},
  Quantity{"attack", Holder::platformer, "", of_button<Button::attack>},
  Quantity{"behaviour", Holder::tree, "", [](const World& w, size_t i) -> double { return w.actors[i].mind.leaf; }, !pose, Quantity::Text::leaf},

  Quantity{"camera.x", Holder::world, "px", [](const World& w, size_t) { return w.camera.centre.x; }, pose},
  Quantity{"camera.y", Holder::world, "px", [](const World& w, size_t) { return w.camera.centre.y; }, pose},
  Quantity{"frozen", Holder::world, "", [](const World& w, size_t) { return w.frozen ? 1.0 : 0.0; }},
  Quantity{"events", Holder::world, "", event_bits, pose, Quantity::Text::events},
};
// clang-format on

}  // namespace

std::span<const Quantity> quantity_table() { return table; }

}  // namespace hazumi
