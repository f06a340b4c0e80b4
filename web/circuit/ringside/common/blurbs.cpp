#include "circuit/ringside/common/blurbs.h"

#include "circuit/ringside/common/words.h"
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

bool healsLife(const RingKind& kind) {
  const auto heals = [](const Deed& deed) {
    return deed.does == Primitive::Heal && deed.what == Stuff::Life;
  };
  return std::ranges::count(kind.grants, Trait::Leech, &Grant::trait) > 0 ||
         std::ranges::any_of(kind.rules,
                             [&](const Rule& rule) { return std::ranges::any_of(rule.deeds, heals); });
}

bool isAGuard(const RingKind& kind) {
  const auto blunts = [](const Grant& grant) {
    return grant.trait == Trait::Armour || grant.trait == Trait::Dodge;
  };
  return std::ranges::any_of(kind.grants, blunts) ||
         std::ranges::any_of(kind.rules, [](const Rule& rule) { return rule.hand == Role::PulledBack; });
}

/// `width` is what a star or a price leaves it. A long one takes several lines of small type.
int heightOfHeading(Ui& ui, const Blurb& blurb, int width) {
  return std::max(paragraphHeight(ui, Font::Small, blurb.heading, width), 12);
}

int heightOf(Ui& ui, const Blurb& blurb, int width, int reserved = 0) {
  const int words = width - pictureColumn;
  return std::max(32, heightOfHeading(ui, blurb, words - reserved - (blurb.isAdvised ? 10 : 0)) + 1 +
                          paragraphHeight(ui, Font::Body, blurb.text, words) +
                          (blurb.note.empty() ? 0 : paragraphHeight(ui, Font::Small, blurb.note, words)));
}

void drawBlurb(Ui& ui, Rect area, const Blurb& blurb, bool isSpoken, int reserved = 0) {
  const Rect picture = area.cutLeft(pictureColumn - 4, 4).cutTop(32);
  ui.paint().clipped(picture, [&] { ui.paint().sprite(blurb.sprite, picture); });
  drawLevel(ui, picture.centred(24, 24), blurb.level);
  Rect heading = area.cutTop(heightOfHeading(ui, blurb, area.w - reserved - (blurb.isAdvised ? 10 : 0)), 1);
  heading.cutRight(reserved);
  if (blurb.isAdvised) ui.paint().sprite("mark/star", heading.cutRight(10));
  label(ui, heading, blurb.heading, {.font = Font::Heading, .colour = ink::gold, .spoken = isSpoken});
  paragraph(ui, area.cutTop(paragraphHeight(ui, Font::Body, blurb.text, area.w)), blurb.text,
            {.spoken = isSpoken});
  if (!blurb.note.empty())
    paragraph(ui, area, blurb.note, {.font = Font::Small, .colour = ink::quiet, .spoken = isSpoken});
}

}  // namespace

Blurb blurbOf(const Content& content, const Ring& ring, const Features& features) {
  const RingKind& kind = content.rings[ring.kind];
  std::string text = tr(describe(kind, content.percentAt(ring.level)));
  std::string note = tr(cadenceOf(kind, features));
  if (ring.second)
    text += concat(" ", tr(describe(content.rings[*ring.second], content.percentAt(ring.level))));
  if (ring.second)
    note = tr("Fused from {one} and {another}.",
              {{"one", kind.name}, {"another", content.rings[*ring.second].name}});
  if (const Union* fusion = fusionOf(content, ring)) text += concat(" ", tr(describe(*fusion)));
  if (ring.gild) text += concat(" ", tr(describe(content.gilds[*ring.gild])));
  if (!features[Feature::Guards] && isAGuard(kind)) note += concat(" ", tr("Guards begin in your next run."));
  if (healsLife(kind)) note += concat(" ", tr("It heals only what that bout has taken."));
  if (kind.packs.size() > 1) note += concat(" ", tr("A bridge between two packs."));
  return {concat("ring/", kind.art), tr(ringName(content, ring)), text, note, ring.level};
}

Blurb blurbOfOwn(const Ringside& mode, const Ring& ring) {
  const Rules rules = mode.rules();
  const RingKind& kind = rules.content->rings[ring.kind];
  Blurb blurb = blurbOf(*rules.content, ring, rules.features);
  if (kind.colour == RingColour::Blue && !kind.rules.empty() &&
      mode.sparring({}).view().kit(Seat::Player).traits[Trait::Hush] > 0)
    blurb.text = concat(tr("Silenced by your relic!"), " ", blurb.text);
  return blurb;
}

Blurb blurbOf(const Perk& relic) { return {relic.key, tr(relic.name), tr(describe(relic))}; }

Blurb blurbOf(const Content& content, const Mate& mate, int level) {
  const Skill& skill = content.skills[mate.skill];
  return {concat("crew/", mate.id), mate.name, tr(namedText(skill, content.percentAt(level))),
          tr("Ready every {rounds} rounds. Has {life} life.",
             {{"rounds", skill.countdown}, {"life", mate.life}})};
}

void blurbRow(Ui& ui, Rect& flow, const Blurb& blurb) {
  drawBlurb(ui, flow.cutTop(heightOf(ui, blurb, flow.w), 2), blurb, true);
}

bool blurbButton(Ui& ui, Rect& flow, Control spec, const Blurb& blurb, int price) {
  constexpr Point padding{6, 5};
  const int reserved = price > 0 ? 28 : 0;
  const std::string cost = price > 0 ? tr("Costs {price}.", {{"price", price}}) : "";
  spec.label = concat(blurb.heading, ". ", blurb.text, " ", blurb.note, " ", cost);
  const Rect area = flow.cutTop(
      std::max(heightOf(ui, blurb, flow.w - 2 * padding.x, reserved) + 2 * padding.y, ui.tap()), 3);
  constexpr Shades deep{colour::ink1, colour::blue0, colour::blue1, colour::blue4};
  const ButtonFace face = blankButton(ui, area, spec, &deep);
  const Rect inner = face.content.inset(padding.x - 3, padding.y - 2);
  drawBlurb(ui, inner, blurb, false, reserved);
  if (price > 0) drawFigure(ui, {inner.right() - 26, inner.y, 26, 12}, "gem/white", figure(price), {});
  return face.activated;
}

void drawRing(Ui& ui, Rect area, const Content& content, const Ring& ring, Colour tint) {
  const Rect picture = area.centred(24, 24);
  const auto drawPart = [&](int kind, Rect part) {
    ui.paint().clipped(part,
                       [&] { ui.paint().sprite(concat("ring/", content.rings[kind].art), picture, {tint}); });
  };
  drawPart(ring.kind, picture.column(0, ring.second ? 2 : 1));
  if (ring.second) {
    drawPart(*ring.second, picture.column(1, 2));
    ui.paint().sprite("mark/fused", Point{picture.x - 2, picture.bottom() - 8});
  }
  if (ring.gild) ui.paint().sprite("mark/star", Point{picture.x - 2, picture.y - 2});
  drawLevel(ui, picture, ring.level);
}

}  // namespace srps::web::circuit
