#pragma once

#include <utility>

#include "app/app.h"
#include "classic/player/careers.h"
#include "classic/player/side_games_save.h"
#include "classic/screens/match_source.h"

namespace srps::web::classic {

/// This mode's session: its rules, the player's careers and side games, and what is being played.
class Classic : public Navigator<Classic> {
 public:
  Classic(App& host, DataFiles data);

  /// So that the app's own screens and chrome serve here too.
  operator App&() const { return app_; }
  App& app() const { return app_; }
  const Profiles& profiles() const { return app_.profiles(); }

  const DataFiles& files() const { return rulebooks_.files(); }
  /// The game's own rules, on Normal.
  const Content& standard() const { return standard_; }
  /// Those of the source, if there is one.
  const Content& content() const { return source_ ? source_->content() : standard_; }
  std::optional<Tree> hiddenTree() const { return source_ ? source_->hiddenTree() : std::nullopt; }

  /// There must be one.
  MatchSource& source() const { return *source_; }
  /// After the pass. It may be null.
  void setSource(std::shared_ptr<MatchSource> source);
  /// These two act after the pass, and show why if the action is refused. The first is on the source,
  /// and goes on through a Gut Check that brings nothing new.
  void playInMatch(const MatchAction& action);
  void play(const CareerAction& action);

  /// Change these two only in `later`.
  Careers& careers() { return careers_; }
  SideGamesSave& sideGames() { return sideGames_; }
  const Careers& careers() const { return careers_; }
  const SideGamesSave& sideGames() const { return sideGames_; }
  /// These two are of the chosen character, which there must be.
  Chronicle chronicle() const { return careers_.chosen()->chronicle(); }
  CareerView career() const { return chronicle().view(); }

  /// Keeps Jessie quiet until she next asks.
  void holdJessie() { isJessieHeld_ = true; }
  bool takeJessieHold() { return std::exchange(isJessieHeld_, false); }

 private:
  void attempt(std::function<Verdict()> action);

  App& app_;
  Rulebooks rulebooks_;
  const Content& standard_;
  Careers careers_;
  SideGamesSave sideGames_;
  std::shared_ptr<MatchSource> source_;
  bool isJessieHeld_ = false;
};

using Screen = Classic::Screen;

}  // namespace srps::web::classic
