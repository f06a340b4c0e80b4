#include "classic/records/markdown.h"

#include "classic/match/narration.h"
#include "classic/match/story.h"
#include "core/text.h"
#include "text/markdown.h"

namespace srps {
namespace {

std::string said(const Language& language, const Message& message) {
  return asMarkdownText(language.say(message));
}

Message resultOf(const PastMatch& match) {
  if (isKnockout(match.score, match.format))
    return match.won ? msg("Won by a knockout") : msg("Lost by a knockout");
  const Message result = match.won ? msg("Won {own}-{opposing}") : msg("Lost {own}-{opposing}");
  return result.with({{"own", match.score[playerSeat]}, {"opposing", match.score[rivalSeat]}});
}

std::string tableRow(const Language& language, const std::array<Message, 3>& cells) {
  std::string row = "|";
  for (const Message& cell : cells) row += concat(" ", said(language, cell), " |");
  return row + "\n";
}

std::string seasonAsMarkdown(const Language& language, const Chronicle& chronicle, int season) {
  const CareerView career = chronicle.view();
  std::string text = concat("\n## ", said(language, msg("Season {season}", {{"season", season}})), "\n");
  if (season <= sizeOf(career.honours().seasons)) {
    const SeasonResult& result = career.honours().seasons[season - 1];
    const Message standing =
        msg("Elo {before} to {after}, world rank {rank}.",
            {{"before", result.elo.before}, {"after", result.elo.after}, {"rank", result.rank}});
    text += concat("\n", said(language, standing), "\n\n");
    for (const Message& line : chronicle.newsOf(season))
      text += concat("- ", said(language, msg("News: {news}", {{"news", line}})), "\n");
  }
  const std::vector<PastMatch> matches = chronicle.matchesOf(season);
  if (!matches.empty())
    text += concat("\n", tableRow(language, {msg("Match"), msg("Opponent"), msg("Result")}),
                   "| --- | --- | --- |\n");
  for (const PastMatch& match : matches)
    text += tableRow(language,
                     {match.title, Message::verbatim(career.persona(match.opponent).name), resultOf(match)});
  return text;
}

}  // namespace

std::string matchAsMarkdown(const Language& language, const Chronicle& chronicle, int index) {
  const PastMatch match = chronicle.match(index);
  const Per<Seat, std::string> names{
      {chronicle.view().persona(playerId).name, chronicle.view().persona(match.opponent).name}};
  const Message title =
      msg("{name} against {opponent}", {{"name", names[playerSeat]}, {"opponent", names[rivalSeat]}});
  const Message summary =
      msg("Season {season}, {match}. {result}.",
          {{"season", match.season}, {"match", match.title}, {"result", resultOf(match)}});
  std::string text = concat("# ", said(language, title), "\n\n", said(language, summary), "\n");
  const Replay replay = chronicle.replay(index);
  const std::vector<Message> lines = narrateAll(chronicle.content(), replay.events, names);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (const auto* began = replay.events[at].as<RoundBegan>())
      text += concat("\n## ", said(language, msg("Round {round}", {{"round", began->round}})), "\n");
    if (lines[at].empty()) continue;
    // Paragraphs that start with a fixed mark, since a name at the start of a line could begin a list.
    text += concat("\n• ", said(language, lines[at]));
    if (const auto* settled = replay.events[at].as<RoundSettled>()) {
      const Message score = msg("Score: {own}-{opposing}.", {{"own", settled->score[playerSeat]},
                                                             {"opposing", settled->score[rivalSeat]}});
      text += concat(" ", said(language, score));
    }
    text += contains(replay.falseReads, at)
                ? concat(" **", said(language, msg("This read was false.")), "**\n")
                : "\n";
  }
  return text;
}

std::string careerAsMarkdown(const Language& language, const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  const Tally& tally = career.careerTally();
  const Message title = msg("The career of {name}", {{"name", career.persona(playerId).name}});
  const Message summary =
      msg("Won {won} and lost {lost}. Best Elo {elo}.",
          {{"won", tally.matchesWon}, {"lost", tally.matchesLost}, {"elo", career.peakElo()}});
  std::string text = concat("# ", said(language, title), "\n\n", said(language, summary));
  text += career.honours().inducted
              ? concat(" ", said(language, msg("Inducted into the Hall of Fame.")), "\n")
              : "\n";
  for (int season = 1; season <= career.progress().season; ++season)
    text += seasonAsMarkdown(language, chronicle, season);
  return text;
}

}  // namespace srps
