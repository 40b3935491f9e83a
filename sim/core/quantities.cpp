#include "sim/core/quantities.hpp"

#include <array>

#include "sim/core/show/show.hpp"

namespace hazumi {
namespace {

using Holder = Quantity::Holder;

template <auto Field>
double of_body(const World& world, size_t actor) {
  return world.state.actors[actor].body.*Field;
}

template <Button Held>
double of_button(const World& world, size_t actor) {
  return world.state.actors[actor].platformer().input.held.has(Held) ? 1 : 0;
}

double event_bits(const World& world, size_t actor) {
  return actor < world.state.actors.size() ? world.events_of(actor).bits : 0;
}

constexpr bool posed = true;

// clang-format off
constexpr std::array table{
  Quantity{"tick", Holder::world, "ticks", [](const World& w, size_t) -> double { return w.state.tick; }},

  Quantity{"x", Holder::actor, "px", of_body<&Body::x>},
  Quantity{"y", Holder::actor, "px", of_body<&Body::y>},
  Quantity{"vx", Holder::actor, "px/tick", of_body<&Body::vx>},
  Quantity{"vy", Holder::actor, "px/tick", of_body<&Body::vy>},
  Quantity{"on_ground", Holder::actor, "", of_body<&Body::on_ground>},
  Quantity{"scale_x", Holder::actor, "", [](const World& w, size_t i) { return 1 / w.show.poses[i].scale_y; }, posed},
  Quantity{"scale_y", Holder::actor, "", [](const World& w, size_t i) { return w.show.poses[i].scale_y; }, posed},
  Quantity{"draw_x", Holder::actor, "px", [](const World& w, size_t i) { return w.show.poses[i].at.x; }, posed},
  Quantity{"draw_y", Holder::actor, "px", [](const World& w, size_t i) { return w.show.poses[i].at.y; }, posed},
  Quantity{"facing", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.state.actors[i].platformer().facing; }},
  Quantity{"animation", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.show.poses[i].playhead.clip; }, posed, Quantity::Text::clip},
  Quantity{"frame", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.show.poses[i].cell; }, posed},
  Quantity{"left", Holder::platformer, "", of_button<Button::left>},
  Quantity{"right", Holder::platformer, "", of_button<Button::right>},
  Quantity{"up", Holder::platformer, "", of_button<Button::up>},
  Quantity{"down", Holder::platformer, "", of_button<Button::down>},
  Quantity{"jump", Holder::platformer, "", of_button<Button::jump>},
  Quantity{"attack", Holder::platformer, "", of_button<Button::attack>},
  Quantity{"behaviour", Holder::tree, "", [](const World& w, size_t i) -> double { return w.state.actors[i].platformer().leaf; }, !posed, Quantity::Text::leaf},

  Quantity{"camera.x", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.centre.x; }, posed},
  Quantity{"camera.y", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.centre.y; }, posed},
  Quantity{"frozen", Holder::world, "", [](const World& w, size_t) { return w.state.frozen ? 1.0 : 0.0; }},
  Quantity{"events", Holder::world, "", event_bits, posed, Quantity::Text::events},
};
// clang-format on

}  // namespace

std::span<const Quantity> quantity_table() { return table; }

}  // namespace hazumi
