#include "circuit/screens/common/flux.h"

#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "ui/cards.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

constexpr int tumbleTime = 450;
constexpr int landingTime = 220;
constexpr int pitch = 24;

void drawDie(Ui& ui, Rect place, const FluxRoll& roll, int index, int elapsed) {
  const auto [die, pips] = roll.faces[index];
  const int landsAt = tumbleTime + index * landingTime;
  const Colour tint = Per<Die, Colour>{{untinted, colour::green4, colour::pink3}}[die];
  const Rect picture = place.cutTop(32).cutBottom(20);
  if (elapsed < landsAt) {
    ui.paint().sprite(concat("flux/roll/", (elapsed / 70 + index) % 2),
                      picture.moved(0, -arc((landsAt - elapsed) % 250 * 2 / 5, 11)), {tint});
    return;
  }
  ui.speaker().playOnce(concat("die ", index), "flux-land");
  ui.paint().sprite(concat("flux/", pips), picture, {tint});
  const int worth = roll.check.worthOf(die, pips);
  label(ui, place, signedFigure(worth),
        {Font::Body, std::array{ink::bad, ink::faint, ink::good}[worth + 1], Align::Centre, colour::ink0,
         false});
}

}  // namespace

std::string termsText(const FluxCheck& check) {
  std::string text = tr("Needs a net of {needed}.", {{"needed", check.needed()}});
  const auto add = [&](bool applies, const Message& sentence) {
    text += applies ? concat(" ", tr(sentence)) : "";
  };
  add(check.faces == Faces::Wide, msg("Only 6 and 1 count."));
  add(check.faces == Faces::Narrow, msg("A 4 succeeds too."));
  add(check.dice == Temperament::Resonant, msg("Each 6 adds a die for you."));
  add(check.dice == Temperament::Discordant, msg("Each 1 adds a die against you."));
  add(check.boons() > 0, msg("{count, plural, one {# more die} other {# more dice}} that cannot fail.",
                             {{"count", check.boons()}}));
  add(check.sureSuccesses() > 0, msg("{count, plural, one {# sure success} other {# sure successes}}.",
                                     {{"count", check.sureSuccesses()}}));
  return text;
}

bool DiceTray::draw(Ui& ui, Rect& flow, const FluxRoll& roll) {
  if (!castAt_) castAt_ = ui.clock().now();
  const int count = sizeOf(roll.faces);
  const int length = tumbleTime + count * landingTime;
  const int elapsed = ui.clock().elapsed(*castAt_, length);
  ui.speaker().playOnce("cast", "flux-roll");
  Rect tray = flow.cutTop(60, 3).atMostWide(std::max(count * pitch + 8, 180));
  well(ui.paint(), tray);
  const Rect verdict = tray.cutBottom(15);
  tray = tray.centred(count * pitch, tray.h);
  for (int index = 0; index < count; ++index) drawDie(ui, tray.cutLeft(pitch), roll, index, elapsed);
  if (elapsed < length) return false;
  ui.speaker().playOnce("verdict", roll.passes() ? "flux-pass" : "flux-fail");
  const Message text = roll.passes() ? msg("Total {net}, at least {needed}: passed!")
                                     : msg("Total {net}, short of {needed}: failed.");
  label(ui, verdict, tr(text.with({{"net", roll.net()}, {"needed", roll.check.needed()}})),
        {Font::Body, roll.passes() ? ink::good : ink::bad, Align::Centre});
  return true;
}

}  // namespace srps::web::circuit
