// Draws ball-classic with Cairo on all cores, from ready-made poses, and writes it with Cairo's
// own PNG writer or with stb_image_write as it comes. Usage: ball_peer cairo|stb POSES.csv FOLDER
#include <atomic>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <string>
#include <thread>
#include <vector>

#include <cairo.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace {

constexpr int width = 640;
constexpr int height = 360;

struct Pose {
  double x, y, scale_x, scale_y;
};

/// Cairo keeps pixels as BGRA, so for stb the colours are drawn with red and blue swapped.
void draw(cairo_t* cairo, const Pose& pose, bool swapped) {
  const auto use = [&](double r, double g, double b) {
    cairo_set_source_rgb(cairo, (swapped ? b : r) / 255, g / 255, (swapped ? r : b) / 255);
  };
  use(0xf6, 0xf3, 0xec);
  cairo_paint(cairo);
  use(0x96, 0x96, 0x96);
  cairo_rectangle(cairo, 0, 335, width, 2);
  cairo_fill(cairo);
  use(0x22, 0x25, 0x2b);
  cairo_translate(cairo, pose.x, pose.y);
  cairo_scale(cairo, pose.scale_x, pose.scale_y);
  cairo_arc(cairo, 0, 0, 18, 0, 2 * std::numbers::pi);
  cairo_identity_matrix(cairo);
  cairo_fill(cairo);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const bool stb = std::string(argv[1]) == "stb";
  std::vector<Pose> poses;
  std::ifstream csv(argv[2]);
  char comma = 0;
  for (Pose p{}; csv >> p.x >> comma >> p.y >> comma >> p.scale_x >> comma >> p.scale_y;) {
    poses.push_back(p);
  }
  std::filesystem::create_directories(argv[3]);
  stbi_write_force_png_filter = 2;  // its fastest setting for flat pictures

  std::atomic<size_t> next = 0;
  const auto work = [&] {
    cairo_surface_t* surface =
        cairo_image_surface_create(stb ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
    cairo_t* cairo = cairo_create(surface);
    for (size_t i = next++; i < poses.size(); i = next++) {
      draw(cairo, poses[i], stb);
      const std::string path = std::string(argv[3]) + "/" + std::to_string(i + 1) + ".png";
      if (stb) {
        stbi_write_png(path.c_str(), width, height, 4, cairo_image_surface_get_data(surface), 0);
      } else {
        cairo_surface_write_to_png(surface, path.c_str());
      }
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
  };
  std::vector<std::jthread> threads(std::thread::hardware_concurrency());
  for (std::jthread& thread : threads) thread = std::jthread(work);
}
