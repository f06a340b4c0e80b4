#include "classic/content/load_effects.h"

#include "classic/content/common_codecs.h"
#include "classic/content/effect_words.h"

namespace srps {
namespace {

using namespace codec;

/// An object whose keys are names of an enum, any of which may be left out.
constexpr auto someNumbers = []<class E>(Archive& archive, Per<E, int>& numbers) {
  for (const E key : every<E>()) archive.sparseField(nameOf(key), numbers[key], Between{0, 1000});
};

void reward(Archive& archive, Reward& value) {
  archive.field("tier", value.tier, name);
  archive.field("count", value.count, Between{1, 9});
  archive.sparseField("streak", value.streak, Between{0, 9});
  archive.sparseField("orBetter", value.orBetter, flag);
  archive.sparseField("anyTree", value.anyTree, flag);
}

void cooldown(Archive& archive, Cooldown& value) {
  archive.field("unit", value.unit, name);
  archive.field("length", value.length, Between{1, 99});
}

void synergy(Archive& archive, Synergy& value) {
  archive.field("partner", value.partner, name);
  archive.field("text", value.text, wording);
}

void bonus(Archive& archive, Bonus& value) {
  archive.field("partner", value.partner, name);
  archive.field("text", value.text, wording);
  archive.sparseField("numbers", value.numbers, someNumbers);
}

/// Only whoever edits data/ can meet such a mistake, so it is not translated.
[[noreturn]] void fail(const Archive& archive, std::string_view problem) {
  archive.fail(Message::verbatim(problem));
}

void commonKeys(Archive& archive, Effect& effect, const Content& content, BehaviourFinder findBehaviour) {
  effect.topic = effect.id;
  archive.sparseField("topic", effect.topic, Text{});
  archive.sparseField("numbers", effect.numbers, someNumbers);
  archive.sparseField("rewards", effect.rewards, listOf(reward));
  archive.sparseField("replaces", effect.replaces, orNull(idIn(content.effects)));

  archive.sparseField("behaviour", effect.behaviour, Text{});
  effect.hooks = findBehaviour(effect.behaviour);
  if (effect.hooks == nullptr) fail(archive, concat("\"", effect.behaviour, "\" is not a known behaviour"));

  readWords(archive, effect);
}

/// An id such as MIND.1.2 gives the tree, the level and the parent.
void placeInTree(const Archive& archive, Effect& skill, const Content& content) {
  const std::vector<std::string_view> steps = split(skill.id, '.');
  skill.tree = named<Tree>(steps.front());
  skill.level = sizeOf(steps) - 1;
  if (!skill.tree || skill.level < 1 || skill.level > sizeOf(content.skillCosts))
    fail(archive, "needs an id such as MIND.1.2");
  if (skill.level == 1) return;
  skill.parent = content.findEffect(skill.id.substr(0, skill.id.rfind('.')));
  if (!skill.parent) fail(archive, "must come after its parent");
}

void skillKeys(Archive& archive, Effect& skill, const Content& content) {
  placeInTree(archive, skill, content);
  archive.field("tag", skill.tag, orNull(name));
  archive.field("radar", skill.radar, someNumbers);
  archive.sparseField("blocks", skill.blocks, orNull(name));
  archive.sparseField("turns", skill.turns, orNull(name));
  archive.sparseField("boosts", skill.boosts, orNull(name));

  archive.sparseField("cooldown", skill.cooldown, orNull(cooldown));
  archive.sparseField("scope", skill.scope, name);
  archive.sparseField("passiveForNpc", skill.passiveForNpc, flag);
  archive.sparseField("secret", skill.secret, flag);
  archive.sparseField("loadout", skill.loadout, listOf(name));
  archive.sparseField("synergy", skill.synergy, orNull(synergy));
  archive.sparseField("bonus", skill.bonus, orNull(bonus));
}

void powerupKeys(Archive& archive, Effect& powerup, const Content&) {
  archive.field("tree", powerup.tree, orNull(name));
  archive.field("tier", powerup.tier, name);
  archive.field("scope", powerup.scope, name);
  archive.sparseField("tag", powerup.tag, orNull(name));
  archive.sparseField("jessie", powerup.jessie, flag);
  archive.sparseField("stacks", powerup.stacks, flag);
  archive.sparseField("notInNpcLoadout", powerup.notInNpcLoadout, flag);
}

void readEffects(Archive& archive, Content& content, BehaviourFinder findBehaviour, int most,
                 void (*ownKeys)(Archive&, Effect&, const Content&)) {
  const std::size_t length = archive.list(0);
  for (std::size_t index = 0; index < length; ++index) {
    Archive record = archive.element(index);
    Effect effect;
    record.field("id", effect.id, Text{});
    if (content.findEffect(effect.id)) fail(archive, concat("has the id \"", effect.id, "\" twice"));
    if (sizeOf(content.effects) == most) fail(archive, "has too many entries");
    ownKeys(record, effect, content);
    commonKeys(record, effect, content, findBehaviour);
    content.effects.push_back(std::move(effect));
  }
}

}  // namespace

void readSkills(Archive& archive, Content& content, BehaviourFinder findBehaviour) {
  readEffects(archive, content, findBehaviour, Content::maxSkills, skillKeys);
  content.skillCount = sizeOf(content.effects);
}

void readPowerups(Archive& archive, Content& content, BehaviourFinder findBehaviour) {
  readEffects(archive, content, findBehaviour, Content::maxEffects, powerupKeys);
}

}  // namespace srps
