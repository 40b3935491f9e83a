#pragma once

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>

#include "sim/engines/adapter_config.hpp"

namespace hazumi::cli::play {

/// A line of JSON that has a `topic`, and then any bytes.
using Message = std::shared_ptr<const std::string>;

inline Message message_of(const std::string& topic, Json fields, std::string_view bytes = {}) {
  fields["topic"] = topic;
  return std::make_shared<const std::string>(config_text(fields).append("\n").append(bytes));
}

/// An error as the page shows it.
inline std::string text_of(const std::exception& error) {
  const auto* own = dynamic_cast<const Error*>(&error);
  if (own == nullptr) return error.what();
  const std::string place = label(own->place);
  return (place.empty() ? "" : place + ": ") + own->what() +
         (own->hint.empty() ? "" : '\n' + own->hint);
}

/// What the pages are to be told. Only the latest message on each topic is kept, so nothing waits
/// for a slow page, and a new page learns all that it needs.
class Outbox {
 public:
  /// What one page has been sent.
  struct Reader {
    std::map<std::string, Message> sent;
    int pictures_on_the_way = 0;
    bool is_closed = false;
  };

  void post(const std::string& topic, Message message) {
    change([&] { latest_[topic] = std::move(message); });
  }
  void post(const std::string& topic, const Json& fields) {
    post(topic, message_of(topic, fields));
  }

  /// Waits for a message that the reader has not had. Returns null once the reader is closed.
  Message next(Reader& reader) {
    for (std::unique_lock held(lock_); !reader.is_closed; changed_.wait(held)) {
      for (const auto& [topic, message] : latest_) {
        const bool is_picture = topic == "picture";
        if (is_picture && reader.pictures_on_the_way == most_on_the_way) continue;
        const Message before = std::exchange(reader.sent[topic], message);
        if (before == message || (before && !is_picture && *before == *message)) continue;
        reader.pictures_on_the_way += is_picture ? 1 : 0;
        return message;
      }
    }
    return nullptr;
  }

  /// Notes that the reader's page has shown a picture.
  void acknowledge(Reader& reader) {
    change([&] { reader.pictures_on_the_way = std::max(reader.pictures_on_the_way - 1, 0); });
  }

  void close(Reader& reader) {
    change([&] { reader.is_closed = true; });
  }

 private:
  /// More would only queue up in a slow connection, and fewer would leave it idle.
  static constexpr int most_on_the_way = 3;

  template <class Change>
  void change(const Change& make) {
    const std::lock_guard held(lock_);
    make();
    changed_.notify_all();
  }

  std::mutex lock_;
  std::condition_variable changed_;
  std::map<std::string, Message> latest_;
};

}  // namespace hazumi::cli::play
