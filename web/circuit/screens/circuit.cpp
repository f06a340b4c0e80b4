#include "circuit/screens/circuit.h"

#include "core/text.h"
#include "platform/language.h"

namespace srps::web::circuit {
namespace {

/// assets/circuit/art/hands/index.js gives the note's form.
KnuckleMap knucklesIn(const Art& art, std::string_view pose) {
  const std::vector<std::string_view> numbers = split(art.note(concat("knuckles/", pose)), ' ');
  KnuckleMap knuckles;
  for (std::size_t index = 0; index < knuckles.size(); ++index) {
    const Point at{*parseInt(numbers[2 * index]), *parseInt(numbers[2 * index + 1])};
    if (at.x >= 0) knuckles[index] = at;
  }
  return knuckles;
}

}  // namespace

Circuit::Circuit(App& host, Content content)
    : Navigator(host.game()),
      app_(host),
      content_(std::move(content)),
      kind_(profileKindOf(content_)),
      save_(host.profiles(), kind_, ProfileSave::Start::AsTheGuest) {
  const Art& art = game().ui().paint().art();
  for (const Throw sign : every<Throw>()) grips_[sign] = knucklesIn(art, nameOf(sign));
  big_ = knucklesIn(art, "big");
  skins_ = split(art.note("grip/skins"), ' ');
}

bool Circuit::isAtFault() const {
  const Profiles& profiles = app_.profiles();
  return profiles.vault().faultOf(kind_.unitOf(playerSaveId(profiles.session().account))) != nullptr;
}

void Circuit::change(std::function<void(Profile&)> edit) {
  later([this, edit = std::move(edit)] {
    rounds_.clear();
    lessonOnShow_ = nullptr;
    save_.change(edit);
  });
}

void Circuit::play(const Action& action) {
  later([this, action, lesson = std::exchange(lessonOnShow_, nullptr)] {
    if (const std::string refusal = whyNot(action); !refusal.empty()) {
      game().ui().notify(refusal);
      return;
    }
    if (std::holds_alternative<Travel>(action)) rounds_.clear();
    RoundReport* report = nullptr;
    if (std::holds_alternative<Keep>(action))
      report = &rounds_.emplace_back(PlayedRound{run(), {}, game().ui().clock().now()}).report;
    bridge::timed("action", [&] {
      save_.change([&](Profile& profile) {
        if (lesson != nullptr) profile.hear(lesson->id);
        profile.play(action, report);
      });
    });
  });
}

std::string Circuit::whyNot(const Action& action) const {
  const Verdict refused = run().check(action);
  return refused ? tr(reasonOf(refused)) : "";
}

const Lesson* Circuit::takeLesson(bool isArranging) {
  return lessonOnShow_ = profile().lessonDue(isArranging);
}

}  // namespace srps::web::circuit
