#pragma once

#include "classic/career/state.h"
#include "json/archive.h"

namespace srps {

/// The keys of a career's six buckets.
class CareerCodec {
 public:
  explicit CareerCodec(const Content& content) : content_(content) {}

  void operator()(Archive& archive, Identity& identity) const;
  void operator()(Archive& archive, Progress& progress) const;
  void operator()(Archive& archive, Stats& stats) const;
  void operator()(Archive& archive, Honours& honours) const;
  void operator()(Archive& archive, std::optional<LiveTournament>& tournament) const;
  void operator()(Archive& archive, World& world) const;

  // Their parts.
  void operator()(Archive& archive, CompetitorId& id) const;
  void operator()(Archive& archive, RivalState& rival) const;
  void operator()(Archive& archive, Cue& cue) const;
  void operator()(Archive& archive, Upset& upset) const;
  void operator()(Archive& archive, Climb& climb) const;
  void operator()(Archive& archive, MatchRecord& match) const;
  void operator()(Archive& archive, Retooling& retooling) const;
  void operator()(Archive& archive, SeasonGoal& goal) const;
  void operator()(Archive& archive, Nemesis& nemesis) const;
  void operator()(Archive& archive, SparringMatch& sparring) const;
  void operator()(Archive& archive, TournamentResult& result) const;
  void operator()(Archive& archive, SeasonResult& result) const;
  void operator()(Archive& archive, LiveTournament& tournament) const;

 private:
  const Content& content_;
};

}  // namespace srps
