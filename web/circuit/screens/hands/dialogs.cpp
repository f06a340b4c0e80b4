#include "circuit/screens/hands/dialogs.h"

#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"
#include "circuit/screens/common/chrome.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

Screen workingOf(Circuit& mode, Side side, Throw sign) {
  const Sparring sparring = mode.sight().sparring(mode.view().holdings.jewellery.hands);
  return signDialog(mode, sparring.view(), Seat::Player, side, sign);
}

void outcomeRows(const Circuit& mode, Ui& ui, Rect& flow, Fuse fusing) {
  const Jewellery& now = mode.view().holdings.jewellery;
  Jewellery then = now;
  fuse(then, fusing.kept, fusing.taken);
  const int one = now.at(fusing.kept)->level;
  const int another = now.at(fusing.taken)->level;
  if (std::abs(one - another) > 1)
    textRow(ui, flow,
            tr("Levels {one} and {another} meet in the middle.", {{"one", one}, {"another", another}}),
            {.colour = ink::bad});
  const int before = mode.sight().sparring(now.hands).totalPower();
  const int after = mode.sight().sparring(then.hands).totalPower();
  textRow(ui, flow, tr("Total power goes from {before} to {after}.", {{"before", before}, {"after", after}}),
          {.colour = after < before ? ink::bad : ink::good});
}

void stanceButton(Circuit& mode, Ui& ui, Rect& flow, TakeStance take) {
  const Stance& stance = mode.content().stances[take.stance];
  Outfit outfit = mode.sight().outfit();
  const bool isTaken = std::exchange(outfit.stances[take.side][stance.sign], take.stance) == take.stance;
  const Sparring then(mode.sight().rules(), std::move(outfit), mode.view().graveyard());
  const Blurb blurb{
      isTaken ? "icon/check" : concat("sign/", nameOf(stance.sign)), tr(stance.name),
      tr("Hits for {strike}, guards {guard}.",
         {{"strike", strikeOf(then.view(), Seat::Player, take.side, stance.sign).amount},
          {"guard", guardOf(then.view(), Seat::Player, take.side, stance.sign)}}),
      concat(tr(stance.text), " ", tr("At {percent}% strength.", {{"percent", stance.percent}}))};
  if (blurbButton(ui, flow, {.id = concat("stance-", stance.id), .label = "", .selected = isTaken}, blurb) &&
      !isTaken)
    mode.play(take);
}

}  // namespace

Screen gildDialog(Place place) {
  return [place](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-gild");
    const Rect buttons =
        dialogBox(ui, {[&](Rect& flow) {
                    headingRow(ui, flow, tr("Gild it"));
                    for (int index = 0; index < sizeOf(mode.content().gilds); ++index) {
                      const Ability& gild = mode.content().gilds[index];
                      if (!blurbButton(ui, flow, {.id = concat("gild-", gild.id), .label = ""},
                                       {"gem/red", tr(gild.name), tr(describe(gild))}))
                        continue;
                      ui.speaker().play("ring-raise");
                      mode.back();
                      mode.play(Gild{place, index});
                    }
                  }});
    if (button(ui, buttons,
               {.id = "close", .label = tr("Cancel"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      mode.back();
  };
}

Screen fuseDialog(Fuse fusing) {
  return [fusing](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-fuse");
    const Jewellery& jewellery = mode.view().holdings.jewellery;
    const Ring ring = fused(*jewellery.at(fusing.kept), *jewellery.at(fusing.taken));
    const Rect buttons = dialogBox(
        ui, {[&](Rect& flow) {
               blurbRow(ui, flow, blurbOf(mode.content(), ring, mode.features()));
               outcomeRows(mode, ui, flow, fusing);
               textRow(ui, flow,
                       tr("It takes the first ring's place. This costs {price}, and cannot be undone.",
                          {{"price", mode.content().tuning.forge.fusePrice}}),
                       {Font::Small, ink::gold});
             },
             Trim::Gold});
    closeButton(mode, ui, buttons.column(0, 2, 3));
    if (!plainButton(ui, buttons.column(1, 2, 3), {.id = "confirm-fuse", .label = tr("Fuse")},
                     &shades::green))
      return;
    ui.speaker().play("ring-fuse");
    mode.back();
    mode.back();
    mode.play(fusing);
  };
}

Screen stanceDialog(Circuit& mode, Side side, Throw sign) {
  const std::vector<Stance>& all = mode.content().stances;
  std::vector<int> known = placesWhere(
      sizeOf(all), [&](int stance) { return all[stance].sign == sign && mode.sight().knows(all[stance]); });
  if (known.size() == 1) return workingOf(mode, side, sign);
  return [known = std::move(known), side, sign](Circuit& session, Ui& ui) {
    ui.nameScreen("circuit-stances");
    const Rect buttons = dialogBox(
        ui, {[&](Rect& flow) {
          headingRow(ui, flow, tr("{hand}: {sign}", {{"hand", sideName(side)}, {"sign", throwName(sign)}}));
          for (const int stance : known) stanceButton(session, ui, flow, {side, stance});
        }},
        260);
    closeButton(session, ui, buttons.column(0, 2, 3));
    if (plainButton(ui, buttons.column(1, 2, 3), {.id = "working", .label = tr("Working")}))
      session.openDialog(workingOf(session, side, sign));
  };
}

}  // namespace srps::web::circuit
