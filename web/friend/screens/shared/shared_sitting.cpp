#include "friend/screens/shared/shared_sitting.h"

#include "friend/screens/match/parts.h"
#include "friend/screens/words.h"
#include "ui/scroll.h"

namespace srps::web::versus {

void SharedSitting::begin(Friend& mode, MatchTerms terms, Per<Party, std::string> players) {
  const auto sitting = std::make_shared<SharedSitting>(
      mode, SharedMatch::begin(mode.book(), terms, std::move(players), bridge::randomWord()));
  sitting->store();
  mode.sitDown(sitting);
}

SharedSitting::SharedSitting(Friend& mode, SharedRecord record)
    : Sitting(mode),
      shared_(mode.book(), std::move(record)),
      isAtOnce_(mode.game().ui().lastDevice().has_value()) {
  for (const Party party : every<Party>()) people_[party] = mode.personHere(shared_.record().players[party]);
}

void SharedSitting::store() {
  noteEnding();
  mode().matches().change(
      [&](Matches& matches) { matches.shared = ending() ? std::nullopt : std::optional(shared_.record()); });
}

/// One that opens as void is let go.
void SharedSitting::update() {
  const std::optional<SharedRecord>& stored = mode().matches().get().shared;
  if (ending() && stored && stored->id == id()) store();
}

void SharedSitting::keepBooks(const Bookkeeping& books) {
  shared_.books() = books;
  store();
}

void SharedSitting::chooseFor(Party party, const Choice& choice) {
  const int rounds = match().roundCount();
  if (shared_.choose(party, choice, bridge::randomWord())) return;
  const bool hasPlayed = match().roundCount() > rounds;
  mustGather_ = hasPlayed && !isAtOnce_;
  if (hasPlayed || shared_.nextToChoose() != party || isAtOnce_) uncoveredFor_.reset();
  mode().game().ui().resetFocus();
  store();
}

void SharedSitting::drawTurn(Ui& ui) {
  if (isAtOnce_ && match().turn() != Turn::Drafting) {
    drawAtOnce(ui);
  } else if (!uncoveredFor_) {
    drawCover(ui);
  } else if (match().turn() == Turn::Drafting) {
    drawDraft(*this, ui, {});
  } else {
    // Whoever is looking away could count the taps.
    ui.speaker().hush();
    drawChoice(*this, ui, choosing_, {{"mark/eye", tr("{name}'s turn", {{"name", ownName()}}), ink::gold}});
  }
}

void SharedSitting::drawAtOnce(Ui& ui) {
  const Per<Party, bool> isReady{{shared_.hasChosen(Party::Host), shared_.hasChosen(Party::Guest)}};
  if (const auto made = atOnce_.takeKeys(match(), ui, isReady)) {
    ui.speaker().play("confirm");
    mode().later([this, made] { chooseFor(made->first, made->second); });
  }
  if (drawOpenTable(*this, ui, isReady)) mode().later([this] { isAtOnce_ = false; });
}

/// Its button keeps well away from a bout's controls. A second tap is guarded against only near the first,
/// and the page would show it.
bool SharedSitting::drawPause(Ui& ui, const std::string& heading, const std::vector<Note>& notes,
                              const Control& spec) {
  Rect room = matchPage(*this, ui, tr("Taking turns"));
  Rect words = ui.isPortrait() ? room.cutTop(room.h - heightOfControls(ui) - 16) : room.cutLeft(room.w - 196);
  const Rect place = words.cutBottom(std::max(ui.tap(), 32), 4).atMostWide(ui.isPortrait() ? 220 : 150);
  const Card card{[&](Rect& flow) {
                    textRow(ui, flow, heading, {Font::Heading, ink::gold, Align::Centre});
                    noteRows(ui, flow, notes);
                  },
                  Trim::Gold};
  scrollPanel(ui, "pause", words.atMostWide(240), [&](Rect& flow) { drawCard(ui, flow, card); },
              {.centred = true});
  if (ui.lastDevice() && match().turn() != Turn::Drafting && !mustGather_ &&
      plainButton(ui, room.cutBottom(ui.tap(), 2).atMostWide(170),
                  {.id = "at-once", .label = tr("Choose at once, by keys")}))
    mode().later([this] { isAtOnce_ = true; });
  const Party next = shared_.nextToChoose();
  ui.paint().clipped(room, [&] {
    for (const Party party : every<Party>()) {
      ui.paint().sprite(concat("foe/", artOf(party, 0)), room.moved(party == Party::Host ? -42 : 42, 0),
                        {party == next || mustGather_ ? untinted : colour::slate0});
    }
  });
  return button(ui, place, spec);
}

void SharedSitting::drawCover(Ui& ui) {
  ui.nameScreen("friend-cover");
  const Party next = shared_.nextToChoose();
  std::vector<Note> notes;
  if (match().turn() == Turn::Showing && bout().state.round > 1)
    notes.push_back({"menu/log", tr(accountOf(match(), match().roundCount() - 1, players()))});
  if (const std::optional<Note> taunt = tauntNote()) notes.push_back(*taunt);
  notes.push_back({"mark/eye", tr("{name}, look away.", {{"name", players()[rivalOf(next)]}}), ink::gold});
  if (drawPause(ui, tr("{name}'s turn", {{"name", players()[next]}}), notes,
                {.id = "uncover", .label = tr("Only I can see"), .flow = Flow::Next}))
    mode().later([this, next] { uncoveredFor_ = next; });
}

bool SharedSitting::drawBeforeReveal(Ui& ui) {
  if (!mustGather_ || ui.clock().duration(1) == 0) {
    mustGather_ = false;
    return false;
  }
  ui.nameScreen("friend-gather");
  if (drawPause(ui, tr("Both are in"), {{"mark/eye", tr("Put it where you can both see.")}},
                {.id = "reveal", .label = tr("Reveal"), .flow = Flow::Next}))
    mode().later([this] { mustGather_ = false; });
  return true;
}

}  // namespace srps::web::versus
