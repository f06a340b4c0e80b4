#include "modes/challenge.h"

#include <cctype>
#include <chrono>

#include "core/checksum.h"
#include "core/text.h"
#include "kit/items.h"
#include "npc/offstage.h"
#include "tournament/bracket.h"

namespace srps {
namespace {

/// Red, white and green, by Outcome. They are for pasting: the pixel fonts do not have them.
constexpr std::array squares{"\U0001F7E5", "\u2B1C", "\U0001F7E9"};

Kit setBuild(const Content& content, Dice& dice) {
  const ChallengeRules& rules = content.extras.challenge;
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

void DailyRecord::note(int attemptDay, const Contest& attempt) {
  day = attemptDay;
  moves = attempt.moves();
  fingerprint = attempt.fingerprint();
  if (!attempt.isOver() || day <= lastFinished) return;
  streak = streakOn(day) + 1;
  bestStreak = std::max(bestStreak, streak);
  lastFinished = day;
}

Contest DailyRecord::attemptOn(const Content& content, int today) const {
  Contest fresh(content, challengePlan(content, codeOfDay(today)));
  if (day != today) return fresh;
  Contest resumed = fresh;
  resumed.repeat(moves);
  return !fingerprint || resumed.fingerprint() == fingerprint ? resumed : fresh;
}

std::string codeOfDay(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  const auto twoDigits = [](unsigned number) { return concat(number < 10 ? "-0" : "-", number); };
  return concat(static_cast<int>(date.year()), twoDigits(static_cast<unsigned>(date.month())),
                twoDigits(static_cast<unsigned>(date.day())));
}

std::optional<std::string> challengeCode(std::string_view text) {
  std::string code;
  for (const unsigned char letter : text) {
    if (letter != '-' && (letter > 'z' || std::isalnum(letter) == 0)) return std::nullopt;
    code += static_cast<char>(std::tolower(letter));
  }
  if (code.empty() || code.size() > 32) return std::nullopt;
  return code;
}

ContestPlan challengePlan(const Content& content, std::string_view code) {
  Checksum seed;
  for (const char letter : code) seed.add(letter);
  RandomStream dice(seed.value());
  const ChallengeRules& rules = content.extras.challenge;
  ContestPlan plan{setBuild(content, dice), {}, rules.venue, dice.next()};
  int playersLeft = 1 << rules.levels.size();
  for (const int level : rules.levels) {
    plan.fixtures.push_back({rivalOfLevel(content, level, dice), formatOf(content.match, playersLeft)});
    playersLeft /= 2;
  }
  return plan;
}

std::string finishOf(const Contest& challenge) {
  if (challenge.results().back().won) return "Champion";
  const int playersLeft = challenge.plan().fixtures[challenge.results().size() - 1].format.playersLeft;
  return playersLeft == 2 ? "Runner-up" : "Out in the " + roundName(playersLeft);
}

std::string resultToPaste(const Contest& challenge, std::string_view code, int streak,
                          std::string_view address) {
  std::string text = concat("Superhuman Rock Paper Scissors ", code, "\n", finishOf(challenge), "\n");
  for (const ContestResult& result : challenge.results()) {
    for (const RoundSummary& round : result.rounds) {
      if (!round.erased) text += squares[static_cast<std::size_t>(round.outcome)];
    }
    text += concat(" ", result.score[Seat::A], "-", result.score[Seat::B], "\n");
  }
  if (streak > 0) text += concat("Streak: ", streak, "\n");
  return concat(text, address, "?challenge=", code);
}

}  // namespace srps
