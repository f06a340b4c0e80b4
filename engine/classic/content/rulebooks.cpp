#include "classic/content/rulebooks.h"

#include "classic/content/rule_pack.h"

namespace srps {

const Content& Rulebooks::get(Difficulty difficulty, const std::string& rulePack,
                              const std::string& keptTuning) {
  const std::tuple key(difficulty, rulePack, keptTuning);
  if (const auto found = loaded_.find(key); found != loaded_.end()) return found->second;
  DataFiles files = files_;
  if (!rulePack.empty()) files[rulePackFile] = rulePack;
  if (!keptTuning.empty()) files[keptTuningFile] = keptTuning;
  return loaded_[key] = load_(files, difficulty);
}

}  // namespace srps
