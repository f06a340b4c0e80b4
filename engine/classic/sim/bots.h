#pragma once

#include <cstdint>
#include <memory>

#include "classic/career/view.h"
#include "classic/sim/player.h"

namespace srps {

enum class Bot : std::uint8_t { Random, Casual, Expert };
constexpr auto namesOf(Bot) { return names("random", "casual", "expert"); }

/// The content without the roster and the champions, whose playbooks and plans are secret. It is all that a
/// bot is given.
Content publicRulesOf(const Content& content);

/// Null for the random bot, which does not think. `rules` must outlive it.
std::unique_ptr<Player> makePlayer(Bot bot, const Content& rules, std::uint64_t seed);

/// Takes one career from its first screen to its last.
class CareerBot {
 public:
  /// The expert takes the longest bye that it has earned, and the others choose by lot.
  CareerBot(Bot bot, const Content& rules, std::uint64_t seed, bool takesByes = true)
      : bot_(bot), dice_(seed), player_(makePlayer(bot, rules, dice_.next())), takesByes_(takesByes) {}

  /// A legal action, which the caller must then apply. The career is not finished.
  CareerAction chooseAction(const CareerView& view);

 private:
  TrainingAction train(const CareerView& view);

  Bot bot_;
  RandomStream dice_;
  std::unique_ptr<Player> player_;
  bool takesByes_;
  MatchView match_;
  std::optional<SkillSet> wanted_;  ///< while it is buying a build
};

}  // namespace srps
