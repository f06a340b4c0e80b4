#include "friend/screens/shared/at_once.h"

#include "app/controls/names.h"
#include "circuit/ringside/common/words.h"
#include "friend/screens/match/parts.h"

namespace srps::web::versus {
namespace {

constexpr InputAction secondKeyOf(Throw sign) {
  return Per<Throw, InputAction>{
      {InputAction::SecondRock, InputAction::SecondPaper, InputAction::SecondScissors}}[sign];
}

/// At a keyboard the first player is shown their second keys, which lie together at the far end.
std::string keyName(const Sitting& sitting, Ui& ui, Party party, Throw sign) {
  const InputDevice device = ui.lastDevice().value_or(InputDevice::Keyboard);
  if (device == InputDevice::Pad) return ui.keymap().hint(device, keyOf(sign));
  if (party == Party::Guest) return ui.keymap().hint(device, secondKeyOf(sign));
  const std::string& second = sitting.app().profiles().settings().bindings.at({device, keyOf(sign), 1});
  return second.empty() ? ui.keymap().hint(device, keyOf(sign)) : buttonName(device, second);
}

Note statusOf(const Sitting& sitting, Ui& ui, Party party, bool isReady) {
  const Message text = isReady ? msg("{name} is ready.")
                               : msg("{name}: Rock [{rock}], Paper [{paper}], Scissors [{scissors}]");
  return {isReady ? "icon/check" : "mark/wait",
          tr(text.with({{"name", sitting.players()[party]},
                        {"rock", keyName(sitting, ui, party, Throw::Rock)},
                        {"paper", keyName(sitting, ui, party, Throw::Paper)},
                        {"scissors", keyName(sitting, ui, party, Throw::Scissors)}})),
          isReady ? ink::good : ink::plain};
}

Note instructionsOf(const Sitting& sitting) {
  const BoutView bout = sitting.bout();
  const auto seats = every<Seat>();
  Message text;
  if (sitting.match().turn() == Turn::Showing) {
    text = std::ranges::any_of(seats, [&](Seat seat) { return canJoin(bout, seat); })
               ? msg("Press your left sign, then your right. The same twice is Heart Hands.")
               : msg("Press your left sign, then another for your right.");
  } else {
    text = std::ranges::any_of(seats, [&](Seat seat) { return canDash(bout, seat); })
               ? msg("Press the sign that you keep. To dash, first press one that you do not hold.")
               : msg("Press the sign that you keep.");
  }
  return {"icon/point", tr(text), ink::gold};
}

/// What each sign would hit for, on the left hand and on the right.
void drawWorth(const Sitting& sitting, Ui& ui, Rect row, Party party) {
  const auto strikes = strikesOf(sitting.match().boutSeenBy(party), Seat::Player);
  label(ui, row.cutLeft(row.w / 4, 1), sitting.players()[party], {Font::Small, ink::gold});
  for (const Throw sign : every<Throw>()) {
    Rect place = row.column(static_cast<int>(sign), 3, 1);
    ui.mirror(
        tr("{sign}: {left} on the left, {right} on the right.", {{"sign", throwName(sign)},
                                                                 {"left", strikes[Side::Left][sign]},
                                                                 {"right", strikes[Side::Right][sign]}}),
        place);
    well(ui.paint(), place, colour::ink2);
    ui.paint().sprite(concat("sign/small/", nameOf(sign)), place.cutTop(place.h - 13));
    label(ui, place.moved(0, -2), concat(strikes[Side::Left][sign], " / ", strikes[Side::Right][sign]),
          {.font = Font::Small, .align = Align::Centre, .spoken = false});
  }
}

}  // namespace

std::optional<std::pair<Party, Choice>> AtOnce::takeKeys(const Match& match, Ui& ui,
                                                         Per<Party, bool> isReady) {
  if (std::exchange(step_, match.steps()) != match.steps()) first_ = {};
  for (const Throw sign : every<Throw>()) {
    const std::optional<int> player = ui.takeAction(secondKeyOf(sign)) ? 1 : ui.takeAction(keyOf(sign));
    const Party party = player == 0 ? Party::Host : Party::Guest;
    if (!player || isReady[party]) continue;
    if (std::optional<Choice> choice = press(match, party, sign)) return std::pair(party, std::move(*choice));
  }
  return std::nullopt;
}

std::optional<Choice> AtOnce::press(const Match& match, Party party, Throw sign) {
  const std::optional<Throw> first = std::exchange(first_[party], sign);
  const BoutView bout = match.boutSeenBy(party);
  if (match.turn() == Turn::Showing) {
    if (!first || match.check(party, Signs{{*first, sign}})) return std::nullopt;
    return Signs{{*first, sign}};
  }
  for (const Side side : every<Side>()) {
    if (bout.corner(Seat::Player).signs[side] == sign)
      return Keep{side, first && canDash(bout, Seat::Player)};
  }
  return std::nullopt;
}

bool drawOpenTable(Sitting& sitting, Ui& ui, Per<Party, bool> isReady) {
  ui.nameScreen("friend-at-once");
  const BoutPlaces places(ui);
  const Standoff standoff = openStandoff(sitting);
  std::vector notes{instructionsOf(sitting)};
  for (const Party party : every<Party>()) notes.push_back(statusOf(sitting, ui, party, isReady[party]));
  if (!standoff.isShow && !ui.isPortrait())
    notes.push_back(
        {"mark/eye", tr("The rows and gains are {name}'s.", {{"name", sitting.ownName()}}), ink::quiet});
  drawBout(sitting, ui, places, standoff, notes);
  if (const std::optional<Note> news = newsOf(sitting);
      news && sitting.match().roundCount() > 0 && !places.areNotesOnScene) {
    Rect strip = places.scene.moved(0, 16);
    drawNote(ui, strip, *news);
  }
  Rect area = places.controls;
  if (standoff.isShow) {
    const int height = (area.h - 4) / 3;
    for (const Party party : {Party::Guest, Party::Host})
      drawWorth(sitting, ui, area.cutTop(height, 2), party);
  } else {
    area = drawTable(sitting, ui, area);
  }
  return plainButton(ui, area,
                     {.id = "take-turns",
                      .label = standoff.isShow ? tr("No keys? Take turns") : tr("Take turns"),
                      .flow = Flow::Next},
                     &shades::blue);
}

}  // namespace srps::web::versus
