#include "classic/content/effect_words.h"

#include "classic/content/labels.h"
#include "core/text.h"
#include "json/codecs.h"

namespace srps {
namespace {

using namespace codec;

Message describe(const Reward& reward) {
  constexpr std::array phrases{
      msg("{count, plural, one {# {tier} item} other {# {tier} items}}"),
      msg("{count, plural, one {# {tier} or better item} other {# {tier} or better items}}"),
      msg("{count, plural, one {# {tier} item} other {# {tier} items}} of any tree"),
      msg("{count, plural, one {# {tier} or better item} other {# {tier} or better items}} of any tree")};
  return Message(phrases[(reward.orBetter ? 1 : 0) + (reward.anyTree ? 2 : 0)])
      .with({{"count", reward.count}, {"tier", tierName(reward.tier)}});
}

Message describe(const std::vector<Tier>& loadout) {
  std::vector<Message> shares;
  for (const Tier tier : every<Tier>()) {
    if (const auto share = std::ranges::count(loadout, tier); share > 0)
      shares.push_back(msgIn("loadout", "{count} {tier}", {{"count", share}, {"tier", tierName(tier)}}));
  }
  return msgIn("loadout", "{shares} items", {{"shares", listed(shares)}});
}

/// Empty if the effect has nothing for that slot.
Message filled(const Message& text, std::string_view slot, const Effect& effect) {
  if (const std::optional<Number> number = named<Number>(slot); number && effect.numbers[*number] != 0)
    return text.with({{slot, effect.numbers[*number]}});
  for (int index = 0; index < sizeOf(effect.rewards); ++index) {
    const std::string suffix = index == 0 ? "" : concat(index + 1);
    if (slot == "reward" + suffix) return text.with({{slot, describe(effect.rewards[index])}});
    if (slot == "streak" + suffix) return text.with({{slot, effect.rewards[index].streak}});
  }
  return slot == "loadout" && !effect.loadout.empty() ? text.with({{slot, describe(effect.loadout)}})
                                                      : Message();
}

void fillIn(const Archive& archive, const Effect& effect, Message& text) {
  if (text.empty()) return;
  const Message blank = text;
  for (const std::string_view slot : slotsIn(blank.parts().pattern)) {
    text = filled(text, slot, effect);
    if (text.empty()) archive.fail(Message::verbatim(concat("has no number for {", slot, "}")));
  }
}

void line(Archive& archive, Message& value) {
  wording(archive, value);
  for (const std::string_view slot : slotsIn(value.parts().pattern)) {
    if (slot != "name" && slot != "opponent")
      archive.fail(Message::verbatim(concat("may hold {name} and {opponent}, but not {", slot, "}")));
  }
}

/// A part of "Ann tried to read your strategy but Bo was Ice Cold", whose key is its context.
void readClause(Archive& archive, const char* key, Message& clause) {
  archive.field(key, clause, wording);
  clause = Message(clause.parts().pattern, key);
}

}  // namespace

void readWords(Archive& archive, Effect& effect) {
  archive.field("name", effect.name, wording);
  archive.field("text", effect.text, wording);
  archive.sparseField("npcText", effect.npcText, wording);
  archive.sparseField("line", effect.line, line);
  effect.verb = msgIn("verb", "use {effect}", {{"effect", effect.name}});
  if (archive.has("verb")) readClause(archive, "verb", effect.verb);
  if (effect.blocks || effect.turns) readClause(archive, "descriptor", effect.descriptor);
  fillIn(archive, effect, effect.text);
  fillIn(archive, effect, effect.npcText);
  if (effect.synergy) fillIn(archive, effect, effect.synergy->text);
  if (!effect.bonus) return;
  Effect boosted = effect;
  boosted.numbers = effect.bonus->numbers;
  fillIn(archive, boosted, effect.bonus->text);
}

}  // namespace srps
