#include "save/rulebooks.h"

namespace srps {

const Content& Rulebooks::get(Difficulty difficulty, const std::string& rulePack) {
  const std::pair key(difficulty, rulePack);
  if (const auto found = loaded_.find(key); found != loaded_.end()) return found->second;
  return loaded_[key] = load_(builtInFiles(), difficulty);
}

}  // namespace srps
