#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

constexpr int noPair = -1;

std::vector<int> ringsOf(const Content& content, const PairMember& member) {
  return placesWhere(sizeOf(content.rings), [&](int ring) {
    const Category category = content.rings[ring].category;
    return member.ring.value_or(ring) == ring && member.category.value_or(category) == category;
  });
}

/// Earlier pairs are written over later ones.
std::vector<int> indexOfPairs(const Content& content, LinkKind kind) {
  const std::size_t count = content.rings.size();
  std::vector<int> index(count * count, noPair);
  for (int pair = sizeOf(content.pairs) - 1; pair >= 0; --pair) {
    if (content.pairs[pair].kind != kind) continue;
    const std::vector<int> uppers = ringsOf(content, content.pairs[pair].members[1]);
    for (const int lower : ringsOf(content, content.pairs[pair].members[0])) {
      for (const int upper : uppers) {
        index[lower * count + upper] = pair;
        if (kind == LinkKind::Blend) index[upper * count + lower] = pair;
      }
    }
  }
  return index;
}

void checkPairs(const Content& content, LinkKind kind, std::string_view place) {
  const int count = sizeOf(content.rings);
  for (int both = 0; both < count * count; ++both) {
    const int lower = both / count;
    const int upper = both % count;
    const bool canTouch = content.rings[lower].isForThumb() == content.rings[upper].isForThumb() &&
                          (!content.rings[lower].isForThumb() || kind == LinkKind::Sequence);
    if (canTouch && content.pairIndex[kind][both] == noPair)
      throw DataError(place,
                      msg("has no {kind} for {one} and {another}", {{"kind", nameOf(kind)},
                                                                    {"one", content.rings[lower].id},
                                                                    {"another", content.rings[upper].id}}));
  }
}

void checkLayout(const Content& content, const Layout& layout, std::string_view wearer,
                 std::string_view place) {
  for (const auto& hand : layout.values) {
    for (const std::optional<int> ring : hand) {
      if (ring && content.rings[*ring].isForThumb())
        throw DataError(place, msg("has {wearer} wear the thumb ring {ring} on a finger",
                                   {{"wearer", wearer}, {"ring", content.rings[*ring].id}}));
    }
  }
}

void checkWorlds(const Content& content, std::string_view place) {
  for (int world = 0; world < sizeOf(content.worlds); ++world) {
    for (const Rank rank : every<Rank>()) {
      if (countIf(content.foes, [&](const Foe& foe) { return foe.world == world && foe.rank == rank; }) == 0)
        throw DataError(place, msg("has no {rank} for {world}",
                                   {{"rank", nameOf(rank)}, {"world", content.worlds[world].id}}));
    }
  }
  if (content.worlds.size() < content.tuning.depths.size() || content.worlds.front().revealsEsoterics)
    throw DataError(place, msg("needs a world for each depth, and one to start in first"));
}

}  // namespace

void settle(Content& content, std::string_view place) {
  for (const LinkKind kind : {LinkKind::Blend, LinkKind::Sequence}) {
    content.pairIndex[kind] = indexOfPairs(content, kind);
    checkPairs(content, kind, place);
  }
  for (const Foe& foe : content.foes) checkLayout(content, foe.rings, foe.id, place);
  for (const School& school : content.schools) {
    Layout all = school.rings;
    for (const auto& [usual, standIn] : school.swaps) all[Side::Left].emplace_back(standIn);
    checkLayout(content, all, school.id, place);
  }
  checkWorlds(content, place);
}

}  // namespace srps::circuit
