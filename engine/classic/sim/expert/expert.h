#pragma once

#include "classic/sim/expert/rival_model.h"
#include "core/random_stream.h"

namespace srps {

/// Infers each rival's playbook from this match and earlier ones, spends skills and items where they do most,
/// and builds to a plan.
class ExpertPlayer final : public Player {
 public:
  ExpertPlayer(const Content& content, std::uint64_t seed)
      : content_(content), rival_(content), dice_(seed) {}

  SkillSet chooseBuild(std::span<const Tree> trees, SkillSet last, int points, bool mayRespec) override;
  void meet(const Meeting& meeting) override { rival_.meet(meeting); }
  MatchAction chooseMove(const MatchView& view) override;
  void review(const MatchView& view) override { rival_.catchUp(view); }

 private:
  const Content& content_;
  expert::RivalModel rival_;
  RandomStream dice_;
};

}  // namespace srps
