#include "classic/tournament/field.h"

#include <algorithm>

namespace srps {
namespace {

/// A total order: equal ratings go by id.
constexpr auto seedsAbove = [](const Entrant& a, const Entrant& b) {
  return a.elo != b.elo ? a.elo > b.elo : a.id < b.id;
};

bool isLocal(const Entrant& entrant) { return entrant.level == 1; }

}  // namespace

std::vector<CompetitorId> drawField(const Content& content, int tier, std::span<const Entrant> invited,
                                    std::span<const Entrant> candidates, Dice& dice) {
  const TournamentRules& rules = content.tournament(tier);
  std::vector<Entrant> field;
  const auto admit = [&](const Entrant& entrant) {
    if (sizeOf(field) < rules.fieldSize && std::ranges::find(field, entrant.id, &Entrant::id) == field.end())
      field.push_back(entrant);
  };

  std::ranges::for_each(invited, admit);

  std::vector<Entrant> eligible(candidates.begin(), candidates.end());
  std::erase_if(eligible, [tier](const Entrant& entrant) { return entrant.level > tier; });
  std::ranges::sort(eligible, seedsAbove);
  std::ranges::for_each(std::span(eligible).first(rules.placesByElo), admit);

  dice.shuffle(eligible);
  const auto local = std::ranges::find_if(eligible, isLocal);
  if (std::ranges::none_of(field, isLocal) && local != eligible.end()) admit(*local);
  std::ranges::for_each(eligible, admit);

  std::ranges::sort(field, seedsAbove);
  std::vector<CompetitorId> seeds(field.size());
  std::ranges::transform(field, seeds.begin(), &Entrant::id);
  return seeds;
}

}  // namespace srps
