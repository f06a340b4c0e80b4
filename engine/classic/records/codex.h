#pragma once

#include <variant>

#include "classic/content/content.h"
#include "classic/match/events.h"

// Everything that can be looked up, worded from the content.
namespace srps {

/// A place in Content::guide.
enum class GuideId : std::uint8_t {};

using Topic = std::variant<GuideId, EffectId, Strategy>;

enum class CodexSection : std::uint8_t { Guide, Skills, Items, Styles, Counters };
constexpr auto namesOf(CodexSection) { return names("guide", "skills", "items", "styles", "counters"); }

Phrase sectionName(CodexSection section);

struct CodexLink {
  Message relation;  ///< "Stopped by"
  Topic topic;
};

struct CodexEntry {
  std::vector<Message> paragraphs;
  std::vector<CodexLink> links;  ///< those of one relation together
};

/// It refers to the content. Nothing in it lists or links to a skill of the hidden tree.
class Codex {
 public:
  Codex(const Content& content, std::optional<Tree> hiddenTree)
      : content_(content), hiddenTree_(hiddenTree) {}

  bool hidesATree() const { return hiddenTree_.has_value(); }
  std::vector<Topic> topicsIn(CodexSection section) const;
  const Message& titleOf(const Topic& topic) const;
  /// What names it in the ids of controls.
  const std::string& idOf(const Topic& topic) const;
  CodexEntry entry(const Topic& topic) const;
  /// The effect's links to the counters that it meets or is one of.
  std::vector<CodexLink> countersOf(EffectId id) const;

 private:
  std::vector<EffectId> knownEffects() const;
  CodexEntry entryOf(GuideId page) const;
  CodexEntry entryOf(EffectId id) const;
  CodexEntry entryOf(Strategy strategy) const;

  const Content& content_;
  std::optional<Tree> hiddenTree_;
};

/// The skill, item or strategy that the event's sentence names, if any.
std::optional<Topic> topicOf(const MatchEvent& event);

}  // namespace srps
