#include "classic/sim/expert/rival_model.h"

#include "classic/kit/build.h"
#include "classic/match/hooks.h"
#include "core/random_stream.h"
#include "core/visit.h"

namespace srps::expert {
namespace {

Spread spreadOf(const Leaning& leaning) {
  if (leaning.count == 0) return evenSpread;
  Spread intended;
  for (const Throw sign : std::span(leaning.throws).first(leaning.count))
    intended[sign] = 1.0 / leaning.count;
  return mixed(evenSpread, intended, fractionOf(leaning.chance));
}

/// An oracle that rolls is throwing at random.
Spread spreadOf(const Oracle& oracle) {
  RandomStream dice;
  const Throw chosen = oracle.choose(dice);
  return dice == RandomStream() ? peakAt(chosen) : evenSpread;
}

bool wasBlocked(const MatchView& view, EffectId rivalsItem) {
  return std::ranges::any_of(latestRoundOf(view.events), [&](const MatchEvent& event) {
    const auto* countered = event.as<Countered>();
    return countered != nullptr && countered->seat == Seat::B && countered->attempt == rivalsItem;
  });
}

bool isHiccupDue(const MatchView& view, const Effect& item) {
  return item.behaviour == "hiccup" && view.round % std::max(item.numbers[Number::Round], 1) == 0;
}

/// A skill's boosts are hidden, so a rival's gamble is taken to be a little better than it says.
double rivalChanceOf(const Effect& effect) {
  return std::min(fractionOf(effect.chance()) + (effect.hooks->role == Role::Gambles ? 0.05 : 0), 1.0);
}

}  // namespace

void RivalModel::meet(const Meeting& meeting) {
  meeting_ = meeting;
  auto known = dossiers_.find(meeting.rival);
  if (known == dossiers_.end())
    known = dossiers_.emplace(meeting.rival, Dossier{{content_, levelGuessFor(meeting)}}).first;
  dossier_ = &known->second;
  dossier_->playbook.reset();
  threats_ = threatsOf(content_, meeting, dossier_->seen);
  notes_.beginMatch(meeting.opensTournament);
  isOpening_ = true;
  oracle_.reset();
  if (belief().current()[Strategy::Oracle] > 0.01) oracle_.emplace(ownHistory_).beginMatch();
}

void RivalModel::catchUp(const MatchView& view) {
  for (const MatchEvent& event : notes_.newsIn(view)) {
    learnFrom(event, view);
    notes_.note(event);
  }
}

void RivalModel::learnFrom(const MatchEvent& event, const MatchView& view) {
  const auto forget = [&] {
    dossier_->playbook.reset();
    forecasts_.reset();
    if (oracle_) oracle_.emplace();
  };
  visitWith(
      event.what,
      [&](const RoundBegan& began) {
        round_ = began.round;
        forecasts_.reset();
        dossier_->playbook.beginRound(memory(),
                                      {round_, leadOf(notes_.score(), Seat::B), view.format.playersLeft});
      },
      [&](const RoundSettled& settled) {
        learnFromReveal();
        if (!settled.erased && !notes_.lastReveal().forShow) rememberOwnThrow();
      },
      [&](const StrategyRead& read) {
        // Phantom Memory makes a skill's read a little less sure than it says.
        const double stated = fractionOf(read.confidence.base);
        dossier_->playbook.observeRead(read.strategy, stated > 0.95 ? 0.99 : stated - 0.05);
      },
      [&](const EffectUsed& used) {
        if (used.seat != Seat::B) return;
        noteSkill(used.effect);
        isRevealTelling_ = false;  // if this comes after the expert's last look, it was a dodge
      },
      [&](const EffectFired& fired) {
        if (fired.seat == Seat::B) noteSkill(event.cause);
        if (notes_.isWipe(event)) forget();
      },
      [&](const Countered& countered) {
        noteSkill(countered.seat == Seat::A ? event.cause : countered.attempt);
        if (countered.seat == Seat::B && content_[*event.cause].turns == Tag::Read) isRevealTelling_ = false;
      },
      [&](const MatchRestarted& restart) {
        if (restart.seat == Seat::A) forget();
      },
      [](const auto&) {});
}

void RivalModel::learnFromReveal() {
  if (!isPickTelling_ || !forecasts_) return;
  Spread likelihood = hintLikelihood();
  // When a result is forced, the throw that is made up is seat A's if it had a claim.
  const Side& own = position_.sides[Seat::A];
  const bool isShown = !notes_.lastReveal().forShow || own.forcesWin ||
                       (own.declared.gamble && !position_.sides[Seat::B].forcesWin);
  if (isRevealTelling_ && isShown) {
    for (const Throw picked : every<Throw>()) {
      likelihood[picked] *=
          finalThrowOf(position_, picked, *notes_.firstPick())[notes_.lastReveal().throws[Seat::B]];
    }
  }
  dossier_->playbook.observeThrow(*forecasts_, likelihood);
}

void RivalModel::noteSkill(std::optional<EffectId> effect) {
  if (!effect || !content_[*effect].isSkill() || dossier_->seen.has(*effect)) return;
  dossier_->seen = withPathTo(content_, dossier_->seen, *effect);
  threats_ = threatsOf(content_, meeting_, dossier_->seen);
}

void RivalModel::rememberOwnThrow() {
  const Per<Seat, Throw>& throws = notes_.lastReveal().throws;
  ownHistory_.push_back({throws[Seat::A], throws[Seat::B], std::exchange(isOpening_, false)});
  if (oracle_) oracle_->observe(throws[Seat::A], throws[Seat::B]);
}

void RivalModel::forecastStrategies() {
  const int masked = throwsMaskedBy(content_, meeting_.ownSkills);
  const std::optional<Throw> expected = likeliestThrow(memory(), masked);
  insight_ = expected ? std::max(threats_.insight, round_ % 3 == 0 ? threats_.spike : 0) : 0;
  insightThrow_ = counterTo(expected.value_or(Throw::Rock));
  Forecasts& forecasts = forecasts_.emplace();
  for (const Strategy strategy : every<Strategy>()) {
    const Spread own = strategy == Strategy::Oracle && oracle_ && memory().blindThrows == 0
                           ? spreadOf(*oracle_)
                           : spreadOf(leaningOf(content_.strategies, strategy, memory(), masked));
    forecasts[strategy] = mixed(own, peakAt(insightThrow_), isPurist(strategy) ? 0 : insight_);
  }
}

const Position& RivalModel::assess(const MatchView& view) {
  if (!forecasts_) forecastStrategies();
  position_ = {};
  addOwnEffects(view);
  addRivalEffects(view);
  position_.firstPick = notes_.firstPick();
  position_.pick = view.pick;
  position_.secondThrow = view.secondThrow;
  position_.mayChange = view.mayChange;
  position_.drawsByLot = position_.drawsByLot && !view.pick;

  const Side& rival = position_.sides[Seat::B];
  isPickTelling_ = !isRivalPickRandom(view);
  isRevealTelling_ = !rival.addsThrow && !rival.keepsFirstPick;
  const Spread prior = isPickTelling_ ? belief().forecast(*forecasts_) : evenSpread;
  position_.rivalPick = normalised(times(prior, hintLikelihood()));
  position_.insightThrow = insightThrow_;
  if (isPickTelling_ && notes_.hints().empty())
    position_.insightShare = std::min(insight_ / prior[insightThrow_], 1.0);
  return position_;
}

void RivalModel::addOwnEffects(const MatchView& view) {
  Side& own = position_.sides[Seat::A];
  own.blocksLuck = passiveBlockOf(content_, meeting_.ownSkills, Tag::Luck);
  own.blocksTie = passiveBlockOf(content_, meeting_.ownSkills, Tag::TieAlteration);
  for (const auto& [id, odds] : view.passives) {
    if (content_[id].hooks->role == Role::BreaksTies && !content_[id].cooldown)
      own.breaksTie = std::max(own.breaksTie, fractionOf(odds.value));
  }
  for (const Status& status : view.statuses[Seat::A]) {
    const Effect& effect = content_[status.effect];
    const auto shown = std::ranges::find(view.passives, status.effect, &PassiveOdds::effect);
    bringIn(position_, Seat::A, effect,
            fractionOf(shown != view.passives.end() ? shown->odds.value : effect.chance()));
    if (isHiccupDue(view, effect)) position_.sides[Seat::B].locked = true;
  }
}

void RivalModel::addRivalEffects(const MatchView& view) {
  Side& rival = position_.sides[Seat::B];
  rival.blocksLuck = threats_.blocksLuck;
  rival.blocksTie = threats_.blocksTies;
  rival.breaksTie = threats_.breaksTies;
  for (const Status& status : view.statuses[Seat::B]) {
    const Effect& effect = content_[status.effect];
    bringIn(position_, Seat::B, effect, rivalChanceOf(effect));
    if (effect.hooks->hints == nullptr || wasBlocked(view, status.effect)) continue;
    // Its notes name the expert's favourite of the season, which is as good as any throw.
    const bool isCertain = effect.behaviour == "expose" || effect.behaviour == "research";
    const double comes = effect.behaviour == "tell" ? fractionOf(effect.chance()) : 1;
    // Once Gut Check is open, a block would have been seen.
    const bool mayBeBlocked = view.phase == MatchPhase::Selection && effect.answersTo(Tag::Read);
    const double getsThrough =
        1 - (mayBeBlocked ? passiveBlockOf(content_, meeting_.ownSkills, Tag::Read) : 0);
    const double heeds = getsThrough * (isCertain ? 1 : comes * threats_.heedsHint);
    if (heeds <= position_.rivalHeeds) continue;
    position_.rivalHeeds = heeds;
    position_.rivalHintAccuracy =
        effect.numbers[Number::Accuracy] > 0 ? fractionOf(effect.chance(Number::Accuracy)) : 1;
    if (effect.behaviour == "research") position_.rivalHintAccuracy = 1.0 / 3;
  }
}

bool RivalModel::isRivalPickRandom(const MatchView& view) const {
  const auto scrambles = [&](const Status& status) { return content_[status.effect].behaviour == "blank"; };
  const auto& sides = position_.sides;
  return sides[Seat::B].locked || sides[Seat::A].throwsForTheMatch || sides[Seat::B].throwsForTheMatch ||
         std::ranges::any_of(view.statuses[Seat::A], scrambles);
}

Spread RivalModel::hintLikelihood() const {
  Spread likelihood = evenSpread;
  for (const auto& [hint, source] : notes_.hints()) {
    double accuracy = hint.kind == HintKind::RuledOut ? 0 : 1;
    if (hint.kind == HintKind::Crowd) accuracy = fractionOf(content_[source].chance(Number::Accuracy));
    likelihood = times(likelihood, peakAt(hint.sign, accuracy));
  }
  return likelihood;
}

}  // namespace srps::expert
