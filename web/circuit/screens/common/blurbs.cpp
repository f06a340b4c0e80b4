#include "circuit/screens/common/blurbs.h"

#include "circuit/screens/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

constexpr int pictureColumn = 36;

void drawLevel(Ui& ui, Rect picture, int level) {
  if (level <= 1) return;
  const Rect badge{picture.right() - 7, picture.bottom() - 9, 8, 10};
  ui.paint().fill(badge.inset(1, 0), colour::ink0);
  ui.paint().fill(badge.inset(0, 1), colour::ink0);
  ui.paint().glyphs(Font::Small, figure(level), {badge.x + 2, badge.y - 1},
                    level == topLevel ? ink::good : ink::gold);
}

int heightOf(Ui& ui, const Blurb& blurb, int width) {
  const int words = width - pictureColumn;
  return std::max(32, 13 + paragraphHeight(ui, Font::Body, blurb.text, words) +
                          (blurb.note.empty() ? 0 : paragraphHeight(ui, Font::Small, blurb.note, words)));
}

void drawBlurb(Ui& ui, Rect area, const Blurb& blurb, bool isSpoken, int reserved = 0) {
  const Rect picture = area.cutLeft(pictureColumn - 4, 4).cutTop(32);
  ui.paint().sprite(blurb.sprite, picture);
  drawLevel(ui, picture.centred(24, 24), blurb.level);
  Rect heading = area.cutTop(12, 1);
  heading.cutRight(reserved);
  label(ui, heading, blurb.heading, {.font = Font::Heading, .colour = ink::gold, .spoken = isSpoken});
  paragraph(ui, area.cutTop(paragraphHeight(ui, Font::Body, blurb.text, area.w)), blurb.text,
            {.spoken = isSpoken});
  if (!blurb.note.empty())
    paragraph(ui, area, blurb.note, {.font = Font::Small, .colour = ink::quiet, .spoken = isSpoken});
}

/// The names of the run's rings that have a pair of their own with that kind.
std::vector<Message> partnersOf(const Circuit& mode, int kind) {
  const Content& content = mode.content();
  const Jewellery& owned = mode.view().holdings.jewellery;
  std::vector<Message> partners;
  for (const Pair& pair : content.pairs) {
    const std::optional<int> first = pair.members[0].ring;
    const std::optional<int> second = pair.members[1].ring;
    if (!first || !second || (first != kind && second != kind)) continue;
    if (pair.kind == LinkKind::Sequence && !featuresOf(content, mode.view())[Feature::Sequences]) continue;
    const int partner = first == kind ? *second : *first;
    if (countIf(owned.places(), [&](Place place) { return owned.at(place)->kind == partner; }) > 0 &&
        !contains(partners, content.rings[partner].name))
      partners.push_back(content.rings[partner].name);
  }
  return partners;
}

}  // namespace

Blurb blurbOf(const Content& content, const Ring& ring, const Features& features) {
  const RingKind& kind = content.rings[ring.kind];
  std::string text = tr(describe(kind, content.percentAt(ring.level)));
  if (ring.gild) text += concat(" ", tr(describe(content.gilds[*ring.gild])));
  return {concat("ring/", kind.id), tr(ringName(content, ring)), text, tr(cadenceOf(kind, features)),
          ring.level};
}

Blurb blurbOfOffer(const Circuit& mode, const Ring& ring) {
  const Content& content = mode.content();
  const Features& features = featuresOf(content, mode.view());
  Blurb blurb = blurbOf(content, ring, features);
  std::vector<Message> axes;
  for (const Axis axis : every<Axis>()) {
    if (content.rings[ring.kind].radar[axis] >= 2) axes.emplace_back(axisName(axis));
  }
  if (features[Feature::Portals] && !axes.empty())
    blurb.note += concat(" ", tr("Adds {axes}.", {{"axes", listed(axes)}}));
  if (const std::vector<Message> partners = partnersOf(mode, ring.kind); !partners.empty())
    blurb.note += concat(" ", tr("Pairs with your {rings}.", {{"rings", listed(partners)}}));
  return blurb;
}

void blurbRow(Ui& ui, Rect& flow, const Blurb& blurb) {
  drawBlurb(ui, flow.cutTop(heightOf(ui, blurb, flow.w), 2), blurb, true);
}

bool blurbButton(Ui& ui, Rect& flow, Control spec, const Blurb& blurb, int price) {
  constexpr Point padding{6, 5};
  const std::string cost = price > 0 ? tr("Costs {price}.", {{"price", price}}) : "";
  spec.label = concat(blurb.heading, ". ", blurb.text, " ", blurb.note, " ", cost);
  const Rect area =
      flow.cutTop(std::max(heightOf(ui, blurb, flow.w - 2 * padding.x) + 2 * padding.y, ui.tap()), 3);
  constexpr Shades deep{colour::ink1, colour::blue0, colour::blue1, colour::blue4};
  const ButtonFace face = blankButton(ui, area, spec, &deep);
  const Rect inner = face.content.inset(padding.x - 3, padding.y - 2);
  drawBlurb(ui, inner, blurb, false, price > 0 ? 28 : 0);
  if (price > 0) drawFigure(ui, {inner.right() - 26, inner.y, 26, 12}, "gem/white", figure(price), {});
  return face.activated;
}

void drawRing(Ui& ui, Rect area, const Content& content, const Ring& ring, Colour tint) {
  const Rect picture = area.centred(24, 24);
  ui.paint().sprite(concat("ring/", content.rings[ring.kind].id), picture, {tint});
  if (ring.gild) ui.paint().sprite("mark/star", Point{picture.x - 2, picture.y - 2});
  drawLevel(ui, picture, ring.level);
}

}  // namespace srps::web::circuit
