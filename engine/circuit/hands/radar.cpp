#include "circuit/hands/radar.h"

namespace srps::circuit {

int reachOf(const Content& content, int knuckle) {
  int percent = 0;
  for (const int stance : firstStances[Side::Left].values)
    percent += content.stances[stance].fires[knuckle] ? content.stances[stance].percent : 0;
  return percent;
}

Per<Axis, int> radarOf(const Content& content, const Hands& hands) {
  Per<Axis, int> radar;
  for (const Hand& hand : hands.values) {
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (!hand[knuckle]) continue;
      const int weight = reachOf(content, knuckle) * content.percentAt(hand[knuckle]->level);
      hand[knuckle]->forEachKind([&](int kind) {
        for (const Axis axis : every<Axis>()) radar[axis] += content.rings[kind].radar[axis] * weight;
      });
    }
  }
  for (int& points : radar.values) points /= 10'000;
  return radar;
}

int hundredthsOfLevel(const Content& content, int points) {
  int hundredths = 0;
  int reached = 0;
  for (const int next : content.tuning.radarLevels) {
    if (points < next) return hundredths + 100 * (points - reached) / (next - reached);
    hundredths += 100;
    reached = next;
  }
  return hundredths;
}

}  // namespace srps::circuit
