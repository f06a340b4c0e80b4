#include "classic/content/pack_review.h"

#include "json/archive.h"

namespace srps {

std::vector<Difficulty> PackReview::suited() const {
  std::vector<Difficulty> found;
  for (const Difficulty difficulty : every<Difficulty>()) {
    if (packs[difficulty]) found.push_back(difficulty);
  }
  return found;
}

const RulePack* PackReview::packOn(Difficulty preferred) const {
  if (const std::optional<RulePack>& pack = packs[preferred]) return &*pack;
  for (const std::optional<RulePack>& pack : packs.values) {
    if (pack) return &*pack;
  }
  return nullptr;
}

PackReview reviewRulePack(const DataFiles& files, std::string_view fileName, std::string_view bytes) {
  PackReview review;
  for (const Difficulty difficulty : every<Difficulty>()) {
    try {
      review.packs[difficulty] = readRulePack(loadWhatPacksChange(files, difficulty), fileName, bytes);
    } catch (const DataError& error) {
      review.problems[difficulty] = error.message();
    }
  }
  return review;
}

}  // namespace srps
