#include "sim/run/row_condition.hpp"

#include <fmt/format.h>

#include "sim/base/overloaded.hpp"
#include "sim/base/strings.hpp"
#include "sim/core/actors/kinds.hpp"
#include "sim/io/numbers.hpp"
#include "sim/load/map/spawns.hpp"
#include "sim/run/motion_track.hpp"

namespace hazumi {

RowCondition::RowCondition(std::string_view text, const Game& game, const Scene& scene,
                           Watchlist& watched)
    : RowCondition(read_formula(text), game, scene, watched) {}

RowCondition::RowCondition(const Formula<WrittenTest>& written, const Game& game,
                           const Scene& scene, Watchlist& watched) {
  formula_ = written.map([&](const WrittenTest& test) { return read_test(test, game, watched); });
  start(scene);
}

RowCondition::Test RowCondition::read_test(const WrittenTest& written, const Game& game,
                                           Watchlist& watched) {
  if (const auto touch = read_touch(written)) {
    const size_t x = watched.add_number(find_column(game, touch->actor + ".x"));
    const size_t y = watched.add_number(find_column(game, touch->actor + ".y"));
    const auto size = [&](const char* side) {
      return watched.add_number_if_any(game.column(touch->actor + side));
    };
    touches_.push_back({*touch, x, y, size(".width"), size(".height")});
    return touches_.size() - 1;
  }
  const Column column = find_column(game, written.subject);
  const bool is_any = column.type == Column::Type::any;
  if (!written.sign && (is_any || column.type == Column::Type::flag)) {
    return FlagTest{watched.add_number(column), column.name};
  }
  using Sign = Comparison::Sign;
  const bool is_equality = written.sign == Sign::equal || written.sign == Sign::unequal;
  if (column.type == Column::Type::text || (is_any && is_equality && !written.is_numeric())) {
    const bool same = written.wants_same_text();
    game.check_word(column, written.value);
    const bool is_events = same_in_any_case(column.name, "events");
    return WordTest{watched.add(column),
                    written.value,
                    same,
                    is_events,
                    is_events || !is_any || written.value.empty(),
                    written.is_quoted ? "" : column.name};
  }
  const Comparison comparison = written.numeric();
  return NumberTest{is_equality ? watched.add(column) : watched.add_number(column), comparison};
}

void RowCondition::start(const Scene& scene) {
  for (Touch& touch : touches_) {
    if (touch.objects.empty() || map_ != scene.look->map) {
      touch.objects = boxes_named(scene.look->map.get(), touch.written.object);
    }
    const auto actor = scene.settings.actor_numbers.find(touch.written.actor);
    const bool has_body = actor != scene.settings.actor_numbers.end();
    touch.extents = has_body ? extents_of(scene.params().actors[actor->second])
                             : extents_of(PlatformerParams{});
  }
  if (!touches_.empty()) map_ = scene.look->map;
}

Truth RowCondition::judge(const Test& any_test, const Rows& rows, int row) const {
  const std::span<const double> cells = rows[row];
  const Overloaded by_kind{
      [&](const NumberTest& test) {
        const double cell = cells[test.place];
        return std::isnan(cell) && rows.text(cell).empty() ? Truth::unknown
                                                           : truth_of(test.comparison.holds(cell));
      },
      [&](const FlagTest& test) {
        const double cell = cells[test.place];
        if (cell == 0 || cell == 1) return truth_of(cell == 1);
        if (std::isnan(cell)) return Truth::unknown;
        throw Error(fmt::format("at tick {}, {} is {}, which is neither true nor false",
                                rows.tick(row), printable(test.name), format_number(cell)),
                    "compare it with something, as in '" + printable(test.name) + " > 0'");
      },
      [&](const WordTest& test) {
        const double cell = cells[test.place];
        if (!std::isnan(cell) && !test.name.empty()) {
          throw Error(fmt::format("{} holds numbers, and is compared with {}", printable(test.name),
                                  in_quotes(test.word)),
                      "if text is meant, put it in quotes");
        }
        const std::string_view text = rows.text(cell);
        if (std::isnan(cell) && text.empty() && !test.may_be_empty) return Truth::unknown;
        return truth_of((test.among_events ? has_event(text, test.word) : text == test.word) ==
                        test.same);
      },
      [&](size_t index) {
        const Touch& touch = touches_[index];
        const Vec2 at{cells[touch.x], cells[touch.y]};
        Extents extents = touch.extents;
        if (touch.width) extents.side = cells[*touch.width] / 2;
        if (touch.height) extents.above = cells[*touch.height] - extents.below;
        return std::isnan(at.x + at.y + extents.side + extents.above)
                   ? Truth::unknown
                   : truth_of(touches(box_at(at, extents), touch.objects));
      }};
  return std::visit(by_kind, any_test);
}

Truth RowCondition::truth(const Rows& rows, int row) const {
  return formula_.truth([&](const Test& test) { return judge(test, rows, row); });
}

double RowCondition::miss(const Formula<Test>& formula, Truth wanted, const Rows& rows,
                          int row) const {
  if (formula.connective == Connective::negation) {
    return miss(formula.parts.front(), truth_of(wanted == Truth::no), rows, row);
  }
  if (formula.connective == Connective::none) {
    if (judge(formula.test, rows, row) == wanted) return 0;
    double off = 1;
    if (const auto* test = std::get_if<NumberTest>(&formula.test)) {
      off = std::abs(rows[row][test->place] - test->comparison.value);
    } else if (const auto* index = std::get_if<size_t>(&formula.test);
               index != nullptr && wanted == Truth::yes) {
      const Touch& touch = touches_[*index];
      off = length(Vec2{rows[row][touch.x], rows[row][touch.y]} - touch.objects.front().middle());
    }
    return std::isfinite(off) ? off : 1e15;
  }
  const bool needs_all = (formula.connective == Connective::conjunction) == (wanted == Truth::yes);
  double total = miss(formula.parts.front(), wanted, rows, row);
  for (size_t i = 1; i < formula.parts.size(); ++i) {
    const double next = miss(formula.parts[i], wanted, rows, row);
    total = needs_all ? total + next : std::min(total, next);
  }
  return total;
}

}  // namespace hazumi
