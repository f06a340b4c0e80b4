#pragma once

#include <functional>

#include "classic/career/state.h"
#include "classic/match/view.h"
#include "ui/cards.h"

namespace srps::web::classic {

/// What is known to be at stake before a match begins.
struct Billing {
  bool isForTitle = false;
  std::optional<Seat> underdog{};  ///< whose win would be an upset
  bool isSparring = false;         ///< Jessie is watching, and there are no skills or items
  std::string theme{};             ///< the rival's own music, if they have any

  std::string_view music() const {
    if (!theme.empty()) return theme;
    return isForTitle ? "final" : "match";
  }
};

/// A match as one seat sees it, with what is announced of it.
struct ShownMatch {
  MatchView match;
  Per<Seat, Persona> people;
  std::vector<Tree> rivalTrees;
  int venue = 0;
  std::string title;        ///< "Regional Championship"
  std::string shortTitle;   ///< "Regional"
  std::string detail;       ///< "Season 2, Best of 5"
  bool isInBracket = true;  ///< so that its round has a name
  Billing billing{};
};

/// A button, and where it leads.
struct Way {
  Control spec;
  std::function<void()> take;
};

/// What the result screen has beyond the match itself.
struct Aftermath {
  bool won = false;
  std::string title;
  std::optional<EloMove> elo;
  std::vector<Card> notes;
  Way review;
  std::function<void()> moveOn;
};

/// Whatever is being played: a career, or a side game. The match screens, the menu and the codex know no more
/// of it than this.
class MatchSource {
 public:
  virtual ~MatchSource() = default;

  virtual const Content& content() const = 0;
  /// The tree that the codex is to leave out.
  virtual std::optional<Tree> hiddenTree() const { return std::nullopt; }
  virtual std::vector<Way> menu() = 0;

  /// These are of the latest match begun.
  virtual ShownMatch match() const = 0;
  /// Applies and stores the action. It is called between passes.
  virtual Verdict apply(const MatchAction& action) = 0;
  /// Opens what is known of the rival; empty if nothing is kept.
  virtual std::function<void()> scouting() { return nullptr; }
  virtual void showResult() = 0;
  virtual Aftermath aftermath(Ui& ui) = 0;
};

}  // namespace srps::web::classic
