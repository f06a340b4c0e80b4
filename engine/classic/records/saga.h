#pragma once

#include "classic/records/chronicle.h"

// A career as a story of people: what they say when they are met again, and how it all ends.
namespace srps {

/// The rival as the player meets them after the first `played` matches: their greeting speaks to what has
/// passed.
Persona personaAfter(const Content& content, const Career& career, CompetitorId rival, int played,
                     bool isFinal);

/// What a champion says on the way in.
const std::string& entranceOf(const Chronicle& chronicle, CompetitorId champion);

/// The champions' counters, a word from the life of one of them, and the rise of the nemesis.
std::vector<Message> gossipOf(const Content& content, const Career& career, int season);

struct Farewell {
  ScoutPage history;
  std::string words;
};

struct Epilogue {
  /// The win that meant most: by its stage, the opponent, and how close it was. Empty if there was none.
  std::optional<PastMatch> bestMatch;
  /// The nemesis, or in a career that has none, whoever was met most.
  std::optional<Farewell> rival;
  std::vector<Farewell> champions;  ///< those who were met, the most often first
};

Epilogue epilogueOf(const Chronicle& chronicle);

}  // namespace srps
