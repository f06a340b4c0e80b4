#include "classic/match/narration.h"

#include "classic/match/hooks.h"
#include "classic/match/summary.h"
#include "core/visit.h"

namespace srps {
namespace {

constexpr Per<Letdown, Phrase> letdownLines{{
    msg("{effect} can do nothing against {other}."),
    msg("{name}'s {effect} is outranked by {other}."),
    msg("{name}'s {effect} and {opponent}'s {other} cancel out."),
    msg("{effect} meets {other}: both sides have two throws, so neither extra one counts."),
    msg("{effect} did nothing: with {other}, the throws did not count."),
    msg("{effect} did nothing: {other} locked your throw."),
    msg("{effect} came to nothing: {other} undid it."),
    msg("{effect} did nothing: you kept your throw."),
    msg("{effect} did nothing: your second throw was no better."),
    msg("{effect} did nothing: the throws did not tie."),
    msg("{effect} cannot undo a tie that was turned."),
    msg("{effect} did nothing: you did not lose the round."),
    msg("{effect} pays nothing: you did not win the round."),
    msg("{effect} found nothing to stop."),
    msg("{effect} did nothing: there was no cooldown for it to change."),
    msg("The crowd was wrong: {effect} is not always right."),
    msg("{effect} never came into play in this match."),
}};

class Narrator {
 public:
  Narrator(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names)
      : content_(content), cause_(event.cause ? &content[*event.cause] : nullptr), names_(names) {}

  Message operator()(const ThrowPicked& pick) const {
    if (cause_ == nullptr) return {};
    return msg("{effect} makes your throw {throw}.",
               {{"effect", cause_->name}, {"throw", throwName(pick.sign)}});
  }

  Message operator()(const EffectUsed& use) const {
    return msg("{name} uses {effect}.", {{"name", names_[use.seat]}, {"effect", content_[use.effect].name}});
  }

  Message operator()(const EffectFired& fired) const {
    if (cause_ == nullptr) return {};
    const auto about = [&](const Message& sentence) {
      return sentence.with({{"name", names_[fired.seat]}, {"effect", cause_->name}});
    };
    if (fired.result == Result::Failed && cause_->hooks->readsStrategy)
      return about(msg("{effect} misses: no read this time."));
    if (fired.result == Result::Failed) return about(msg("{effect} fails for {name}."));
    if (fired.result == Result::Refunded) return about(msg("{name} gets {effect} back."));
    return cause_->line.empty() ? about(msg("{effect} works for {name}.")) : lineFor(fired.seat);
  }

  Message operator()(const Countered& countered) const {
    if (cause_ == nullptr) return {};
    const Message sentence =
        countered.disclosedRound
            ? msg("In round {round}, {name} tried to {verb} but {opponent} was {descriptor}.",
                  {{"round", *countered.disclosedRound}})
            : msg("{name} tried to {verb} but {opponent} was {descriptor}.");
    return sentence.with({{"name", names_[countered.seat]},
                          {"verb", content_[countered.attempt].verb},
                          {"opponent", names_[opposite(countered.seat)]},
                          {"descriptor", cause_->descriptor}});
  }

  Message operator()(const StrategyRead& read) const {
    const GlossaryEntry& strategy = content_.strategyGlossary[read.strategy];
    return msg("Read: {strategy} ({percent}% sure). {advice}",
               {{"strategy", strategy.name},
                {"percent", read.confidence.value.inPercent()},
                {"advice", strategy.text}});
  }

  Message operator()(const HintGiven& given) const {
    const Phrase sign = throwName(given.hint.sign);
    switch (given.hint.kind) {
      case HintKind::Withdrawn:
        if (cause_ == nullptr) return msg("Their throw was redrawn, so earlier hints are void.");
        return msg("{effect} redraws their throw, so earlier hints are void.", {{"effect", cause_->name}});
      case HintKind::RuledOut:
        if (cause_ == nullptr) return msg("It is not {throw}.", {{"throw", sign}});
        if (cause_->isSkill() || cause_->line.empty())
          return msg("{effect} shows that it is not {throw}.", {{"effect", cause_->name}, {"throw", sign}});
        return msg("{leadIn} It is not {throw}.", {{"leadIn", lineFor(given.seat)}, {"throw", sign}});
      case HintKind::Tell: return msg("You spot a tell: they picked {throw}.", {{"throw", sign}});
      case HintKind::Certain: return msg("Plain as day: they picked {throw}.", {{"throw", sign}});
      case HintKind::Crowd: break;
    }
    const Phrase answer = throwName(counterTo(given.hint.sign));
    if (cause_ == nullptr) return msg("The crowd says to play {throw}.", {{"throw", answer}});
    return msg("The crowd says to play {throw} ({percent}% right).",
               {{"throw", answer}, {"percent", cause_->numbers[Number::Accuracy]}});
  }

  Message operator()(const TendenciesSeen& seen) const {
    const ThrowCounts shares = ThrowStats{seen.throws, {}}.sharePercents();
    return msg("Their season: Rock {rock}%, Paper {paper}%, Scissors {scissors}%.",
               {{"rock", shares[Throw::Rock]},
                {"paper", shares[Throw::Paper]},
                {"scissors", shares[Throw::Scissors]}});
  }

