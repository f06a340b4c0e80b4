#include "classic/records/codex.h"

#include "classic/content/placeholders.h"
#include "classic/match/hooks.h"

namespace srps {
namespace {

bool isCounter(const Effect& effect) { return effect.blocks || effect.turns; }

bool stops(const Effect& counter, const Effect& attempt) { return attempt.answersTo(counter.blocks); }

/// What cancels skills cannot be stolen.
bool turns(const Effect& counter, const Effect& attempt) {
  return attempt.answersTo(counter.turns) && attempt.blocks != Tag::Active;
}

/// A booster improves nothing that already has its odds, unless it adds to them.
bool improves(const Effect& booster, const Effect& boosted) {
  if (!boosted.answersTo(booster.boosts) || boosted.boosts) return false;
  return booster.hooks->canBoost != nullptr ? booster.hooks->canBoost(boosted)
                                            : booster.chance() > boosted.chance();
}

std::vector<Phrase> counterRelations(const Effect& effect, const Effect& other) {
  std::vector<Phrase> relations;
  if (stops(effect, other)) relations.push_back(msg("Can stop"));
  if (turns(effect, other)) relations.push_back(msg("Can turn around"));
  if (stops(other, effect)) relations.push_back(msg("Stopped by"));
  if (turns(other, effect)) relations.push_back(msg("Turned around by"));
  return relations;
}

/// Every way in which `effect` stands to `other`.
std::vector<Phrase> relationsTo(const Effect& effect, EffectId id, const Effect& other, EffectId otherId) {
  std::vector<Phrase> relations;
  if (effect.parent == otherId) relations.push_back(msg("Needs"));
  if (other.parent == id) relations.push_back(msg("Leads to"));
  for (const Phrase relation : counterRelations(effect, other)) relations.push_back(relation);
  if (improves(effect, other)) relations.push_back(msg("Improves"));
  if (improves(other, effect)) relations.push_back(msg("Improved by"));
  return relations;
}

bool confuses(Role role, Strategy strategy) {
  if (role == Role::MasksThrows) return studiesThrows(strategy);
  return (role == Role::Purges || role == Role::FollowsPurge) &&
         (studiesThrows(strategy) || strategy == Strategy::Oracle);
}

/// It goes by the English, so that every language has the same links.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a sentence
bool mentions(const Message& text, const Message& title) {
  bool isFound = text.parts().pattern.find(title.parts().pattern) != std::string::npos;
  for (const Message::Parts::Filling& filling : text.parts().fillings) {
    const auto* inner = std::get_if<Message>(&filling.value);
    isFound = isFound || (inner != nullptr && !inner->empty() && mentions(*inner, title));
  }
  return isFound;
}

void addLink(CodexEntry& entry, const CodexLink& link) {
  const auto lastAlike =
      std::ranges::find(entry.links.rbegin(), entry.links.rend(), link.relation, &CodexLink::relation);
  entry.links.insert(lastAlike != entry.links.rend() ? lastAlike.base() : entry.links.end(), link);
}

}  // namespace

Phrase sectionName(CodexSection section) {
  constexpr Per<CodexSection, Phrase> all{
      {msg("Guide"), msg("Skills"), msg("Items"), msg("Styles"), msg("Counters")}};
  return all[section];
}

std::vector<EffectId> Codex::knownEffects() const {
  std::vector<EffectId> known;
  for (std::size_t index = 0; index < content_.effects.size(); ++index) {
    const Effect& effect = content_.effects[index];
    if (!effect.isSkill() || effect.tree != hiddenTree_) known.push_back(static_cast<EffectId>(index));
  }
  return known;
}

std::vector<Topic> Codex::topicsIn(CodexSection section) const {
  std::vector<Topic> topics;
  for (std::size_t page = 0; section == CodexSection::Guide && page < content_.guide.size(); ++page)
    topics.emplace_back(static_cast<GuideId>(page));
  for (const Strategy strategy : every<Strategy>()) {
    if (section == CodexSection::Styles) topics.emplace_back(strategy);
  }
  for (const EffectId id : knownEffects()) {
    const CodexSection home = content_[id].isSkill() ? CodexSection::Skills : CodexSection::Items;
    if (section == home || (section == CodexSection::Counters && isCounter(content_[id])))
      topics.emplace_back(id);
  }
  return topics;
}

const Message& Codex::titleOf(const Topic& topic) const {
  if (const auto* id = std::get_if<EffectId>(&topic)) return content_[*id].name;
  if (const auto* strategy = std::get_if<Strategy>(&topic)) return content_.strategyGlossary[*strategy].name;
  return content_.guide[static_cast<std::size_t>(std::get<GuideId>(topic))].name;
}

const std::string& Codex::idOf(const Topic& topic) const {
  if (const auto* id = std::get_if<EffectId>(&topic)) return content_[*id].topic;
  if (const auto* strategy = std::get_if<Strategy>(&topic)) return content_.strategyGlossary[*strategy].topic;
  return content_.guide[static_cast<std::size_t>(std::get<GuideId>(topic))].topic;
}

CodexEntry Codex::entry(const Topic& topic) const {
  CodexEntry entry = std::visit([this](auto subject) { return entryOf(subject); }, topic);
  for (const CodexSection section : {CodexSection::Skills, CodexSection::Items, CodexSection::Styles}) {
    for (const Topic& other : topicsIn(section)) {
      const auto namesIt = [&](const Message& text) { return mentions(text, titleOf(other)); };
      const bool isLinked = std::ranges::find(entry.links, other, &CodexLink::topic) != entry.links.end();
      if (other != topic && !isLinked && std::ranges::any_of(entry.paragraphs, namesIt))
        addLink(entry, {msg("See also"), other});
    }
  }
  return entry;
}

CodexEntry Codex::entryOf(GuideId page) const {
  CodexEntry entry;
  const Placeholders rules = placeholdersOf(content_);
  for (const std::string& text : content_.guide[static_cast<std::size_t>(page)].paragraphs)
    entry.paragraphs.push_back(messageOf(text, rules));
  return entry;
}

CodexEntry Codex::entryOf(EffectId id) const {
  const Effect& effect = content_[id];
  CodexEntry entry{{effect.text}, {}};
  if (effect.synergy) entry.paragraphs.push_back(effect.synergy->text);
  if (effect.bonus) entry.paragraphs.push_back(effect.bonus->text);
  if (!effect.npcText.empty())
    entry.paragraphs.push_back(msg("For a rival: {text}", {{"text", effect.npcText}}));
  for (const EffectId other : knownEffects()) {
    if (other == id) continue;
    for (const Phrase relation : relationsTo(effect, id, content_[other], other))
      addLink(entry, {relation, other});
  }
  return entry;
}

std::vector<CodexLink> Codex::countersOf(EffectId id) const {
  CodexEntry entry;
  for (const EffectId other : knownEffects()) {
    if (other == id) continue;
    for (const Phrase relation : counterRelations(content_[id], content_[other]))
      addLink(entry, {relation, other});
  }
  return entry.links;
}

CodexEntry Codex::entryOf(Strategy strategy) const {
  CodexEntry entry{{content_.strategyGlossary[strategy].text, content_.strategyAnswers[strategy]}, {}};
  for (const EffectId id : knownEffects()) {
    const Hooks& hooks = *content_[id].hooks;
    if (confuses(hooks.role, strategy)) addLink(entry, {msg("Confused by"), id});
    if (hooks.readsStrategy) addLink(entry, {msg("Read by"), id});
  }
  return entry;
}

std::optional<Topic> topicOf(const MatchEvent& event) {
  if (const auto* use = event.as<EffectUsed>()) return use->effect;
  if (const auto* moved = event.as<ItemMoved>()) return moved->item;
  if (const auto* read = event.as<StrategyRead>()) return read->strategy;
  return event.cause;
}

}  // namespace srps
