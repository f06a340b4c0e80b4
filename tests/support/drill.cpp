#include "support/drill.h"

#include <stdexcept>

#include "classic/content/labels.h"
#include "classic/match/activation.h"
#include "classic/match/narration.h"
#include "classic/match/summary.h"
#include "core/text.h"
#include "support/careers.h"
#include "support/words.h"

namespace srps::test {
namespace {

MatchAction actionFor(std::string_view word) {
  if (word.size() == 1) return Pick{*throwFromLetter(word[0])};
  if (word[0] == '>') return ChangeThrow{*throwFromLetter(word[1])};
  if (word[0] == '+') return PickSecond{*throwFromLetter(word[1])};
  if (word == "heads") return CallCoin{true};
  const EffectId id = effect(word.substr(word[0] == '!' ? 1 : 0));
  return content()[id].isSkill() ? MatchAction(UseSkill{id}) : UseItem{id};
}

void equip(Kit& kit, std::string_view ids) {
  for (const std::string_view id : split(ids, ' ')) {
    if (content()[effect(id)].isSkill()) {
      kit.skills.add(effect(id));
    } else {
      kit.items.push_back(effect(id));
    }
  }
}

}  // namespace

EffectId effect(std::string_view id) {
  const std::optional<EffectId> found = content().findEffect(id);
  if (!found) throw std::logic_error(concat("no effect is named ", id));
  return *found;
}

SkillSet skills(std::string_view ids) {
  Kit kit;
  equip(kit, ids);
  return kit.skills;
}

Drill::Drill(Seat seat) : me(seat), foe(opposite(seat)) { contenders[Seat::B].kind = SeatKind::Npc; }

Drill& Drill::give(std::string_view mine, std::string_view foes) {
  equip(contenders[me].kit, mine);
  equip(contenders[foe].kit, foes);
  return *this;
}

Drill& Drill::rolls(std::initializer_list<Roll> script) {
  dice.expect(script);
  return *this;
}

Drill& Drill::start() {
  startMatch(table(), format, contenders);
  return *this;
}

Table Drill::table() { return {content(), state, dice, *dropDice, &log}; }

void Drill::act(Seat seat, const MatchAction& action) {
  if (const Verdict refused = apply(table(), seat, action))
    throw std::logic_error(inEnglish(reasonOf(refused)));
}

void Drill::step(Seat seat, std::vector<std::string_view>& words) {
  const Prompt prompt = promptFor(content(), state, seat);
  auto word = words.begin();
  if (prompt == Prompt::Answer)
    word = std::ranges::find(words, '!', [](std::string_view each) { return each[0]; });
  if (prompt == Prompt::Offer) {
    act(seat, TakeOffer{});
  } else if (prompt == Prompt::Overflow) {
    act(seat, DiscardOverflow{});
  } else if (word == words.end()) {
    act(seat, Ready{});
  } else {
    act(seat, actionFor(*word));
    words.erase(word);
  }
}

Outcome Drill::runRound(Per<Seat, std::string_view> scripts, const Temperament* npc) {
  if (state.round == 0) start();
  Per<Seat, std::vector<std::string_view>> words{
      {split(scripts[Seat::A], ' '), split(scripts[Seat::B], ' ')}};
  const std::size_t played = roundsOf(log, me).size();
  while (roundsOf(log, me).size() == played) {
    const Seat actor = actorOf(state).value();
    if (npc != nullptr && actor == Seat::B) {
      playNpcTurn(table(), actor, *npc);
    } else {
      step(actor, words[actor]);
    }
  }
  if (!words[Seat::A].empty() || !words[Seat::B].empty())
    throw std::logic_error("the round ended before its script did");
  return roundsOf(log, me).back().outcome;
}

Outcome Drill::play(std::string_view mine, std::string_view foes) {
  Per<Seat, std::string_view> scripts;
  scripts[me] = mine;
  scripts[foe] = foes;
  return runRound(scripts, nullptr);
}

void Drill::playOut(std::string_view outcomes) {
  for (const char outcome : outcomes)
    play("R", std::string_view("SRP").substr(std::string_view("WTL").find(outcome), 1));
}

Outcome Drill::playNpc(std::string_view mine, Temperament temperament) {
  return runRound({{mine, ""}}, &temperament);
}

MatchView Drill::view(Seat seat) const { return viewOf(content(), state, log, seat); }

int Drill::wait(Seat seat, std::string_view skill) const {
  return stateOf(content(), state.seats[seat].kit, effect(skill)).wait;
}

std::string Drill::whyNot(Seat seat, std::string_view id) const {
  const Query query{content(), state, seat, effect(id)};
  return inEnglish(reasonOf(query.effect().isSkill() ? judgeSkill(query) : judgeItem(query)));
}

bool Drill::told(Seat seat, std::string_view text) const {
  Per<Seat, std::string> names;
  names[me] = "Me";
  names[foe] = "Foe";
  return std::ranges::any_of(view(seat).events, [&](const MatchEvent& event) {
    return inEnglish(narrate(content(), event, names)).find(text) != std::string::npos;
  });
}

std::string Drill::tiersGained() const {
  std::string tiers;
  for (const MatchEvent& event : log) {
    const auto* moved = event.as<ItemMoved>();
    if (moved != nullptr && moved->gained && moved->seat == me)
      tiers += inEnglish(tierName(content()[moved->item].tier))[0];
  }
  return tiers;
}

}  // namespace srps::test
