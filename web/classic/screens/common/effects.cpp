#include "classic/screens/common/effects.h"

#include "classic/screens/common/words.h"
#include "core/text.h"

namespace srps::web::classic {
namespace {

void drawGlow(Ui& ui, Rect cell, Tier tier) {
  constexpr std::array<Shades, 3> glows{{{colour::ink2, colour::slate1, colour::slate3, colour::slate5},
                                         {colour::blue1, colour::blue3, colour::blue4, colour::cyan3},
                                         {colour::gold0, colour::gold1, colour::gold3, colour::gold4}}};
  const Shades& glow = glows[static_cast<std::size_t>(tier)];
  const bool isPulsing = tier != Tier::Basic && ui.clock().tick() / 4 % 2 == 1;
  ui.paint().fill(cell.inset(1), glow.dark);
  ui.paint().checker(cell.inset(1), glow.shade);
  ui.paint().fill(cell.inset(isPulsing ? 4 : 3), glow.dark);
  ui.paint().outline(cell, isPulsing ? glow.light : glow.base);
}

std::string activeKind(const Cooldown& cooldown) {
  const Message kind =
      cooldown.unit == CooldownUnit::Rounds
          ? msg("{length, plural, =1 {Active, every round} other {Active, every # rounds}}")
          : msg("{length, plural, =1 {Active, once a match} other {Active, every # matches}}");
  return tr(kind.with({{"length", cooldown.length}}));
}

}  // namespace

const Shades& hueOf(Tree tree) {
  static constexpr Shades goldGreen{colour::green0, colour::green1, colour::green2, colour::gold4};
  if (tree == Tree::Fortune) return goldGreen;
  return tree == Tree::Mind ? shades::cyan : shades::violet;
}

void drawEffectIcon(Ui& ui, Rect area, const Effect& effect, bool dimmed) {
  const Rect cell = area.centred(iconCellSize, iconCellSize);
  if (!effect.isSkill()) drawGlow(ui, cell, effect.tier);
  ui.paint().sprite("effect/" + effect.id, cell, {dimmed ? colour::slate2 : untinted});
  for (int pip = 0; !effect.isSkill() && pip <= static_cast<int>(effect.tier); ++pip) {
    ui.paint().fill({cell.x + 1 + pip * 3, cell.y + 1, 4, 4}, colour::ink0);
    ui.paint().fill({cell.x + 2 + pip * 3, cell.y + 2, 2, 2}, colour::slate5);
  }
}

void cornerBadge(Ui& ui, Rect area, std::string_view text, Colour colour) {
  const Rect tab = area.cutRight(textWidth(ui, Font::Small, text) + 2).cutBottom(9);
  ui.paint().fill(tab, colour::ink0);
  ui.paint().glyphs(Font::Small, text, {tab.x + 1, tab.y}, colour);
}

std::string kindOf(const Effect& effect) {
  if (effect.isSkill()) return effect.cooldown ? activeKind(*effect.cooldown) : tr("Passive");
  constexpr Per<Scope, Phrase> kinds{{msg("{tier}, for one round"), msg("{tier}, for one match"),
                                      msg("{tier}, for one tournament"), msg("{tier}, for one season")}};
  return tr(Message(kinds[effect.scope]).with({{"tier", tierName(effect.tier)}}));
}

void effectHeading(Ui& ui, Rect& flow, const Effect& effect, const std::string& subtitle) {
  const std::string detail = subtitle.empty() ? kindOf(effect) : subtitle;
  const auto heightOf = [&](const std::string& text) {
    return paragraphHeight(ui, Font::Small, text, flow.w - iconCellSize - 4);
  };
  const int nameHeight = std::max(heightOf(tr(effect.name)), 14);
  Rect row = flow.cutTop(std::max(iconCellSize, nameHeight + heightOf(detail)), 2);
  drawEffectIcon(ui, row.cutLeft(iconCellSize, 4).cutTop(iconCellSize), effect);
  label(ui, row.cutTop(nameHeight), tr(effect.name), {.colour = ink::gold});
  paragraph(ui, row, detail, {Font::Small, ink::quiet});
}

void effectRows(Ui& ui, Rect& flow, const Effect& effect) {
  effectHeading(ui, flow, effect);
  textRow(ui, flow, tr(effect.text));
  flow.cutTop(2);
}

void treesRow(Ui& ui, Rect row, const std::vector<Tree>& trees, Align align) {
  const auto widthOf = [&](Tree tree) { return 14 + textWidth(ui, Font::Small, tr(treeName(tree))); };
  int total = -4;
  for (const Tree tree : trees) total += widthOf(tree) + 4;
  if (align == Align::Centre) row = row.centred(total, row.h);
  if (align == Align::Right) row = row.cutRight(total);
  for (const Tree tree : trees) {
    Rect place = row.cutLeft(widthOf(tree), 4);
    ui.paint().sprite(concat("tree/", nameOf(tree), "/small"), place.cutLeft(12, 2));
    label(ui, place, tr(treeName(tree)), {Font::Small, hueOf(tree).light});
  }
}

}  // namespace srps::web::classic
