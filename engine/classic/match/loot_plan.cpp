#include "classic/match/loot_plan.h"

namespace srps {
namespace {

/// Takes one copy out, if there is one.
bool takeFrom(std::vector<EffectId>& items, EffectId item) {
  const auto found = std::ranges::find(items, item);
  if (found == items.end()) return false;
  items.erase(found);
  return true;
}

}  // namespace

LootPlan::LootPlan(const Content& content, const MatchView& match)
    : content_(&content), slots_(match.slots), offers_(sizeOf(match.offers)) {
  for (const Usable& held : match.items) candidates_.push_back({held.effect, true});
  for (const EffectId item : match.overflow) candidates_.push_back({item});
  for (int offer = 0; offer < offers_; ++offer) {
    for (const EffectId item : match.offers[offer]) candidates_.push_back({item, false, offer});
  }
  for (const Tier tier : {Tier::Legendary, Tier::Advanced, Tier::Basic}) {
    for (int index = 0; index < sizeOf(candidates_); ++index) {
      if (content[candidates_[index].item].tier == tier) ranking_.push_back(index);
    }
  }
}

bool LootPlan::canLeave(int candidate) const {
  LootPlan without = *this;
  without.leave(candidate);
  return !without.keeps(candidate);
}

void LootPlan::keep(int candidate) {
  std::erase(ranking_, candidate);
  ranking_.insert(ranking_.begin(), candidate);
}

void LootPlan::leave(int candidate) {
  std::erase(ranking_, candidate);
  ranking_.push_back(candidate);
}

std::optional<MatchAction> LootPlan::nextStep(const MatchView& match) const {
  if (match.prompt == Prompt::Offer) return TakeOffer{optionChosenIn(offers_ - sizeOf(match.offers))};
  if (match.prompt != Prompt::Overflow) return std::nullopt;
  std::vector<EffectId> missing;
  for (const int candidate : kept()) missing.push_back(candidates_[candidate].item);
  std::optional<int> unwanted;
  for (int slot = 0; slot < sizeOf(match.items); ++slot) {
    if (!takeFrom(missing, match.items[slot].effect)) unwanted = slot;
  }
  const auto incoming = std::ranges::find_first_of(match.overflow, missing);
  if (unwanted && incoming != match.overflow.end())
    return ReplaceItem{static_cast<int>(incoming - match.overflow.begin()), *unwanted};
  if (hasBetterSpare(match)) return std::nullopt;
  return DiscardOverflow{};
}

std::vector<int> LootPlan::kept() const {
  std::vector<int> kept;
  for (const int candidate : ranking_) {
    if (sizeOf(kept) < slots_ && isChosen(candidate)) kept.push_back(candidate);
  }
  return kept;
}

bool LootPlan::isChosen(int candidate) const {
  const std::optional<int> offer = candidates_[candidate].offer;
  return !offer || *std::ranges::find_if(
                       ranking_, [&](int other) { return candidates_[other].offer == offer; }) == candidate;
}

int LootPlan::optionChosenIn(int offer) const {
  const auto first =
      static_cast<int>(std::ranges::find(candidates_, offer, &Candidate::offer) - candidates_.begin());
  int option = 0;
  while (!isChosen(first + option)) ++option;
  return option;
}

bool LootPlan::hasBetterSpare(const MatchView& match) const {
  std::vector<EffectId> spares = match.overflow;
  for (int index = 0; index < sizeOf(candidates_); ++index) {
    if (isChosen(index) && !keeps(index)) takeFrom(spares, candidates_[index].item);
  }
  return std::ranges::any_of(spares, [&](EffectId spare) {
    return std::ranges::any_of(match.items, [&](const Usable& held) {
      return (*content_)[held.effect].tier < (*content_)[spare].tier;
    });
  });
}

}  // namespace srps
