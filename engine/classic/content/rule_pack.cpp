#include "classic/content/rule_pack.h"

#include "classic/content/common_codecs.h"
#include "classic/content/pack_placeholders.h"
#include "classic/content/record_codecs.h"
#include "json/changes.h"
#include "json/codecs.h"

namespace srps {
namespace {

using namespace codec;

/// Reads `archive` over what `describe` holds already, and returns what that changed.
std::vector<Difference> overlay(Archive& archive, const Archive::Description& describe) {
  const std::string before = Archive::write(describe);
  archive.allowGaps();
  describe(archive);
  return differencesBetween(before, Archive::write(describe));
}

class PackReader {
 public:
  PackReader(Content& content, RulePack& pack, PackOrigin origin)
      : content_(content), pack_(pack), checksPlaceholders_(origin == PackOrigin::Chosen) {}

  void operator()(Archive& archive) {
    readPackHeader(archive, pack_);
    passOver(archive, "circuit");
    archive.allowGaps();
    archive.field("tuning", content_, [&](Archive& place, Content&) { readTuning(place); });
    archive.field("npcs", content_.roster, changesTo(&PackReader::readRival));
    archive.field("dialogue", content_.beats, changesTo(&PackReader::readBeat));
  }

 private:
  /// A list of objects, each of which changes the record of its id.
  template <class Record>
  std::function<void(Archive&, std::vector<Record>&)> changesTo(void (PackReader::*read)(Archive&, Record&)) {
    return [this, read](Archive& list, std::vector<Record>& records) {
      std::vector<std::string> seen;
      for (std::size_t index = 0; index < list.list(0); ++index) {
        Archive entry = list.element(index);
        std::string id;
        entry.field("id", id, [&](Archive& place, std::string& text) {
          place.string(text);
          place.respell(text, idsOf(records));
          if (contains(seen, text)) place.fail(msg(R"("{id}" is given twice)", {{"id", text}}));
        });
        seen.push_back(id);
        Record& record = *std::ranges::find(records, id, &Record::id);
        (this->*read)(entry, record);
        entry.close();
        record.id = id;  // in its own letter case
      }
    };
  }

  void readTuning(Archive& archive) {
    const int tiers = content_.topTier();
    const auto describe = [&](Archive& place) { describeTuning(place, content_); };
    for (const Difference& change : overlay(archive, describe))
      pack_.changes.push_back(
          Message::verbatim(concat(change.path, ": ", change.before, " → ", change.after)));
    if (content_.topTier() != tiers) archive.fail(msg("needs {count} tournaments", {{"count", tiers}}));
    if (checksPlaceholders_) checkTuningPlaceholders(archive);
  }

  /// What a rival did before stays a secret.
  void readRival(Archive& archive, Rival& rival) {
    const std::string who = rival.persona.name;
    for (const Difference& change :
         overlay(archive, [&](Archive& place) { describeRival(place, content_, rival); })) {
      if (change.path != "id" && (archive.has(change.path) || !change.path.starts_with("after")))
        pack_.changes.push_back(Message::verbatim(concat(who, ", ", change.path, ": ", change.after)));
    }
    if (checksPlaceholders_) checkRivalPlaceholders(archive, content_);
  }

  void readBeat(Archive& archive, CoachBeat& beat) {
    const CoachBeat original = beat;
    const std::vector<Difference> changes =
        overlay(archive, [&](Archive& place) { describeBeat(place, beat); });
    if (std::ranges::any_of(changes, [](const Difference& change) { return change.path != "id"; }))
      pack_.changes.push_back(
          msg(R"(Jessie's {id}: "{text}")",
              {{"id", original.id}, {"text", beat.boxes.front().text + (beat.boxes.size() > 1 ? "…" : "")}}));
    if (checksPlaceholders_) checkBeatPlaceholders(archive, content_, original);
  }

  Content& content_;
  RulePack& pack_;
  bool checksPlaceholders_;
};

}  // namespace

RulePack applyRulePack(Content& content, std::string_view fileName, std::string_view bytes,
                       PackOrigin origin) {
  RulePack pack;
  Archive::readHandwritten(fileName, bytes, PackReader(content, pack, origin));
  // Some numbers limit others, which the pack may have left alone.
  const auto tuning = [&](Archive& archive) { describeTuning(archive, content); };
  Archive::read(concat(fileName, ".tuning"), Archive::write(tuning), tuning);
  checkFieldsCanBeFilled(content, fileName);
  removePlaceholdersFromNames(content);
  return pack;
}

}  // namespace srps
