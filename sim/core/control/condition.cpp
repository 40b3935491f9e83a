#include "sim/core/control/condition.hpp"

#include "sim/base/overloaded.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/core/show/show.hpp"

namespace hazumi {

bool Condition::holds(const World& world) const {
  const Overloaded judge{
      [&](const ProbeTest& test) { return test.comparison.holds(test.probe.read(world)); },
      [&](const EventTest& test) {
        return world.events_of(test.actor).has(test.event) == test.raised;
      },
      [&](const TouchTest& test) {
        return touches(
            box_of(world.state.actors[test.actor], world.rules.params.actors[test.actor]),
            test.objects);
      }};
  return formula->truth([&](const WorldTest& test) { return truth_of(std::visit(judge, test)); }) ==
         Truth::yes;
}

bool touches(const Box& body, const std::vector<Box>& objects) {
  return std::ranges::any_of(objects, [&](const Box& object) {
    return body.left <= object.right && object.left <= body.right && body.top <= object.bottom &&
           object.top <= body.bottom;
  });
}

}  // namespace hazumi
