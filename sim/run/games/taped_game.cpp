#include "sim/run/games/taped_game.hpp"

#include <climits>
#include <map>

#include "sim/base/ranges.hpp"
#include "sim/run/games/journal.hpp"

namespace hazumi {
namespace {

/// Whether a guest plays the same in both.
bool is_same_run(const Scene& a, const Scene& b) {
  const auto values = [](const Scene& scene) {
    return std::span(scene.settings.sources.game.params);
  };
  return a.timeline == b.timeline && a.window() == b.window() &&
         has_background(a) == has_background(b) && a.params().scene.seed == b.params().scene.seed &&
         a.params().scene.fps == b.params().scene.fps &&
         std::ranges::equal(values(a), values(b), {}, &GameParameter::value, &GameParameter::value);
}

/// One run of the real game, as far as it has been needed.
struct Tape {
  Tape(const Game& original, Scene its_scene, std::vector<Column> its_columns,
       std::function<bool(int)> drawn)
      : scene(std::move(its_scene)),
        game(original.another(scene)),
        columns(std::move(its_columns)),
        is_drawn(std::move(drawn)) {
    game->watch(columns, true);
    game->reset(scene, Start::fresh, rows.emplace_back());
  }

  int last_tick() const { return static_cast<int>(rows.size()) - 1; }

  void record(const Stretch& one_tick) {
    const int tick = last_tick() + 1;
    input.push_back(one_tick);
    rows.emplace_back().reshape(columns.size(), tick, 1);
    game->step({&one_tick, 1}, rows.back());
    if (!is_drawn(tick)) return;
    Pixels pixels = game->picture().pixels;
    if (pixels.width > 0 && !pixels.undrawn.has_value()) {
      if (!frames) frames = std::make_shared<Journal>();
      frames->append(pixels.rgba());
      pixels.rgba = [journal = frames, index = frames->count() - 1, bytes = &latest_frame] {
        return std::string_view(*bytes = journal->block(index));
      };
    }
    pictures[tick] = std::move(pixels);
  }

  Scene scene;
  std::unique_ptr<Game> game;
  std::vector<Column> columns;
  std::function<bool(int)> is_drawn;
  std::vector<Stretch> input;
  std::vector<Rows> rows;
  std::map<int, Pixels> pictures;
  std::shared_ptr<Journal> frames;  ///< of a guest that sends its own pixels
  std::string latest_frame;
  int end = INT_MAX;  ///< the tick past which the game cannot go on
};

struct Shelf {
  std::unique_ptr<Game> original;
  std::function<bool(int)> is_drawn;
  std::vector<std::shared_ptr<Tape>> tapes;
};

class TapedGame : public Game {
 public:
  TapedGame(std::shared_ptr<Shelf> shelf, const Scene& scene)
      : shelf_(std::move(shelf)), own_(shelf_->original->another(scene)) {}

  std::unique_ptr<Game> another(const Scene& scene) const override {
    return std::make_unique<TapedGame>(shelf_, scene);
  }
  const About& about() const override { return own_->about(); }
  std::vector<Column> columns() const override { return own_->columns(); }
  std::optional<Column> column(std::string_view name) const override { return own_->column(name); }
  void check_tunable(const Key& key) const override { own_->check_tunable(key); }
  std::vector<std::string> useful_buttons(const Scene& scene,
                                          const std::string& conditions) const override {
    return own_->useful_buttons(scene, conditions);
  }

  void watch(std::span<const Column> columns, bool /*pictures*/) override {
    watched_.assign(columns.begin(), columns.end());
  }

  void reset(const Scene& scene, Start /*start*/, Rows& rows) override {
    const auto serves = [&](const std::shared_ptr<Tape>& tape) {
      const auto has = [&](const Column& column) {
        return contains(tape->columns, column.name, &Column::name);
      };
      return is_same_run(tape->scene, scene) && std::ranges::all_of(watched_, has);
    };
    const auto found = std::find_if(shelf_->tapes.rbegin(), shelf_->tapes.rend(), serves);
    if (found == shelf_->tapes.rend()) {
      begin_tape(scene);
    } else {
      tape_ = *found;
    }
    tick_ = 0;
    rows.reshape(watched_.size(), 0, 1);
    copy_row(rows, 0);
  }

  void will_reach(const Promise& promise) override {
    if (tape_->last_tick() > 0 || tape_->end != INT_MAX) return;
    tape_->game->will_reach({promise.last_tick, shelf_->is_drawn});
    tape_->end = promise.last_tick;
  }

  void step(std::span<const Stretch> input, Rows& rows) override {
    int row = 0;
    for (const Stretch& stretch : input) {
      for (int i = 0; i < stretch.ticks; ++i) {
        if (tick_ == tape_->end) play_again();
        if (tick_++ == tape_->last_tick()) {
          tape_->record({1, stretch.held, stretch.analog});
        }
        copy_row(rows, row++);
      }
    }
  }

  Picture picture() override {
    const Pixels& pixels = tape_->pictures.at(tick_);
    const auto* wanted = std::any_cast<Bookmark>(&pixels.undrawn);
    if (wanted == nullptr) return {.pixels = pixels};
    if (played_.journal != wanted->journal || played_.blocks > wanted->blocks) {
      played_ = {wanted->journal};
      drawing_ = wanted->open_drawing();
    }
    while (played_.blocks < wanted->blocks) {
      drawing_->take(played_.journal->block(played_.blocks++));
    }
    return {.pixels = drawing_->picture()};
  }

  void finish() override {
    if (!tape_) return;
    tape_->game->finish();
    tape_->end = tape_->last_tick();
  }

 private:
  void begin_tape(const Scene& scene) {
    std::vector<Column> all = columns();
    std::ranges::copy(watched_, std::back_inserter(all));
    for (const std::string& name : scene.timeline->names) {
      if (const auto button = column("buttons." + name)) all.push_back(*button);
    }
    tape_ = shelf_->tapes.emplace_back(
        std::make_shared<Tape>(*own_, scene, std::move(all), shelf_->is_drawn));
  }

  /// The game has ended, and more of it is needed.
  void play_again() {
    const std::shared_ptr<Tape> old = tape_;
    begin_tape(old->scene);
    for (const Stretch& stretch : old->input) tape_->record(stretch);
  }

  void copy_row(Rows& rows, int row) const {
    const Rows& kept = tape_->rows[tick_];
    std::ranges::transform(watched_, rows[row].begin(), [&](const Column& column) {
      const auto place =
          std::ranges::find(tape_->columns, column.name, &Column::name) - tape_->columns.begin();
      return rows.cell_like(kept[0][place], kept);
    });
  }

  std::shared_ptr<Shelf> shelf_;
  std::unique_ptr<Game> own_;  ///< for this variant; it is never played
  std::vector<Column> watched_;
  std::shared_ptr<Tape> tape_;
  int tick_ = 0;
  std::unique_ptr<Drawing> drawing_;
  Bookmark played_;  ///< how far that has come
};

}  // namespace

std::unique_ptr<Game> taped_game(const Scene& scene, const GuestServices& services,
                                 std::function<bool(int tick)> is_drawn) {
  return std::make_unique<TapedGame>(
      std::make_shared<Shelf>(
          Shelf{open_game(scene, with_journals(services)), std::move(is_drawn)}),
      scene);
}

}  // namespace hazumi
