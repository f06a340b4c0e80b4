#include "classic/content/load_extras.h"

#include "classic/content/common_codecs.h"

namespace srps {
namespace {

using namespace codec;

/// An object whose keys are facts, each with a value, or a range of "atLeast" and "atMost".
void conditions(Archive& archive, std::vector<Condition>& found) {
  for (const std::string& key : archive.keys()) {
    const std::optional<Fact> fact = named<Fact>(key);
    if (!fact) archive.fail(concat("\"", key, "\" is not one of ", listOfNames<Fact>()));
    Condition& condition = found.emplace_back(Condition{*fact, count.least, count.most});
    Archive wanted = archive.member(key);
    if (wanted.isObject()) {
      wanted.allowOnly({"atLeast", "atMost"});
      wanted.sparseField("atLeast", condition.least, count);
      wanted.sparseField("atMost", condition.most, count);
    } else {
      count(wanted, condition.least);
      condition.most = condition.least;
    }
  }
}

void guidePage(Archive& archive, GuidePage& page) {
  archive.field("name", page.name, Text{});
  archive.field("paragraphs", page.paragraphs, listOf(Text{}, 1));
}

}  // namespace

void readAchievements(Archive& archive, Content& content) {
  const auto record = [&](Archive& entry, Achievement& achievement) {
    entry.allowOnly({"id", "name", "text", "hidden", "on", "if", "with"});
    entry.field("id", achievement.id, Text{});
    entry.field("name", achievement.name, Text{});
    entry.field("text", achievement.text, Text{});
    entry.sparseField("hidden", achievement.hidden, flag);
    entry.field("on", achievement.occasion, name);
    entry.field("if", achievement.conditions, conditions);
    entry.sparseField("with", achievement.with, orNull(idIn(content.effects)));
  };
  listOf(record)(archive, content.extras.achievements);
}

void readCodex(Archive& archive, Content& content) {
  archive.field("guide", content.extras.guide, listOf(guidePage));
}

void readSideGames(Archive& archive, Content& content) {
  Extras& extras = content.extras;
  archive.field("taunts", extras.taunts, forEachName(Text{}));
  Archive challenge = archive.member("challenge");
  challenge.field("points", extras.challenge.points, count);
  challenge.field("items", extras.challenge.items, listOf(name));
  challenge.field("levels", extras.challenge.levels, listOf(Between{1, 5}, 1, 6));
  challenge.field("venue", extras.challenge.venue, Between{1, 5});
  Archive exhibition = archive.member("exhibition");
  exhibition.field("opponent", extras.exhibition.opponent, idIn(content.roster));
  exhibition.field("skills", extras.exhibition.skills, listOf(skillIn(content)));
  exhibition.field("items", extras.exhibition.items, listOf(powerupIn(content)));
}

}  // namespace srps
