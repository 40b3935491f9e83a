#include "sim/guest/services.hpp"

#include <mutex>
#include <set>

namespace hazumi {

Say once_each(Say say) {
  struct Said {
    std::mutex lock;
    std::set<std::string> texts;
  };
  return [say = std::move(say), said = std::make_shared<Said>()](const std::string& text) {
    const std::lock_guard held(said->lock);
    if (said->texts.insert(text).second) say(text);
  };
}

}  // namespace hazumi
