#pragma once

#include "app/app.h"
#include "circuit/ringside/poses.h"
#include "circuit/run/actions.h"

// The screens of a bout and of the hands, which know nothing of runs.
namespace srps::web::circuit {

struct HandLook {
  std::string_view tone;
  Colour tint = untinted;  ///< of a glove
  std::string_view cuff{};
};

/// How a fighter on the far side is shown.
struct FoeLook {
  Message name;
  std::string_view art;
  HandLook hands;
};

/// What the screens of a bout and of the hands ask of whoever runs them: a run, or a match with a friend.
/// The one who is looking has the player's seat.
class Ringside {
 public:
  virtual ~Ringside() = default;

  virtual App& app() const = 0;
  virtual const Poses& poses() const = 0;
  virtual Rules rules() const = 0;
  virtual std::string_view world() const = 0;
  virtual HandLook ownHands() const = 0;
  /// Empty unless the other side is watching the same screen, when "you" would not do.
  virtual std::string ownName() const = 0;
  virtual void openMenu() = 0;

  /// It acts after the pass. A refused action shows why.
  virtual void play(const Action& action) = 0;
  /// Empty if it is allowed.
  virtual std::string whyNot(const Action& action) const = 0;

  // In a bout.
  virtual BoutView bout() const = 0;
  virtual FoeLook lookOf(const Lineup& lineup, int fighter) const = 0;
  /// Of the latest bout, as far as this page knows them.
  virtual const std::vector<PlayedRound>& rounds() const = 0;

  // Between bouts.
  virtual const Jewellery& jewellery() const = 0;
  virtual const Stances& stances() const = 0;
  virtual Sparring sparring(const Hands& hands) const = 0;
};

/// The Circuit's mode, as far as one that plays its bouts needs it.
class RingMode : public Mode {
 public:
  virtual const Content& standard() const = 0;
};

}  // namespace srps::web::circuit
