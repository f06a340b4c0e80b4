#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "classic/career/view.h"
#include "classic/records/chronicle.h"
#include "account/profiles.h"
#include "ui/transitions.h"
#include "ui/ui.h"

namespace srps::web {

class Game;

/// Draws itself and handles its own controls, once a pass. Its state is whatever the function object holds.
using Screen = std::function<void(Game&, Ui&)>;

/// Where a screen goes when its work is done.
using Sequel = std::function<void(Game&)>;

/// A contest that the match screens are showing instead of a career.
struct SideGame {
  std::shared_ptr<Contest> contest;
  std::string title;
  Sequel onLeave;                        ///< from a match's result, or its menu
  std::function<void(SideGames&)> note;  ///< records where it stands, after each move
};

/// What screens share: the content, the profiles, and the way to other screens.
///
/// A screen is drawn from views of the career, so nothing may change under it: every change asked for here
/// takes place after the pass.
class Game {
 public:
  Game(Rulebooks& rulebooks, Profiles& profiles, Ui& ui, Screen first);

  Rulebooks& rulebooks() const { return rulebooks_; }
  /// The side game's, or the chosen career's, or else the game's own.
  const Content& content() const;
  const Profiles& profiles() const { return profiles_; }
  /// These two are of the chosen character, which there must be.
  CareerView career() const { return chronicle().view(); }
  Chronicle chronicle() const { return {profiles_.chosen()->content(), *profiles_.career()}; }
  const std::optional<SideGame>& sideGame() const { return sideGame_; }
  void setSideGame(std::optional<SideGame> game);

  void later(std::function<void(Profiles&)> change);
  /// Applies and stores the action, in the side game if there is one, or shows why it is refused.
  void play(const CareerAction& action);

  /// Replaces every screen and dialog.
  void show(Screen screen, Transition transition = Transition::Wipe);
  /// Goes to a screen from which `back` returns.
  void visit(Screen screen);
  /// Lays a dialog over the screen, until `back`.
  void openDialog(Screen dialog);
  void back();

  /// When the screen or dialog that is being drawn appeared.
  double shownAt() const { return shownAt_; }

  /// Keeps Jessie quiet for this pass.
  void holdJessie() { jessieHeld_ = true; }
  bool isJessieHeld() const { return jessieHeld_; }

  void draw();
  void applyChanges();

 private:
  struct Layer {
    Screen screen;
    bool isDialog;
    double shownAt;
    Bookmark below{};  // of the screen that it covers
  };

  void apply(const CareerAction& action);
  void push(Screen screen, bool isDialog);

  Rulebooks& rulebooks_;
  Profiles& profiles_;
  Ui& ui_;
  std::vector<Layer> layers_;
  std::optional<SideGame> sideGame_;
  std::vector<std::function<void(Profiles&)>> changes_;
  double shownAt_ = 0;
  Transition transition_ = Transition::Wipe;
  double transitionAt_ = -1e9;
  bool jessieHeld_ = false;
};

}  // namespace srps::web
