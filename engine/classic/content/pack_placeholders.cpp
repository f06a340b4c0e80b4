#include "classic/content/pack_placeholders.h"

#include "classic/content/placeholders.h"

namespace srps {
namespace {

void checkText(Archive& owner, std::string_view key, const Placeholders& offered) {
  if (!owner.has(key)) return;
  Archive place = owner.member(key);
  std::string text;
  place.string(text);
  if (const Message problem = placeholderProblem(text, offered); !problem.empty()) place.fail(problem);
}

void checkTextOfEach(Archive& owner, std::string_view listKey, std::string_view key,
                     const Placeholders& offered) {
  if (!owner.has(listKey)) return;
  Archive list = owner.member(listKey);
  for (std::size_t index = 0; index < list.list(0); ++index) {
    Archive entry = list.element(index);
    checkText(entry, key, offered);
  }
}

}  // namespace

void checkTuningPlaceholders(Archive& tuning) { checkTextOfEach(tuning, "tournaments", "name", {}); }

void checkRivalPlaceholders(Archive& rival, const Content& content) {
  for (const std::string_view key : {"name", "city"}) checkText(rival, key, {});
  const Placeholders offered = placeholdersOf(content, "");
  for (const std::string_view key :
       {"greeting", "winLine", "loseLine", "rivalLine", "afterWinLine", "afterLossLine"})
    checkText(rival, key, offered);
  if (!rival.has("replies")) return;
  Archive replies = rival.member("replies");
  for (const Taunt taunt : every<Taunt>()) checkText(replies, nameOf(taunt), offered);
}

void checkBeatPlaceholders(Archive& beat, const Content& content, const CoachBeat& original) {
  Placeholders offered = placeholdersOf(content, "");
  for (const Placeholder& ofCue : {Placeholder{"points", 0}, Placeholder{"skill", Message()}}) {
    const auto holdsIt = [&](const DialogueBox& box) { return holdsPlaceholder(box.text, ofCue.name); };
    if (std::ranges::any_of(original.boxes, holdsIt)) offered.push_back(ofCue);
  }
  checkTextOfEach(beat, "boxes", "text", offered);
}

void removePlaceholdersFromNames(Content& content) {
  for (TournamentRules& rules : content.tournaments) rules.name = withoutPlaceholders(rules.name);
  for (Rival& rival : content.roster) {
    for (std::string* name : {&rival.persona.name, &rival.persona.city}) *name = withoutPlaceholders(*name);
  }
}

}  // namespace srps
