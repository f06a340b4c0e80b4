#pragma once

#include <map>

#include "classic/sim/expert/playbook_belief.h"
#include "classic/sim/expert/position.h"
#include "classic/sim/expert/threats.h"
#include "classic/sim/match_notes.h"

namespace srps::expert {

/// All that the expert has worked out about its rivals, and from that, what the present one is about to do.
class RivalModel {
 public:
  explicit RivalModel(const Content& content) : content_(content), notes_(content) {}

  void meet(const Meeting& meeting);
  /// Learns from the events that are new.
  void catchUp(const MatchView& view);

  /// The throw as it stands, with no stakes. It is also what the coming reveal will be read against.
  const Position& assess(const MatchView& view);

  const Meeting& meeting() const { return meeting_; }
  const Threats& threats() const { return threats_; }
  const PlaybookBelief& belief() const { return dossier_->playbook; }
  const StrategyMemory& memory() const { return notes_.rivalMemory(); }

 private:
  struct Dossier {
    PlaybookBelief playbook;
    SkillSet seen{};
  };

  void learnFrom(const MatchEvent& event, const MatchView& view);
  void learnFromReveal();
  void noteSkill(std::optional<EffectId> effect);
  void rememberOwnThrow();
  void forecastStrategies();
  void addOwnEffects(const MatchView& view);
  void addRivalEffects(const MatchView& view);
  bool isRivalPickRandom(const MatchView& view) const;
  Spread hintLikelihood() const;

  const Content& content_;
  MatchNotes notes_;
  std::map<CompetitorId, Dossier> dossiers_;
  std::vector<Exchange> ownHistory_;  ///< what an oracle knows

  // Of this match.
  Meeting meeting_;
  Dossier* dossier_ = nullptr;
  Threats threats_;
  std::optional<Oracle> oracle_;  ///< the rival's, run in step with it, if it may have one
  bool isOpening_ = true;

  // Of this throw.
  int round_ = 1;
  std::optional<Forecasts> forecasts_;
  double insight_ = 0;
  Throw insightThrow_ = Throw::Rock;
  Position position_;
  bool isPickTelling_ = false;    ///< the rival's strategy chose it
  bool isRevealTelling_ = false;  ///< and the throw that is shown follows from it
};

}  // namespace srps::expert
