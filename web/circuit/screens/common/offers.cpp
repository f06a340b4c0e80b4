#include "circuit/screens/common/offers.h"

#include "circuit/ringside/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {

Blurb blurbOfOffer(const Circuit& mode, const Ring& ring) {
  const Content& content = mode.content();
  const Features& features = mode.features();
  Blurb blurb = blurbOfOwn(mode, ring);
  std::vector<Message> axes;
  for (const Axis axis : every<Axis>()) {
    if (content.rings[ring.kind].radar[axis] >= 2) axes.emplace_back(axisName(axis));
  }
  if (features[Feature::Portals] && !axes.empty())
    blurb.note += concat(" ", tr("Adds {axes}.", {{"axes", listed(axes)}}));
  std::vector<Message> partners;
  for (const auto& [partner, pair] : partnersOf(mode.sight(), ring.kind))
    partners.push_back(content.rings[partner].name);
  if (!partners.empty())
    blurb.note += concat(" ", tr("Pairs with your {rings}.", {{"rings", listed(partners)}}));
  return blurb;
}

}  // namespace srps::web::circuit
