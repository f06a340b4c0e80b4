#include "classic/screens/match/hands.h"

#include "classic/screens/common/people.h"
#include "core/text.h"
#include "ui/frames.h"
#include "ui/text.h"

namespace srps::web::classic {
namespace {

constexpr Point handSize{64, 48};

struct Pose {
  std::string name;
  int reach = 0;  ///< towards the other hand
  int lift = 0;
};

/// Rises from 0 to `height` and falls back as `percent` goes from 0 to 100.
int arc(int percent, int height) { return percent * (100 - percent) * height / 2500; }

Pose verdictPose(const Scene& scene, Seat seat) {
  const std::string sign(nameOf(scene.latest<ThrowsRevealed>()->throws[seat]));
  const int percent = scene.moment.percent;
  const int swing = std::min(percent * 2, 100);
  if (percent >= 85) return {sign};
  switch (outcomeFor(seat, scene.latest<RoundSettled>()->winner)) {
    case Outcome::Win: return {sign + "_hit", arc(swing, 16)};
    case Outcome::Loss: return {percent < 15 ? sign : "flinch", -arc(std::max(percent - 15, 0), 8)};
    case Outcome::Tie: break;
  }
  return {sign, arc(swing, 6)};
}

Pose poseOf(Ui& ui, const Scene& scene, Seat seat) {
  const Moment& moment = scene.moment;
  if (moment.beat == Beat::Countdown) {
    const int lift = arc(moment.percent * Moment::countdownSteps % 100, 18);
    return {lift > 6 ? "pump" : "rock", -2, lift};
  }
  if (scene.showsThrows())
    return {std::string(nameOf(scene.latest<ThrowsRevealed>()->throws[seat])),
            moment.beat == Beat::Reveal ? arc(moment.percent, 3) : 0};
  if (scene.showsResult()) return verdictPose(scene, seat);
  return {"pump", -2, (ui.clock().tick() / 4 + static_cast<int>(seat)) % 2};
}

void drawCall(Ui& ui, Point middle, int ceiling, const Scene& scene) {
  std::string call;
  Colour colour = ink::plain;
  if (scene.moment.beat == Beat::Countdown) {
    call = concat(Moment::countdownSteps - scene.moment.percent * Moment::countdownSteps / 100);
  } else if (scene.showsResult()) {
    const auto outcome = static_cast<std::size_t>(scene.rounds.back().outcome);
    colour = std::array{colour::red3, ink::plain, ink::gold}[outcome];
    // Once the next throw is being picked, it speaks of the past.
    constexpr std::array past{msgIn("round", "Lost"), msgIn("round", "Tied"), msgIn("round", "Won")};
    constexpr std::array present{msgIn("round", "Lose"), msgIn("round", "Tie"), msgIn("round", "Win!")};
    call = scene.rounds.back().erased ? tr("Again!")
                                      : tr((scene.moment.beat == Beat::Waiting ? past : present)[outcome]);
  } else {
    return;
  }
  const bool hasRoom = middle.y - 46 >= ceiling;
  const Font font = hasRoom ? Font::Display : Font::Heading;
  const int width = textWidth(ui, font, call) + 10;
  // Where it can, it goes above the venue's sign rather than across it.
  const int rise = middle.y - 112 >= ceiling ? 112 : 46;
  const Rect plate{middle.x - width / 2, hasRoom ? middle.y - rise : std::max(middle.y - 36, ceiling), width,
                   hasRoom ? 23 : 13};
  well(ui.paint(), plate, colour);
  label(ui, plate, call, {.font = font, .colour = colour, .align = Align::Centre, .spoken = false});
}

}  // namespace

void drawHands(Ui& ui, Point middle, int ceiling, const Scene& scene) {
  const Per<Seat, Pose> poses{{poseOf(ui, scene, Seat::A), poseOf(ui, scene, Seat::B)}};
  // The hand that reaches further is drawn last, over the other.
  const Seat front = poses[scene.rival()].reach > poses[scene.own()].reach ? scene.rival() : scene.own();
  for (const Seat seat : {opposite(front), front}) {
    const Pose& pose = poses[seat];
    const int x = seat == scene.own() ? middle.x - 3 - handSize.x + pose.reach : middle.x + 3 - pose.reach;
    ui.paint().sprite(concat("hand/", skinToneOf(ui, scene.people[seat].portrait), "/", pose.name),
                      Point{x, middle.y - handSize.y / 2 - pose.lift}, {.mirrored = seat == scene.rival()});
  }

  const int impactFrame = (scene.moment.percent - 15) / 14;
  if (scene.moment.beat == Beat::Verdict && scene.moment.percent >= 15 && impactFrame < 3) {
    const Outcome outcome = scene.rounds.back().outcome;
    const int towardsLoser = (static_cast<int>(outcome) - static_cast<int>(Outcome::Tie)) * 12;
    ui.paint().sprite(concat(outcome == Outcome::Tie ? "clash/" : "burst/", impactFrame),
                      Rect{middle.x + towardsLoser, middle.y, 0, 0});
  }
  drawCall(ui, middle, ceiling, scene);
}

}  // namespace srps::web::classic
