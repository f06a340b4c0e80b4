#include "classic/save/career_codec.h"

#include "account/names.h"
#include "classic/content/common_codecs.h"
#include "classic/content/rule_pack.h"
#include "classic/save/kit_codec.h"
#include "classic/save/match_codec.h"
#include "classic/save/packed_log.h"

namespace srps {
namespace {

using namespace codec;

constexpr const char* playerName = "player";

void standingKeys(Archive& archive, Standing& standing) {
  archive.field("elo", standing.elo, elo);
  archive.field("hallScore", standing.hallScore, Between{0, 200'000'000});
}

void eloMove(Archive& archive, EloMove& move) {
  archive.field("before", move.before, elo);
  archive.field("after", move.after, elo);
}

void tally(Archive& archive, Tally& value) {
  archive.field("thrown", value.throws.thrown, throwCounts);
  archive.field("won", value.throws.won, throwCounts);
  archive.field("streakThrow", value.throws.streakThrow, name);
  archive.field("streak", value.throws.streak, count);
  archive.field("matchesWon", value.matchesWon, count);
  archive.field("matchesLost", value.matchesLost, count);
}

}  // namespace

void CareerCodec::operator()(Archive& archive, Identity& identity) const {
  archive.field("name", identity.name, storedName);
  archive.field("portrait", identity.portrait, Portrait{content_});
  archive.field("trees", identity.trees, listOf(name, 0, 2));
  archive.field("difficulty", identity.difficulty, name);
  archive.sparseField("rulePack", identity.rulePack, Text{maxRulePackBytes});
  archive.sparseField("keptTuning", identity.keptTuning, rawJson);
}

void CareerCodec::operator()(Archive& archive, Progress& progress) const {
  archive.field("season", progress.season, Between{1, content_.seasons()});
  archive.field("phase", progress.phase, name);
  standingKeys(archive, progress.standing);
  archive.field("rank", progress.rank, count);
  archive.field("points", progress.points, count);
  archive.field("lockedIn", progress.lockedIn, KitCodec{content_});
  archive.sparseField("byes", progress.byes, Between{0, content_.topTier() - 1});
  KitCodec{content_}(archive, progress.kit);
}

void CareerCodec::operator()(Archive& archive, Stats& stats) const {
  archive.field("season", stats.season, tally);
  archive.field("career", stats.career, tally);
  archive.field("peakElo", stats.peakElo, elo);
  archive.field("matches", stats.matches, listOf(*this));
  archive.sparseField("sparring", stats.sparring, orNull(*this));
}

void CareerCodec::operator()(Archive& archive, SparringMatch& sparring) const {
  archive.field("opponent", sparring.opponent, idIn(content_.roster));
  archive.field("events", sparring.events, PackedLog{content_});
}

void CareerCodec::operator()(Archive& archive, Honours& honours) const {
  archive.field("tournaments", honours.tournaments, listOf(*this));
  archive.field("seasons", honours.seasons, listOf(*this));
  archive.field("inducted", honours.inducted, flag);
  archive.field("jessieOneShots", honours.coach.oneShots, listOf(Text{}));
  archive.field("jessieSeasonCheckInHistory", honours.coach.checkIns, listOf(Text{}));
  archive.field("jessieQueue", honours.coach.queue, listOf(*this));
  archive.sparseField("goals", honours.goals, listOf(*this));
}

void CareerCodec::operator()(Archive& archive, std::optional<LiveTournament>& tournament) const {
  archive.field("live", tournament, orNull(*this));
}

void CareerCodec::operator()(Archive& archive, World& world) const {
  archive.field("stream", world.stream, stream);
  archive.field("dropStream", world.dropStream, stream);
  archive.field("champions", world.champions, listOf(*this));
  archive.sparseField("upset", world.upset, orNull(*this));
  archive.sparseField("nemesis", world.nemesis, orNull(*this));
  world.rivals.resize(content_.roster.size());
  Archive rivals = archive.member("rivals");
  for (std::size_t rival = 0; rival < world.rivals.size(); ++rival) {
    rivals.field(content_.roster[rival].id, world.rivals[rival], *this);
  }
}

void CareerCodec::operator()(Archive& archive, CompetitorId& id) const {
  std::string text = id == playerId ? playerName : "";
  archive.string(text);
  if (text == playerName) {
    id = playerId;
  } else {
    idIn(content_.roster)(archive, id);
  }
}

void CareerCodec::operator()(Archive& archive, RivalState& rival) const {
  standingKeys(archive, rival.standing);
  archive.sparseField("eloAtSeasonStart", rival.eloAtSeasonStart, elo);
  archive.field("points", rival.points, count);
  archive.field("throws", rival.seasonThrows, throwCounts);
  archive.sparseField("untalliedThrows", rival.untalliedThrows, Between{0, 10'000});
  archive.sparseField("grudges", rival.grudges, forEachName(count));
  KitCodec{content_}(archive, rival.kit);
}

void CareerCodec::operator()(Archive& archive, Upset& upset) const {
  archive.field("winner", upset.winner, *this);
  archive.field("loser", upset.loser, *this);
  archive.field("gap", upset.gap, elo);
}

void CareerCodec::operator()(Archive& archive, Climb& climb) const {
  archive.field("rival", climb.rival, *this);
  archive.field("elo", climb.elo, eloMove);
}

void CareerCodec::operator()(Archive& archive, Cue& cue) const {
  archive.field("beat", cue.beat, idIn(content_.beats));
  archive.sparseField("points", cue.points, count);
  archive.sparseField("skill", cue.skill, orNull(skillIn(content_)));
  archive.sparseField("followsMeeting", cue.followsMeeting, flag);
}

void CareerCodec::operator()(Archive& archive, MatchRecord& match) const {
  archive.field("season", match.season, Between{1, content_.seasons()});
  archive.field("tier", match.tier, Between{1, content_.topTier()});
  archive.field("playersLeft", match.playersLeft, Between{2, 64});
  archive.field("opponent", match.opponent, idIn(content_.roster));
  archive.field("won", match.won, flag);
  archive.field("score", match.score, score);
  archive.field("elo", match.elo, eloMove);
  archive.field("events", match.events, PackedLog{content_});
  archive.sparseField("opponentElo", match.opponentElo, elo);
}

void CareerCodec::operator()(Archive& archive, TournamentResult& result) const {
  archive.field("season", result.season, Between{1, content_.seasons()});
  archive.field("tier", result.tier, Between{1, content_.topTier()});
  archive.field("place", result.place, Between{1, 64});
  archive.field("points", result.points, count);
  archive.field("eloBonus", result.eloBonus, count);
}

void CareerCodec::operator()(Archive& archive, SeasonResult& result) const {
  archive.field("elo", result.elo, eloMove);
  archive.field("rank", result.rank, count);
  archive.field("hallRank", result.hallRank, count);
  archive.field("consolationPoints", result.consolationPoints, count);
  archive.field("champions", result.champions,
                listOf(*this, content_.tournaments.size(), content_.tournaments.size()));
  archive.field("milestones", result.milestones, listOf(idIn(content_.milestones)));
  archive.sparseField("upset", result.upset, orNull(*this));
  archive.sparseField("climbs", result.climbs, listOf(*this));
  archive.sparseField("byes", result.byes, Between{0, content_.topTier() - 1});
  archive.sparseField("retoolings", result.retoolings, listOf(*this));
}

void CareerCodec::operator()(Archive& archive, Retooling& retooling) const {
  archive.field("champion", retooling.champion, idIn(content_.roster));
  archive.field("against", retooling.against, name);
}

void CareerCodec::operator()(Archive& archive, SeasonGoal& goal) const {
  archive.field("season", goal.season, Between{1, content_.seasons()});
  archive.field("goal", goal.goal, idIn(content_.goals));
  archive.field("tier", goal.tier, Between{1, content_.topTier()});
  archive.field("met", goal.isMet, flag);
}

void CareerCodec::operator()(Archive& archive, Nemesis& nemesis) const {
  archive.field("rival", nemesis.rival, idIn(content_.roster));
  archive.field("level", nemesis.level, Between{1, content_.topTier()});
}

void CareerCodec::operator()(Archive& archive, LiveTournament& tournament) const {
  archive.field("tier", tournament.tier, Between{1, content_.topTier()});
  const auto fieldSize = static_cast<std::size_t>(content_.tournament(tournament.tier).fieldSize);
  archive.field("seeds", tournament.bracket.seeds, listOf(*this, fieldSize, fieldSize));
  archive.field("scores", tournament.bracket.scores, listOf(listOf(score), 0, tournament.bracket.rounds()));
  archive.field("match", tournament.match, orNull(MatchCodec{content_}));
}

}  // namespace srps
