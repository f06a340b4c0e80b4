#include "classic/kit/kit.h"

namespace srps {
namespace {

auto* runningIn(auto& list, EffectId powerup) {
  const auto found = std::ranges::find(list, powerup, &Running::effect);
  return found != list.end() ? &*found : nullptr;
}

}  // namespace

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
  SkillSet tracked = kit.skills;
  for (const EffectId id : kit.skills & content.index.replacing)
    tracked.add(content.index.originals[indexOf(id)]);
  for (const EffectId id : tracked) {
    SkillState& state = kit.states[indexOf(id)];
    if (state == SkillState()) continue;
    const Effect& skill = content[id];
    state = {skill.coolsByRounds() ? 0 : std::max(state.wait - 1, 0),
             skill.scope > Scope::Match ? state.tally : 0, false};
  }
}

}  // namespace srps
