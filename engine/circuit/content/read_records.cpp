#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

template <class Record>
void readTitle(Archive& archive, Record& record, const RecordReader& reader) {
  archive.field("id", record.id, codec::Text{40});
  archive.field("name", record.name, reader.wording);
}

void readLayout(Archive& archive, Layout& layout, const Content& content) {
  for (const Side side : every<Side>())
    archive.field(nameOf(side), layout[side],
                  codec::listOf(codec::orNull(IdIn(content.rings)), 0, fingerKnuckles));
}

void readGift(Archive& archive, std::optional<int>& earnedBy, const Content& content) {
  archive.sparseField("earnedBy", earnedBy, codec::orNull(IdIn(content.feats)));
  if (earnedBy >= Feat::mostWithGifts) archive.fail(msg("is earned by an achievement that cannot give it"));
}

void readTrial(Archive& archive, Trial& trial) {
  archive.field("axis", trial.axis, codec::name);
  archive.field("level", trial.level, codec::Between{0, topLevel});
  archive.sparseField("dice", trial.dice, codec::name);
  archive.sparseField("faces", trial.faces, codec::name);
}

/// Those that can be paid more than once.
void readExtra(Archive& archive, Spoils& spoils) {
  archive.sparseField("life", spoils.life, codec::Between{-1000, 1000});
  archive.sparseField("gems", spoils.gems, forSomeNames(codec::Between{0, 20}));
  archive.sparseField("points", spoils.points, codec::Between{0, 5});
}

void readSpoils(Archive& archive, Spoils& spoils, const Content& content) {
  readExtra(archive, spoils);
  archive.sparseField("ring", spoils.ring, [&](Archive& place, std::optional<int>& ring) {
    std::string id;
    place.string(id);
    spoils.isADraft = id == "draft";
    if (!spoils.isADraft) IdIn(content.rings)(place, ring.emplace());
  });
  archive.sparseField("relic", spoils.relic, codec::Between{0, 1});
  archive.sparseField("raise", spoils.raise, codec::Between{0, 5});
  archive.sparseField("lower", spoils.lower, codec::Between{0, 5});
  archive.sparseField("pack", spoils.pack, codec::orNull(IdIn(content.packs)));
}

void readOption(Archive& archive, Option& option, const RecordReader& reader) {
  const auto upshot = [&](Archive& place, Upshot& value) {
    place.field("text", value.text, reader.wording);
    place.sparseField("gives", value.gives,
                      [&](Archive& gives, Spoils& spoils) { readSpoils(gives, spoils, reader.content); });
  };
  archive.field("text", option.text, reader.wording);
  archive.sparseField("price", option.price, codec::Between{0, 100});
  archive.field("success", option.success, upshot);
  archive.allowGaps();
  archive.field("check", option.check, codec::orNull(readTrial));
  archive.allowGaps(false);
  if (!option.check) return;
  archive.field("failure", option.failure, upshot);
  archive.sparseField("extra", option.extra, readExtra);
}

}  // namespace

void RecordReader::operator()(Archive& archive, Condition& condition) const {
  ability(archive, condition, "condition");
  archive.sparseField("rounds", condition.rounds, codec::Between{0, 100});
  archive.sparseField("endsOnStriking", condition.endsOnStriking, codec::flag);
  archive.field("most", condition.most, codec::Between{1, 1000});
  archive.sparseField("boon", condition.isBoon, codec::flag);
}

void RecordReader::operator()(Archive& archive, RingKind& ring) const {
  ability(archive, ring, "ring");
  ring.art = ring.id;
  archive.field("category", ring.category, codec::name);
  archive.field("colour", ring.colour, codec::name);
  archive.sparseField("element", ring.element, codec::orNull(codec::name));
  archive.sparseField("countdown", ring.countdown, codec::Between{0, 9});
  if (ring.colour == RingColour::Red) ring.countdown = 0;
  archive.field("lends", ring.lends, readGrant);
  archive.field("radar", ring.radar, forSomeNames(codec::Between{0, 10}));
  archive.sparseField("needs", ring.needs, codec::orNull(codec::name));
  archive.sparseField("packs", ring.packs, codec::listOf(IdIn(content.packs), 0, 2));
  readGift(archive, ring.earnedBy, content);
}

void RecordReader::operator()(Archive& archive, Pair& pair) const {
  ability(archive, pair, "pair");
  archive.field("kind", pair.kind, codec::name);
  if (pair.kind == LinkKind::Bleed) archive.fail(msg("should be a blend or a sequence"));
  archive.sparseField("colour", pair.colour, codec::name);
  archive.field("of", pair.members, codec::arrayOf([&](Archive& place, PairMember& member) {
                  std::string name;
                  place.string(name);
                  member.category = named<Category>(name);
                  if (!member.category && name != "any") IdIn(content.rings)(place, member.ring.emplace());
                }));
}

