#include "sim/load/map/tiled_document.hpp"

#include "sim/base/strings.hpp"
#include "sim/io/base64.hpp"
#include "sim/load/map/tiled_json.hpp"
#include "sim/load/value_text.hpp"

namespace hazumi {

const Markup& TiledFiles::open(const std::string& path, const std::string& kind) {
  auto found = documents_.find(path);
  if (found == documents_.end()) {
    MarkupDocument document = files_.markup(path);
    if (document.is_json) document.root = tmx_from_json(std::move(document.root));
    found = documents_.emplace(path, std::move(document)).first;
  }
  const Markup& root = found->second.root;
  if (root.name != kind) root.refuse("this is not a Tiled " + kind);
  return root;
}

std::string path_in(const Markup& node, std::string_view attribute) {
  return resolve_path(folder_of(*node.file), node.word(attribute));
}

Properties properties_of(const Markup& node, Properties inherited) {
  for (const char* key : {"name", "class", "type"}) {
    if (const std::string value = node.word(key); !value.empty()) {
      inherited[*key == 'n' ? "name" : "type"] = value;
    }
  }
  for (const Markup& property : node.items("properties")) {
    inherited[lower_case(property.word("name"))] = property.word("value", property.text);
  }
  return inherited;
}

std::optional<Color> color_in(const Markup& node, std::string_view attribute) {
  std::string digits = node.word(attribute);
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.erase(0, 1);
  const auto color =
      parse_color(digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits);
  if (!color) node.refuse(in_quotes(node.word(attribute)) + " is not a colour");
  return color;
}

KeyedImage image_of(const Markup& image, FileCache& files) {
  const std::string source = image.word("source");
  const Markup* data = image.child("data");
  if (source.empty() && data == nullptr) image.refuse("this image has no source file");
  const auto read = [&] {
    if (!source.empty() && !source.starts_with("data:")) {
      return files.image(path_in(image, "source"));
    }
    const std::string text = source.empty() ? data->text : source.substr(source.find(',') + 1);
    return files.get<ImageFile>("data:" + text,
                                [&] { return ImageFile(*image.file, decode_base64(text)); });
  };
  return {blaming(image.place(), read), color_in(image, "trans")};
}

}  // namespace hazumi
