#include "sim/load/clips.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/base/strings.hpp"
#include "sim/base/suggest.hpp"
#include "sim/load/built_in.hpp"

namespace hazumi {
namespace {

using Frames = std::vector<Clip::Frame>;

constexpr int usual_ticks = 8;

/// Where a grid is taken to have a clip that nothing else provides.
Frames usual_frames(Role role) {
  switch (role) {
    case Role::stand: return {{1, 100}};
    case Role::walk: return {{0, 8}, {1, 8}, {2, 8}, {1, 8}};
    case Role::jump: return {{4, 100}};
    case Role::fall: return {{5, 100}};
    default: return {};
  }
}

/// The built-in art has these too. Its landing pose, cell 6, is left for a scene to ask for, since
/// the plain rules have none.
Frames built_in_one_shot(Role role) {
  if (role == Role::attack) return {{8, 3}, {9, 5}, {10, 6}};
  return role == Role::hurt ? Frames{{7, 15}} : Frames{};
}

/// Writes out the order that `mode` asks for.
void arrange(Clip& clip, ClipMode mode) {
  Frames& frames = clip.frames;
  clip.loops = mode != ClipMode::once;
  if (mode == ClipMode::reverse) std::ranges::reverse(frames);
  if (mode != ClipMode::pingpong) return;
  for (int i = static_cast<int>(frames.size()) - 2; i > 0; --i) frames.push_back(frames[i]);
}

class ClipBuilder {
 public:
  ClipBuilder(const Settings& settings, const ActorSource& actor, const Sheet& sheet)
      : settings_(settings), actor_(actor), sheet_(sheet) {}

  Clip build(const std::string& name, std::optional<Role> role) const {
    const ClipSource source = source_named(name);
    Clip clip{name, role ? frames_for(*role) : given_frames(source)};
    if (clip.frames.empty() && (!source.ticks.empty() || source.mode)) {
      throw Error(place_of(name, "ticks"), "the clip " + in_quotes(name) + " has no frames",
                  suggestion_for(name).value_or("list its cells, as in frames = [0, 1, 2]"));
    }
    set_ticks(clip, source);
    arrange(clip, source.mode.value_or(ClipMode::loop));
    return clip;
  }

  static std::optional<std::string> suggestion_for(const std::string& name) {
    const auto nearest = nearest_name(name, {role_names.begin(), role_names.end()});
    if (!nearest || *nearest == name) return std::nullopt;
    return "did you mean " + in_quotes(*nearest) + "?";
  }

  Place place_of(const std::string& clip, const std::string& key) const {
    const std::string table = fmt::format("{}.animations.{}.", actor_.name, clip);
    return settings_.place_of({table + key, table + "frames", table + "mode"});
  }

 private:
  ClipSource source_named(std::string_view name) const {
    const auto found = std::ranges::find(actor_.clips, name, &ClipSource::name);
    return found == actor_.clips.end() ? ClipSource{} : *found;
  }

  Frames given_frames(const ClipSource& source) const {
    Frames frames;
    for (const int cell : source.frames) {
      if (cell >= sheet_.count()) {
        throw Error(place_of(source.name, "frames"),
                    fmt::format("cell {} is beyond the sheet: {} has cells 0 to {}", cell,
                                in_quotes(sheet_.image->path), sheet_.count() - 1));
      }
      frames.push_back({cell, usual_ticks});
    }
    return frames;
  }

  Frames given_frames(Role role) const {
    return given_frames(source_named(role_names[static_cast<int>(role)]));
  }

  /// The clip's own frames. Failing that, in a user's grid, those that were given for a clip
  /// that can stand in; then the usual cells if the grid has them; then whatever stands in.
  Frames frames_for(Role role) const {
    if (Frames own = given_frames(role); !own.empty()) return own;
    if (role >= Role::land)
      return sheet_.image->path == built_in_art && sheet_.count() > 10 ? built_in_one_shot(role)
                                                                       : Frames{};
    const Role stand_in = role == Role::fall ? Role::jump : Role::stand;
    if (!is_built_in(sheet_.image->path) && role != Role::walk) {
      if (!given_frames(stand_in).empty() || !given_frames(Role::stand).empty()) {
        return frames_for(stand_in);
      }
    }
    Frames usual = usual_frames(role);
    const auto exists = [&](Clip::Frame frame) { return frame.cell < sheet_.count(); };
    if (std::ranges::all_of(usual, exists)) return usual;
    return role == Role::stand ? Frames{{0, 100}} : frames_for(stand_in);
  }

  void set_ticks(Clip& clip, const ClipSource& source) const {
    if (source.ticks.empty()) return;
    if (source.ticks.size() != 1 && source.ticks.size() != clip.frames.size()) {
      throw Error(place_of(clip.name, "ticks"),
                  fmt::format("the clip {} has {}, but ticks has {} numbers", in_quotes(clip.name),
                              counted(std::ssize(clip.frames), "frame"), source.ticks.size()),
                  "give one number, or one for each frame");
    }
    for (size_t i = 0; i < clip.frames.size(); ++i) {
      clip.frames[i].ticks = source.ticks[i % source.ticks.size()];
    }
  }

  const Settings& settings_;
  const ActorSource& actor_;
  const Sheet& sheet_;
};

}  // namespace

std::vector<Clip> build_clips(const Settings& settings, const ActorSource& actor,
                              const Sheet& sheet, Warnings& warnings) {
  const ClipBuilder builder(settings, actor, sheet);
  std::vector<Clip> clips;
  for (size_t i = 0; i < role_names.size(); ++i) {
    clips.push_back(builder.build(std::string(role_names[i]), static_cast<Role>(i)));
  }
  for (const ClipSource& source : actor.clips) {
    if (std::ranges::find(role_names, source.name) != role_names.end()) continue;
    clips.push_back(builder.build(source.name, std::nullopt));
    warnings.push_back({builder.place_of(source.name, "frames"),
                        "the controller never picks the clip " + in_quotes(source.name),
                        suggest(source.name, {role_names.begin(), role_names.end()})});
  }
  return clips;
}

}  // namespace hazumi
