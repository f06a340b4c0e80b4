#include "classic/content/load_achievements.h"

#include "classic/content/common_codecs.h"

namespace srps {
namespace {

using namespace codec;

/// An object whose keys are facts, each with a value, or a range of "atLeast" and "atMost".
void conditions(Archive& archive, std::vector<Condition>& found) {
  for (const std::string& key : archive.keys()) {
    const std::optional<Fact> fact = named<Fact>(key);
    if (!fact) archive.fail(notOneOf(key, listOfNames<Fact>()));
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

}  // namespace

void readAchievements(Archive& archive, Content& content) {
  const auto record = [&](Archive& entry, Achievement& achievement) {
    entry.allowOnly({"id", "name", "text", "hidden", "on", "if", "with"});
    entry.field("id", achievement.id, Text{});
    entry.field("name", achievement.name, wording);
    entry.field("text", achievement.text, wording);
    entry.sparseField("hidden", achievement.hidden, flag);
    entry.field("on", achievement.occasion, name);
    entry.field("if", achievement.conditions, conditions);
    entry.sparseField("with", achievement.with, orNull(idIn(content.effects)));
  };
  listOf(record)(archive, content.achievements);
}

}  // namespace srps
