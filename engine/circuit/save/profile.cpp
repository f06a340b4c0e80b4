#include "circuit/save/profile.h"

#include "json/codecs.h"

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

void describe(Archive& archive, Profile& profile, const Content& content) {
  const auto run = [&](Archive& place, Run& value) { value.describe(place, content); };
  archive.field("run", profile.run, codec::orNull(run));
  archive.field("shelved", profile.shelved, codec::listOf(run, 0, Profile::mostRemembered));
  archive.field("ended", profile.ended, codec::listOf(codec::word, 0, Profile::mostRemembered));
  archive.field("runsPlayed", profile.runsPlayed, codec::count);
  archive.field("runsWon", profile.runsWon, codec::count);
  archive.field("opensEverything", profile.opensEverything, codec::flag);
  archive.field("knowsEsoterics", profile.knowsEsoterics, codec::flag);
  archive.field("lessonsHeard", profile.lessonsHeard, codec::listOf(codec::Text{64}, 0, 1000));
  archive.field("skin", profile.skin, codec::Between{0, 99});
}

}  // namespace

int Profile::stepOf(const Content& content) const {
  const int last = sizeOf(content.tuning.steps) - 1;
  return opensEverything ? last : std::min(runsPlayed, last);
}

void Profile::begin(const Content& content, int school, std::uint64_t seed) {
  if (run && !run->view().isOver()) trimShelf(shelved, std::max(sizeOf(shelved), mostShelved) - 1);
  shelve(*this);
  run.emplace(content, RunSetup{seed, school, stepOf(content), knowsEsoterics});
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
  const RunView& view = run->view();
  knowsEsoterics = knowsEsoterics || view.knowsEsoterics;
  if (!view.isOver()) return std::nullopt;
  remember(*this, run->id());
  runsPlayed += view.bouts > 0 ? 1 : 0;
  runsWon += view.phase == Phase::Won ? 1 : 0;
  return std::nullopt;
}

const Lesson* Profile::lessonDue(bool isArranging) const {
  const Content& content = run->content();
  const RunView& view = run->view();
  for (const Lesson& lesson : content.lessons) {
    if (lesson.at == (isArranging ? std::nullopt : std::optional(view.phase)) &&
        !contains(lessonsHeard, lesson.id) && (!lesson.needs || featuresOf(content, view)[*lesson.needs]) &&
        holds(content, view, lesson.when))
      return &lesson;
  }
  return nullptr;
}

void Profile::hear(const std::string& lesson) {
  if (!contains(lessonsHeard, lesson) && lessonsHeard.size() < 1000) lessonsHeard.push_back(lesson);
}

void Profile::merge(const Profile& other) {
  if (*this == Profile()) skin = other.skin;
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
  runsPlayed = std::max(runsPlayed, other.runsPlayed);
  runsWon = std::max(runsWon, other.runsWon);
  opensEverything = opensEverything || other.opensEverything;
  knowsEsoterics = knowsEsoterics || other.knowsEsoterics;
  for (const std::string& lesson : other.lessonsHeard) hear(lesson);
}

PlayerSaveKind<Profile> profileKindOf(const Content& content) {
  return {"circuit", msg("The Ring Circuit's save"), format,
          [&content](Archive& archive, Profile& profile) { describe(archive, profile, content); }};
}

}  // namespace srps::circuit
