// The only file that includes nlohmann-json, which is slow to compile.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/base/strings.hpp"
#include "sim/io/markup.hpp"

namespace hazumi {
namespace {

/// An iterator over text that counts the lines behind it, since the parser does not tell.
struct CountingIterator : std::iterator_traits<std::istreambuf_iterator<char>> {
  const char* at;
  int* line;

  char operator*() const { return *at; }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
  CountingIterator& operator++() {
    *line += *at++ == '\n' ? 1 : 0;
    return *this;
  }
};

class Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(const Place& start, const std::string* file) : start_(start), file_(file) {}

  Markup build() {
    const std::string& text = *start_.source;
    nlohmann::json::sax_parse(CountingIterator{{}, text.data(), &line_},
                              CountingIterator{{}, text.data() + text.size(), &line_}, this);
    return std::move(root_);
  }

  bool null() override { return true; }
  bool boolean(bool value) override { return scalar(value ? "true" : "false", false); }
  bool number_integer(number_integer_t value) override {
    return scalar(std::to_string(value), true);
  }
  bool number_unsigned(number_unsigned_t value) override {
    return scalar(std::to_string(value), true);
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return scalar(format_number(value), true);
  }
  bool string(string_t& value) override { return scalar(std::move(value), false); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return open(false); }
  bool start_array(size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& value) override {
    key_ = std::move(value);
    return true;
  }

  bool parse_error(size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    if (const size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw Error(place_of_offset(start_, std::max<size_t>(position, 1) - 1),
                "not valid JSON: " + printable(cause.substr(0, 200)));
  }

 private:
  struct Open {
    Markup node;
    bool is_array;
  };

  void count_part() { limits::markup_parts.check(++parts_, *file_); }

  bool scalar(std::string value, bool is_number) {
    auto& [node, is_array] = open_.back();
    if (is_array && is_number) {
      node.text.append(value).push_back(',');
      return true;
    }
    count_part();
    if (is_array) {
      node.children.push_back({.text = std::move(value), .line = line_, .file = file_});
    } else {
      node.attributes.emplace_back(std::move(key_), std::move(value));
    }
    return true;
  }

  bool open(bool is_array) {
    count_part();
    const bool named = !open_.empty() && !open_.back().is_array;
    open_.push_back({{.name = named ? key_ : "", .line = line_, .file = file_}, is_array});
    limits::nesting.check(std::ssize(open_), [&] { return Place{*file_, line_}; });
    return true;
  }

  bool close() {
    Markup node = std::move(open_.back().node);
    open_.pop_back();
    (open_.empty() ? root_ : open_.back().node.children.emplace_back()) = std::move(node);
    return true;
  }

  const Place& start_;
  const std::string* file_;
  int line_ = 1;
  int64_t parts_ = 0;
  std::string key_;
  std::vector<Open> open_;
  Markup root_;
};

}  // namespace

Markup parse_json(const Place& start, const std::string* file) {
  return Builder(start, file).build();
}

}  // namespace hazumi
