#include "app/chrome.h"
#include "app/screens.h"
#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

void carryOnButton(App& app, Ui& ui, Rect area, const std::string& who) {
  ButtonFace face = blankButton(
      ui, area, {.id = "continue", .label = tr("Continue: {who}", {{"who", who}}), .flow = Flow::Next});
  Rect lines = face.content.centred(face.content.w, 23);
  label(ui, lines.cutTop(11), tr("Continue"), face.style);
  face.style.font = Font::Body;
  label(ui, lines, who, face.style);
  if (face.activated) app.modes().enter(app.modes().home(), doors::carryOn);
}

void mainButton(App& app, Ui& ui, Rect area) {
  const Profiles& profiles = app.profiles();
  const Mode* home = app.modes().running(app.modes().home());
  if (const std::string who = home != nullptr ? home->whereLeft() : ""; !who.empty()) {
    carryOnButton(app, ui, area, who);
  } else if (profiles.account() != nullptr) {
    if (button(ui, area, {.id = "continue", .label = tr("Continue"), .flow = Flow::Next}))
      app.modes().enter(app.modes().home(), doors::carryOn);
  } else if (button(ui, area, {.id = "play", .label = tr("Play"), .flow = Flow::Next})) {
    app.modes().enter(app.modes().home(), doors::play);
  }
}

void accountButton(App& app, Ui& ui, Rect area) {
  if (app.profiles().account() != nullptr) {
    if (plainButton(ui, area, {.id = "characters", .label = tr("Characters")}, &shades::night))
      app.modes().enter(app.modes().home(), doors::characters);
  } else if (plainButton(
                 ui, area,
                 {.id = "sign-in", .label = tr("Sign in"), .takesFocus = app.profiles().accountCount() > 0},
                 &shades::night)) {
    app.visit(signInScreen());
  }
}

/// A device with nothing on it has only importing to offer.
void savesButton(App& app, Ui& ui, Rect area) {
  const bool hasFaults = !app.profiles().faults().empty();
  if (app.profiles().accountCount() == 0 && !hasFaults) {
    if (plainButton(ui, area, {.id = "import", .label = tr("Import")}, &shades::night)) bridge::pickFile();
  } else if (plainButton(ui, area, {.id = "saves", .label = tr("Saves")},
                         hasFaults ? &shades::red : &shades::night)) {
    app.modes().whenAllAreRunning([&app] { app.visit(savesScreen()); });
  }
}

using Place = TitleEntry::Place;

int entriesAt(App& app, Place place) {
  int count = 0;
  for (const ModeListing& listing : app.modes().table())
    count += static_cast<int>(std::ranges::count(listing.entries, place, &TitleEntry::place));
  return count;
}

/// `drawOne` is told how many came before, and returns whether its button was activated.
void modeButtons(App& app, Place place,
                 const std::function<bool(int, const TitleEntry&, const Control&)>& drawOne) {
  int drawn = 0;
  for (const ModeListing& listing : app.modes().table()) {
    for (const TitleEntry& entry : listing.entries) {
      if (entry.place == place && drawOne(drawn++, entry, {.id = entry.id, .label = tr(entry.label)}))
        app.modes().enter(listing, entry.id);
    }
  }
}

/// The home mode's button has a row to itself, above the others.
void stackModes(App& app, Ui& ui, Rect home, Rect others) {
  mainButton(app, ui, home);
  const int columns = entriesAt(app, Place::Main);
  bool capitalsFit = true;
  modeButtons(app, Place::Main, [&](int index, const TitleEntry&, const Control& spec) {
    capitalsFit =
        capitalsFit && textWidth(ui, Font::Heading, spec.label) <= others.column(index, columns, 3).w - 6;
    return false;
  });
  modeButtons(app, Place::Main, [&](int index, const TitleEntry&, const Control& spec) {
    return (capitalsFit ? button : plainButton)(ui, others.column(index, columns, 3), spec, &shades::violet);
  });
}

/// The home mode's button is in the middle of the others, and wider.
void lineUpModes(App& app, Ui& ui, Rect row) {
  const int columns = entriesAt(app, Place::Main) + 1;
  const int middle = (columns - 1) / 2;
  mainButton(app, ui, row.column(middle, columns, 3).inset(-14, 0));
  modeButtons(app, Place::Main, [&](int index, const TitleEntry&, const Control& spec) {
    const bool isAfter = index >= middle;
    const Rect area = row.column(isAfter ? index + 1 : index, columns, 3);
    return button(ui, area.inset(7, 0).moved(isAfter ? 7 : -7, 0), spec, &shades::violet);
  });
}

