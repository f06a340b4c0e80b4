#pragma once

#include "app/app.h"
#include "circuit/content/load.h"
#include "circuit/save/profile.h"

namespace srps::web::circuit {

using namespace srps::circuit;

/// A round that has been played, with the run as it was before.
struct PlayedRound {
  Run before;
  RoundReport report;
  double at = 0;
};

/// The middle of each knuckle in a picture of a right hand. Empty where the pose hides it.
using KnuckleMap = std::array<std::optional<Point>, knuckleCount>;

/// This mode's session: its rules, and the player's profile and run.
class Circuit : public Navigator<Circuit> {
 public:
  Circuit(App& host, Content content);

  /// So that the app's own screens and chrome serve here too.
  operator App&() const { return app_; }
  App& app() const { return app_; }

  const Content& content() const { return content_; }
  const Profile& profile() const { return save_.get(); }
  /// While the profile does not open, nothing that is played could be stored.
  bool isAtFault() const;
  /// There must be one.
  const Run& run() const { return *profile().run; }
  const RunView& view() const { return run().view(); }

  /// These two act after the pass. A refused action shows why. Otherwise the lesson on show has been heard.
  void change(std::function<void(Profile&)> edit);
  void play(const Action& action);
  /// Empty if it is allowed.
  std::string whyNot(const Action& action) const;

  /// The rounds of the latest bout, as far as this page has seen them.
  const std::vector<PlayedRound>& rounds() const { return rounds_; }
  void forgetRounds() { rounds_.clear(); }
  /// For whatever is about to show it. It may be null.
  const Lesson* takeLesson(bool isArranging);

  const KnuckleMap& knucklesOf(Throw sign) const { return grips_[sign]; }
  const KnuckleMap& bigKnuckles() const { return big_; }
  /// The tone of the player's hands.
  std::string_view skin() const { return skins_[profile().skin % skins_.size()]; }
  int skinCount() const { return sizeOf(skins_); }

 private:
  App& app_;
  Content content_;
  PlayerSaveKind<Profile> kind_;
  ProfileSave save_;
  std::vector<PlayedRound> rounds_;
  const Lesson* lessonOnShow_ = nullptr;
  Per<Throw, KnuckleMap> grips_;
  KnuckleMap big_;
  std::vector<std::string_view> skins_;
};

using Screen = Circuit::Screen;

}  // namespace srps::web::circuit
