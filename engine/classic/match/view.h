#pragma once

#include "classic/match/match.h"

namespace srps {

/// A skill or an item that the seat could use.
struct Usable {
  EffectId effect{};
  Verdict refused;  ///< empty if it can be used now
  int wait = 0;
  std::optional<Odds> odds{};

  bool operator==(const Usable&) const = default;
};

/// A declared skill or a running powerup.
struct Status {
  EffectId effect{};
  int copies = 1;
  std::optional<int> throwsLeft{};

  bool operator==(const Status&) const = default;
};

struct PassiveOdds {
  EffectId effect{};
  Odds odds;

  bool operator==(const PassiveOdds&) const = default;
};

/// What one seat may know of a match. The opponent's pick, strategy, skills, items and cooldowns are not in
/// it, and nor is whether a read is true.
struct MatchView {
  Seat seat = Seat::A;
  MatchFormat format;
  int round = 0;
  MatchPhase phase = MatchPhase::Selection;
  Prompt prompt = Prompt::None;
  Score score;

  std::optional<Throw> pick;
  std::optional<Throw> secondThrow;
  bool mayChange = false;
  bool exposed = false;

  std::vector<Usable> skills;
  std::vector<Usable> items;
  int slots = 0;
  Per<Seat, std::vector<Status>> statuses;
  std::vector<PassiveOdds> passives;
  Odds nextDrop;
  std::vector<std::vector<EffectId>> offers;  ///< in the order in which they are asked
  std::vector<EffectId> overflow;

  MatchLog events;

  bool operator==(const MatchView&) const = default;
};

/// A caller that looks after every action can hand in its `spent` view, whose memory is then used again.
MatchView viewOf(const Content& content, const MatchState& state, const MatchLog& log, Seat seat,
                 MatchView spent = {});

/// Whether Gut Check has brought the seat news or a choice that it did not have before picking.
bool isGutCheckEventful(const MatchView& view);

}  // namespace srps
