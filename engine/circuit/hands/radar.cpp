#include "circuit/hands/radar.h"

namespace srps::circuit {

Per<Axis, int> radarOf(const Content& content, const Hands& hands) {
  Per<Axis, int> radar;
  for (const Hand& hand : hands.values) {
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (!hand[knuckle]) continue;
      int percent = 0;
      for (const Stance& stance : content.stances.values)
        percent += stance.fires[knuckle] ? stance.percent : 0;
      const int weight = percent * content.percentAt(hand[knuckle]->level);
      for (const Axis axis : every<Axis>())
        radar[axis] += content.rings[hand[knuckle]->kind].radar[axis] * weight;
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
