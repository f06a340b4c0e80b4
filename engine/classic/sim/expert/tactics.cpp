#include "classic/sim/expert/tactics.h"

#include "classic/match/hooks.h"
#include "classic/sim/expert/prices.h"

namespace srps::expert {
namespace {

// Found by trial in simulated careers. Values are in chances of winning the match.
constexpr double tieHeadway =
    0.2;  // the part of a win that a tie is worth, as it shows a throw and cools skills
constexpr double sureEnough = 0.65;        // of a strategy, not to spend a read on it
constexpr double swingWorthASkill = 0.18;  // the part of the throw's stakes for which a read gives way
constexpr double hintWorthASkill = 0.15;   // and for which a skill is spent on the hint that it gives
constexpr double gamblePricePerRound = 0.006;
constexpr double skillPricePerRound = 0.002;
constexpr double stallWorthPerRound = 0.005;
constexpr double dodgeChance = 0.45;  // that an exposed MIND rival can change its throw
constexpr double hintGainPerWinToGo = 2.4;
constexpr double cookieAppetite = 2.1;  // a cookie pays when there is room, and items that are used make room
constexpr double consolationAppetite = 0.5;
constexpr double freshGambleWorth = 0.06;

bool isReady(const Usable& usable) { return !usable.refused; }

/// The chance that a strategy's throw cannot be foreseen even when the strategy is known.
double hopelessness(const StrategyWeights& weights, const StrategyMemory& memory) {
  return weights[Strategy::Random] + (memory.tilted ? weights[Strategy::Tilted] : 0);
}

/// Copies of an item that lasts cannot be used together, so each waits longer than the one before.
double worthOfCopy(const Effect& item, std::ptrdiff_t copy) {
  return worthOf(item) / static_cast<double>(item.scope == Scope::Round ? 1 : copy * copy);
}

double worthOfRewards(const Effect& effect) {
  double worth = 0;
  for (const Reward& reward : effect.rewards) worth += worthOf(reward);
  return worth;
}

}  // namespace

Tactics::Tactics(const Content& content, const RivalModel& rival, const MatchView& view,
                 const Position& position)
    : content_(content), rival_(rival), view_(view), position_(position) {
  const int won = view.score[Seat::A];
  const int lost = view.score[Seat::B];
  position_.stakes = {{matchChance(won, lost + 1), matchChance(won, lost), matchChance(won + 1, lost)}};
  position_.stakes[Outcome::Tie] +=
      tieHeadway * (position_.stakes[Outcome::Win] - position_.stakes[Outcome::Tie]);
  for (const Status& status : view.statuses[Seat::A]) {
    const Effect& item = content[status.effect];
    if (item.behaviour == "cookie") position_.stakes[Outcome::Win] += worthOfRewards(item) * scarcity();
    if (item.behaviour == "rewarded_change") position_.changeBonus += worthOfRewards(item) * scarcity();
  }
}

MatchAction Tactics::choose(Throw whim) const {
  if (view_.prompt != Prompt::None) return answerPrompt();
  if (view_.phase == MatchPhase::Selection) {
    const std::optional<MatchAction> preparation = prepare();
    return preparation ? *preparation : Pick{bestPlay(position_, whim).sign};
  }
  // Everything else waits for Gut Check, when the hints are in.
  const Play play = bestPlay(position_);
  if (const std::optional<MatchAction> improvement = improve(play.value)) return *improvement;
  return play.sign != view_.pick && view_.mayChange ? MatchAction(ChangeThrow{play.sign}) : Ready{};
}

MatchAction Tactics::answerPrompt() const {
  const auto held = [&](EffectId item) { return std::ranges::count(view_.items, item, &Usable::effect); };
  const auto worthOfAnother = [&](EffectId item) { return worthOfCopy(content_[item], held(item) + 1); };
  const auto worthKept = [&](const Usable& item) {
    return worthOfCopy(content_[item.effect], held(item.effect));
  };
  const auto bestOf = [&](const std::vector<EffectId>& items) {
    return static_cast<int>(std::ranges::max_element(items, {}, worthOfAnother) - items.begin());
  };
  switch (view_.prompt) {
    case Prompt::Offer: return TakeOffer{bestOf(view_.offers.front())};
    case Prompt::Overflow: {
      const int incoming = bestOf(view_.overflow);
      const auto worst = std::ranges::min_element(view_.items, {}, worthKept);
      if (worst == view_.items.end() || worthKept(*worst) >= worthOfAnother(view_.overflow[incoming]))
        return DiscardOverflow{};
      return ReplaceItem{incoming, static_cast<int>(worst - view_.items.begin())};
    }
    case Prompt::Coin: return CallCoin{true};
    case Prompt::SecondThrow: {
      const Play play = bestPlay(position_);
      return PickSecond{play.sign != view_.pick ? play.sign : play.second};
    }
    default: return Ready{};
  }
}

/// What has to come before the pick, or does its good over many throws.
std::optional<MatchAction> Tactics::prepare() const {
  for (const Usable& item : view_.items) {
    if (isReady(item) && isTimeToStart(content_[item.effect])) return UseItem{item.effect};
  }
  for (const Usable& skill : view_.skills) {
    if (isReady(skill) && content_[skill.effect].hooks->instant && isTimeToRead(content_[skill.effect]))
      return UseSkill{skill.effect};
  }
  return std::nullopt;
}

bool Tactics::isTimeToStart(const Effect& item) const {
  const bool isFull = sizeOf(view_.items) >= view_.slots || isLastMatch();
  const bool isEarly = view_.score[Seat::A] == 0;
  const int level = levelGuessFor(rival_.meeting());
  if (item.scope == Scope::Season) return true;
  if (item.scope == Scope::Tournament) return view_.format.playersLeft > 2 || isLastMatch();
  if (item.behaviour == "streak" || item.behaviour == "coin") return isEarly;
  if (item.behaviour == "slow" || item.behaviour == "research") return true;
  if (item.behaviour != "dossier" && item.behaviour != "blank" && item.behaviour != "hiccup") return false;

  const StrategyWeights weights = rival_.belief().current();
  if (item.behaviour == "dossier") return std::ranges::max(weights.values) < 0.8 && (level >= 3 || isFull);
  // These two make the rival's throws random, which is a loss if they could have been foreseen.
  if (hopelessness(weights, rival_.memory()) > 0.6) return true;
  if (item.behaviour == "hiccup") return position_.rivalHeeds > 0.5;
  return isEarly && rival_.meeting().isChampion;
}

bool Tactics::isTimeToRead(const Effect& skill) const {
  const StrategyWeights weights = rival_.belief().current();
  const bool isUnknown = std::ranges::max(weights.values) < sureEnough;
  // It takes the throw's one skill, so it waits while another would do much.
  const double valueNow = bestPlay(position_).value;
  const double swing = position_.stakes[Outcome::Win] - position_.stakes[Outcome::Loss];
  const auto doesMuch = [&](const Usable& other) {
    return isReady(other) && valueWithSkill(other) - valueNow > swingWorthASkill * swing;
  };
  if (std::ranges::any_of(view_.skills, doesMuch) && skill.behaviour != "deep_scan") return false;
  const auto isWorthAHint = [&](double accuracy) {
    return valueWithHint(position_, accuracy) - valueNow > hintWorthASkill * swing;
  };
  if (skill.behaviour == "deep_scan")
    return (isUnknown || isWorthAHint(1)) && levelGuessFor(rival_.meeting()) >= 3;
  if (skill.hooks->role != Role::Purges) return isUnknown;

  // A wipe gives a throw away, but loses the lead that any studied throws had given.
  const StrategyWeights primary = rival_.belief().primary();
  const bool escapesRandom = hopelessness(weights, rival_.memory()) - hopelessness(primary, {}) > 0.5;
  const bool isAsGoodAsNew = view_.round == 1 || hopelessness(weights, rival_.memory()) > 0.6;
  return escapesRandom || (isAsGoodAsNew && (isUnknown || isWorthAHint(0)));
}

std::optional<MatchAction> Tactics::improve(double valueNow) const {
  std::optional<MatchAction> best;
  double bestProfit = 1e-6;
  const auto consider = [&](const MatchAction& action, double profit) {
    if (profit <= bestProfit) return;
    best = action;
    bestProfit = profit;
  };
  const bool isDecider = std::ranges::min(view_.score.values) + 1 >= view_.format.winsNeeded;
  for (const Usable& skill : view_.skills) {
    const Effect& effect = content_[skill.effect];
    if (!isReady(skill) || effect.hooks->instant) continue;
    const double price =
        isDecider ? 0
                  : (effect.cooldown->length - 1) *
                        (effect.hooks->role == Role::Gambles ? gamblePricePerRound : skillPricePerRound);
    consider(UseSkill{skill.effect}, valueWithSkill(skill) - valueNow - price);
  }
  for (const Usable& item : view_.items) {
    const Effect& effect = content_[item.effect];
    if (isReady(item))
      consider(UseItem{item.effect}, gainFromItem(effect, valueNow) - worthOf(effect) * scarcity());
  }
  return best;
}

double Tactics::valueWithSkill(const Usable& skill) const {
  const Effect& effect = content_[skill.effect];
  const Threats& threats = rival_.threats();
  const double chance = fractionOf(skill.odds ? skill.odds->value : effect.chance());
  const bool mayAnswer = std::ranges::none_of(
      view_.statuses[Seat::B], [&](const Status& status) { return content_[status.effect].isSkill(); });
  Position used = position_;
  bringIn(used, Seat::A, effect, chance);
  if (mayAnswer && effect.hooks->role == Role::Gambles)
    used.sides[Seat::B].declared.blocksLuck = threats.answersLuck;
  if (effect.hooks->role == Role::PaysOnLoss)
    used.stakes[Outcome::Loss] += worthOfRewards(effect) * consolationAppetite * scarcity();
  double value = bestPlay(used).value;
  if (effect.behaviour == "stall" && !mayAnswer)
    value += stallWorthPerRound * (effect.numbers[Number::Rounds] + effect.numbers[Number::Count]);
  if (threats.stealsSkill > 0 && effect.blocks != Tag::Active) {
    Position stolen = position_;
    bringIn(stolen, Seat::B, effect, chance);
    value += (bestPlay(stolen).value - value) * threats.stealsSkill;
  }
  return value;
}

double Tactics::gainFromItem(const Effect& item, double valueNow) const {
  const std::string_view behaviour = item.behaviour;
  if (behaviour == "restart")
    return view_.score[Seat::B] + 1 < view_.format.winsNeeded ? 0 : matchChance(0, 0) - valueNow;
  if (behaviour == "rewind") return gainFromRewinding(valueNow);
  Position used = position_;
  const double getsThrough = item.answersTo(Tag::Read) ? 1 - rival_.threats().blocksReads : 1;
  if (behaviour == "expose") {
    if (contains(rival_.meeting().rivalTrees, Tree::Mind))
      used.rivalDodges = std::max(used.rivalDodges, dodgeChance);
    return getsThrough * (valueWithHint(used, 1) - valueNow);
  }
  if (behaviour == "crowd_hint" || behaviour == "rule_out") {
    const int winsToGo = view_.format.winsNeeded - view_.score[Seat::A];
    const double accuracy = fractionOf(item.chance(Number::Accuracy));
    return getsThrough * (valueWithHint(used, accuracy) - valueNow) *
           (1 + hintGainPerWinToGo * (winsToGo - 0.7));
  }
  if (item.scope != Scope::Round) return 0;

  bringIn(used, Seat::A, item, 1);
  if (behaviour == "cookie") used.stakes[Outcome::Win] += worthOfRewards(item) * cookieAppetite * scarcity();
  if (behaviour == "rewarded_change") used.changeBonus += worthOfRewards(item) * scarcity();
  if (behaviour == "pandora" && used.sides[Seat::A].declared.gamble &&
      view_.score[Seat::A] + 1 < view_.format.winsNeeded)
    used.stakes[Outcome::Win] += freshGambleWorth;
  return bestPlay(used).value - valueNow;
}

/// What the best skill that is cooling would add, if the throw's one skill is still to be declared.
double Tactics::gainFromRewinding(double valueNow) const {
  const auto isSkill = [&](const Status& status) { return content_[status.effect].isSkill(); };
  if (std::ranges::any_of(view_.statuses[Seat::A], isSkill)) return 0;
  double gain = 0;
  for (const Usable& skill : view_.skills) {
    if (skill.wait > 0 && content_[skill.effect].coolsByRounds())
      gain = std::max(gain, valueWithSkill(skill) - valueNow);
  }
  return gain;
}

/// From that score, if each decided round goes its way as often as it usually does against such a rival.
double Tactics::matchChance(int won, int lost) const {
  const int toWin = view_.format.winsNeeded - won;
  const int toLose = view_.format.winsNeeded - lost;
  if (toWin <= 0 || toLose <= 0) return toWin <= 0 ? 1 : 0;
  const double wins = rival_.meeting().isChampion ? 0.55 : 0.92 - 0.05 * levelGuessFor(rival_.meeting());
  // The negative binomial: the last win comes after 0, 1, 2 ... losses.
  double term = 1;
  for (int win = 0; win < toWin; ++win) term *= wins;
  double chance = 0;
  for (int losses = 0; losses < toLose; ++losses) {
    chance += term;
    term *= (1 - wins) * (toWin + losses) / (losses + 1);
  }
  return chance;
}

/// How much of an item's worth is lost by spending it: little, if a drop would soon have pushed one out.
double Tactics::scarcity() const {
  if (isLastMatch()) return 0.05;
  if (rival_.meeting().isChampion) return 0.1;
  const int freeSlots = std::max(view_.slots - sizeOf(view_.items), 0);
  const double supply = view_.nextDrop.modifier ? 2 : 1;
  const double tournamentsToCome = content_.topTier() - rival_.meeting().tier;
  return 0.09 * (1 + freeSlots) * (1 + 0.05 * tournamentsToCome) * (view_.format.playersLeft == 2 ? 0.8 : 1) /
         supply;
}

bool Tactics::isLastMatch() const {
  return rival_.meeting().tier == content_.topTier() && view_.format.playersLeft == 2;
}

}  // namespace srps::expert
