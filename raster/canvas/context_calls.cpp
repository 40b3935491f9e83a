#include "raster/canvas/context_calls.hpp"

#include "sim/base/limits.hpp"
#include "sim/base/maths.hpp"

namespace hazumi {
namespace {

Paint& style_named(CallReader& in, Context& context) {
  return in.flag() ? context.state().stroke : context.state().fill;
}

Paint read_gradient(CallReader& in) {
  Gradient gradient{in.one_up_to(Gradient::Kind::conic), in.point(), in.point(), in.number(),
                    in.number()};
  Stamper stamper;
  stamper.add(gradient.kind, gradient.from.x, gradient.from.y, gradient.to.x, gradient.to.y,
              gradient.from_radius, gradient.to_radius);
  std::vector<Gradient::Stop> stops;
  for (int64_t left = in.whole(0, limits::path_points.most); left > 0; --left) {
    stops.push_back({in.number(), in.color()});
    stamper.add(stops.back().offset, stops.back().color);
  }
  if (stops.empty()) return {colors::transparent};
  std::ranges::stable_sort(stops, {}, &Gradient::Stop::offset);
  gradient.ramp = Gradient::ramp_of(stops);
  return {std::move(gradient), {}, stamper.stamp};
}

Paint read_pattern(CallReader& in, const CallSetting& setting) {
  CanvasSurface& surface = setting.surface_of(in.coordinate(), false);
  const auto beyond = [&] {
    return in.flag() ? Texture::Beyond::repeat : Texture::Beyond::nothing;
  };
  Texture texture{surface.texture().image, beyond(), beyond()};
  const std::optional<Affine> to_image = in.affine().inverse();
  if (!to_image || surface.bounds().empty()) return {colors::transparent};
  return {std::move(texture), *to_image, surface.stamp()};
}

Filter read_filter(CallReader& in, int scale) {
  enum class Kind : uint8_t { recolor, blur, drop_shadow };
  Filter filter;
  Stamper stamper;
  const auto number = [&](double least, double most, double unit) {
    const double value = std::clamp(in.number() * unit, least, most);
    stamper.add(value);
    return value;
  };
  const auto whole = [&](double most, double unit) {
    return static_cast<int>(round_half_up(number(-most, most, unit)));
  };
  for (int64_t left = in.whole(0, limits::most_filters); left > 0; --left) {
    const Kind kind = in.one_up_to(Kind::drop_shadow);
    if (kind == Kind::recolor) {
      Recolor recolor{};
      for (auto& row : recolor.weights) {
        for (int& weight : row) weight = whole(256 * Recolor::whole, Recolor::whole);
      }
      recolor.opacity = static_cast<uint8_t>(round_half_up(number(0, 255, 255)));
      filter.steps.emplace_back(recolor);
    } else if (kind == Kind::blur) {
      filter.steps.emplace_back(Blur{number(0, limits::most_blur, scale)});
    } else {
      const Color color = premultiplied(in.color());
      stamper.add(color);
      filter.steps.emplace_back(DropShadow{
          {color, number(0, limits::most_blur, scale)}, whole(1e4, scale), whole(1e4, scale)});
    }
    stamper.add(kind);
  }
  filter.stamp = stamper.stamp;
  return filter;
}

void set_line(CallReader& in, LineStyle& line) {
  line.width = std::abs(in.number());
  line.cap = in.one_up_to(LineCap::square);
  line.join = in.one_up_to(LineJoin::bevel);
  line.miter_limit = in.number();
  line.dash_offset = in.number();
}

void set_dashes(CallReader& in, LineStyle& line) {
  line.dashes.clear();
  for (int64_t left = 2 * in.whole(0, limits::named_tables.most); left > 0; --left) {
    line.dashes.push_back(std::abs(in.number()));
  }
}

void paint_text(CallReader& in, Context& context, Fonts& fonts) {
  const bool strokes = in.flag();
  const Vec2 at = in.point();
  const double widest = in.number();
  const TextLine line = fonts.lay_out(read_text_request(in));
  context.lend_path();
  Path& path = context.path();
  path.transform = path.transform * Affine::shift(at) *
                   Affine::scale(line.width > widest ? widest / line.width : 1, 1);
  line.add_to(path);
  strokes ? context.stroke() : context.fill(FillRule::non_zero);
}

void put_pixels(CallReader& in, Context& context) {
  const int x = in.coordinate();
  const int y = in.coordinate();
  const auto width = static_cast<int>(in.whole(1, limits::image_side.most));
  const std::string_view bytes = in.bytes();
  const auto height = static_cast<int>(bytes.size() / sizeof(Color) / width);
  if (height == 0) return;
  Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels().data()), bytes.data(), image.pixels().size_bytes());
  premultiply(image.pixels());
  context.put_image(std::move(image), Stamper{stamp_of(bytes)}.add(width).stamp, x, y);
}

