#include "friend/match/match.h"

#include "circuit/bout/bout.h"
#include "core/checksum.h"
#include "friend/match/draft.h"

namespace srps::versus {
namespace {

BoutState mirrored(BoutState state) {
  std::swap(state.corners[Seat::Player], state.corners[Seat::Foe]);
  state.first = other(state.first);
  return state;
}

template <class Kind>
Per<Party, Kind> bothAs(const Per<Party, Choice>& choices) {
  return {{std::get<Kind>(choices[Party::Host]), std::get<Kind>(choices[Party::Guest])}};
}

void addTo(Checksum& sum, const Corner& corner) {
  for (const Fighter& each : corner.crew) {
    for (const int number : {each.life, each.ceiling, each.redShield, each.blueShield}) sum.add(number);
  }
  for (const Affliction& each : corner.footing.conditions) sum.add(each.amount * 100 + each.rounds);
  for (const Side side : every<Side>()) {
    sum.add(static_cast<int>(corner.signs[side]));
    for (const int wait : corner.footing.waits[side]) sum.add(wait);
    for (const int charge : corner.footing.charges[side]) sum.add(charge);
  }
}

}  // namespace

std::optional<Ending> Match::ending() const {
  std::optional<Ending> ending;
  if (turn_ != Turn::Over) return ending;
  ending.emplace();
  for (const Party party : every<Party>()) {
    if (winsOf(party) < winsOf(rivalOf(party))) ending->loser = party;
  }
  return ending;
}

const Leg& Match::leg() const {
  return book_->formats[terms_.crew].legs[winsOf(Party::Host) + winsOf(Party::Guest)];
}

Rules Match::rules() const {
  Features features = content().tuning.steps.back().features;
  for (const Feature ofRuns : {Feature::Gems, Feature::Elements, Feature::Stances}) features[ofRuns] = false;
  return {&content(), features};
}

Outfit Match::outfitOf(const Hands& hands) const {
  return {hands, {}, leg().life, book_->formats[terms_.crew].shields, firstStances, terms_.crew > 0};
}

std::span<const int> Match::offer(int fighter, int pick) const {
  const auto size = static_cast<std::size_t>(book_->offered);
  return std::span(deck_).subspan(size * (fighter * leg().picks + pick), size);
}

PlayedRound Match::roundSeenBy(int index, Party party) const {
  const Exchange& exchange = rounds_[index];
  PlayedRound round{exchange.lineups[party],
                    party == Party::Host ? exchange.state : mirrored(exchange.state),
                    {{{exchange.keeps[party], exchange.keeps[rivalOf(party)]}}, {}}};
  BoutState after = round.state;
  RandomStream dice = exchange.dice;
  resolveRound(*round.lineup, after, round.report.keeps, dice, &round.report.events);
  return round;
}

Verdict Match::check(Party party, const Choice& choice) const {
  if (choice.index() != static_cast<std::size_t>(turn_)) return Refusal{msg("It is not the time for that.")};
  if (const auto* draft = std::get_if<Draft>(&choice)) {
    if (const Verdict refused = checkSoFar(*this, party, *draft)) return refused;
    return require(!nextToPick(*this, *draft), msg("There is more to pick."));
  }
  if (const auto* signs = std::get_if<Signs>(&choice))
    return checkSigns(boutSeenBy(party), Seat::Player, *signs);
  if (const auto* keep = std::get_if<Keep>(&choice)) return checkKeep(boutSeenBy(party), Seat::Player, *keep);
  return std::nullopt;
}

void Match::advance(const Per<Party, Choice>& choices, std::uint64_t seed) {
  RandomStream dice(seed);
  ++steps_;
  if (turn_ == Turn::Tossing) {
    for (auto& crew : crews_.values) crew.resize(terms_.fighters());
    beginLeg(dice);
  } else if (turn_ == Turn::Drafting) {
    for (const Party party : every<Party>())
      std::ranges::transform(std::get<Draft>(choices[party]), crews_[party].begin(), &Build::jewellery);
    beginBout(dice);
  } else if (turn_ == Turn::Showing) {
    BoutState state = states_[Party::Host];
    showSigns(state, {bothAs<Signs>(choices).values});
    setState(state);
    turn_ = Turn::Keeping;
  } else {
    playRound(bothAs<Keep>(choices), dice);
  }
}

void Match::beginLeg(Dice& dice) {
  if (terms_.crew == 0) {
    beginBout(dice);
    return;
  }
  deck_ = book_->rings;
  dice.shuffle(deck_);
  turn_ = Turn::Drafting;
}

void Match::beginBout(Dice& dice) {
  Lineup lineup{{rules()}};
  for (const Party party : every<Party>()) {
    for (const Jewellery& fighter : crews_[party])
      lineup.crews[party == Party::Host ? Seat::Player : Seat::Foe].push_back(
          kitOf(lineup, outfitOf(fighter.hands)));
  }
  BoutState state = startBout(lineup, {leg().life}, dice, nullptr);
  state.first = dice.pickFrom(every<Seat>());
  setState(state);
  lineups_[Party::Host] = std::make_shared<const Lineup>(lineup);
  std::swap(lineup.crews[Seat::Player], lineup.crews[Seat::Foe]);
  lineups_[Party::Guest] = std::make_shared<const Lineup>(std::move(lineup));
  turn_ = Turn::Showing;
}

void Match::playRound(const Per<Party, Keep>& keeps, RandomStream& dice) {
  BoutState state = states_[Party::Host];
  rounds_.push_back({lineups_, state, keeps, dice, sizeOf(winners_)});
  resolveRound(*lineups_[Party::Host], state, {keeps.values}, dice, nullptr);
  state.first = other(state.first);
  setState(state);
  turn_ = Turn::Showing;
  if (state.isOver()) endBout(dice);
}

void Match::endBout(Dice& dice) {
  const auto stands = [&](Party party) { return !states_[party].corners[Seat::Player].isBeaten(); };
  std::optional<Party>& winner = winners_.emplace_back();
  for (const Party party : every<Party>()) {
    if (stands(party)) winner = party;
  }
  if ((winner && winsOf(*winner) == terms_.wins) || sizeOf(winners_) == book_->mostBouts) {
    turn_ = Turn::Over;
  } else if (winner) {
    beginLeg(dice);
  } else {
    beginBout(dice);
  }
}

void Match::setState(const BoutState& hosts) { states_ = {{hosts, mirrored(hosts)}}; }

std::string Match::fingerprint() const {
  Checksum sum;
  for (const int number : {steps_, static_cast<int>(turn_), terms_.crew, terms_.wins, sizeOf(winners_),
                           winsOf(Party::Host), winsOf(Party::Guest)})
    sum.add(number);
  for (const int kind : deck_) sum.addText(content().rings[kind].id);
  for (const Corner& corner : states_[Party::Host].corners.values) addTo(sum, corner);
  return toHex(sum.value());
}

}  // namespace srps::versus
