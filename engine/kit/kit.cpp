#include "kit/kit.h"

namespace srps {
namespace {

std::size_t trackerOf(const Content& content, EffectId skill) {
  while (content[skill].replaces) skill = *content[skill].replaces;
  return indexOf(skill);
}

auto* runningIn(auto& list, EffectId powerup) {
  const auto found = std::ranges::find(list, powerup, &Running::effect);
  return found != list.end() ? &*found : nullptr;
}

}  // namespace

SkillState& stateOf(const Content& content, Kit& kit, EffectId skill) {
  return kit.states[trackerOf(content, skill)];
}

const SkillState& stateOf(const Content& content, const Kit& kit, EffectId skill) {
  return kit.states[trackerOf(content, skill)];
}

Running* findRunning(Kit& kit, EffectId powerup) { return runningIn(kit.running, powerup); }

const Running* findRunning(const Kit& kit, EffectId powerup) { return runningIn(kit.running, powerup); }

bool isRedundant(const Content& content, const Kit& kit, EffectId powerup) {
  return std::ranges::any_of(kit.running, [&](const Running& running) {
    return (running.effect == powerup && !content[powerup].stacks) ||
           content[running.effect].replaces == powerup;
  });
}

void startRunning(const Content& content, Kit& kit, EffectId powerup) {
  std::erase_if(kit.running,
                [&](const Running& running) { return running.effect == content[powerup].replaces; });
  if (Running* running = findRunning(kit, powerup)) {
    ++running->copies;
  } else {
    kit.running.push_back({powerup});
  }
}

void stopRunning(const Content& content, Kit& kit, Scope longest) {
  std::erase_if(kit.running,
                [&](const Running& running) { return content[running.effect].scope <= longest; });
}

void closeMatch(const Content& content, Kit& kit) {
  stopRunning(content, kit, Scope::Match);
  for (int index = 0; index < content.skillCount; ++index) {
    const Effect& skill = content.effects[index];
    SkillState& state = kit.states[index];
    state = {skill.coolsByRounds() ? 0 : std::max(state.wait - 1, 0),
             skill.scope > Scope::Match ? state.tally : 0, false};
  }
}

}  // namespace srps
