#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

constexpr codec::Between amount{-1000, 1000};

/// These happen between bouts, where only a relic is listening.
bool isBetweenBouts(Primitive event) {
  using enum Primitive;
  return event == Draw || event == Discard || event == Supply || event == Graveyard;
}

void readBounds(Archive& archive, Clause& clause) {
  constexpr codec::Between bound{0, mostAmount};
  if (!archive.isObject()) {
    bound(archive, clause.atLeast);
    clause.atMost = clause.atLeast;
    return;
  }
  archive.sparseField("atLeast", clause.atLeast, bound);
  archive.sparseField("atMost", clause.atMost, bound);
  archive.sparseField("every", clause.every, codec::Between{1, 100});
}

/// Its key is a fact, or a fact and a tag: "beaten:fire".
Clause clauseAt(Archive& archive, const std::string& key, bool (*isKnown)(Fact)) {
  const std::size_t colon = key.find(':');
  const std::optional<Fact> fact = named<Fact>(key.substr(0, colon));
  if (!fact || !isKnown(*fact)) archive.fail(msg(R"("{id}" is not known)", {{"id", excerptOf(key)}}));
  Clause clause{*fact, colon == std::string::npos ? "" : key.substr(colon + 1)};
  if (clause.fact == Fact::Counted && !named<Count>(clause.tag))
    archive.fail(codec::notOneOf(clause.tag, listOfNames<Count>()));
  Archive bounds = archive.member(key);
  readBounds(bounds, clause);
  bounds.close();
  return clause;
}

Target usualTarget(const Deed& deed) {
  using enum Primitive;
  const bool isOwn = deed.does == Heal || deed.does == Draw || deed.does == Supply ||
                     deed.does == Graveyard || deed.what == Stuff::Afflictions;
  return isOwn ? Target::Self : Target::Foe;
}

bool suits(Primitive does, Stuff what) {
  using enum Stuff;
  switch (does) {
    case Primitive::Heal: return what == Life || what == RedShield || what == BlueShield;
    case Primitive::Discard: return what == Shields || what == Afflictions;
    case Primitive::Supply: return what == Gems || what == Charge;
    default: return what == Life;
  }
}

void readDeed(Archive& archive, Deed& deed, const Content& content) {
  archive.field("do", deed.does, codec::name);
  archive.sparseField("what", deed.what, codec::name);
  if (!suits(deed.does, deed.what)) archive.fail(msg(R"(has a "what" that does not suit its "do")"));
  deed.to = usualTarget(deed);
  deed.slot = deed.what == Stuff::Life ? nameOf(deed.does) : nameOf(deed.what);
  if (deed.does == Primitive::Enter) {
    archive.field("condition", deed.condition, IdIn(content.conditions));
    deed.slot = content.conditions[deed.condition].id;
  }
  archive.sparseField("to", deed.to, codec::name);
  if (deed.to == Target::Crew && deed.does != Primitive::Enter)
    archive.fail(msg(R"(can go to the "crew" only as a condition)"));
  const int least = deed.does == Primitive::Countdown ? amount.least : 0;
  archive.sparseField("amount", deed.amount, codec::Between{least, amount.most});
  archive.sparseField("dice", deed.dice, codec::Between{0, 10});
  archive.sparseField("sides", deed.sides, codec::Between{2, 20});
  archive.sparseField("of", deed.of, codec::orNull(codec::name));
  if (deed.of && !isOfARound(*deed.of)) archive.fail(msg(R"(is "of" something that a round does not know)"));
  archive.sparseField("flat", deed.isFlat, codec::flag);
  archive.sparseField("slot", deed.slot, codec::Text{});
}

void readRule(Archive& archive, Rule& rule, const Content& content) {
  archive.field("on", rule.on, codec::name);
  archive.allowGaps();
  archive.field("hand", rule.hand, codec::name);
  archive.field("oneOf", rule.picksOne, codec::flag);
  archive.field("if", rule.when, [&](Archive& place, Requirement& when) {
    readRequirement(place, when, isBetweenBouts(rule.on) ? isOfARun : isOfARound);
  });
  archive.allowGaps(false);
  archive.field("then", rule.deeds,
                codec::listOf([&](Archive& place, Deed& deed) { readDeed(place, deed, content); }, 1, 8));
  const bool strikes = std::ranges::count(rule.deeds, Primitive::Strike, &Deed::does) > 0;
  if (strikes && (rule.on != Primitive::Strike || rule.picksOne))
    archive.fail(msg(R"(can strike only on "strike", and not as one of several)"));
}

}  // namespace

void readRequirement(Archive& archive, Requirement& requirement, bool (*isKnown)(Fact)) {
  for (const std::string& key : archive.keys()) {
    if (key != "any") {
      requirement.all.push_back(clauseAt(archive, key, isKnown));
      continue;
    }
    Archive any = archive.member(key);
    for (const std::string& inner : any.keys()) requirement.any.push_back(clauseAt(any, inner, isKnown));
  }
}

void readRunRequirement(Archive& archive, Requirement& requirement) {
  readRequirement(archive, requirement, isOfARun);
}

void readGrant(Archive& archive, Grant& grant) {
  archive.field("trait", grant.trait, codec::name);
  archive.field("amount", grant.amount, amount);
  archive.sparseField("to", grant.to, codec::name);
  archive.sparseField("flat", grant.isFlat, codec::flag);
}

void RecordReader::ability(Archive& archive, Ability& ability, std::string_view list) const {
  archive.field("id", ability.id, codec::Text{40});
  ability.key = concat(list, "/", ability.id);
  archive.field("name", ability.name, wording);
  archive.field("text", ability.text, wording);
  archive.allowGaps();
  archive.field("grants", ability.grants, codec::listOf(readGrant, 0, 8));
  archive.field("rules", ability.rules,
                codec::listOf([&](Archive& place, Rule& rule) { readRule(place, rule, content); }, 0,
                              Ability::maxRules));
  archive.allowGaps(false);
  for (const Rule& rule : ability.rules) ability.awaits[rule.on] = true;
}

void RecordReader::perk(Archive& archive, Perk& perk, std::string_view list) const {
  ability(archive, perk, list);
  archive.allowGaps();
  archive.field("if", perk.when, readRunRequirement);
  archive.field("per", perk.per,
                [](Archive& place, std::optional<Clause>& per) { codec::name(place, per.emplace().fact); });
}

}  // namespace srps::circuit
