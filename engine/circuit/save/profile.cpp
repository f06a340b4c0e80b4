#include "circuit/save/profile.h"

#include "circuit/content/codecs.h"
#include "circuit/save/code.h"

namespace srps::circuit {
namespace {

constexpr int format = 1;

void shelve(Profile& profile) {
  if (profile.run && !profile.run->view().isOver())
    profile.shelved.insert(profile.shelved.begin(), *profile.run);
  profile.run.reset();
}

void remember(Profile& profile, std::uint64_t id) {
  if (!contains(profile.ended, id)) profile.ended.push_back(id);
  if (sizeOf(profile.ended) > Profile::mostRemembered) profile.ended.erase(profile.ended.begin());
}

/// Drops the runs that have come least far.
void trimShelf(std::vector<Run>& shelved, int most) {
  while (sizeOf(shelved) > most) shelved.erase(std::ranges::min_element(shelved, {}, &Run::actionsTaken));
}

void admit(Profile& profile, const Run& incoming) {
  const auto shelved = std::ranges::find(profile.shelved, incoming.id(), &Run::id);
  Run* same = shelved != profile.shelved.end() ? &*shelved : nullptr;
  if (profile.run && profile.run->id() == incoming.id()) same = &*profile.run;
  if (same == nullptr) {
    profile.shelved.push_back(incoming);
  } else if (incoming.actionsTaken() > same->actionsTaken() && !same->view().isOver()) {
    *same = incoming;
  }
}

void noteEnding(Profile& profile, const Run& run) {
  const RunView& view = run.view();
  remember(profile, run.id());
  profile.runsPlayed += view.bouts > 0 ? 1 : 0;
  profile.runsWon += view.phase == Phase::Won ? 1 : 0;
  profile.history.insert(profile.history.begin(), recordOf(run));
  profile.history.resize(std::min(sizeOf(profile.history), Profile::mostInHistory));
  if (run.custom() == nullptr && run.sight().valueOf({Fact::Victory}) == 1)
    profile.heatsBeaten = std::max(profile.heatsBeaten, view.terms.heat + 1);
}

void mergeRecords(Profile& profile, const Profile& other) {
  profile.runsPlayed = std::max(profile.runsPlayed, other.runsPlayed);
  profile.runsWon = std::max(profile.runsWon, other.runsWon);
  profile.heatsBeaten = std::max(profile.heatsBeaten, other.heatsBeaten);
  profile.lastDaily = std::max(profile.lastDaily, other.lastDaily);
  profile.opensEverything = profile.opensEverything || other.opensEverything;
  for (const std::string& key : other.lore.keys) profile.lore.add(key);
  for (const std::string& lesson : other.lessonsHeard) profile.hear(lesson);
  for (const PastRun& past : other.history) {
    if (std::ranges::count(profile.history, past.id, &PastRun::id) == 0 &&
        sizeOf(profile.history) < Profile::mostInHistory)
      profile.history.push_back(past);
  }
}

constexpr codec::Between aDay{0, 1'000'000};

void describe(Archive& archive, PastRun& past, const Content& content) {
  archive.field("id", past.id, codec::word);
  archive.sparseField("code", past.code, codec::Text{20});
  archive.sparseField("day", past.day, codec::orNull(aDay));
  archive.field("school", past.school, IdIn(content.schools));
  archive.sparseField("heat", past.heat, codec::Between{0, 99});
  archive.sparseField("won", past.isWon, codec::flag);
  archive.field("world", past.world, IdIn(content.worlds));
  archive.field("foe", past.foe, codec::Text{64});
  archive.sparseField("lead", past.lead, codec::Text{64});
  archive.field("bouts", past.bouts, codec::count);
}

void describe(Archive& archive, Profile& profile, const Content& content) {
  const auto run = [&](Archive& place, Run& value) { value.describe(place, content); };
  archive.field("run", profile.run, codec::orNull(run));
  archive.field("shelved", profile.shelved, codec::listOf(run, 0, Profile::mostRemembered));
  archive.field("ended", profile.ended, codec::listOf(codec::word, 0, Profile::mostRemembered));
  archive.field("runsPlayed", profile.runsPlayed, codec::count);
  archive.field("runsWon", profile.runsWon, codec::count);
  archive.field("opensEverything", profile.opensEverything, codec::flag);
  archive.field("heatsBeaten", profile.heatsBeaten, codec::Between{0, 99});
  archive.sparseField("lastDaily", profile.lastDaily, codec::orNull(aDay));
  archive.field("found", profile.lore.keys, codec::listOf(codec::Text{64}, 0, Lore::mostKeys));
  archive.field("history", profile.history,
                codec::listOf([&](Archive& place, PastRun& past) { describe(place, past, content); }, 0,
                              Profile::mostInHistory));
  archive.sparseField("garb", profile.garb, forSomeNames(codec::orNull(IdIn(content.wardrobe))));
  archive.field("lessonsHeard", profile.lessonsHeard, codec::listOf(codec::Text{64}, 0, 1000));
  archive.field("skin", profile.skin, codec::Between{0, 99});
}

}  // namespace

int Profile::stepOf(const Content& content) const {
  const std::vector<Step>& steps = content.tuning.steps;
  if (opensEverything) return sizeOf(steps) - 1;
  int step = 0;
  while (step + 1 < sizeOf(steps) && step < runsPlayed && (!steps[step + 1].needsAWin || heatsBeaten > 0))
    ++step;
  return step;
}

int Profile::topHeat(const Content& content) const {
  const int last = sizeOf(content.tuning.heats) - 1;
  if (!content.tuning.steps[stepOf(content)].features[Feature::Heats]) return 0;
  return opensEverything ? last : std::min(heatsBeaten, last);
}

RunSetup Profile::setupOf(const Content& content, int school, int heat, std::uint64_t number) const {
  unsigned gifts = 0;
  for (int feat = Feat::mostWithGifts - 1; feat >= 0; --feat)
    gifts = 2 * gifts + (opensEverything || lore.hasEarned(content, feat) ? 1 : 0);
  return {shortSeed(number),
          {school, stepOf(content), std::min(heat, topHeat(content)),
           opensEverything || lore.knowsEsoterics(content), static_cast<int>(gifts)}};
}

void Profile::begin(const Content& content, const RunSetup& setup, Occasion occasion) {
  if (run && !run->view().isOver()) trimShelf(shelved, std::max(sizeOf(shelved), mostShelved) - 1);
  shelve(*this);
  if (occasion.day &&
      (occasion.day <= lastDaily || occasion.custom || setup != dailySetup(content, *occasion.day)))
    occasion.day.reset();
  lastDaily = std::max(lastDaily, occasion.day);
  run.emplace(content, setup, std::move(occasion));
  if (run->custom() == nullptr) lore.learnFrom(run->sight());
}

void Profile::putAway() { shelve(*this); }

void Profile::resume(int index) {
  Run taken = std::move(shelved[index]);
  shelved.erase(shelved.begin() + index);
  shelve(*this);
  run = std::move(taken);
}

Verdict Profile::play(const Action& action, RoundReport* report) {
  if (const Verdict refused = run->apply(action, report)) return refused;
  const bool isNews = !run->view().isInBout() || std::holds_alternative<Travel>(action);
  if (isNews && run->custom() == nullptr) lore.learnFrom(run->sight());
  if (run->view().isOver()) noteEnding(*this, *run);
  return std::nullopt;
}

const Lesson* Profile::lessonDue(bool isArranging) const {
  const Content& content = run->content();
  const RunView& view = run->view();
  for (const Lesson& lesson : content.lessons) {
    if (lesson.at == (isArranging ? std::nullopt : std::optional(view.phase)) &&
        !contains(lessonsHeard, lesson.id) && (!lesson.needs || run->sight().features()[*lesson.needs]) &&
        run->sight().holds(lesson.when))
      return &lesson;
  }
  if (isArranging || view.phase != Phase::Rest) return nullptr;
  const auto next = std::ranges::find_if(
      content.story, [&](const Lesson& chapter) { return !contains(lessonsHeard, chapter.id); });
  return next != content.story.end() ? &*next : nullptr;
}

void Profile::hear(const std::string& lesson) {
  if (!contains(lessonsHeard, lesson) && lessonsHeard.size() < 1000) lessonsHeard.push_back(lesson);
}

void Profile::merge(const Profile& other) {
  if (*this == Profile()) std::tie(skin, garb) = std::tie(other.skin, other.garb);
  if (other.run) admit(*this, *other.run);
  for (const Run& each : other.shelved) admit(*this, each);
  for (const std::uint64_t id : other.ended) remember(*this, id);
  std::erase_if(shelved, [&](const Run& each) { return contains(ended, each.id()); });
  trimShelf(shelved, mostRemembered);
  if (run && !run->view().isOver() && contains(ended, run->id())) run.reset();
  if ((!run || run->view().isOver()) && other.run) {
    const auto theirs = std::ranges::find(shelved, other.run->id(), &Run::id);
    if (theirs != shelved.end()) resume(static_cast<int>(theirs - shelved.begin()));
  }
  mergeRecords(*this, other);
}

PlayerSaveKind<Profile> profileKindOf(const Content& content) {
  return {"circuit", msg("The Ring Circuit's save"), format,
          [&content](Archive& archive, Profile& profile) { describe(archive, profile, content); }};
}

}  // namespace srps::circuit
