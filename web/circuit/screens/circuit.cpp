#include "circuit/screens/circuit.h"

#include "circuit/ringside/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "platform/language.h"

namespace srps::web::circuit {
namespace {

Message knockoutTalkOf(Sight before, const Events& events) {
  const RunView& run = before.run;
  const std::vector<int> standing =
      placesWhere(sizeOf(run.crew), [&](int member) { return run.crew[member].life > 0; });
  if (!hasFall(events, Seat::Foe) || standing.empty()) return {};
  const Mate& mate = before.content.mates[run.crew[standing[run.bouts % standing.size()]].mate];
  return msg("{name}: {line}",
             {{"name", mate.shortName}, {"line", mate.knockouts[run.rounds % mate.knockouts.size()]}});
}

}  // namespace

Circuit::Circuit(App& host, Content content)
    : Navigator(host.game()),
      app_(host),
      standard_(std::move(content)),
      kind_(profileKindOf(standard_)),
      save_(host.profiles(), kind_, ProfileSave::Start::AsTheGuest),
      poses_(game().ui().paint().art(), standard_) {}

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
    const auto before = std::holds_alternative<Keep>(action) ? std::make_shared<const Run>(run()) : nullptr;
    RoundReport report;
    const std::size_t known = profile().lore.keys.size();
    bridge::timed("action", [&] {
      save_.change([&](Profile& profile) {
        if (lesson != nullptr) profile.hear(lesson->id);
        profile.play(action, &report);
      });
    });
    if (before) {
      roundAt_ = game().ui().clock().now();
      knockoutTalk_ = knockoutTalkOf(before->sight(), report.events);
      // The lineup keeps the whole run alive, and with it any rule pack that it refers to.
      rounds_.push_back({{before, &before->bout().lineup}, before->view().bout, std::move(report)});
    }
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

void Circuit::resume(int place) {
  change([place](Profile& profile) {
    if (place < sizeOf(profile.shelved)) profile.resume(place);
  });
  showRun(*this, Transition::Iris);
}

void Circuit::announceFeats() {
  std::string lines;
  for (const Message& feat : std::exchange(newFeats_, {}))
    lines += concat(lines.empty() ? "" : "\n", tr("Achievement: {name}", {{"name", feat}}));
  if (!lines.empty()) game().ui().notify(lines, Trim::Gold);
}

HandLook Circuit::ownHands() const {
  HandLook look{poses_.skin(profile().skin)};
  if (const std::optional<int> cuff = profile().garb[Garment::Cuff]) look.cuff = standard_.wardrobe[*cuff].id;
  if (const std::optional<int> glove = profile().garb[Garment::Glove]) {
    look.tone = "glove";
    look.tint.rgb = 0;
    for (const int channel : standard_.wardrobe[*glove].tint) look.tint.rgb = look.tint.rgb * 256 + channel;
  }
  return look;
}

FoeLook Circuit::lookOf(const Lineup& lineup, int fighter) const {
  const Foe& foe = *lineup.crews[Seat::Foe][fighter].foe;
  return {foe.name, foe.art, {foe.tone}};
}

void Circuit::openMenu() { openDialog(menuDialog()); }

std::string Circuit::whyNot(const Action& action) const {
  const Verdict refused = run().check(action);
  return refused ? tr(reasonOf(refused)) : "";
}

const Lesson* Circuit::takeLesson(bool isArranging) {
  return lessonOnShow_ = profile().lessonDue(isArranging);
}

}  // namespace srps::web::circuit
