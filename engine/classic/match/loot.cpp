#include "classic/match/loot.h"

#include "classic/kit/items.h"

namespace srps {
namespace {

void receive(const Table& table, Seat seat, EffectId item, std::optional<EffectId> cause) {
  const auto gain = [&](std::optional<EffectId> from) {
    table.emit({ItemMoved{seat, item}, only(seat), from});
    stow(table, seat, item);
  };
  gain(cause);
  if (const auto doubler = rollDuplicate(table.content, table[seat].kit.skills, item, table.dropDice))
    gain(doubler);
}

void earn(const Table& table, Seat seat, const Reward& reward, int times, std::optional<EffectId> cause) {
  SeatState& own = table[seat];
  for (int left = reward.count * times; left > 0; --left) {
    std::vector<EffectId> options =
        drawOffer({table.content, own.kit.skills, own.kind}, reward, table.dropDice);
    if (options.size() == 1) receive(table, seat, options.front(), cause);
    if (options.size() > 1) own.loot.offers.push_back({std::move(options), cause});
  }
}

}  // namespace

void rollRoundDrops(const Table& table, Seat winner) {
  const Odds odds = dropOdds(table.content, table[winner].kit.skills, table.state.decidedRounds());
  earn(table, winner, roundDrop, rollDropCount(odds, table.dropDice), std::nullopt);
}

void payReward(const Context& effect, const Reward& reward) {
  const Running* running = findRunning(effect.own().kit, effect.id);
  earn(effect.table, effect.seat, reward, running != nullptr ? running->copies : 1, effect.id);
}

void stow(const Table& table, Seat seat, EffectId item) {
  SeatState& own = table[seat];
  const bool hasRoom = sizeOf(own.kit.items) < slotsOf(table.content, own.kit.skills);
  (hasRoom ? own.kit.items : own.loot.overflow).push_back(item);
}

void takeOffer(const Table& table, Seat seat, TakeOffer action) {
  std::vector<Loot::Offer>& offers = table[seat].loot.offers;
  const Loot::Offer offer = offers.front();
  offers.erase(offers.begin());
  receive(table, seat, offer.options[action.option], offer.cause);
}

void replaceItem(const Table& table, Seat seat, ReplaceItem action) {
  std::vector<EffectId>& items = table[seat].kit.items;
  std::vector<EffectId>& overflow = table[seat].loot.overflow;
  table.emit({ItemMoved{seat, items[action.slot], false}, only(seat)});
  items.erase(items.begin() + action.slot);
  items.push_back(overflow[action.incoming]);
  overflow.erase(overflow.begin() + action.incoming);
}

void discardOverflow(const Table& table, Seat seat) {
  for (const EffectId item : std::exchange(table[seat].loot.overflow, {}))
    table.emit({ItemMoved{seat, item, false}, only(seat)});
}

void forgoLoot(const Table& table, Seat seat) { table[seat].loot = {}; }

}  // namespace srps