void RecordReader::operator()(Archive& archive, Stance& stance) const {
  readTitle(archive, stance, *this);
  archive.field("text", stance.text, wording);
  archive.sparseField("sign", stance.sign, codec::name);
  stance.pose = nameOf(stance.sign);
  archive.sparseField("pose", stance.pose, codec::Text{});
  archive.field("link", stance.link, codec::name);
  archive.field("percent", stance.percent, codec::Between{1, 1000});
  readGift(archive, stance.earnedBy, content);
  std::vector<Finger> fingers;
  int rows = 0;
  archive.field("fingers", fingers, codec::listOf(codec::name));
  archive.field("rows", rows, codec::Between{1, 4});
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle)
    stance.fires[knuckle] =
        isOnThumb(knuckle) || (contains(fingers, fingerOf(knuckle)) && rowOf(knuckle) < rows);
}

void RecordReader::operator()(Archive& archive, Temper& temper) const {
  readTitle(archive, temper, *this);
  archive.field("text", temper.text, wording);
  archive.field("keeps", temper.keeps, codec::name);
}

void RecordReader::operator()(Archive& archive, Foe& foe) const {
  readTitle(archive, foe, *this);
  foe.art = foe.id;
  archive.field("greeting", foe.greeting, wording);
  archive.field("rank", foe.rank, codec::name);
  archive.field("world", foe.world, IdIn(content.worlds));
  archive.field("element", foe.element, codec::name);
  archive.field("resistance", foe.resistance, codec::Between{25, 100});
  archive.field("temper", foe.temper, IdIn(content.tempers));
  archive.field("life", foe.life, codec::Between{1, 1000});
  archive.field("tone", foe.tone, codec::Text{});
  readLayout(archive, foe.rings, content);
  archive.sparseField("alwaysShows", foe.alwaysShows, codec::orNull(codec::name));
  archive.allowGaps();
  archive.field("rule", foe.rule,
                codec::orNull([&](Archive& place, Ability& rule) { ability(place, rule, "rule"); }));
}

void RecordReader::operator()(Archive& archive, Skill& skill) const {
  ability(archive, skill, "skill");
  archive.field("countdown", skill.countdown, codec::Between{1, 99});
}

void RecordReader::operator()(Archive& archive, Mate& mate) const {
  archive.field("id", mate.id, codec::Text{});
  archive.field("name", mate.name, codec::Text{});
  archive.field("shortName", mate.shortName, codec::Text{});
  archive.field("skill", mate.skill, IdIn(content.skills));
  archive.field("life", mate.life, codec::Between{1, 1000});
  archive.field("greeting", mate.greeting, wording);
  archive.field("knockouts", mate.knockouts, codec::listOf(wording, 1));
}

void RecordReader::operator()(Archive& archive, School& school) const {
  readTitle(archive, school, *this);
  archive.field("text", school.text, wording);
  archive.field("relic", school.relic, IdIn(content.relics));
  readLayout(archive, school.rings, content);
  archive.field("swaps", school.swaps, codec::listOf(codec::arrayOf(IdIn(content.rings))));
}

void RecordReader::operator()(Archive& archive, World& world) const {
  readTitle(archive, world, *this);
  archive.field("element", world.element, codec::name);
  archive.sparseField("revealsEsoterics", world.revealsEsoterics, codec::flag);
  archive.field("hazard", world.hazard,
                [&](Archive& place, Ability& hazard) { ability(place, hazard, "hazard"); });
}

void RecordReader::operator()(Archive& archive, Encounter& encounter) const {
  readTitle(archive, encounter, *this);
  encounter.art = encounter.id;
  archive.field("text", encounter.text, wording);
  archive.sparseField("world", encounter.world, codec::orNull(IdIn(content.worlds)));
  archive.field(
      "choices", encounter.options,
      codec::listOf([&](Archive& place, Option& option) { readOption(place, option, *this); }, 1, 3));
  if (countIf(encounter.options,
              [](const Option& option) { return option.price == 0 && option.success.gives.life >= 0; }) == 0)
    archive.fail(msg("needs a choice that costs neither gems nor life"));
}

void RecordReader::operator()(Archive& archive, Lesson& lesson) const {
  archive.field("id", lesson.id, codec::Text{});
  archive.field("text", lesson.text, wording);
  archive.field("mood", lesson.mood, codec::Text{});
  archive.sparseField("at", lesson.at, codec::orNull(codec::name));
  archive.sparseField("needs", lesson.needs, codec::orNull(codec::name));
  archive.allowGaps();
  archive.field("if", lesson.when, readRunRequirement);
}

void RecordReader::operator()(Archive& archive, Feat& feat) const {
  readTitle(archive, feat, *this);
  archive.field("text", feat.text, wording);
  archive.field("if", feat.when, readRunRequirement);
}

void RecordReader::operator()(Archive& archive, Garb& garb) const {
  readTitle(archive, garb, *this);
  archive.field("kind", garb.kind, codec::name);
  archive.sparseField("tint", garb.tint, codec::arrayOf(codec::Between{0, 255}));
  archive.field("earnedBy", garb.earnedBy, IdIn(content.feats));
}

}  // namespace srps::circuit
