#include "sim/engines/godot/needs.hpp"

#include <map>
#include <set>

#include "sim/base/strings.hpp"
#include "sim/engines/godot/import.hpp"
#include "sim/engines/godot/tokens.hpp"
#include "sim/io/paths.hpp"

namespace hazumi {
namespace {

/// The things that only work while frames are drawn. Particles are among them because the renderer
/// takes their seeds from the game's random numbers.
std::string_view names_that_need_frames(int version) {
  if (version == 3) return "VisualServer Particles Particles2D";
  return "VisibleOnScreenNotifier2D VisibleOnScreenNotifier3D VisibleOnScreenEnabler2D "
         "VisibleOnScreenEnabler3D GPUParticles2D GPUParticles3D RenderingServer";
}

/// The things that a headless Godot answers wrongly.
std::string_view names_that_need_window(int version) {
  if (version == 3) {
    return "MultiMesh window_size get_window_size set_window_size "
           "get_real_window_size get_screen_size get_mouse_mode";
  }
  return "MultiMesh DisplayServer Window get_window mouse_mode get_mouse_mode";
}

/// Whether these tokens begin with a member of DisplayServer that the adapter's hooks answer for,
/// so that a key for the full screen does not need a window.
bool is_about_window_mode(std::span<const GdToken> tokens) {
  return tokens.size() > 2 && tokens[0].text == "DisplayServer" && tokens[1].text == "." &&
         (tokens[2].text.starts_with("WINDOW_MODE_") ||
          is_among(tokens[2].text, "WindowMode window_get_mode window_set_mode"));
}

/// The names in a script. Those of a scene or a resource are all its words, since its types and its
/// built-in scripts are strings.
std::set<std::string_view> names_in(std::string_view text, bool is_script) {
  std::set<std::string_view> names;
  if (is_script) {
    const std::vector<GdToken> tokens = gdscript_tokens(text);
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (!is_about_window_mode(std::span(tokens).subspan(i))) names.insert(tokens[i].text);
    }
  } else {
    for (const std::string_view word : words_of(text, " \t\r\n\"\\.,:=()[]")) {
      if (is_letter(word.front())) names.insert(word);
    }
  }
  return names;
}

/// Whether any code names a parameter of a shader, by a method or by the path of a property. Only
/// the renderer knows their defaults.
bool names_shader_parameters(const Project& project, std::string_view own_code) {
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  return has(own_code, "shader_param") ||
         std::ranges::any_of(project.code()->files(), [&](const auto& file) {
           const auto& [name, text] = file;
           return (name.ends_with(".gd") || has(text, "script/source")) &&
                  has(text, "shader_param");
         });
}

}  // namespace

RendererNeeds renderer_needs(const Project& project, const std::string& own_code, int version) {
  std::map<std::string_view, std::string_view> first_file;  // by each name
  for (const auto& [file, text] : project.code()->files()) {
    for (const std::string_view name : names_in(text, file.ends_with(".gd"))) {
      first_file.emplace(name, file);
    }
  }
  for (const std::string_view name : names_in(own_code, true)) {
    first_file.emplace(name, "the scene's own code");
  }

  RendererNeeds needs;
  const auto has = [&](std::string_view name) { return first_file.contains(name); };
  const auto is_reason = [&](std::string_view names) {
    for (const std::string_view name : words_of(names)) {
      if (!has(name)) continue;
      if (needs.reason.empty()) {
        needs.reason = std::string(name) + " in " + printable(first_file[name]);
      }
      return true;
    }
    return false;
  };
  needs.frames = is_reason(names_that_need_frames(version));
  is_reason(names_that_need_window(version));
  if (names_shader_parameters(project, own_code)) is_reason("ShaderMaterial");
  const bool reads = is_reason(version == 3 ? "get_data" : "get_image");
  // Particles collide with a field of distances that is drawn at the size of the screen.
  const bool collides =
      has("ParticleProcessMaterial") && has("collision_mode") && has("OccluderPolygon2D");
  needs.reads_screen = (reads && has("get_texture")) || collides ||
                       is_reason("viewport_set_clear_mode CLEAR_MODE_NEVER");
  needs.reads_textures = reads || needs.reads_screen || is_reason("is_pixel_opaque");
  needs.frames |= needs.reads_textures;
  for (const std::string& name : project.entries()) {
    const bool is_opaque = is_among(extension_of(name), ".scn .res .cs .gdextension .gdnlib");
    if (!is_opaque || is_ignored(project.folder(), name)) continue;
    needs.frames = true;
    if (needs.reason.empty()) needs.reason = "whatever is in " + printable(name);
  }
  return needs;
}

}  // namespace hazumi