  Message operator()(const ItemMoved& moved) const {
    const Message& item = content_[moved.item].name;
    if (!moved.gained) return msg("You leave {item} behind.", {{"item", item}});
    if (cause_ == nullptr) return msg("You find {item}!", {{"item", item}});
    return msg("{effect} brings you {item}.", {{"effect", cause_->name}, {"item", item}});
  }

  Message operator()(const MatchRestarted& restart) const {
    return msg("The match starts again. Only {name} remembers.", {{"name", names_[restart.seat]}});
  }

  Message operator()(const CameToNothing& letdown) const {
    if (cause_ == nullptr) return {};
    return Message(letdownLines[letdown.why])
        .with({{"effect", cause_->name},
               {"other", letdown.because ? content_[*letdown.because].name : cause_->name},
               {"name", names_[letdown.seat]},
               {"opponent", names_[opposite(letdown.seat)]}});
  }

  Message operator()(const ThrowSwitched& change) const {
    if (cause_ == nullptr) return {};
    return msg("{name} switched from {from} to {to}, because of {effect}.", {{"name", names_[change.seat]},
                                                                             {"from", throwName(change.from)},
                                                                             {"to", throwName(change.to)},
                                                                             {"effect", cause_->name}});
  }

  Message operator()(const auto&) const { return {}; }

 private:
  Message lineFor(Seat holder) const {
    return cause_->line.with({{"name", names_[holder]}, {"opponent", names_[opposite(holder)]}});
  }

  const Content& content_;
  const Effect* cause_;
  const Per<Seat, std::string>& names_;
};

}  // namespace

Message narrate(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names) {
  return std::visit(Narrator(content, event, names), event.what);
}

std::vector<Message> narrateAll(const Content& content, const MatchLog& events,
                                const Per<Seat, std::string>& names, Seat own) {
  const std::vector<RoundSummary> rounds = roundsOf(events, own);
  std::size_t settled = 0;
  std::vector<Message> lines;
  for (const MatchEvent& event : events)
    lines.push_back(event.as<RoundSettled>() != nullptr ? describeRound(rounds[settled++])
                                                        : narrate(content, event, names));
  return lines;
}

Message narrateLateUse(const Content& content, const EffectUsed& use, const Per<Seat, std::string>& names) {
  return msg("Now {name} uses {effect}.", {{"name", names[use.seat]}, {"effect", content[use.effect].name}});
}

Message explain(const Content& content, const Odds& odds) {
  const int percent = odds.value.inPercent();
  if (odds.modifier && content[*odds.modifier].bonus)
    return msg("{percent}% ({base}% base, raised by synergy)",
               {{"percent", percent}, {"base", odds.base.inPercent()}});
  if (!odds.modifier) return msg("{percent}% base chance", {{"percent", percent}});
  const Message sentence = odds.value < odds.base ? msg("{percent}% ({base}% base, lowered by {effect})")
                                                  : msg("{percent}% ({base}% base, raised by {effect})");
  return sentence.with(
      {{"percent", percent}, {"base", odds.base.inPercent()}, {"effect", content[*odds.modifier].name}});
}

Message explain(const Content& content, const MatchEvent& event) {
  if (!event.cause) return {};
  const Effect& cause = content[*event.cause];
  const auto from = [&](const std::optional<Odds>& odds) {
    return odds ? msg("{effect}: {odds}", {{"effect", cause.name}, {"odds", explain(content, *odds)}})
                : Message();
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
        return msg("{effect}, from {count, plural, one {# throw} other {# throws}}",
                   {{"effect", cause.name}, {"count", totalOf(seen.throws)}});
      },
      [](const auto&) { return Message(); });
}

Message describeRound(const RoundSummary& round) {
  using ByOutcome = std::array<Phrase, 3>;
  constexpr ByOutcome byThrows{msg("Round {round}: your {own} loses to {opposing}."),
                               msg("Round {round}: your {own} ties with {opposing}."),
                               msg("Round {round}: your {own} beats {opposing}.")};
  constexpr ByOutcome despiteThrows{msg("Round {round}: {own} against {opposing}, and yet you lose."),
                                    msg("Round {round}: {own} against {opposing}, and yet it is a tie."),
                                    msg("Round {round}: {own} against {opposing}, and yet you win.")};
  constexpr ByOutcome withoutThrows{msg("Round {round}: you lose. The throws did not count."),
                                    msg("Round {round}: a tie. The throws did not count."),
                                    msg("Round {round}: you win. The throws did not count.")};
  const ByOutcome& counted = outcomeOf(round.own, round.opposing) == round.outcome ? byThrows : despiteThrows;
  Phrase sentence = (round.forShow ? withoutThrows : counted)[static_cast<std::size_t>(round.outcome)];
  if (round.erased)
    sentence = round.forShow ? msg("Round {round}: it never happened.")
                             : msg("Round {round}: {own} against {opposing} never happened.");
  return Message(sentence).with(
      {{"round", round.round}, {"own", throwName(round.own)}, {"opposing", throwName(round.opposing)}});
}

}  // namespace srps
