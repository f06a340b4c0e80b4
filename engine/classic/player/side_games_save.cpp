#include "classic/player/side_games_save.h"

#include "json/codecs.h"

namespace srps {
namespace {

using namespace codec;

void moves(Archive& archive, Moves& value) {
  archive.field("moves", value.taken, listOf(count));
  archive.sparseField("fingerprint", value.fingerprint, orNull(count));
}

void attempt(Archive& archive, SideGames::Attempt& value) {
  archive.field("code", value.entry.code, Text{32});
  archive.sparseField("practice", value.entry.isPractice, flag);
  archive.sparseField("over", value.isOver, flag);
  moves(archive, value.moves);
}

void run(Archive& archive, Streak::Run& days) {
  archive.field("first", days.first, count);
  archive.field("last", days.last, Between{days.first, count.most});
}

void match(Archive& archive, ExhibitionMatch& value) {
  archive.field("seed", value.seed, word);
  moves(archive, value.moves);
}

void exhibition(Archive& archive, ExhibitionRecord& record) {
  archive.field("opponent", record.opponent, Text{});
  archive.field("effects", record.effects, listOf(Text{}, 0, 1000));
  archive.sparseField("match", record.match, orNull(match));
}

/// What a device's players once shared: its latest attempt, and its streak as a length and a last day.
void sharedDaily(Archive& archive, SideGames& games) {
  int day = 0;
  int lastFinished = 0;
  int length = 0;
  SideGames::Attempt& latest = games.attempts.emplace_back();
  archive.field("day", day, count);
  moves(archive, latest.moves);
  archive.field("lastFinished", lastFinished, count);
  archive.field("streak", length, count);
  archive.field("bestStreak", games.streak.best, count);
  latest.entry.code = codeOfDay(day);
  latest.isOver = day == lastFinished;
  if (length > 0) games.streak.add({std::max(lastFinished - length + 1, 0), lastFinished});
}

void sideGames(Archive& archive, SideGames& games) {
  if (archive.has("daily")) {
    archive.field("daily", games, sharedDaily);
    return;
  }
  archive.field("attempts", games.attempts, listOf(attempt, 0, 1000));
  archive.field("finished", games.streak.runs, listOf(run, 0, Streak::maxRuns));
  archive.field("bestStreak", games.streak.best, count);
  archive.sparseField("exhibition", games.exhibition, orNull(exhibition));
  archive.sparseField("sparring", games.sparring, orNull(match));
}

}  // namespace

const PlayerSaveKind<SideGames>& sideGamesKind() {
  static const PlayerSaveKind<SideGames> kind("side", msg("The record of your side games"), 2, sideGames);
  return kind;
}

}  // namespace srps
