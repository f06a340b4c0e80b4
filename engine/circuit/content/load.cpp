#include "circuit/content/load.h"

#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

template <class Record>
void readTitle(Archive& archive, Record& record) {
  archive.field("id", record.id, codec::Text{});
  archive.field("name", record.name, codec::wording);
}

void readRecord(Archive& archive, Ability& ability, const Content& content) {
  readAbility(archive, ability, content);
}

void readRecord(Archive& archive, Condition& condition, const Content& content) {
  readAbility(archive, condition, content);
  archive.sparseField("rounds", condition.rounds, codec::Between{0, 100});
  archive.sparseField("endsOnStriking", condition.endsOnStriking, codec::flag);
  archive.field("most", condition.most, codec::Between{1, 1000});
  archive.sparseField("boon", condition.isBoon, codec::flag);
}

void readRecord(Archive& archive, RingKind& ring, const Content& content) {
  readAbility(archive, ring, content);
  archive.field("category", ring.category, codec::name);
  archive.field("colour", ring.colour, codec::name);
  archive.sparseField("element", ring.element, codec::orNull(codec::name));
  if (ring.colour != RingColour::Red) archive.sparseField("countdown", ring.countdown, codec::Between{0, 9});
  archive.field("lends", ring.lends, readGrant);
  archive.field("radar", ring.radar, forSomeNames(codec::Between{0, 10}));
  archive.sparseField("needs", ring.needs, codec::orNull(codec::name));
}

void readRecord(Archive& archive, Pair& pair, const Content& content) {
  readAbility(archive, pair, content);
  archive.field("kind", pair.kind, codec::name);
  archive.sparseField("colour", pair.colour, codec::name);
  archive.field("of", pair.members, codec::arrayOf([&](Archive& place, PairMember& member) {
                  std::string name;
                  place.string(name);
                  member.category = named<Category>(name);
                  if (!member.category && name != "any") idIn(content.rings)(place, member.ring.emplace());
                }));
}

void readRecord(Archive& archive, Temper& temper, const Content&) {
  readTitle(archive, temper);
  archive.field("text", temper.text, codec::wording);
  archive.field("keeps", temper.keeps, codec::name);
}

void readRecord(Archive& archive, World& world, const Content&) {
  readTitle(archive, world);
  archive.field("element", world.element, codec::name);
  archive.sparseField("revealsEsoterics", world.revealsEsoterics, codec::flag);
}

void readLayout(Archive& archive, Layout& layout, const Content& content) {
  for (const Side side : every<Side>())
    archive.field(nameOf(side), layout[side],
                  codec::listOf(codec::orNull(idIn(content.rings)), 0, fingerKnuckles));
}

void readRecord(Archive& archive, Foe& foe, const Content& content) {
  readTitle(archive, foe);
  archive.field("greeting", foe.greeting, codec::wording);
  archive.field("rank", foe.rank, codec::name);
  archive.field("world", foe.world, idIn(content.worlds));
  archive.field("element", foe.element, codec::name);
  archive.field("resistance", foe.resistance, codec::Between{25, 100});
  archive.field("temper", foe.temper, idIn(content.tempers));
  archive.field("life", foe.life, codec::Between{1, 1000});
  archive.field("tone", foe.tone, codec::Text{});
  readLayout(archive, foe.rings, content);
  if (foe.rank == Rank::Elite) archive.field("alwaysShows", foe.alwaysShows.emplace(), codec::name);
  if (foe.rank == Rank::Boss)
    archive.field("rule", foe.rule.emplace(),
                  [&](Archive& place, Ability& rule) { readAbility(place, rule, content); });
}

void readRecord(Archive& archive, School& school, const Content& content) {
  readTitle(archive, school);
  archive.field("text", school.text, codec::wording);
  archive.field("relic", school.relic, idIn(content.relics));
  readLayout(archive, school.rings, content);
}

void readRecord(Archive& archive, Lesson& lesson, const Content&) {
  archive.field("id", lesson.id, codec::Text{});
  archive.field("text", lesson.text, codec::wording);
  archive.field("mood", lesson.mood, codec::Text{});
  archive.field("at", lesson.at, codec::orNull(codec::name));
  archive.sparseField("needs", lesson.needs, codec::orNull(codec::name));
  archive.allowGaps();
  archive.field("if", lesson.when,
                [](Archive& place, Requirement& when) { readRequirement(place, when, isOfARun); });
}

