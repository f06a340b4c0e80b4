#include "classic/content/load_effects.h"

#include "classic/content/common_codecs.h"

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
  archive.sparseField("luckThemed", value.luckThemed, flag);
}

void cooldown(Archive& archive, Cooldown& value) {
  archive.field("unit", value.unit, name);
  archive.field("length", value.length, Between{1, 99});
}

void synergy(Archive& archive, Synergy& value) {
  archive.field("partner", value.partner, name);
  archive.field("text", value.text, Text{});
}

std::string describeReward(const Reward& value) {
  return concat(value.count, " ", tierName(value.tier), value.orBetter ? " or better" : "",
                value.luckThemed ? " FORTUNE" : "", value.count == 1 ? " item" : " items");
}

std::string describeLoadout(const std::vector<Tier>& loadout) {
  std::string text;
  for (const Tier tier : every<Tier>()) {
    const auto count = std::ranges::count(loadout, tier);
    if (count == 0) continue;
    const bool isLast = tier == std::ranges::max(loadout);
    if (!text.empty()) text += isLast ? " and " : ", ";
    text += concat(count, " ", tierName(tier));
  }
  return text + " items";
}

void refusePlaceholders(const Archive& archive, const std::string& text, std::string_view complaint) {
  if (const std::size_t open = text.find('{'); open != std::string::npos)
    archive.fail(concat(complaint, text.substr(open, text.find('}', open) - open + 1)));
}

/// Puts the effect's own numbers into its words, so that the two cannot disagree.
void fillIn(const Archive& archive, const Effect& effect, std::string& text) {
  for (const Number number : every<Number>()) {
    if (effect.numbers[number] != 0)
      replaceAll(text, concat("{", nameOf(number), "}"), concat(effect.numbers[number]));
  }
  for (int index = 0; index < sizeOf(effect.rewards); ++index) {
    const std::string suffix = index == 0 ? "}" : concat(index + 1, "}");
    replaceAll(text, "{reward" + suffix, describeReward(effect.rewards[index]));
    replaceAll(text, "{streak" + suffix, concat(effect.rewards[index].streak));
  }
  if (!effect.loadout.empty()) replaceAll(text, "{loadout}", describeLoadout(effect.loadout));
  refusePlaceholders(archive, text, "has no number for ");
}

void checkLine(const Archive& archive, std::string line) {
  for (const std::string_view known : {"{name}", "{opponent}"}) replaceAll(line, known, "");
  refusePlaceholders(archive, line, "has a line that may hold {name} and {opponent}, but not ");
}

void commonKeys(Archive& archive, Effect& effect, const Content& content, BehaviourFinder findBehaviour) {
  archive.field("name", effect.name, Text{});
  archive.field("text", effect.text, Text{});
  archive.sparseField("npcText", effect.npcText, Text{});
  archive.sparseField("verb", effect.verb, Text{});
  archive.sparseField("line", effect.line, Text{});
  archive.sparseField("numbers", effect.numbers, someNumbers);
  archive.sparseField("rewards", effect.rewards, listOf(reward));
  archive.sparseField("replaces", effect.replaces, orNull(idIn(content.effects)));

  archive.sparseField("behaviour", effect.behaviour, Text{});
  effect.hooks = findBehaviour(effect.behaviour);
  if (effect.hooks == nullptr) archive.fail(concat("\"", effect.behaviour, "\" is not a known behaviour"));

  if (effect.verb.empty()) effect.verb = "use " + effect.name;
  checkLine(archive, effect.line);
  fillIn(archive, effect, effect.text);
  fillIn(archive, effect, effect.npcText);
  if (effect.synergy) fillIn(archive, effect, effect.synergy->text);
}

/// An id such as MIND.1.2 gives the tree, the level and the parent.
void placeInTree(const Archive& archive, Effect& skill, const Content& content) {
  const std::vector<std::string_view> steps = split(skill.id, '.');
  skill.tree = named<Tree>(steps.front());
  skill.level = sizeOf(steps) - 1;
  if (!skill.tree || skill.level < 1 || skill.level > sizeOf(content.skillCosts))
    archive.fail("needs an id such as MIND.1.2");
  if (skill.level == 1) return;
  skill.parent = content.findEffect(skill.id.substr(0, skill.id.rfind('.')));
  if (!skill.parent) archive.fail("must come after its parent");
}

void skillKeys(Archive& archive, Effect& skill, const Content& content) {
  placeInTree(archive, skill, content);
  archive.field("tag", skill.tag, orNull(name));
  archive.field("radar", skill.radar, someNumbers);
  archive.sparseField("blocks", skill.blocks, orNull(name));
  archive.sparseField("turns", skill.turns, orNull(name));
  archive.sparseField("boosts", skill.boosts, orNull(name));
  if (skill.blocks || skill.turns) archive.field("descriptor", skill.descriptor, Text{});
  archive.sparseField("cooldown", skill.cooldown, orNull(cooldown));
  archive.sparseField("scope", skill.scope, name);
  archive.sparseField("passiveForNpc", skill.passiveForNpc, flag);
  archive.sparseField("secret", skill.secret, flag);
  archive.sparseField("loadout", skill.loadout, listOf(name));
  archive.sparseField("synergy", skill.synergy, orNull(synergy));
}

void powerupKeys(Archive& archive, Effect& powerup, const Content&) {
  archive.field("tree", powerup.tree, orNull(name));
  archive.field("tier", powerup.tier, name);
  archive.field("scope", powerup.scope, name);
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
    if (content.findEffect(effect.id)) archive.fail(concat("has the id \"", effect.id, "\" twice"));
    if (sizeOf(content.effects) == most) archive.fail("has too many entries");
    ownKeys(record, effect, content);
    commonKeys(record, effect, content, findBehaviour);
    content.effects.push_back(std::move(effect));
  }
}

}  // namespace

std::string tierName(Tier tier) { return capitalised(nameOf(tier)); }

void readSkills(Archive& archive, Content& content, BehaviourFinder findBehaviour) {
  readEffects(archive, content, findBehaviour, Content::maxSkills, skillKeys);
  content.skillCount = sizeOf(content.effects);
}

void readPowerups(Archive& archive, Content& content, BehaviourFinder findBehaviour) {
  readEffects(archive, content, findBehaviour, Content::maxEffects, powerupKeys);
}

}  // namespace srps
