#pragma once

#include <map>

#include "classic/content/load.h"

namespace srps {

/// The Content for each difficulty and rule pack, loaded when it is first wanted and then kept.
class Rulebooks {
 public:
  using Loader = Content (*)(const DataFiles& files, Difficulty difficulty);

  Rulebooks(DataFiles files, Loader load) : files_(std::move(files)), load_(load) {}

  const DataFiles& files() const { return files_; }

  /// Throws DataError if the pack is unsound.
  const Content& get(Difficulty difficulty, const std::string& rulePack = "",
                     const std::string& keptTuning = "");
  const Content& standard() { return get(Difficulty::Normal); }

 private:
  DataFiles files_;
  Loader load_;
  std::map<std::tuple<Difficulty, std::string, std::string>, Content> loaded_;
};

}  // namespace srps
