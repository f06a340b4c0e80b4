#pragma once

#include "classic/sim/player.h"

namespace srps::expert {

/// The chances that a rival's skills, which are hidden, get in the way.
struct Threats {
  double blocksLuck = 0;
  double blocksTies = 0;
  double breaksTies = 0;
  double answersLuck = 0;  ///< with a skill, if it has not declared one
  double stealsSkill = 0;
  double insight = 0;  ///< on any throw
  double spike = 0;    ///< of insight, on every third
  double blocksReads = 0;
  double heedsHint = 0;
};

/// The chance that the passives among `skills` block such an attempt.
double passiveBlockOf(const Content& content, SkillSet skills, Tag blocks);

/// A guess at the rival's level, which is not shown, from their rating and where they are met.
int levelGuessFor(const Meeting& meeting);

/// `seen` is the skills that the rival has shown. The others are as likely as its points make them.
Threats threatsOf(const Content& content, const Meeting& meeting, SkillSet seen);

}  // namespace srps::expert