void drawFaultNotice(Ui& ui, Rect& screen) {
  Rect flow = screen.cutBottom(40).atMostWide(220);
  drawCard(ui, flow,
           {[&](Rect& card) {
              iconRow(ui, card, "icon/warning", tr("Part of what is saved here did not open. See Saves."));
            },
            Trim::Alert});
}

/// Reading a save takes time, so it is done only when one may have changed.
class TitleNews {
 public:
  void draw(App& app, Ui& ui, Rect& screen) {
    if (std::exchange(revision_, app.profiles().revision()) != app.profiles().revision()) {
      for (const ModeListing& listing : app.modes().table()) {
        if (listing.news != nullptr) line_ = listing.news(app.profiles());
      }
    }
    if (line_.empty()) return;
    const std::string text = tr(line_);
    const Rect room = screen.atMostWide(textWidth(ui, Font::Small, text) + 8);
    const int height = paragraphHeight(ui, Font::Small, text, room.w - 6) + 4;
    const Rect strip = screen.cutBottom(height).atMostWide(room.w);
    dim(ui.paint(), strip, 230);
    paragraph(ui, strip.inset(3, 2), text, {Font::Small, ink::gold, Align::Centre});
  }

 private:
  int revision_ = -1;
  Message line_;
};

void drawTitle(App& app, Ui& ui, TitleNews& news) {
  ui.nameScreen("title");
  ui.speaker().setMusic("title");
  previewPickedSave(app, ui);
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  // In portrait the buttons would hide the stadium, so it stands above the lower three rows.
  const int raised = ui.isPortrait() ? 3 * ui.tap() - 3 : 0;
  backdrop(ui.paint(), "scene/title", Rect(canvas).cutTop(canvas.h - raised), canvas.centre().x);

  Rect screen = ui.bounds().inset(8, 2);
  const Rect logo = screen.cutTop(std::max(88, screen.h - 225));
  ui.paint().sprite("logo", logo);
  ui.mirror(tr("Superhuman Rock Paper Scissors"), logo);
  const Rect credit = screen.cutBottom(12, 2);
  dim(ui.paint(), {0, credit.y, canvas.w, canvas.bottom() - credit.y}, 220);
  label(ui, credit, tr("Game design by Jeff Sandler"), {Font::Small, ink::quiet, Align::Centre});

  settingsButton(app, ui, {ui.bounds().right() - ui.tap() - 2, ui.bounds().y + 2, ui.tap(), ui.tap()});

  modeButtons(app, Place::Corner, [&](int index, const TitleEntry& entry, const Control& spec) {
    return iconButton(ui, {2 + index * (ui.tap() + 2), ui.bounds().y + 2, ui.tap(), ui.tap()}, spec,
                      entry.icon);
  });

  const int width = ui.isPortrait() ? 220 : 372;
  const int mainHeight = std::max(ui.tap(), 32);
  Rect lesser = screen.cutBottom(ui.tap(), 3).atMostWide(width);
  const Rect quick =
      ui.isPortrait() ? screen.cutBottom(ui.tap(), 3).atMostWide(width) : lesser.cutLeft(width * 2 / 5, 3);
  const Rect modes = screen.cutBottom(mainHeight, 3).atMostWide(width);
  if (ui.isPortrait()) {
    stackModes(app, ui, screen.cutBottom(mainHeight, 3).atMostWide(width), modes);
  } else {
    lineUpModes(app, ui, modes);
  }
  modeButtons(app, Place::Quick, [&](int index, const TitleEntry&, const Control& spec) {
    return plainButton(ui, quick.column(index, entriesAt(app, Place::Quick), 3), spec, &shades::night);
  });
  const int columns = 1 + entriesAt(app, Place::Lesser);
  const int accountWidth =
      std::max(lesser.column(0, columns + 1, 3).w, textWidth(ui, Font::Small, tr("Characters")) + 6);
  accountButton(app, ui, lesser.cutLeft(accountWidth, 3));
  savesButton(app, ui, lesser.column(0, columns, 3));
  modeButtons(app, Place::Lesser, [&](int index, const TitleEntry&, const Control& spec) {
    return plainButton(ui, lesser.column(1 + index, columns, 3), spec, &shades::night);
  });
  news.draw(app, ui, screen);
  if (!app.profiles().faults().empty()) drawFaultNotice(ui, screen);
}

}  // namespace

Screen titleScreen() {
  return [news = TitleNews()](App& app, Ui& ui) mutable { drawTitle(app, ui, news); };
}

}  // namespace srps::web
