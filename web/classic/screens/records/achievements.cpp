#include "classic/screens/records/achievements.h"

#include "core/text.h"

namespace srps::web::classic {
namespace {

void achievementRow(Ui& ui, Rect& flow, const Achievement& achievement, bool isEarned) {
  iconRow(ui, flow, isEarned ? "icon/star" : "icon/lock", tr(achievement.name),
          isEarned ? ink::gold : ink::plain);
  Rect indented = flow;
  indented.cutLeft(16);
  textRow(ui, indented, tr(achievement.text), {Font::Small, ink::quiet});
  flow.cutTop(indented.y - flow.y, 3);
}

}  // namespace

std::vector<Card> achievementCards(const Classic& mode, Ui& ui) {
  const std::vector<Achievement>& all = mode.content().achievements;
  const auto isEarned = [&mode](const Achievement& each) {
    return contains(mode.profiles().account()->achievements, each.id);
  };
  const auto drawEarned = [&, isEarned](Rect& flow) {
    headingRow(ui, flow,
               tr("Earned: {count} of {total}", {{"count", countIf(all, isEarned)}, {"total", all.size()}}));
    if (mode.career().hasRulePack())
      textRow(ui, flow, tr("A career with a rule pack earns none."), {Font::Small, ink::bad});
    for (const Achievement& each : all) {
      if (isEarned(each)) achievementRow(ui, flow, each, true);
    }
  };
  const auto drawRest = [&, isEarned](Rect& flow) {
    headingRow(ui, flow, tr("To come"));
    const int secrets = countIf(all, [&](const Achievement& each) { return each.hidden && !isEarned(each); });
    for (const Achievement& each : all) {
      if (!each.hidden && !isEarned(each)) achievementRow(ui, flow, each, false);
    }
    if (secrets > 0)
      textRow(ui, flow, tr("And {count} hidden.", {{"count", secrets}}), {.colour = ink::quiet});
  };
  return {{drawEarned, Trim::Gold}, {drawRest}};
}

void addJustEarnedCard(const Classic& mode, Ui& ui, std::vector<Card>& cards) {
  const std::vector<std::string>& earned = mode.careers().justEarned();
  if (earned.empty()) return;
  const auto draw = [&](Rect& flow) {
    headingRow(ui, flow,
               tr("{count, plural, one {Achievement!} other {Achievements!}}", {{"count", earned.size()}}));
    for (const Achievement& each : mode.content().achievements) {
      if (contains(earned, each.id)) achievementRow(ui, flow, each, true);
    }
  };
  cards.push_back({draw, Trim::Gold});
}

}  // namespace srps::web::classic
