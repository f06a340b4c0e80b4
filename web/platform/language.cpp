#include "platform/language.h"

#include <unordered_map>
#include <utility>

#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

/// A screen says everything again on each pass, so what the library has answered is kept.
class BrowserLanguage final : public Language {
 public:
  void follow(const std::string& tag) {
    if (std::exchange(tag_, tag) == tag) return;
    answers_.clear();
    ++revision_;
  }
  int revision() const { return revision_; }

 protected:
  std::string format(const std::string& context, const std::string& pattern,
                     std::span<const Value> values) const override {
    std::string question = concat(context, '\0', pattern);
    for (const Value& each : values)
      std::visit([&](const auto& value) { question += concat('\0', each.name, '\0', value); }, each.value);
    if (answers_.size() > mostKept) answers_.clear();
    const auto [answer, isNew] = answers_.try_emplace(std::move(question));
    if (isNew) answer->second = bridge::format(context, pattern, values);
    return answer->second;
  }

  std::string withCapital(const std::string& text) const override { return bridge::withCapital(text); }

 private:
  static constexpr std::size_t mostKept = 4096;
  mutable std::unordered_map<std::string, std::string> answers_;
  std::string tag_;
  int revision_ = 0;
};

BrowserLanguage& browserLanguage() {
  static BrowserLanguage only;
  return only;
}

}  // namespace

const Language& language() { return browserLanguage(); }

void followLanguage() { browserLanguage().follow(bridge::languageInUse()); }

int languageRevision() { return browserLanguage().revision(); }

std::string tr(const Message& message) { return language().say(message); }

std::string tr(const char* pattern) { return tr(Message(pattern)); }

std::string tr(const char* pattern, SlotList slots) { return tr(msg(pattern, slots)); }

std::string trIn(const char* context, const char* pattern, SlotList slots) {
  return tr(msgIn(context, pattern, slots));
}

}  // namespace srps::web
