#pragma once

#include <functional>
#include <map>
#include <string>

#include "classic/content/content.h"

namespace srps {

/// The text of each file of data/, by file name.
using DataFiles = std::map<std::string, std::string, std::less<>>;

/// The name under which a career's own changes to the tuning join the DataFiles. They come after the
/// difficulty's, and before any rule pack's.
inline constexpr const char* keptTuningFile = "kept tuning";

/// data/classic/ as it was when the program was built. The page fetches its own, with the mode's bundle.
DataFiles builtInFiles();

/// The hooks of a behaviour by its name, or null. The empty name is the behaviour that has no hooks.
using BehaviourFinder = const Hooks* (*)(std::string_view name);

/// The tuning, the rivals and Jessie's lines as a rule pack finds them: before any rival is made an oracle.
Content loadWhatPacksChange(const DataFiles& files, Difficulty difficulty);

/// Throws DataError at the first thing that the rules could not run with. To play with the result, call
/// the overload in effects/behaviours.h, which completes its index.
Content loadContent(const DataFiles& files, Difficulty difficulty, BehaviourFinder findBehaviour);

}  // namespace srps
