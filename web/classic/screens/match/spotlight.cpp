#include "classic/screens/match/spotlight.h"

#include <ranges>

#include "classic/match/hooks.h"
#include "classic/screens/common/effects.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

struct Spotlight {
  const Effect* effect = nullptr;
  Seat owner = Seat::A;
  std::string_view flare;  ///< the name of its animation and of its sound, if it has one
  std::string_view sound;
  bool failed = false;
};

std::string_view flareOf(const Effect& effect) {
  const Role role = effect.hooks->role;
  if (role == Role::BreaksTies || role == Role::Rescues || role == Role::Replays ||
      effect.tree == Tree::Mystic)
    return "bend";
  return effect.tree == Tree::Fortune ? "luck" : "read";
}

Spotlight spotlightOn(const Content& content, const MatchEvent& event) {
  if (const auto* use = event.as<EffectUsed>()) {
    const Effect& effect = content[use->effect];
    const std::string_view itemSound =
        effect.tier == Tier::Legendary || effect.hooks->role == Role::EndsMatch ? "legendary" : "item";
    return {&effect, use->seat, "", effect.isSkill() ? "skill" : itemSound};
  }

  if (!event.cause) return {};
  const Effect& cause = content[*event.cause];
  if (const auto* countered = event.as<Countered>())
    return {&cause, opposite(countered->seat), "block", "block"};
  if (const auto* read = event.as<StrategyRead>()) return {&cause, read->seat, "read", "read"};
  if (const auto* restart = event.as<MatchRestarted>()) return {&cause, restart->seat, "bend", "bend"};
  if (const auto* letdown = event.as<CameToNothing>()) return {&cause, letdown->seat, "block", "block", true};
  if (const auto* change = event.as<ThrowSwitched>()) return {&cause, change->seat, "bend", "bend"};
  const auto* fired = event.as<EffectFired>();
  if (fired == nullptr) return {};
  if (fired->result == Result::Failed) return {&cause, fired->seat, "", "refuse", true};
  return {&cause, fired->seat, flareOf(cause), flareOf(cause)};
}

/// The icons pop up in a row over the hands.
void drawHaul(Ui& ui, const Ring& ring, const Scene& scene) {
  std::vector<EffectId> items;
  for (const MatchEvent& event : std::views::reverse(scene.moment.shown)) {
    if (event.as<ItemMoved>() == nullptr) break;
    items.insert(items.begin(), event.as<ItemMoved>()->item);
  }
  const int pitch = iconCellSize + 2;
  Rect row = Rect{ring.middle.x, ring.middle.y - 34, 0, 0}.centred(pitch * sizeOf(items), pitch);
  for (int index = 0; index < sizeOf(items); ++index) {
    const int risen = between(scene.moment.percent, index * 6, index * 6 + 30);
    const Rect cell = row.cutLeft(pitch).moved(0, stillToGo(risen, 30) - arc(risen, 8));
    if (risen > 0) drawEffectIcon(ui, cell, scene.content[items[index]]);
  }
}

std::string_view musicOf(const Scene& scene) {
  if (scene.isTense()) return scene.billing.isForTitle ? "championship-point" : "match-point";
  return scene.billing.music();
}

}  // namespace

void drawSpotlight(Ui& ui, const Ring& ring, const Scene& scene) {
  if (scene.moment.beat == Beat::Loot) drawHaul(ui, ring, scene);
  if (scene.moment.beat != Beat::Effect) return;
  const Spotlight spot = spotlightOn(scene.content, scene.moment.event);
  if (spot.effect == nullptr) return;
  const Rect stage = ring.venue;
  const Point middle = ring.middle;
  const int percent = scene.moment.percent;
  if (spot.sound == "legendary") drawFlash(ui.paint(), stage, between(percent, 0, 30), colour::gold4);
  if (!spot.flare.empty() && percent < 80) {
    ui.paint().sprite(concat("flare/", spot.flare, "/", percent / 20), Rect{middle.x, middle.y, 0, 0},
                      {.mirrored = spot.owner == scene.rival()});
  }

  const int width =
      std::min(textWidth(ui, Font::Body, tr(spot.effect->name)) + iconCellSize + 16, stage.w - 4);
  const int slide = std::max(12 - percent, 0) * width / 12;
  const int x = std::clamp(middle.x - width / 2, stage.x + 2, stage.right() - 2 - width) +
                (spot.owner == scene.own() ? -slide : slide);
  Rect banner = panel(ui.paint(), {x, ring.table.bottom() - iconCellSize - 9, width, iconCellSize + 8},
                      spot.owner == scene.own() ? Trim::Gold : Trim::Alert)
                    .inset(-4, -3);
  const Rect icon = banner.cutLeft(iconCellSize, 3);
  drawEffectIcon(ui, icon, *spot.effect, spot.failed);
  if (spot.failed) ui.paint().sprite("icon/cross", icon);
  label(ui, banner, tr(spot.effect->name), {.spoken = false});
}

void soundBeat(Ui& ui, const Scene& scene) {
  const Moment& moment = scene.moment;
  const auto play = [&](std::string_view sound, int step = 0) {
    ui.speaker().playOnce(concat(sound, moment.shown.size(), " ", step), sound);
  };
  ui.speaker().setMusic(musicOf(scene));
  if (moment.beat == Beat::Announcement) play("announce");
  if (moment.beat == Beat::Loot) play("drop");
  if (moment.beat == Beat::Finale) play("cheer");
  if (moment.beat == Beat::Countdown) play("countdown", moment.percent * Moment::countdownSteps / 100);
  if (moment.beat == Beat::Reveal) play("reveal");
  if (moment.beat == Beat::Effect) {
    if (const Spotlight spot = spotlightOn(scene.content, moment.event); !spot.sound.empty())
      play(spot.sound);
  }
  // Keyed by the round, so that it is heard at instant speed too.
  if (!scene.showsResult()) return;
  const RoundSummary& round = scene.rounds.back();
  const Throw winning = round.outcome == Outcome::Win ? round.own : round.opposing;
  ui.speaker().playOnce(concat("verdict ", scene.rounds.size()),
                        round.outcome == Outcome::Tie ? "tie" : nameOf(winning));
}

}  // namespace srps::web::classic
