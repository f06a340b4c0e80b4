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

  /// Of the run in hand, which a rule pack may have changed, or else the standard.
  const Content& content() const { return profile().run ? run().content() : standard_; }
  const Content& standard() const { return standard_; }
  const Profile& profile() const { return save_.get(); }
  /// While the profile does not open, nothing that is played could be stored.
  bool isAtFault() const;
  /// There must be one.
  const Run& run() const { return *profile().run; }
  const RunView& view() const { return run().view(); }
  Sight sight() const { return run().sight(); }
  const Features& features() const { return sight().features(); }

  /// These two act after the pass. A refused action shows why. Otherwise the lesson on show has been heard.
  void change(std::function<void(Profile&)> edit);
  void play(const Action& action);
  /// Begins that run, and shows it.
  void begin(const RunSetup& setup, std::shared_ptr<const CustomRules> custom = nullptr);
  /// Tells of any achievements that have been earned since it last did.
  void announceFeats();
  /// Empty if it is allowed.
  std::string whyNot(const Action& action) const;

  /// The rounds of the latest bout, as far as this page has seen them.
  const std::vector<PlayedRound>& rounds() const { return rounds_; }
  void forgetRounds() { rounds_.clear(); }
  /// For whatever is about to show it. It may be null.
  const Lesson* takeLesson(bool isArranging);

  const KnuckleMap& knucklesOf(std::string_view pose) const { return poses_.find(pose)->second; }
  /// The tone of the player's hands, and what a glove's is multiplied by.
  std::string_view skin() const;
  Colour skinTint() const;
  int skinCount() const { return sizeOf(skins_); }

 private:
  App& app_;
  Content standard_;
  PlayerSaveKind<Profile> kind_;
  ProfileSave save_;
  std::vector<PlayedRound> rounds_;
  const Lesson* lessonOnShow_ = nullptr;
  std::vector<Message> newFeats_;
  std::map<std::string, KnuckleMap, std::less<>> poses_;
  std::vector<std::string_view> skins_;
};

using Screen = Circuit::Screen;

}  // namespace srps::web::circuit
