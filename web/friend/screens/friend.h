#pragma once

#include "circuit/ringside/ringside.h"
#include "friend/match/match.h"
#include "friend/save/matches.h"
#include "friend/save/people.h"

namespace srps::web::versus {

using namespace srps::versus;
using namespace web::circuit;

class Sitting;

/// This mode's session: its rules, the player's saves, and the match that is on screen.
class Friend : public Navigator<Friend> {
 public:
  Friend(App& host, const Content& content, const DataFiles& files);
  Friend(const Friend&) = delete;
  Friend& operator=(const Friend&) = delete;
  ~Friend();

  /// So that the app's own screens and chrome serve here too.
  operator App&() const { return app_; }
  App& app() const { return app_; }
  const Rulebook& book() const { return book_; }
  const Poses& poses() const { return poses_; }

  /// Change them only in `later`, or in an update.
  PlayerSave<Matches>& matches() { return matches_; }
  PlayerSave<People>& people() { return people_; }
  bool isAtFault() const { return matches_.isAtFault() || people_.isAtFault(); }
  /// Someone who plays at this device is known by their name.
  Person personHere(const std::string& name) const;

  /// Shows it, in place of every screen.
  void sitDown(std::shared_ptr<Sitting> sitting);
  /// To the lobby or the title. The match is kept, and any relays are let go.
  void getUp(bool goesToLobby);
  void update();

 private:
  App& app_;
  Rulebook book_;
  Poses poses_;
  PlayerSaveKind<Matches> matchesKind_ = matchesKind();
  PlayerSaveKind<People> peopleKind_ = peopleKind();
  PlayerSave<Matches> matches_;
  PlayerSave<People> people_;
  std::shared_ptr<Sitting> sitting_;
};

using Screen = Friend::Screen;

}  // namespace srps::web::versus
