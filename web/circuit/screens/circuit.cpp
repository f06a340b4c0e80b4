#include "circuit/screens/circuit.h"

#include "circuit/screens/common/words.h"
#include "circuit/screens/screens.h"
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
      standard_(std::move(content)),
      kind_(profileKindOf(standard_)),
      save_(host.profiles(), kind_, ProfileSave::Start::AsTheGuest) {
  const Art& art = game().ui().paint().art();
  for (const Stance& stance : standard_.stances) poses_[stance.pose] = knucklesIn(art, stance.pose);
  poses_["big"] = knucklesIn(art, "big");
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
    const std::size_t known = profile().lore.keys.size();
    bridge::timed("action", [&] {
      save_.change([&](Profile& profile) {
        if (lesson != nullptr) profile.hear(lesson->id);
        profile.play(action, report);
      });
    });
    for (int feat = 0; feat < sizeOf(standard_.feats); ++feat) {
      if (!contains(std::span(profile().lore.keys).subspan(known), concat("feat/", standard_.feats[feat].id)))
        continue;
      const Message name = standard_.feats[feat].name;
      const std::optional<Message> gift = giftOf(standard_, feat);
      newFeats_.push_back(
          gift ? msg("{feat}, which earns {gift} for later runs", {{"feat", name}, {"gift", *gift}}) : name);
    }
  });
}

void Circuit::begin(const RunSetup& setup, std::shared_ptr<const CustomRules> custom) {
  change([this, setup, custom = std::move(custom)](Profile& profile) {
    profile.begin(standard_, setup, {bridge::randomWord(), bridge::today(), custom});
  });
  bridge::askToKeepStorage();
  showRun(*this, Transition::Iris);
}

void Circuit::announceFeats() {
  if (!newFeats_.empty())
    game().ui().notify(tr("Achievement: {names}", {{"names", listed(std::exchange(newFeats_, {}))}}),
                       Trim::Gold);
}

std::string_view Circuit::skin() const {
  return profile().garb[Garment::Glove] ? "glove" : skins_[profile().skin % skins_.size()];
}

Colour Circuit::skinTint() const {
  const std::optional<int> glove = profile().garb[Garment::Glove];
  if (!glove) return untinted;
  std::uint32_t rgb = 0;
  for (const int channel : standard_.wardrobe[*glove].tint) rgb = rgb * 256 + channel;
  return {rgb};
}

std::string Circuit::whyNot(const Action& action) const {
  const Verdict refused = run().check(action);
  return refused ? tr(reasonOf(refused)) : "";
}

const Lesson* Circuit::takeLesson(bool isArranging) {
  return lessonOnShow_ = profile().lessonDue(isArranging);
}

}  // namespace srps::web::circuit
