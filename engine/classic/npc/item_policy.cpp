#include "classic/npc/item_policy.h"

#include "classic/match/activation.h"
#include "classic/npc/shrewd_policy.h"

namespace srps {
namespace {

bool policyCallsForOne(const Table& table, Seat seat, PowerupPolicy policy) {
  if (table.state.isAtMatchPoint(opposite(seat))) return true;
  switch (policy) {
    case PowerupPolicy::OnLoss: return table[seat].lastOutcome == Outcome::Loss;
    case PowerupPolicy::OnWin: return table[seat].lastOutcome == Outcome::Win;
    case PowerupPolicy::Chance: return table.dice.decides(table.content.npcs.itemChance);
    case PowerupPolicy::Asap: break;
  }
  return true;
}

template <class Predicate>
std::optional<EffectId> oldestUsable(const Table& table, Seat seat, Predicate fits) {
  for (const EffectId id : table[seat].kit.items) {
    const Context item(table, seat, id);
    if (fits(item) && !judgeItem(item)) return id;
  }
  return std::nullopt;
}

}  // namespace

std::optional<EffectId> chooseItem(const Table& table, Seat seat, const Temperament& temperament) {
  if (temperament.isShrewd) return chooseItemShrewdly(table, seat);
  if (table[seat].thisRound.itemsUsed > 0) return std::nullopt;
  const std::optional<EffectId> item = oldestUsable(table, seat, isWorthwhile);
  return item && policyCallsForOne(table, seat, temperament.policy) ? item : std::nullopt;
}

std::optional<EffectId> chooseEscape(const Table& table, Seat seat) {
  return oldestUsable(table, seat, [](const Query& item) {
    const Role role = item.effect().hooks->role;
    return role == Role::AllowsChange || role == Role::KeepsFirstPick;
  });
}

int bestOf(const Content& content, std::span<const EffectId> items) {
  return static_cast<int>(std::ranges::max_element(items, {}, [&](EffectId id) { return content[id].tier; }) -
                          items.begin());
}

std::optional<int> slotToGiveUp(const Content& content, std::span<const EffectId> held, EffectId incoming) {
  const auto worst = std::ranges::min_element(held, {}, [&](EffectId id) { return content[id].tier; });
  if (worst == held.end() || content[*worst].tier >= content[incoming].tier) return std::nullopt;
  return static_cast<int>(worst - held.begin());
}

}  // namespace srps