/// Calls a member with arguments that are read in the order written, as those in braces are.
template <class Object, class... Arguments>
void call_with(Object& object, void (Object::*member)(Arguments...),
               const std::type_identity_t<std::tuple<std::decay_t<Arguments>...>>& arguments) {
  std::apply([&](const auto&... each) { (object.*member)(each...); }, arguments);
}

}  // namespace

void apply_call(Call call, CallReader& in, Context& context, const CallSetting& setting) {
  DrawingState& state = context.state();
  Path& path = context.path();
  switch (call) {
    case Call::reset: return context.reset();
    case Call::save: return context.save();
    case Call::restore: return context.restore();
    case Call::transform: return context.set_transform(in.affine());
    case Call::alpha:
      state.alpha = static_cast<uint8_t>(round_half_up(std::clamp(in.number(), 0.0, 1.0) * 255));
      return;
    case Call::composite: state.composite = in.one_up_to(Composite::luminosity); return;
    case Call::smoothing: state.smoothing = in.flag(); return;
    case Call::line: return set_line(in, state.line);
    case Call::dashes: return set_dashes(in, state.line);
    case Call::shadow: state.shadow = {in.color(), std::abs(in.number()), in.point()}; return;
    // The right side of an assignment is read first.
    case Call::color: style_named(in, context) = {premultiplied(in.color())}; return;
    case Call::gradient: style_named(in, context) = read_gradient(in); return;
    case Call::pattern: style_named(in, context) = read_pattern(in, setting); return;
    case Call::filter: state.filter = read_filter(in, context.scale()); return;

    case Call::begin_path: return path.clear();
    case Call::lend_path: return context.lend_path();
    case Call::move_to: return path.move_to(in.point());
    case Call::line_to: return path.line_to(in.point());
    case Call::quadratic_to: return call_with(path, &Path::quadratic_to, {in.point(), in.point()});
    case Call::cubic_to:
      return call_with(path, &Path::cubic_to, {in.point(), in.point(), in.point()});
    case Call::arc:
      return call_with(path, &Path::arc,
                       {in.point(), in.point(), in.number(), in.number(),
                        std::clamp(in.number(), -2 * pi, 2 * pi)});
    case Call::arc_to: return call_with(path, &Path::arc_to, {in.point(), in.point(), in.number()});
    case Call::rect: return path.rect(in.box());
    case Call::close_path: return path.close();
    case Call::clip: return context.clip(in.one_up_to(FillRule::even_odd));

    case Call::fill: return context.fill(in.one_up_to(FillRule::even_odd));
    case Call::stroke: return context.stroke();
    case Call::fill_rect: return context.fill_rect(in.box());
    case Call::clear_rect: return context.clear_rect(in.box());
    case Call::text: return paint_text(in, context, setting.fonts);
    case Call::image:
    case Call::file_image: {
      CanvasSurface& image = setting.surface_of(in.coordinate(), false);
      const Box source = in.box();
      if (call == Call::file_image) return context.draw_file_image(image, source, in.box());
      return context.draw_image(image, source, in.box());
    }
    case Call::layer: {
      CanvasSurface& layer = setting.surface_of(in.coordinate(), context.scale() > 1);
      return context.draw_image(layer, to_box(layer.bounds()), in.box());
    }
    case Call::put_pixels: return put_pixels(in, context);
    default: throw Error("a call is out of place");
  }
}

TextRequest read_text_request(CallReader& in) {
  return {std::string(in.bytes()),
          std::string(in.bytes()),
          std::abs(in.number()),
          in.flag(),
          in.flag(),
          in.flag(),
          in.number(),
          in.number(),
          in.number(),
          in.one_up_to(TextRequest::Baseline::bottom)};
}

uint64_t stamp_of(std::string_view bytes) {
  return Stamper{}.add(std::hash<std::string_view>{}(bytes), bytes.size()).stamp;
}

}  // namespace hazumi
