#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/season/goal_card.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {
namespace {

void drawPlayer(Ui& ui, Rect& flow, const CareerView& career) {
  const int season = career.progress().season;
  label(ui, flow.cutTop(22, 2), seasonName(season), {Font::Display, ink::gold, Align::Centre});
  const int left = career.seasons() - season;
  const std::string outlook =
      tr("{count, plural, =0 {Your last season.} one {# more season after this.} other {# more seasons after "
         "this.}}",
         {{"count", left}});
  textRow(ui, flow, outlook, {.colour = ink::quiet, .align = Align::Centre});
  flow.cutTop(2);
  personRow(ui, flow, career.persona(playerId),
            {tr(ratingLine(career, playerId)), tr("{count, plural, one {# skill} other {# skills}}",
                                                  {{"count", career.progress().kit.skills.size()}})});
}

void drawLoadout(Classic& mode, Ui& ui, Rect& flow) {
  const CareerView career = mode.career();
  const std::vector<EffectId>& items = career.progress().kit.items;
  headingRow(ui, flow,
             tr("Your items: {count} of {slots}", {{"count", items.size()}, {"slots", career.slots()}}));
  for (const EffectId item : items) effectRows(ui, flow, mode.content()[item]);
  if (const SeasonGoal* last = career.goalOf(career.progress().season - 1); last != nullptr && last->isMet)
    textRow(ui, flow, tr("The last is for meeting last season's goal."), {Font::Small, ink::good});
  textRow(ui, flow, tr("Items do not keep until next season."), {Font::Small, ink::quiet});
}

void drawRoad(Ui& ui, Rect& flow, const CareerView& career) {
  headingRow(ui, flow, tr("The road ahead"));
  textRow(ui, flow, tr("Reach a final to move up. Lose before it and the season is over."));
  const Rect cups = flow.cutTop(trophySize.y, 1);
  for (int tier = 1; tier <= career.topTier(); ++tier)
    drawTrophy(ui, cups.column(tier - 1, career.topTier()), tier, 1);

  const auto caption = [&](int tier) {
    return tr("{tournament}: {count} players", {{"tournament", shortNameOf(career.tournamentRules(tier))},
                                                {"count", career.tournamentRules(tier).fieldSize}});
  };
  const auto heightOf = [&](int tier) { return paragraphHeight(ui, Font::Small, caption(tier), flow.w / 2); };
  const Rect ends = flow.cutTop(std::max(heightOf(1), heightOf(career.topTier())));
  label(ui, ends.column(0, 2), caption(1), {Font::Small, ink::quiet});
  label(ui, ends.column(1, 2), caption(career.topTier()), {Font::Small, ink::quiet, Align::Right});
}

void drawByes(Classic& mode, Ui& ui, Rect& flow) {
  const CareerView career = mode.career();
  headingRow(ui, flow, tr("Take a bye?"));
  textRow(
      ui, flow,
      tr("Skip ahead for a runner-up's skill points. You get no trophies, Elo or items from what you skip."),
      {Font::Small});
  for (int count = career.byesEarned(); count > 0; --count) {
    const ListEntry entry{{.id = concat("bye-", count),
                           .label = tr("Start at: {tournament}",
                                       {{"tournament", shortNameOf(career.tournamentRules(count + 1))}})},
                          tr("+{count, plural, one {# skill point} other {# skill points}}",
                             {{"count", career.pointsForBye(count)}})};
    if (listRow(ui, flow, entry)) advance(mode, TakeBye{count});
  }
}

void drawPreSeason(Classic& mode, Ui& ui) {
  ui.nameScreen("pre-season");
  const CareerView career = mode.career();
  drawVenueBackdrop(ui, 1);
  Rect body = pageWithMenu(mode, ui, tr("Pre-season"));
  if (continueButton(ui, body, tr("Begin season"))) advance(mode);
  std::vector<Card> cards{{[&](Rect& flow) { drawPlayer(ui, flow, career); }, Trim::Gold}};
  if (career.byesEarned() > 0) cards.push_back({[&](Rect& flow) { drawByes(mode, ui, flow); }});
  addGoalCard(mode, ui, cards);
  cards.push_back({[&](Rect& flow) { drawLoadout(mode, ui, flow); }});
  cards.push_back({[&](Rect& flow) { drawRoad(ui, flow, career); }});
  drawCards(ui, "cards", body, cards);
}

}  // namespace

Screen preSeasonScreen() { return drawPreSeason; }

}  // namespace srps::web::classic
