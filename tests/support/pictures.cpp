#include "tests/support/pictures.hpp"

namespace hazumi::test {

Color random_color(Random& random) {
  const int kind = random.below(4);
  return rgb(random.below(1 << 24), kind == 0 ? 0 : kind == 1 ? random.below(256) : 255);
}

Image random_image(Random& random, int width, int height) {
  Image image(width, height);
  for (Color& pixel : image.pixels()) pixel = random_color(random);
  return image;
}

int levels_apart(const Image& a, const Image& b) {
  if (a.bounds() != b.bounds()) return 256;
  if (a == b) return 0;
  int most = 0;
  const Color* q = b.pixels().data();
  for (const Color& p : a.pixels()) {
    if (p.a != 0 || q->a != 0) {
      most = std::max({most, std::abs(p.r - q->r), std::abs(p.g - q->g), std::abs(p.b - q->b),
                       std::abs(p.a - q->a)});
    }
    ++q;
  }
  return most;
}

double covered_area(const Image& image) {
  double sum = 0;
  for (const Color pixel : image.pixels()) sum += pixel.a;
  return sum / 255;
}

Rect inked_bounds(const Image& image, Color background) {
  return bounds_where(image.bounds(), [&](int x, int y) { return image.at(x, y) != background; });
}

Color cell_color(int cell) { return rgb(0x104080 + 0x0A0703 * cell); }

Image cell_strip(int cells, int side) {
  Image image(cells * side, side);
  for (int cell = 0; cell < cells; ++cell) {
    image.fill(Rect::sized(cell * side, 0, side, side), cell_color(cell));
  }
  return image;
}

}  // namespace hazumi::test
