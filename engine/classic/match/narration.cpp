#include "classic/match/narration.h"

#include "classic/match/summary.h"
#include "core/text.h"
#include "core/visit.h"

namespace srps {
namespace {

std::string percentText(Chance chance) { return concat(chance.inPercent(), "%"); }

class Narrator {
 public:
  Narrator(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names)
      : content_(content), cause_(event.cause ? &content[*event.cause] : nullptr), names_(names) {}

  std::string operator()(const ThrowPicked& pick) const {
    return cause_ != nullptr ? concat(cause_->name, " makes your throw ", throwName(pick.sign), ".") : "";
  }

  std::string operator()(const EffectUsed& use) const {
    return concat(names_[use.seat], " uses ", content_[use.effect].name, ".");
  }

  std::string operator()(const EffectFired& fired) const {
    const std::string& name = names_[fired.seat];
    if (cause_ == nullptr) return "";
    if (fired.result == Result::Failed) return concat(cause_->name, " fails for ", name, ".");
    if (fired.result == Result::Refunded) return concat(name, " gets ", cause_->name, " back.");
    return cause_->line.empty() ? concat(cause_->name, " works for ", name, ".") : lineFor(fired.seat);
  }

  std::string operator()(const Countered& countered) const {
    if (cause_ == nullptr) return "";
    return concat(countered.disclosedRound ? concat("In round ", *countered.disclosedRound, ", ") : "",
                  names_[countered.seat], " tried to ", content_[countered.attempt].verb, " but ",
                  names_[opposite(countered.seat)], " was ", cause_->descriptor, ".");
  }

  std::string operator()(const StrategyRead& read) const {
    const GlossaryEntry& strategy = content_.strategyGlossary[read.strategy];
    return concat("Read: ", strategy.name, " (", percentText(read.confidence.value), " sure). ",
                  strategy.text);
  }

  std::string operator()(const HintGiven& given) const {
    const std::string sign = throwName(given.hint.sign);
    switch (given.hint.kind) {
      case HintKind::Withdrawn: return "Their throw was redrawn, so earlier hints are void.";
      case HintKind::RuledOut: return concat(leadIn(given.seat), "It is not ", sign, ".");
      case HintKind::Tell: return concat("You spot a tell: they picked ", sign, ".");
      case HintKind::Certain: return concat("Plain as day: they picked ", sign, ".");
      case HintKind::Crowd: break;
    }
    const std::string accuracy =
        cause_ != nullptr ? concat(" (", percentText(cause_->chance(Number::Accuracy)), " right)") : "";
    return concat("The crowd says to play ", throwName(counterTo(given.hint.sign)), accuracy, ".");
  }

  std::string operator()(const TendenciesSeen& seen) const {
    const ThrowCounts shares = ThrowStats{seen.throws, {}}.sharePercents();
    std::string line = "Their season:";
    for (const Throw sign : every<Throw>())
      line += concat(" ", throwName(sign), " ", shares[sign], sign == Throw::Scissors ? "%." : "%,");
    return line;
  }

  std::string operator()(const ItemMoved& moved) const {
    const std::string& item = content_[moved.item].name;
    if (!moved.gained) return concat("You leave ", item, " behind.");
    return cause_ != nullptr ? concat(cause_->name, " brings you ", item, ".")
                             : concat("You find ", item, "!");
  }

  std::string operator()(const MatchRestarted& restart) const {
    return concat("The match starts again. Only ", names_[restart.seat], " remembers.");
  }

  std::string operator()(const auto&) const { return ""; }

 private:
  /// The cause's own line, with the names filled in.
  std::string lineFor(Seat holder) const {
    // Split first, so that a name which looks like a placeholder stays as it is.
    std::string line;
    for (const std::string_view piece : split(cause_->line, '{')) {
      if (piece.starts_with("name}")) {
        line += concat(names_[holder], piece.substr(5));
      } else if (piece.starts_with("opponent}")) {
        line += concat(names_[opposite(holder)], piece.substr(9));
      } else {
        line += piece;
      }
    }
    return line;
  }

  std::string leadIn(Seat holder) const {
    return cause_ != nullptr && !cause_->line.empty() ? lineFor(holder) + " " : "";
  }

  const Content& content_;
  const Effect* cause_;
  const Per<Seat, std::string>& names_;
};

}  // namespace

std::string narrate(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names) {
  return std::visit(Narrator(content, event, names), event.what);
}

std::vector<std::string> narrateAll(const Content& content, const MatchLog& events,
                                    const Per<Seat, std::string>& names, Seat own) {
  const std::vector<RoundSummary> rounds = roundsOf(events, own);
  std::size_t settled = 0;
  std::vector<std::string> lines;
  for (const MatchEvent& event : events)
    lines.push_back(event.as<RoundSettled>() != nullptr ? describeRound(rounds[settled++])
                                                        : narrate(content, event, names));
  return lines;
}

std::string explain(const Content& content, const Odds& odds) {
  if (!odds.modifier) return percentText(odds.value) + " base chance";
  return concat(percentText(odds.value), " (", percentText(odds.base), " base, ",
                odds.value < odds.base ? "lowered" : "raised", " by ", content[*odds.modifier].name, ")");
}

std::string explain(const Content& content, const MatchEvent& event) {
  if (!event.cause) return "";
  const Effect& cause = content[*event.cause];
  const auto from = [&](const std::optional<Odds>& odds) {
    return odds ? concat(cause.name, ": ", explain(content, *odds)) : "";
  };
  return visitWith(
      event.what, [&](const EffectFired& fired) { return from(fired.odds); },
      [&](const Countered& countered) { return from(countered.odds); },
      [&](const StrategyRead& read) { return from(read.confidence); },
      [&](const HintGiven& given) {
        return given.hint.kind == HintKind::Crowd ? from(Odds::plain(cause.chance(Number::Accuracy)))
                                                  : cause.name;
      },
      [&](const TendenciesSeen& seen) {
        return concat(cause.name, ", from ", totalOf(seen.throws), " throws");
      },
      [](const auto&) { return std::string(); });
}

std::string describeRound(const RoundSummary& round) {
  const auto outcome = static_cast<std::size_t>(round.outcome);
  const std::string start = concat("Round ", round.round, ": ");
  if (round.erased) return start + "it never happened.";
  if (round.forShow || outcomeOf(round.own, round.opposing) != round.outcome)
    return concat(start, std::array{"you lose", "a tie", "you win"}[outcome],
                  round.forShow ? ". The throws did not count." : ".");
  return concat(start, "your ", throwName(round.own),
                std::array{" loses to ", " ties with ", " beats "}[outcome], throwName(round.opposing), ".");
}

std::string throwName(Throw sign) { return capitalised(nameOf(sign)); }

}  // namespace srps
