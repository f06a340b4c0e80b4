#include "circuit/run/ledger.h"

namespace srps::circuit {
namespace {

void credit(Ledger::Shares& shares, const Event& event) {
  const std::string_view unnamed = event.kind == Primitive::Fatigue ? Ledger::fatigue : Ledger::overheal;
  const std::string_view key = event.cause.ability != nullptr ? event.cause.ability->key : unnamed;
  auto share = shares.find(key);
  if (share == shares.end()) share = shares.emplace(key, 0).first;
  share->second = std::min(share->second + event.harm(), mostAmount);
}

int keptOff(const Event& event) {
  if (event.kind != Primitive::Strike) return 0;
  return event.working.miss != Miss::None ? event.working.total
                                          : event.working.blocked + event.working.shielded;
}

}  // namespace

void Ledger::noteRound(const Events& events) {
  int round = 0;
  for (const Event& event : events) {
    const int harm = event.harm();
    if (harm > 0) credit(event.to == Seat::Foe ? dealt : taken, event);
    const int life = harm > 0 ? event.amount : 0;
    if (event.to == Seat::Foe) {
      round += life;
      if (event.condition != nullptr && event.cause.seat == Seat::Player) add(Count::Inflicted);
      continue;
    }
    add(Count::Lost, life);
    add(Count::Guarded, keptOff(event));
    if (event.kind == Primitive::Heal && event.what == Stuff::Life) add(Count::Healed, event.amount);
  }
  bestRound = std::max(bestRound, std::min(round, mostAmount));
}

std::vector<std::pair<std::string, int>> largestOf(const Ledger::Shares& shares, int most) {
  Ledger::Shares left = shares;
  std::vector<std::pair<std::string, int>> largest;
  while (!left.empty() && sizeOf(largest) < most) {
    const auto top = std::ranges::max_element(left, {}, &Ledger::Shares::value_type::second);
    largest.emplace_back(*top);
    left.erase(top);
  }
  return largest;
}

}  // namespace srps::circuit
