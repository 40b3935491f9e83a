#include "sim/core/quantities.hpp"

#include <array>

#include "sim/core/show/show.hpp"

namespace hazumi {
namespace {

using Holder = Quantity::Holder;
using Type = Quantity::Type;
using Shown = Quantity::Shown;

template <auto Field>
double of_body(const World& world, size_t actor) {
  return world.state.actors[actor].body.*Field;
}

template <auto Field>
double of_fate(const World& world, size_t actor) {
  return world.state.actors[actor].fate.*Field;
}

template <auto Field>
double of_moves(const World& world, size_t actor) {
  return world.state.actors[actor].platformer().moves.*Field;
}

template <Button Held>
double of_button(const World& world, size_t actor) {
  return world.state.actors[actor].platformer().input.held.has(Held) ? 1 : 0;
}

double is_steered(const World& world, size_t actor) {
  return across(world.state.actors[actor].platformer().applied) != 0 ? 1 : 0;
}

constexpr bool posed = true;

// clang-format off
constexpr std::array table{
  Quantity{"tick", Holder::world, "ticks", [](const World& w, size_t) -> double { return w.state.tick; }},

  Quantity{"x", Holder::actor, "px", of_body<&Body::x>},
  Quantity{"y", Holder::actor, "px", of_body<&Body::y>},
  Quantity{"vx", Holder::actor, "px/tick", of_body<&Body::vx>},
  Quantity{"vy", Holder::actor, "px/tick", of_body<&Body::vy>},
  Quantity{"on_ground", Holder::actor, "", of_body<&Body::on_ground>, !posed, Type::flag},
  Quantity{"scale_x", Holder::actor, "", [](const World& w, size_t i) { return 1 / w.show.poses[i].scale_y; }, posed},
  Quantity{"scale_y", Holder::actor, "", [](const World& w, size_t i) { return w.show.poses[i].scale_y; }, posed},
  Quantity{"draw_x", Holder::actor, "px", [](const World& w, size_t i) { return w.show.poses[i].at.x; }, posed},
  Quantity{"draw_y", Holder::actor, "px", [](const World& w, size_t i) { return w.show.poses[i].at.y; }, posed},
  Quantity{"facing", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.state.actors[i].platformer().facing; }},
  Quantity{"animation", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.show.poses[i].playhead.clip; }, posed, Type::clip},
  Quantity{"frame", Holder::platformer, "", [](const World& w, size_t i) -> double { return w.show.poses[i].cell; }, posed},
  Quantity{"left", Holder::platformer, "", of_button<Button::left>, !posed, Type::flag},
  Quantity{"right", Holder::platformer, "", of_button<Button::right>, !posed, Type::flag},
  Quantity{"up", Holder::platformer, "", of_button<Button::up>, !posed, Type::flag},
  Quantity{"down", Holder::platformer, "", of_button<Button::down>, !posed, Type::flag},
  Quantity{"jump", Holder::platformer, "", of_button<Button::jump>, !posed, Type::flag},
  Quantity{"attack", Holder::platformer, "", of_button<Button::attack>, !posed, Type::flag},
  Quantity{"dash", Holder::platformer, "", of_button<Button::dash>, !posed, Type::flag, Shown::with_dash},
  Quantity{"dashing", Holder::platformer, "", [](const World& w, size_t i) { return w.state.actors[i].platformer().moves.dash.tick > 0 ? 1.0 : 0.0; }, !posed, Type::flag, Shown::with_dash},
  Quantity{"wall", Holder::platformer, "", of_moves<&MoveState::wall>, !posed, Type::number, Shown::with_walls},
  Quantity{"sliding", Holder::platformer, "", of_moves<&MoveState::sliding>, !posed, Type::flag, Shown::with_walls},
  Quantity{"climbing", Holder::platformer, "", of_moves<&MoveState::climbing>, !posed, Type::flag, Shown::with_ladders},
  Quantity{"dead", Holder::actor, "", of_fate<&Fate::dead>, !posed, Type::flag, Shown::with_hazards},
  Quantity{"goal", Holder::actor, "", of_fate<&Fate::arrived>, !posed, Type::flag, Shown::with_goal},
  Quantity{"behaviour", Holder::tree, "", [](const World& w, size_t i) -> double { return w.state.actors[i].platformer().leaf; }, !posed, Type::leaf},

  Quantity{"fallen", Holder::actor, "", of_body<&Body::fallen>, !posed, Type::flag, Shown::on_request},
  Quantity{"steered", Holder::platformer, "", is_steered, !posed, Type::flag, Shown::on_request},
  Quantity{"camera.x", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.centre.x; }, posed},
  Quantity{"camera.y", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.centre.y; }, posed},
  Quantity{"camera.shake_x", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.shake.x; }, posed, Type::number, Shown::on_request},
  Quantity{"camera.shake_y", Holder::world, "px", [](const World& w, size_t) { return w.show.camera.shake.y; }, posed, Type::number, Shown::on_request},
  Quantity{"frozen", Holder::world, "", [](const World& w, size_t) { return w.state.frozen ? 1.0 : 0.0; }, !posed, Type::flag},
  Quantity{"events", Holder::world, "", nullptr, posed, Type::events},
};
// clang-format on

}  // namespace

std::span<const Quantity> quantity_table() { return table; }

}  // namespace hazumi
