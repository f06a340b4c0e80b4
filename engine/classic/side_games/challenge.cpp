#include "classic/side_games/challenge.h"

#include <cctype>

#include "classic/kit/items.h"
#include "classic/match/story.h"
#include "classic/npc/offstage.h"
#include "classic/tournament/bracket.h"
#include "core/checksum.h"
#include "core/text.h"

namespace srps {
namespace {

/// Red, white and green, by Outcome. They are for pasting: the pixel fonts do not have them.
constexpr std::array squares{"\U0001F7E5", "\u2B1C", "\U0001F7E9"};

Kit setBuild(const Content& content, Dice& dice) {
  const ChallengeRules& rules = content.challenge;
  auto trees = every<Tree>();
  dice.shuffle(trees);
  Rival builder;
  builder.primaryTree = trees[0];
  builder.secondaryTree = trees[1];
  Kit kit;
  growBuild(content, builder, kit.skills, rules.points, dice);
  for (const Tier tier : rules.items) {
    if (sizeOf(kit.items) < slotsOf(content, kit.skills))
      kit.items.push_back(drawOffer({content, kit.skills, SeatKind::Player}, {.tier = tier}, dice).front());
  }
  return kit;
}

int rivalOfLevel(const Content& content, int level, Dice& dice) {
  std::vector<int> candidates;
  for (int index = 0; index < sizeOf(content.roster); ++index) {
    if (content.roster[index].level == level) candidates.push_back(index);
  }
  return dice.pickFrom(candidates);
}

}  // namespace

std::optional<std::string> challengeCode(std::string_view text) {
  const auto fits = [](unsigned char letter) {
    return letter == '-' || (letter <= 'z' && std::isalnum(letter) != 0);
  };
  while (!text.empty() && !fits(text.back())) text.remove_suffix(1);
  std::string code;
  for (const unsigned char letter : text) {
    if (!fits(letter)) return std::nullopt;
    code += static_cast<char>(std::tolower(letter));
  }
  if (code.empty() || code.size() > 32) return std::nullopt;
  return code;
}

ContestPlan challengePlan(const Content& content, std::string_view code) {
  Checksum seed;
  seed.addText(code);
  RandomStream dice(seed.value());
  const ChallengeRules& rules = content.challenge;
  ContestPlan plan{setBuild(content, dice), {}, rules.venue, dice.next()};
  int playersLeft = 1 << rules.levels.size();
  for (const int level : rules.levels) {
    plan.fixtures.push_back({rivalOfLevel(content, level, dice), formatOf(content.match, playersLeft)});
    playersLeft /= 2;
  }
  return plan;
}

Message finishOf(const Contest& challenge) {
  if (challenge.results().back().won) return msg("Champion");
  const int playersLeft = challenge.plan().fixtures[challenge.results().size() - 1].format.playersLeft;
  return playersLeft == 2 ? msg("Runner-up") : msg("Out in the {round}", {{"round", roundName(playersLeft)}});
}

std::string resultToPaste(const Language& language, const Contest& challenge, const ChallengeEntry& entry,
                          int streak, std::string_view address) {
  const Message title = entry.isPractice ? msg("Superhuman Rock Paper Scissors {code} (practice)")
                                         : msg("Superhuman Rock Paper Scissors {code}");
  std::string text =
      concat(language.say(title.with({{"code", entry.code}})), "\n", language.say(finishOf(challenge)), "\n");
  for (const ContestResult& result : challenge.results()) {
    for (const RoundSummary& round : result.rounds) {
      if (!round.erased) text += squares[static_cast<std::size_t>(round.outcome)];
    }
    text += concat(" ", language.say(finalScore(result.score, result.format, Seat::A)), "\n");
  }
  if (entry.day() && streak > 0) text += language.say(msg("Streak: {days}", {{"days", streak}})) + "\n";
  return concat(text, address, "?challenge=", entry.code);
}

}  // namespace srps
