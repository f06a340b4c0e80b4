#include "classic/records/markdown.h"

#include "classic/match/narration.h"
#include "core/text.h"

namespace srps {
namespace {

std::string resultOf(const PastMatch& match) {
  return concat(match.won ? "Won " : "Lost ", match.score[playerSeat], "-", match.score[rivalSeat]);
}

std::string seasonAsMarkdown(const Chronicle& chronicle, int season) {
  const CareerView career = chronicle.view();
  std::string text = concat("\n## Season ", season, "\n");
  if (season <= sizeOf(career.honours().seasons)) {
    const SeasonResult& result = career.honours().seasons[season - 1];
    text +=
        concat("\nElo ", result.elo.before, " to ", result.elo.after, ", world rank ", result.rank, ".\n\n");
    for (const std::string& line : chronicle.newsOf(season))
      text += concat("- News: ", asMarkdownText(line), "\n");
  }
  const std::vector<PastMatch> matches = chronicle.matchesOf(season);
  if (!matches.empty()) text += "\n| Match | Opponent | Result |\n| --- | --- | --- |\n";
  for (const PastMatch& match : matches) {
    text += concat("| ", asMarkdownText(match.title), " | ",
                   asMarkdownText(career.persona(match.opponent).name), " | ", resultOf(match), " |\n");
  }
  return text;
}

}  // namespace

std::string asMarkdownText(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    // Some viewers make links of bare addresses, which a full stop or a colon before a letter gives away.
    const bool isInAddress = (letter == '.' || letter == ':') && at + 1 < text.size() && text[at + 1] != ' ';
    if (isInAddress || std::string_view(R"(\`*_[]<>#|~&$@)").find(letter) != std::string_view::npos)
      escaped += '\\';
    escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return escaped;
}

std::string matchAsMarkdown(const Chronicle& chronicle, int index) {
  const PastMatch match = chronicle.match(index);
  const Per<Seat, std::string> names{
      {chronicle.view().persona(playerId).name, chronicle.view().persona(match.opponent).name}};
  std::string text =
      concat("# ", asMarkdownText(names[playerSeat]), " against ", asMarkdownText(names[rivalSeat]),
             "\n\nSeason ", match.season, ", ", asMarkdownText(match.title), ". ", resultOf(match), ".\n");
  const Replay replay = chronicle.replay(index);
  const std::vector<std::string> lines = narrateAll(chronicle.content(), replay.events, names);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (const auto* began = replay.events[at].as<RoundBegan>())
      text += concat("\n## Round ", began->round, "\n");
    // Paragraphs that start with a fixed mark, since a name at the start of a line could begin a list.
    if (!lines[at].empty())
      text += concat("\n• ", asMarkdownText(lines[at]),
                     contains(replay.falseReads, at) ? " **This read was false.**\n" : "\n");
  }
  return text;
}

std::string careerAsMarkdown(const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  const Tally& tally = career.careerTally();
  std::string text =
      concat("# The career of ", asMarkdownText(career.persona(playerId).name), "\n\nWon ", tally.matchesWon,
             " and lost ", tally.matchesLost, ". Best Elo ", career.peakElo(), ".",
             career.honours().inducted ? " Inducted into the Hall of Fame.\n" : "\n");
  for (int season = 1; season <= career.progress().season; ++season)
    text += seasonAsMarkdown(chronicle, season);
  return text;
}

}  // namespace srps
