#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/run/loot.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/common/flux.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

Message textOf(const Content& content, const Spoils& spoils) {
  std::vector<Message> parts;
  const auto add = [&](bool applies, const Message& part) {
    if (applies) parts.push_back(part);
  };
  add(spoils.life != 0, msg("{amount} life", {{"amount", signedFigure(spoils.life)}}));
  add(spoils.gems != Purse(), gemsText(spoils.gems));
  add(spoils.ring.has_value(),
      msg("the {ring} ring", {{"ring", content.rings[spoils.ring.value_or(0)].name}}));
  add(spoils.isADraft, msg("a choice of rings"));
  add(spoils.relic > 0, msg("a relic"));
  add(spoils.raise > 0,
      msg("{count, plural, one {a ring gains} other {# rings gain}} a level", {{"count", spoils.raise}}));
  add(spoils.lower > 0,
      msg("{count, plural, one {a ring loses} other {# rings lose}} a level", {{"count", spoils.lower}}));
  add(spoils.points > 0,
      msg("{count, plural, one {# Path Point} other {# Path Points}}", {{"count", spoils.points}}));
  add(spoils.pack.has_value(), msg("a pack of rings"));
  return parts.empty() ? msg("nothing") : listed(parts);
}

Blurb blurbOfOption(Sight sight, const Option& option) {
  const Message success = textOf(sight.content, option.success.gives);
  if (!option.check)
    return {"icon/check", tr(option.text), tr(msg("{spoils}.", {{"spoils", success}}).capitalised())};
  const FluxCheck check = sight.checkOf(*option.check);
  std::string note = concat(tr("{axis} {had} against {level}.", {{"axis", axisName(option.check->axis)},
                                                                 {"had", sight.levelOf(option.check->axis)},
                                                                 {"level", option.check->level}}),
                            " ", termsText(check));
  if (option.extra != Spoils())
    note +=
        concat(" ", tr("Each extra success: {spoils}.", {{"spoils", textOf(sight.content, option.extra)}}));
  return {"flux/5", tr(option.text),
          tr("{percent}%: {success}. Or else: {failure}.",
             {{"percent", oddsOf(check).inPercent()},
              {"success", success},
              {"failure", textOf(sight.content, option.failure.gives)}}),
          note};
}

void drawStory(Ui& ui, Rect& flow, const Encounter& encounter, const Message& text) {
  drawCard(ui, flow,
           {[&](Rect& card) {
              const std::string words = tr(text);
              Rect row = card.cutTop(std::max(paragraphHeight(ui, Font::Body, words, card.w - 37), 32));
              ui.paint().sprite(concat("event/", encounter.art), row.cutLeft(32, 5).cutTop(32));
              paragraph(ui, row, words);
            },
            Trim::Gold});
}

void drawChoices(Circuit& mode, Ui& ui, Rect body) {
  const Encounter& encounter = mode.sight().encounter();
  const auto drawOptions = [&](Rect& flow) {
    for (int index = 0; index < sizeOf(encounter.options); ++index) {
      const Option& option = encounter.options[index];
      if (blurbButton(ui, flow,
                      {.id = concat("choose-", index),
                       .label = "",
                       .flow = Flow::Choice,
                       .whyDisabled = mode.whyNot(Choose{index})},
                      blurbOfOption(mode.sight(), option), option.price))
        mode.play(Choose{index});
    }
  };
  body = body.atMostWide(ui.isPortrait() ? 280 : 500);
  if (!ui.isPortrait()) {
    scrollPanel(ui, "story", body.cutLeft(body.w * 2 / 5, 3),
                [&](Rect& flow) {
                  drawStory(ui, flow, encounter, encounter.text);
                  drawLesson(ui, flow, mode.takeLesson(false));
                },
                {.centred = true, .takesKeys = false});
  }
  scrollPanel(ui, "choices", body,
              [&](Rect& flow) {
                if (ui.isPortrait()) drawStory(ui, flow, encounter, encounter.text);
                drawOptions(flow);
                if (ui.isPortrait()) drawLesson(ui, flow, mode.takeLesson(false));
              },
              {.centred = true});
}

class EventScreen {
 public:
  void operator()(Circuit& mode, Ui& ui) {
    const bool isChoosing = mode.view().phase == Phase::Event;
    ui.nameScreen(isChoosing ? "circuit-event" : "circuit-outcome");
    Rect body = runPage(mode, ui, tr(mode.sight().encounter().name));
    if (isChoosing) {
      drawChoices(mode, ui, body);
      return;
    }
    const Rect footer = footerOf(ui, body);
    scrollPanel(ui, "outcome", body.atMostWide(300), [&](Rect& flow) { drawOutcome(mode, ui, flow); });
    if (button(ui, footer, {.id = "go-on", .label = tr("Go on"), .flow = Flow::Next}))
      playAndGoOn(mode, GoOn{});
  }

 private:
  void drawOutcome(const Circuit& mode, Ui& ui, Rect& flow) {
    const Encounter& encounter = mode.sight().encounter();
    const Offer& offer = mode.view().offer;
    const Option& option = encounter.options[offer.option];
    textRow(ui, flow, tr(option.text), {.colour = ink::gold, .align = Align::Centre});
    if (offer.roll && !tray_.draw(ui, flow, *offer.roll)) return;
    drawStory(ui, flow, encounter, upshotOf(option, offer.roll).text);
    drawCard(ui, flow, {[&](Rect& card) {
               textRow(ui, card,
                       tr(msg("{spoils}.", {{"spoils", textOf(mode.content(), spoilsOf(option, offer.roll))}})
                              .capitalised()),
                       {.colour = ink::gold, .align = Align::Centre});
               for (const Ring& ring : offer.changed)
                 blurbRow(ui, card, blurbOf(mode.content(), ring, mode.features()));
             }});
  }

  DiceTray tray_;
};

}  // namespace

Screen eventScreen() { return EventScreen(); }

}  // namespace srps::web::circuit
