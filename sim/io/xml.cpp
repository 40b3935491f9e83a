#include <algorithm>

#include <pugixml.hpp>

#include "sim/base/strings.hpp"
#include "sim/io/markup.hpp"

namespace hazumi {
namespace {

class XmlCopier {
 public:
  XmlCopier(std::string_view text, const std::string* file) : text_(text), file_(file) {}

  Markup copy(const pugi::xml_node& element, int depth) {
    const size_t offset = std::clamp<size_t>(element.offset_debug(), counted_, text_.size());
    line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + offset, '\n'));
    counted_ = offset;
    Markup node{.name = element.name(), .text = element.text().get(), .line = line_, .file = file_};
    limits::nesting.check(depth, [&] { return node.place(); });
    for (const pugi::xml_attribute& attribute : element.attributes()) {
      node.attributes.emplace_back(attribute.name(), attribute.value());
    }
    for (const pugi::xml_node& child : element.children()) {
      if (child.type() == pugi::node_element) node.children.push_back(copy(child, depth + 1));
    }
    return node;
  }

 private:
  std::string_view text_;
  const std::string* file_;
  size_t counted_ = 0;  ///< how much of the text `line_` accounts for
  int line_ = 1;
};

}  // namespace

Markup parse_xml(const Place& start, const std::string* file) {
  const std::string& text = *start.source;
  limits::markup_parts.check(std::ranges::count(text, '<') + std::ranges::count(text, '='), *file);
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    throw Error(place_of_offset(start, result.offset),
                "not valid XML: " + lower_case(result.description()));
  }
  return XmlCopier(text, file).copy(document.document_element(), 1);
}

}  // namespace hazumi
