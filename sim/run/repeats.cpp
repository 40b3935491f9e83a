#include "sim/run/repeats.hpp"

#include <array>

#include <fmt/format.h>

#include "sim/base/random.hpp"
#include "sim/base/strings.hpp"
#include "sim/io/numbers.hpp"
#include "sim/io/parallel.hpp"

namespace hazumi {
namespace {

/// One instance of a game, watched on these columns.
struct Player {
  Player(const Game& original, const Scene& scene, const std::vector<Column>& columns,
         bool pictures)
      : game(original.another(scene)), playthrough(*game, Watchlist(columns), pictures) {}

  std::unique_ptr<Game> game;
  Playthrough playthrough;
};

std::string shown(double cell, const Rows& rows) {
  return std::isnan(cell) ? in_quotes(rows.text(cell)) : format_number(cell);
}

/// "at tick 3, player.x is 1 in one and 2 in the other", if the batches differ.
std::optional<std::string> first_difference(const Rows& a, const Rows& b,
                                            const std::vector<Column>& columns) {
  for (int row = 0; row < a.count(); ++row) {
    for (size_t i = 0; i < a.width(); ++i) {
      const double one = a[row][i];
      const double other = b[row][i];
      if (one == other || (std::isnan(one) && std::isnan(other) && a.text(one) == b.text(other))) {
        continue;
      }
      return fmt::format("at tick {}, {} is {} in one and {} in the other", a.tick(row),
                         printable(columns[i].name), shown(one, a), shown(other, b));
    }
  }
  return std::nullopt;
}

std::optional<std::string> part_ways(Playthrough& a, Playthrough& b, const Scene& scene,
                                     Start start_of_b, const Likeness& likeness,
                                     const Progress& progress) {
  const Rows& first = a.restart(scene);
  auto difference = first_difference(first, b.restart(scene, start_of_b), likeness.columns);
  for (auto frame = likeness.frames.begin(); !difference && a.tick() < likeness.ticks;) {
    const bool has_frame = frame != likeness.frames.end();
    const int last = has_frame ? *frame : likeness.ticks;
    const Rows& rows = a.advance(last);
    difference = first_difference(rows, b.advance(last), likeness.columns);
    progress(a.tick(), likeness.ticks);
    if (difference || !has_frame || a.tick() != *frame) continue;
    ++frame;
    if (a.game().picture().pixels.rgba != b.game().picture().pixels.rgba) {
      difference = fmt::format("at tick {}, the pictures differ", a.tick());
    }
  }
  return difference;
}

uint64_t digest_of(Playthrough& playthrough, const Variant& variant, const Progress& progress) {
  uint64_t digest = 0;
  playthrough.play(variant.scene, variant.ticks, Start::reused, progress, [&](const Rows& rows) {
    for (int row = 0; row < rows.count(); ++row) {
      for (const double cell : rows[row]) {
        const uint64_t bits = std::isnan(cell) ? std::hash<std::string_view>{}(rows.text(cell))
                                               : std::bit_cast<uint64_t>(cell + 0.0);
        digest = Random(digest, bits).bits();
      }
    }
  });
  return digest;
}

/// Why a variant went otherwise after `before` than from a fresh start.
Warning explain_leak(const Game& game, const Variant& variant, const Variant& before,
                     const Progress& progress) {
  const Likeness likeness{game.columns(), variant.ticks};
  Player fresh(game, variant.scene, likeness.columns, false);
  Player other(game, variant.scene, likeness.columns, false);
  const auto compare = [&](Start start) {
    return part_ways(fresh.playthrough, other.playthrough, variant.scene, start, likeness,
                     progress);
  };
  if (const auto difference = compare(Start::fresh)) {
    return {{},
            "the game does not repeat itself from one fresh process to the next: " + *difference,
            "each run gets a fresh process, and still the results may change. Seed its dice from "
            "reset, and keep clocks out of it"};
  }
  other.game->finish();
  digest_of(other.playthrough, before, progress);
  return {
      {},
      "a reset of the game differs from a fresh start: " +
          compare(Start::reused).value_or("not every time"),
      "so each run gets a fresh process, which is slower. Have reset clear all that a run changes"};
}

}  // namespace

void check_repeats(const Game& game, const Scene& scene, const Likeness& likeness,
                   const Progress& progress) {
  if (game.about().is_trusted) return;
  Player one(game, scene, likeness.columns, !likeness.frames.empty());
  Player other(game, scene, likeness.columns, !likeness.frames.empty());
  if (const auto difference =
          part_ways(one.playthrough, other.playthrough, scene, Start::fresh, likeness, progress)) {
    throw Error("the game does not repeat itself from one play to the next: " + *difference,
                "seed its dice from reset and keep clocks out of it, or leave that column out of "
                "check.columns");
  }
  one.game->finish();
  other.game->finish();
}

Start choose_start(const Game& game, const Variant& first, const Variant& second, int jobs,
                   const Progress& progress, Warnings& warnings) {
  if (game.about().is_trusted) return Start::reused;
  const std::array variants{first, second};
  std::array<uint64_t, 2> fresh{};
  std::array<uint64_t, 2> reused{};
  for_each_in_order(2, jobs, [&](size_t i, int) {
    Player player(game, variants[i].scene, game.columns(), false);
    fresh[i] = digest_of(player.playthrough, variants[i], progress);
    reused[1 - i] = digest_of(player.playthrough, variants[1 - i], progress);
    player.game->finish();
  });
  if (fresh == reused) return Start::reused;
  const size_t leaky = fresh[0] != reused[0] ? 0 : 1;
  warnings.push_back(explain_leak(game, variants[leaky], variants[1 - leaky], progress));
  return Start::fresh;
}

}  // namespace hazumi
