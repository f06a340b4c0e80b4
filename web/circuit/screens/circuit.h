#pragma once

#include "circuit/content/load.h"
#include "circuit/ringside/ringside.h"
#include "circuit/save/profile.h"

namespace srps::web::circuit {

/// This mode's session: its rules, and the player's profile and run.
class Circuit final : public Navigator<Circuit>, public Ringside {
 public:
  Circuit(App& host, Content content);

  /// So that the app's own screens and chrome serve here too.
  operator App&() const { return app_; }
  App& app() const override { return app_; }

  /// Of the run in hand, which a rule pack may have changed, or else the standard.
  const Content& content() const { return profile().run ? run().content() : standard_; }
  const Content& standard() const { return standard_; }
  const Profile& profile() const { return save_.get(); }
  bool isAtFault() const { return save_.isAtFault(); }
  /// There must be one.
  const Run& run() const { return *profile().run; }
  const RunView& view() const { return run().view(); }
  Sight sight() const { return run().sight(); }
  const Features& features() const { return sight().features(); }

  /// It acts after the pass.
  void change(std::function<void(Profile&)> edit);
  /// Unless it is refused, the lesson on show has been heard.
  void play(const Action& action) override;
  /// Begins that run, and shows it.
  void begin(const RunSetup& setup, std::shared_ptr<const CustomRules> custom = nullptr);
  /// Shows the run at that place on the shelf or, for one past its end, the run in hand.
  void resume(int place);
  /// Tells of any achievements that have been earned since it last did.
  void announceFeats();
  std::string whyNot(const Action& action) const override;

  const std::vector<PlayedRound>& rounds() const override { return rounds_; }
  /// When the latest was played.
  double roundAt() const { return roundAt_; }
  /// What the crew had to say of a knockout in it, if anything.
  const Message& knockoutTalk() const { return knockoutTalk_; }
  void forgetRounds() { rounds_.clear(); }
  /// For whatever is about to show it. It may be null.
  const Lesson* takeLesson(bool isArranging);

  const Poses& poses() const override { return poses_; }
  Rules rules() const override { return sight().rules(); }
  std::string_view world() const override { return sight().world().id; }
  HandLook ownHands() const override;
  std::string ownName() const override { return ""; }
  void openMenu() override;
  BoutView bout() const override { return run().bout(); }
  FoeLook lookOf(const Lineup& lineup, int fighter) const override;
  const Jewellery& jewellery() const override { return view().holdings.jewellery; }
  const Stances& stances() const override { return view().holdings.stances; }
  Sparring sparring(const Hands& hands) const override { return sight().sparring(hands); }

 private:
  App& app_;
  Content standard_;
  PlayerSaveKind<Profile> kind_;
  ProfileSave save_;
  std::vector<PlayedRound> rounds_;
  double roundAt_ = 0;
  Message knockoutTalk_;
  const Lesson* lessonOnShow_ = nullptr;
  std::vector<Message> newFeats_;
  Poses poses_;
};

using Screen = Circuit::Screen;

}  // namespace srps::web::circuit
