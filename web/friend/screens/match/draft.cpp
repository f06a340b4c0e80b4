#include "friend/match/draft.h"

#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/grips.h"
#include "circuit/ringside/hands/editor.h"
#include "friend/screens/match/parts.h"
#include "ui/scroll.h"

namespace srps::web::versus {
namespace {

void openEditor(Sitting& sitting, int fighter, bool hasNewRing) {
  sitting.dress(fighter);
  sitting.mode().visit([editor = HandEditor(sitting, hasNewRing)](Friend&, Ui& ui) mutable {
    ui.nameScreen("friend-hands");
    editor.draw(ui);
  });
}

/// Side by side in landscape. Returns the place of the one that was activated.
std::optional<int> offerButtons(Ui& ui, Rect& flow, std::vector<std::pair<Control, Blurb>> offers) {
  const int count = ui.isPortrait() ? 1 : sizeOf(offers);
  std::array columns{flow.column(0, count, 3), flow.column(1, count, 3), flow.column(2, count, 3)};
  std::optional<int> taken;
  for (int index = 0; index < sizeOf(offers); ++index) {
    offers[index].first.flow = Flow::Choice;
    if (blurbButton(ui, columns[index % count], offers[index].first, offers[index].second)) taken = index;
  }
  flow.cutTop(std::ranges::max(columns, {}, &Rect::y).y - flow.y);
  return taken;
}

void schoolRows(Sitting& sitting, Ui& ui, Rect& flow, int fighter) {
  const Content& content = sitting.match().content();
  std::vector<std::pair<Control, Blurb>> offers;
  for (const School& school : sitting.match().book().schools) {
    std::vector<Message> rings;
    for (const auto& hand : school.rings.values) {
      for (const std::optional<int> kind : hand) {
        if (kind) rings.push_back(content.rings[*kind].name);
      }
    }
    offers.emplace_back(Control{concat("school-", school.id), ""},
                        Blurb{concat("ring/", content.rings[*school.rings[Side::Left][0]].art),
                              tr(school.name), tr(listed(rings))});
  }
  const std::optional<int> school = offerButtons(ui, flow, std::move(offers));
  if (!school) return;
  ui.scrollState("draft") = {};
  sitting.changeBuild(fighter, [&match = sitting.match(), school](Build& build) {
    takeSchool(match, build, *school);
    return Verdict();
  });
}

void ringRows(Sitting& sitting, Ui& ui, Rect& flow, int fighter) {
  const Match& match = sitting.match();
  const std::span<const int> kinds = match.offer(fighter, sizeOf(sitting.draft()[fighter].picks));
  std::vector<std::pair<Control, Blurb>> offers;
  for (const int kind : kinds)
    offers.emplace_back(Control{concat("take-", offers.size()), ""},
                        blurbOf(match.content(), {kind, match.leg().level}, match.rules().features));
  const std::optional<int> taken = offerButtons(ui, flow, std::move(offers));
  if (!taken) return;
  ui.scrollState("draft") = {};
  sitting.changeBuild(fighter,
                      [&match, kind = kinds[*taken]](Build& build) { return takeRing(match, build, kind); });
  openEditor(sitting, fighter, true);
}

std::string promptFor(const Sitting& sitting, int fighter) {
  const Build& build = sitting.draft()[fighter];
  const std::string wanted =
      needsSchool(sitting.match(), build)
          ? tr("Choose six rings to start with.")
          : tr("Take a ring: {number} of {count}. You both have the same offers.",
               {{"number", build.picks.size() + 1}, {"count", sitting.match().leg().picks}});
  return sitting.draft().size() == 1
             ? wanted
             : tr("Fighter {number}. {wanted}", {{"number", fighter + 1}, {"wanted", wanted}});
}

/// Its picture between its two hands, as a button that opens them.
void fighterButton(Sitting& sitting, Ui& ui, Rect area, int fighter) {
  const Jewellery& jewellery = sitting.draft()[fighter].jewellery;
  const ControlState state =
      ui.control({.id = concat("hands-", fighter),
                  .label = tr("Fighter {number}: arrange its rings", {{"number", fighter + 1}})},
                 area);
  well(ui.paint(), area, state.hovered ? colour::blue5 : colour::blue3);
  ui.paint().clipped(area.inset(1), [&] {
    ui.paint().sprite(concat("foe/", sitting.artOf(sitting.viewer(), fighter)), area);
    for (const Side side : every<Side>()) {
      const int outwards = std::min(area.w / 2 - 20, 62) * (side == Side::Left ? -1 : 1);
      drawGrip(sitting, ui,
               {&jewellery.hands[side],
                sitting.ownHands(),
                side,
                "paper",
                {area.centre().x + outwards, area.bottom() + 10}});
    }
  });
  if (!jewellery.pouch.empty()) ui.paint().sprite("menu/pouch", Point{area.x + 3, area.y + 3});
  if (state.activated) openEditor(sitting, fighter, false);
}

void crewRows(Sitting& sitting, Ui& ui, Rect& flow) {
  const int size = sizeOf(sitting.draft());
  Rect row;
  const int abreast = ui.isPortrait() ? 1 : size;
  for (int fighter = 0; fighter < size; ++fighter) {
    if (fighter % abreast == 0) row = flow.cutTop(74, 3);
    fighterButton(sitting, ui, row.column(fighter % abreast, abreast, 3), fighter);
  }
  int unworn = 0;
  for (const Build& build : sitting.draft()) unworn += sizeOf(build.jewellery.pouch);
  if (unworn > 0)
    drawNote(ui, flow,
             {"icon/warning",
              tr("{count, plural, one {# ring is} other {# rings are}} still in the pouch, and will do "
                 "nothing there.",
                 {{"count", unworn}}),
              ink::bad});
}

}  // namespace

void drawDraft(Sitting& sitting, Ui& ui, const std::vector<Note>& notes) {
  const std::optional<int> fighter = nextToPick(sitting.match(), sitting.draft());
  ui.nameScreen(fighter ? "friend-draft" : "friend-crew");
  const std::string own = sitting.ownName();
  Rect body = matchPage(sitting, ui, own.empty() ? tr("Draft") : tr("{name}'s draft", {{"name", own}}));
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    drawNote(
        ui, flow,
        {"icon/point", fighter ? promptFor(sitting, *fighter) : tr("Tap a fighter to rearrange its rings."),
         ink::gold});
    flow.cutTop(3);
    if (!fighter) {
      crewRows(sitting, ui, flow);
    } else if (needsSchool(sitting.match(), sitting.draft()[*fighter])) {
      schoolRows(sitting, ui, flow, *fighter);
    } else {
      ringRows(sitting, ui, flow, *fighter);
    }
    for (const Note& note : notes) drawNote(ui, flow, note);
    if (const std::optional<Note> taunt = sitting.tauntNote()) drawNote(ui, flow, *taunt);
  };
  scrollPanel(ui, "draft", body.atMostWide(ui.isPortrait() ? 280 : 480), draw, {.centred = true});
  if (!fighter) {
    if (button(ui, footer, {.id = "ready", .label = tr("Ready"), .flow = Flow::Next}))
      sitting.mode().later([&sitting] { sitting.choose(sitting.draft()); });
  } else if (!needsSchool(sitting.match(), sitting.draft()[*fighter]) &&
             plainButton(ui, footer, {.id = "hands", .label = tr("Your hands")})) {
    openEditor(sitting, *fighter, false);
  }
}

}  // namespace srps::web::versus
