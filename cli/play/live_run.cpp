#include "cli/play/live_run.hpp"

#include "raster/output/scene_film.hpp"
#include "sim/engines/devices.hpp"
#include "sim/load/game_content.hpp"
#include "sim/run/measure.hpp"

namespace hazumi::cli::play {
namespace {

constexpr size_t most_columns_shown = 24;

/// A guest's own columns, or a few of the built-in player's.
std::vector<Column> columns_to_show(const Game& game, const Scene& scene) {
  std::vector<Column> columns = game.columns();
  const std::string player = main_actor(game, scene) + '.';
  std::erase_if(columns, [&](const Column& column) {
    if (!game.about().has_world) return column.name == "tick";
    return !column.name.starts_with(player) ||
           !is_among(column.name.substr(player.size()), "x y vx vy on_ground animation");
  });
  columns.resize(std::min(columns.size(), most_columns_shown));
  return columns;
}

}  // namespace

LiveRun::LiveRun(std::shared_ptr<const LoadedGame> loaded, const std::string& script, Values values)
    : loaded_(std::move(loaded)),
      values_(std::move(values)),
      scene_(loaded_->variant(script, values_)),
      devices_(devices_of(scene_)),
      played_(std::make_shared<Timeline>(*scene_.timeline)),
      shown_(columns_to_show(loaded_->game(), scene_)),
      lettering_({}, scene_.fonts, {}) {
  // The known buttons are given their meanings now, so that pressing one never starts the run
  // again.
  add_buttons(scene_, strings_of(button_names));
  scene_.timeline = played_;
  Warnings unsaid;
  fit_to_game(scene_, loaded_->game(), {}, unsaid);
  const Rect canvas{0, 0, scene_.params().scene.width, scene_.params().scene.height};
  frames_.emplace(loaded_->game(), scene_, Watchlist(shown_), View{canvas}, art_, Flags<Overlay>{},
                  std::nullopt);
  buffer_.emplace(canvas);
  *played_ = {};
}

bool LiveRun::suits(const std::string& script) const {
  if (!scene_.settings.sources.game.runs_code()) return true;
  const Scene other = loaded_->variant(script, values_);
  return devices_of(other) == devices_ &&
         std::ranges::all_of(other.settings.sources.game.buttons, [&](const GameButton& button) {
           return mapping_of(scene_, button.name) == button.sent.value;
         });
}

void LiveRun::play(const Route& moves, const std::vector<std::string>& names, bool will_draw) {
  if (moves.empty()) return;
  played_->names = names;
  frames_->run().game().will_skip(static_cast<int>(moves.size()) - (will_draw ? 1 : 0));
  for (const auto& [held, analog] : moves) {
    played_->hold({1, held, analog});
    frames_->step();
  }
}

Message LiveRun::picture() {
  const SceneParams& canvas = scene_.params().scene;
  DisplayList list;
  list.width = canvas.width;
  list.height = canvas.height;
  list.background = canvas.background;
  frames_->stage(list, labels_);
  buffer_->show(list);

  const Camera& camera = frames_->run().world().show.camera;
  const Vec2 corner = camera.corner + camera.shake;
  Json fields{
      {"tick", tick()}, {"corner", {corner.x, corner.y}}, {"zoom", 1}, {"columns", Json::array()}};
  const Rows& rows = frames_->rows();
  for (size_t i = 0; i < shown_.size(); ++i) {
    const double cell = rows[0][i];
    if (shown_[i].name == "camera.zoom" && !std::isnan(cell)) fields["zoom"] = cell;
    fields["columns"].push_back(
        Json::array({shown_[i].name, std::isnan(cell) ? Json(rows.text(cell)) : Json(cell)}));
  }
  return message_of("picture", fields, buffer_->png());
}

}  // namespace hazumi::cli::play