void readStance(Archive& archive, Stance& stance) {
  archive.field("name", stance.name, codec::wording);
  archive.field("text", stance.text, codec::wording);
  archive.field("link", stance.link, codec::name);
  archive.field("percent", stance.percent, codec::Between{1, 1000});
  std::vector<Finger> fingers;
  int rows = 0;
  archive.field("fingers", fingers, codec::listOf(codec::name));
  archive.field("rows", rows, codec::Between{1, 4});
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle)
    stance.fires[knuckle] =
        isOnThumb(knuckle) || (contains(fingers, fingerOf(knuckle)) && rowOf(knuckle) < rows);
}

void readFile(const DataFiles& files, const char* name, const Archive::Description& describe) {
  const auto file = files.find(name);
  Archive::readHandwritten(name, file != files.end() ? file->second : "", describe);
}

template <class Record>
void readList(const DataFiles& files, const char* name, std::vector<Record>& records, const Content& content,
              std::size_t most = 1000) {
  const auto readOne = [&](Archive& place, Record& record) {
    readRecord(place, record, content);
    if (&records[*indexOf(records, record.id)] != &record)
      place.fail(msg(R"(has the id "{id}", which is taken)", {{"id", excerptOf(record.id)}}));
  };
  readFile(files, name, [&](Archive& archive) { codec::listOf(readOne, 1, most)(archive, records); });
}

std::optional<int> firstPairOf(const Content& content, LinkKind kind, int lower, int upper) {
  const auto fits = [&](const PairMember& member, int ring) {
    return member.ring.value_or(ring) == ring &&
           member.category.value_or(content.rings[ring].category) == content.rings[ring].category;
  };
  for (int index = 0; index < sizeOf(content.pairs); ++index) {
    const auto& [first, second] = content.pairs[index].members;
    const bool fitsReversed = kind == LinkKind::Blend && fits(first, upper) && fits(second, lower);
    if (content.pairs[index].kind == kind && (fitsReversed || (fits(first, lower) && fits(second, upper))))
      return index;
  }
  return std::nullopt;
}

void indexPairs(Content& content, LinkKind kind) {
  const auto isThumb = [&](int ring) { return content.rings[ring].category == Category::Thumb; };
  for (int lower = 0; lower < sizeOf(content.rings); ++lower) {
    for (int upper = 0; upper < sizeOf(content.rings); ++upper) {
      const std::optional<int> pair = firstPairOf(content, kind, lower, upper);
      const bool canTouch =
          isThumb(lower) == isThumb(upper) && (!isThumb(lower) || kind == LinkKind::Sequence);
      if (!pair && canTouch)
        throw DataError("pairs.json",
                        msg("has no {kind} for {one} and {another}", {{"kind", nameOf(kind)},
                                                                      {"one", content.rings[lower].id},
                                                                      {"another", content.rings[upper].id}}));
      content.pairIndex[kind].push_back(pair.value_or(0));
    }
  }
}

void checkWorlds(const Content& content) {
  for (int world = 0; world < sizeOf(content.worlds); ++world) {
    for (const Rank rank : every<Rank>()) {
      if (countIf(content.foes, [&](const Foe& foe) { return foe.world == world && foe.rank == rank; }) == 0)
        throw DataError("foes.json", msg("has no {rank} for {world}",
                                         {{"rank", nameOf(rank)}, {"world", content.worlds[world].id}}));
    }
  }
  if (content.worlds.size() < content.tuning.depths.size() || content.worlds.front().revealsEsoterics)
    throw DataError("worlds.json", msg("needs a world for each depth, and one to start in first"));
}

}  // namespace

Content loadContent(const DataFiles& files) {
  Content content;
  readFile(files, "tuning.json", [&](Archive& archive) { readTuning(archive, content.tuning); });
  readList(files, "conditions.json", content.conditions, content, Condition::maxKinds);
  readList(files, "rings.json", content.rings, content);
  readList(files, "pairs.json", content.pairs, content);
  readList(files, "gilds.json", content.gilds, content);
  readList(files, "relics.json", content.relics, content);
  readList(files, "tempers.json", content.tempers, content);
  readList(files, "worlds.json", content.worlds, content);
  readList(files, "foes.json", content.foes, content);
  readList(files, "schools.json", content.schools, content);
  readList(files, "lessons.json", content.lessons, content);
  readFile(files, "hand.json", [&](Archive& archive) {
    archive.field("bare", content.bareHand,
                  [&](Archive& place, Ability& hand) { readAbility(place, hand, content); });
    archive.field("stances", content.stances, codec::forEachName(readStance));
  });
  indexPairs(content, LinkKind::Blend);
  indexPairs(content, LinkKind::Sequence);
  checkWorlds(content);
  return content;
}

}  // namespace srps::circuit
