#include "circuit/screens/common/chrome.h"

#include "circuit/ringside/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// All of a lesson's card that is not its words.
constexpr Point lessonFrame{47, 9};

Font fontFor(Ui& ui, const Lesson& lesson, int width) {
  return paragraphHeight(ui, Font::Body, tr(lesson.text), width - lessonFrame.x) > 36 ? Font::Small
                                                                                      : Font::Body;
}

}  // namespace

Rect runPage(Circuit& mode, Ui& ui, std::string_view title) {
  ui.speaker().setMusic(concat("circuit-", mode.sight().world().id));
  mode.announceFeats();
  drawDimWorld(mode, ui);
  const Holdings& held = mode.view().holdings;
  Rect screen = ui.bounds();
  Rect bar = cutBar(ui, screen);
  menuButton(mode, ui, bar.cutLeft(ui.tap(), 4));
  const Control hands{
      .id = "hands", .label = tr("Your hands"), .actions = {InputAction::Effects}, .isIcon = true};
  const bool hasWork = std::ranges::any_of(
      held.jewellery.places(), [&](Place place) { return !place.side || !mode.run().check(Raise{place}); });
  const Rect corner = bar.cutRight(ui.tap() + 8, 4);
  const ButtonFace face = blankButton(ui, corner, hands, hasWork ? &shades::green : nullptr);
  ui.paint().sprite("menu/hands", face.content);
  if (hasWork)
    ui.paint().sprite("mark/star", Point{corner.right() - 11, corner.y + 1 + ui.clock().tick() / 3 % 2});
  if (face.activated) mode.visit(editorScreen(Errand::Arrange));
  label(ui, bar, title, {Font::Heading});

  Rect strip = ui.isPortrait() ? screen.cutTop(15) : bar.cutRight(190).centred(190, 15);
  if (ui.isPortrait()) dim(ui.paint(), {0, strip.y, ui.paint().clip().w, strip.h}, 200);
  strip = strip.inset(3, 1);
  ui.mirror(tr("Life {life} of {most}.", {{"life", held.life}, {"most", mode.sight().fullLife()}}), strip);
  drawLifeBar(ui, strip.cutLeft(66, 3), held.life, mode.sight().fullLife());
  drawPurse(ui, strip, held.gems);
  return screen.inset(pageMargin, 3);
}

void drawPurse(Ui& ui, Rect area, const Purse& gems) {
  if (gems == Purse()) return;
  ui.mirror(tr(gemsText(gems)), area);
  Rect place{area.x, area.y, 0, 13};
  for (const Gem gem : every<Gem>()) {
    if (gems[gem] == 0) continue;
    if (place.x + 18 > area.right() && place.bottom() + place.h <= area.bottom())
      place = {area.x, place.bottom(), 0, 13};
    place.x += drawFigure(ui, place, concat("gem/", nameOf(gem)), figure(gems[gem]), {Font::Small}) + 1;
  }
}

int heightOf(Ui& ui, const Lesson& lesson, int width) {
  return std::max(32,
                  paragraphHeight(ui, fontFor(ui, lesson, width), tr(lesson.text), width - lessonFrame.x)) +
         lessonFrame.y;
}

void drawAdvice(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice) {
  const Lesson* lesson = mode.takeLesson(false);
  const Lesson suggestion{"", advice ? advice->text : Message(), "wry", {}, {}, {}};
  drawLesson(ui, flow, lesson != nullptr || !advice ? lesson : &suggestion);
}

void playAndGoOn(Circuit& mode, const Action& action) {
  mode.play(action);
  showRun(mode);
}

void drawLesson(Ui& ui, Rect& flow, const Lesson* lesson) {
  if (lesson == nullptr) return;
  const Font font = fontFor(ui, *lesson, flow.w);
  Rect card = flow.cutTop(heightOf(ui, *lesson, flow.w), 3);
  card.cutRight(1);
  panel(ui.paint(), card, Trim::Gold);
  card = card.inset(5, 4);
  ui.paint().sprite(concat("guide/", lesson->mood), card.cutLeft(32, 4));
  const std::string text = tr(lesson->text);
  paragraph(ui, card.centred(card.w, paragraphHeight(ui, font, text, card.w)), text, {font});
}

}  // namespace srps::web::circuit
