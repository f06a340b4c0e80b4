#include "friend/content/load.h"

#include "circuit/content/codecs.h"

namespace srps::versus {
namespace {

using codec::Between;

void leg(Archive& archive, Leg& value) {
  archive.field("life", value.life, Between{1, 1000});
  archive.sparseField("picks", value.picks, Between{0, 4});
  archive.sparseField("level", value.level, Between{1, topLevel});
}

void format(Archive& archive, Format& value) {
  archive.field("shields", value.shields, Between{0, 100});
  archive.field("legs", value.legs, codec::arrayOf(leg));
}

void taunt(Archive& archive, TauntLine& value) {
  archive.field("id", value.id, codec::Text{16});
  archive.field("text", value.text, codec::wording);
}

void elo(Archive& archive, EloRules& value) {
  archive.field("start", value.start, Between{0, 9999});
  archive.field("k", value.k, Between{1, 100});
}

}  // namespace

Rulebook loadRulebook(const Content& content, const DataFiles& files) {
  Rulebook book;
  book.content = &content;
  std::vector<std::array<int, 2>> standIns;
  Archive::read("rules.json", files.at("rules.json"), [&](Archive& archive) {
    archive.field("version", book.version, codec::count);
    archive.field("mostBouts", book.mostBouts, Between{3, 7});
    archive.field("offered", book.offered, Between{1, 3});
    archive.field("rings", book.rings, codec::listOf(IdIn(content.rings), 36));
    archive.field("standIns", standIns, codec::listOf(codec::arrayOf(IdIn(content.rings))));
    archive.field("formats", book.formats, codec::arrayOf(format));
    archive.field("looks", book.looks, codec::forEachName(codec::arrayOf(IdIn(content.foes))));
    archive.field("secondsAMove", book.secondsAMove, codec::forEachName(codec::count));
    archive.field("elo", book.elo, elo);
    archive.field("taunts", book.taunts, codec::listOf(taunt, 4, 4));
  });
  book.schools = content.schools;
  for (School& school : book.schools) {
    for (auto& hand : school.rings.values) {
      for (const auto& [usual, standIn] : standIns)
        std::ranges::replace(hand, std::optional(usual), std::optional(standIn));
    }
  }
  return book;
}

}  // namespace srps::versus
