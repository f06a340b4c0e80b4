#pragma once

#include "circuit/content/ability.h"

// The records of what lies between bouts, and between runs.
namespace srps::circuit {

struct World {
  std::string id;
  Message name;
  Element element = Element::Fire;  ///< that it favours
  bool revealsEsoterics = false;    ///< no run starts in such a world
  Ability hazard;                   ///< which both sides of a hazardous bout have
};

enum class Temperament : std::uint8_t { Plain, Resonant, Discordant };
constexpr auto namesOf(Temperament) { return names("plain", "resonant", "discordant"); }

/// How many of a die's faces are neutral: two, four or one.
enum class Faces : std::uint8_t { Plain, Wide, Narrow };
constexpr auto namesOf(Faces) { return names("plain", "wide", "narrow"); }

struct Trial {
  Axis axis = Axis::Offence;
  int level = 0;  ///< each level of the axis above it is a tier of advantage
  Temperament dice = Temperament::Plain;
  Faces faces = Faces::Plain;
};

struct Spoils {
  int life = 0;  ///< it never takes the last
  Purse gems;
  std::optional<int> ring;
  bool isADraft = false;
  int relic = 0;
  int raise = 0;  ///< this many worn rings, at random
  int lower = 0;
  int points = 0;
  std::optional<int> pack;

  bool operator==(const Spoils&) const = default;
};

struct Upshot {
  Message text;
  Spoils gives;
};

struct Option {
  Message text;
  int price = 0;  ///< in white gems
  std::optional<Trial> check;
  Upshot success;
  Upshot failure;
  Spoils extra;  ///< for each success beyond those needed
};

/// What players know as an event.
struct Encounter {
  std::string id;
  std::string art;  ///< the id of the one whose picture it has
  Message name;
  Message text;
  std::optional<int> world;
  std::vector<Option> options;
};

/// Two steps in order, and then a fork of two.
struct Path {
  static constexpr int length = 4;
  static constexpr int fork = 2;

  std::string id;
  Message name;
  Message asks;
  Requirement opens;
};

/// A sentence of Jessie's, said the first time that it fits.
struct Lesson {
  std::string id;
  Message text;
  std::string mood;
  std::optional<Phase> at;  ///< empty for the hands, while they are being arranged
  std::optional<Feature> needs;
  Requirement when;
};

/// What players know as an achievement.
struct Feat {
  /// Only the first few can earn a stance or a ring, since a run's code has a bit for each of them.
  static constexpr int mostWithGifts = 10;

  std::string id;
  Message name;
  Message text;
  Requirement when;
};

enum class Garment : std::uint8_t { Cuff, Glove };
constexpr auto namesOf(Garment) { return names("cuff", "glove"); }

struct Garb {
  std::string id;
  Message name;
  Garment kind = Garment::Cuff;
  std::array<int, 3> tint{};  ///< of a glove
  int earnedBy = 0;
};

}  // namespace srps::circuit
