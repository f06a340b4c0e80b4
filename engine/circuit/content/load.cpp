#include "circuit/content/load.h"

#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

class Loader {
 public:
  explicit Loader(DataFiles files) { content_.files = std::move(files); }

  /// Each list comes after those that it refers to.
  Content load() {
    file("tuning.json", [&](Archive& archive) { readTuning(archive, content_.tuning); });
    list("feats.json", content_.feats, read_);
    list("wardrobe.json", content_.wardrobe, read_);
    list("conditions.json", content_.conditions, read_, Condition::maxKinds);
    readRings();
    readCrew();
    list("relics.json", content_.relics,
         [&](Archive& place, Perk& relic) { read_.perk(place, relic, "relic"); });
    list("tempers.json", content_.tempers, read_);
    list("worlds.json", content_.worlds, read_);
    list("foes.json", content_.foes, read_);
    list("schools.json", content_.schools, read_, 4);
    list("events.json", content_.encounters, read_);
    list("paths.json", content_.paths, [&](Archive& place, Path& path) { readPath(place, path); });
    list("lessons.json", content_.lessons, read_);
    list("story.json", content_.story, read_);
    settle(content_, "data/circuit");
    return std::move(content_);
  }

 private:
  void file(const char* name, const Archive::Description& describe) const {
    const auto found = content_.files.find(name);
    Archive::readHandwritten(name, found != content_.files.end() ? found->second : "", describe);
  }

  /// `readAt` is given each entry in turn once `makeRoom` has been given their number, and returns its id.
  void entries(const char* name, std::size_t most, const std::function<void(std::size_t)>& makeRoom,
               const std::function<std::string_view(Archive&, std::size_t)>& readAt) const {
    file(name, [&](Archive& archive) {
      const std::size_t count = archive.list(0);
      codec::checkLength(archive, count, 1, most);
      makeRoom(count);
      std::vector<std::string_view> ids;
      for (std::size_t index = 0; index < count; ++index) {
        Archive entry = archive.element(index);
        const std::string_view id = readAt(entry, index);
        if (contains(ids, id)) entry.fail(msg(R"(has the id "{id}", which is taken)", {{"id", id}}));
        ids.push_back(id);
        entry.close();
      }
    });
  }

  template <class Record, class Read>
  void list(const char* name, std::vector<Record>& records, const Read& read, std::size_t most = 1000) const {
    entries(
        name, most, [&](std::size_t count) { records = std::vector<Record>(count); },
        [&](Archive& entry, std::size_t index) -> std::string_view {
          read(entry, records[index]);
          return records[index].id;
        });
  }

  void unions(const char* name, std::vector<Union>& records, std::string_view kind,
              const IdIn& member) const {
    list(name, records, [&](Archive& place, Union& record) {
      read_.ability(place, record, kind);
      place.field("of", record.of, codec::arrayOf(member));
    });
  }

  /// Rings name their packs and packs name rings, so the packs are read twice.
  void readRings() {
    list("packs.json", content_.packs, [&](Archive& place, Pack& pack) {
      std::string later;
      place.field("id", pack.id, codec::Text{});
      place.field("name", pack.name, codec::wording);
      place.field("reason", pack.reason, codec::wording);
      place.field("opens", pack.opens, readRunRequirement);
      place.field("shares", later, codec::rawJson);
    });
    list("rings.json", content_.rings, read_);
    file("packs.json", [&](Archive& archive) {
      for (int index = 0; index < sizeOf(content_.packs); ++index)
        archive.element(index).field("shares", content_.packs[index].shares,
                                     codec::listOf(IdIn(content_.rings)));
    });
    list("pairs.json", content_.pairs, read_);
    unions("fusions.json", content_.fusions, "fusion", IdIn(content_.rings));
    list("gilds.json", content_.gilds,
         [&](Archive& place, Ability& gild) { read_.ability(place, gild, "gild"); });
    file("hand.json", [&](Archive& archive) {
      archive.field("bare", content_.bareHand,
                    [&](Archive& place, Ability& hand) { read_.ability(place, hand, "hand"); });
      archive.field("stances", content_.stances, codec::listOf(read_, countOf<Throw>));
      archive.field("heart", content_.heart, read_);
    });
  }

  void readCrew() {
    list("skills.json", content_.skills, read_);
    unions("combos.json", content_.combos, "combo", IdIn(content_.skills));
    list("crew.json", content_.mates, read_);
  }

  void readPath(Archive& archive, Path& path) {
    archive.field("id", path.id, codec::Text{});
    archive.field("name", path.name, codec::wording);
    archive.field("text", path.asks, codec::wording);
    archive.field("opens", path.opens, readRunRequirement);
    std::vector<Perk> steps;
    archive.field("steps", steps,
                  codec::listOf([&](Archive& place, Perk& step) { read_.perk(place, step, "study"); },
                                Path::length, Path::length));
    for (Perk& step : steps) content_.studies.push_back(std::move(step));
  }

  Content content_;
  RecordReader read_{content_};
};

}  // namespace

Content loadContent(DataFiles files) { return Loader(std::move(files)).load(); }

}  // namespace srps::circuit
