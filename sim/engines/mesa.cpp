#include "sim/engines/mesa.hpp"

#include <filesystem>

#include "sim/io/paths.hpp"

namespace hazumi {

std::vector<std::string> mesa_environment(bool rasterizes) {
  std::vector<std::string> variables{
      "LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=llvmpipe", "__GLX_VENDOR_LIBRARY_NAME=mesa",
      "DRI_PRIME=0",  // which spares Godot its search for a faster card
      // Newer instructions fuse multiplications and additions, and so round differently.
      "GALLIUM_OVERRIDE_CPU_CAPS=sse4.1", "LP_NATIVE_VECTOR_WIDTH=128",
      rasterizes ? "GALLIUM_NOOP=false" : "GALLIUM_NOOP=true"};
  // Where there is also a graphics card's own driver, EGL would take that first.
  if (const std::string mesa = "/usr/share/glvnd/egl_vendor.d/50_mesa.json"; is_file(mesa)) {
    variables.push_back("__EGL_VENDOR_LIBRARY_FILENAMES=" + mesa);
  }
  // A game's own caches are new in each run, so Mesa's compiled shaders are kept in hazumi's.
  if (const std::string cache = cache_folder(); !cache.empty()) {
    std::error_code only_slower;
    std::filesystem::create_directories(cache, only_slower);
    variables.push_back("MESA_SHADER_CACHE_DIR=" + cache);
  }
  return variables;
}

}  // namespace hazumi
