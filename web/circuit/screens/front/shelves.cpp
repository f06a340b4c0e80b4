#include "circuit/screens/front/shelves.h"

#include "circuit/ringside/common/words.h"
#include "circuit/screens/run/portals.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

class Curator {
 public:
  Curator(const Content& content, const Profile& profile)
      : content_(content), profile_(profile), lore_(profile.lore) {}

  std::vector<Showcase> shelves() {
    addRings();
    addLinks();
    addKit();
    addPlaces();
    addFeats();
    return std::move(shelves_);
  }

 private:
  void open(const char* id, const char* sprite, Phrase name) { shelves_.push_back({id, sprite, name}); }

  void add(bool isFound, const Blurb& blurb, bool isListedAnyway = false) {
    Showcase& shelf = shelves_.back();
    ++shelf.total;
    shelf.found += isFound ? 1 : 0;
    if (isFound || isListedAnyway) shelf.entries.push_back(blurb);
  }

  /// Something that a feat earns, or how to earn it.
  void addGift(std::optional<int> feat, const Blurb& blurb) {
    if (lore_.hasEarned(content_, feat)) {
      add(true, blurb);
    } else {
      add(false,
          {"emblem/unknown", blurb.heading, tr("To earn it: {feat}", {{"feat", content_.feats[*feat].text}})},
          true);
    }
  }

  bool isConcealed(int ring) const {
    return content_.rings[ring].isConcealed() && !lore_.knowsEsoterics(content_) &&
           !lore_.has(content_.rings[ring].key);
  }

  void addRings() {
    open("rings", "emblem/gallery", msg("Rings"));
    for (int kind = 0; kind < sizeOf(content_.rings); ++kind) {
      const RingKind& ring = content_.rings[kind];
      const Blurb blurb = blurbOf(content_, {kind}, content_.tuning.steps.back().features);
      if (ring.earnedBy) addGift(ring.earnedBy, blurb);
      if (!ring.earnedBy && !isConcealed(kind)) add(lore_.has(ring.key), blurb);
    }
    open("stances", "sign/scissors", msg("Stances"));
    for (const Stance& stance : content_.stances) addStance(stance, concat("sign/", nameOf(stance.sign)));
    addStance(content_.heart, "mark/heart_hands");
  }

  void addStance(const Stance& stance, const std::string& sprite) {
    addGift(stance.earnedBy, {sprite, tr(stance.name), tr(stance.text),
                              tr("At {percent}% strength.", {{"percent", stance.percent}})});
  }

  void addLink(const Ability& link, int one, int another, const Message& recipe) {
    if (isConcealed(one) || isConcealed(another)) return;
    add(lore_.has(link.key),
        {content_.rings[one].key, tr(link.name), tr(describe(link)),
         tr(recipe.with({{"one", content_.rings[one].name}, {"another", content_.rings[another].name}}))});
  }

  void addLinks() {
    open("pairs", "ring/chain", msg("Pairs"));
    for (const Pair& pair : content_.pairs) {
      if (pair.isNamed())
        addLink(
            pair, *pair.members[0].ring, *pair.members[1].ring,
            pair.kind == LinkKind::Blend ? msg("{one} beside {another}.") : msg("{one} under {another}."));
    }
    open("fusions", "stop/forge", msg("Fusions"));
    for (const Union& fusion : content_.fusions)
      addLink(fusion, fusion.of[0], fusion.of[1], msg("Fused from {one} and {another}."));
  }

  void addKit() {
    open("relics", "relic/hourglass", msg("Relics"));
    for (const Perk& relic : content_.relics) add(lore_.has(relic.key), blurbOf(relic));
    open("packs", "pack/duel", msg("Packs"));
    for (const Pack& pack : content_.packs)
      add(lore_.has("pack", pack.id), {concat("pack/", pack.id), tr(pack.name), tr(pack.reason)});
    open("crew", "stop/crew", msg("Crew"));
    for (const Mate& mate : content_.mates) add(lore_.has("crew", mate.id), blurbOf(content_, mate, 1));
  }

  void addPlaces() {
    open("worlds", "stop/portal", msg("Worlds"));
    for (const World& world : content_.worlds)
      add(lore_.has("world", world.id),
          {concat("portal/", world.id), tr(world.name),
           concat(tr(climateOf(content_, world)), " ", tr(namedText(world.hazard))),
           lore_.has("cleared", world.id) ? tr("Cleared.") : tr("Not yet cleared.")});
    open("foes", "stop/elite", msg("Foes"));
    for (const Foe& foe : content_.foes) {
      const std::string text = tr("{rank} of the {world}. {temper}. Weak to {element}.",
                                  {{"rank", rankName(foe.rank)},
                                   {"world", content_.worlds[foe.world].name},
                                   {"temper", content_.tempers[foe.temper].name},
                                   {"element", elementName(oppositeOf(foe.element))}});
      add(lore_.has("foe", foe.id),
          {concat("foe/", foe.id), tr(foe.name),
           foe.rule ? concat(text, " ", tr(namedText(*foe.rule))) : text, tr(foe.greeting)});
    }
    open("events", "stop/event", msg("Events"));
    for (const Encounter& encounter : content_.encounters)
      add(lore_.has("event", encounter.id),
          {concat("event/", encounter.id), tr(encounter.name), tr(encounter.text)});
    open("story", "stop/rest", msg("Jessie's story"));
    for (const Lesson& chapter : content_.story)
      add(contains(profile_.lessonsHeard, chapter.id),
          {concat("guide/", chapter.mood), tr("Part {number}", {{"number", shelves_.back().total + 1}}),
           tr(chapter.text)});
  }

  void addFeats() {
    open("feats", "emblem/trophy", msg("Achievements"));
    for (int index = 0; index < sizeOf(content_.feats); ++index) {
      const bool isDone = lore_.hasEarned(content_, index);
      const std::optional<Message> gift = giftOf(content_, index);
      add(isDone,
          {isDone ? "emblem/trophy" : "emblem/unknown", tr(content_.feats[index].name),
           tr(content_.feats[index].text), gift ? tr("Earns {gift}.", {{"gift", *gift}}) : ""},
          true);
    }
  }

  const Content& content_;
  const Profile& profile_;
  const Lore& lore_;
  std::vector<Showcase> shelves_;
};

}  // namespace

std::vector<Showcase> shelvesOf(const Content& content, const Profile& profile) {
  return Curator(content, profile).shelves();
}

}  // namespace srps::web::circuit
