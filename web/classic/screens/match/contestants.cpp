#include "classic/screens/match/contestants.h"

#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

struct Pose {
  std::string name;
  int reach = 0;  ///< towards the other hand
  int lift = 0;
};

bool isGivenAway(const Scene& scene, Seat seat) {
  if (seat == scene.own()) return scene.match.exposed && scene.moment.beat == Beat::Waiting;
  return scene.hint().value_or(Hint()).kind >= HintKind::Tell;
}

Face faceOf(const Scene& scene, Seat seat) {
  if (const auto* ended = scene.latest<MatchEnded>())
    return ended->winner == seat ? Face::Cheer : Face::Slump;
  if (isGivenAway(scene, seat)) return Face::Tell;
  const Beat beat = scene.moment.beat;
  const bool isAtRest = beat == Beat::Waiting && !scene.isTense();
  const Outcome outcome = scene.outcomeOnShow(seat);
  if (outcome != Outcome::Tie && (beat != Beat::Waiting || isAtRest))
    return outcome == Outcome::Win ? Face::Gloat : Face::Slump;
  if (scene.matchPoints()[opposite(seat)]) return Face::Sweat;
  return isAtRest || beat == Beat::Verdict ? Face::Calm : Face::Lean;
}

Pose verdictPose(const Scene& scene, Seat seat) {
  const std::string sign(nameOf(scene.latest<ThrowsRevealed>()->throws[seat]));
  const int percent = scene.moment.percent;
  const int swing = between(percent, 0, 50);
  if (scene.moment.beat != Beat::Verdict || percent >= 85) return {sign};
  switch (scene.outcomeOnShow(seat)) {
    case Outcome::Win: return {sign + "_hit", arc(swing, 16)};
    case Outcome::Loss: return {percent < 15 ? sign : "flinch", -arc(std::max(percent - 15, 0), 8)};
    case Outcome::Tie: break;
  }
  return {sign, arc(swing, 6)};
}

/// `pumpHeight` is less where the hands are in front of the faces.
Pose poseOf(Ui& ui, const Scene& scene, Seat seat, int pumpHeight) {
  const Moment& moment = scene.moment;
  if (moment.beat == Beat::Countdown) {
    const int lift = arc(moment.percent * Moment::countdownSteps % 100, pumpHeight);
    return {lift > pumpHeight / 3 ? "pump" : "rock", -2, lift};
  }
  if (scene.showsThrows())
    return {std::string(nameOf(scene.latest<ThrowsRevealed>()->throws[seat])),
            moment.beat == Beat::Reveal ? arc(moment.percent, 3) : 0};
  if (scene.showsResult()) return verdictPose(scene, seat);
  // A tell is a hand that keeps starting to open.
  if (seat == scene.rival() && isGivenAway(scene, seat) && ui.clock().tick() / 4 % 2 == 0)
    return {std::string(nameOf(scene.hint()->sign)), -4};
  return {"pump", -2, (ui.clock().tick() / 4 + static_cast<int>(seat)) % 2};
}

void drawImpact(Ui& ui, const Ring& ring, const Scene& scene) {
  const int frame = (scene.moment.percent - 15) / 14;
  if (scene.moment.beat != Beat::Verdict || scene.moment.percent < 15 || frame >= 3) return;
  const Outcome outcome = scene.outcomeOnShow(scene.own());
  const int towardsLoser = (static_cast<int>(outcome) - static_cast<int>(Outcome::Tie)) * 12;
  ui.paint().sprite(concat(outcome == Outcome::Tie ? "clash/" : "burst/", frame),
                    Rect{ring.middle.x + towardsLoser, ring.middle.y, 0, 0});
}

/// The throw that the hint is about, as the rival's thought or on a card that the crowd holds up.
void drawHintBubble(Ui& ui, const Ring& ring, const Scene& scene, Hint hint) {
  Painter& paint = ui.paint();
  const bool isCrowds = hint.kind == HintKind::Crowd;
  const Rect bubble =
      Rect{ring.middle.x, ring.middle.y - 44, 0, 0}.centred(30, 30).moved(0, ui.clock().tick() / 4 % 2);
  if (isCrowds) {
    paint.fill({bubble.centre().x - 1, bubble.bottom(), 3, 9}, colour::wood3);
  } else {
    const int reach = ring.headOf(Side::Rival).x - bubble.right();
    for (const int dot : {1, 2})
      paint.fill({bubble.right() + reach * dot / 3 - 1, bubble.y + 6 - dot * 3, 5 - dot, 5 - dot},
                 colour::slate5);
  }
  paint.fill(bubble.inset(1), isCrowds ? colour::gold4 : colour::slate5);
  paint.outline(bubble, colour::ink0);
  const Seat thrower = isCrowds ? scene.own() : scene.rival();
  paint.sprite(symbolOf(ui, scene.people[thrower].portrait, isCrowds ? counterTo(hint.sign) : hint.sign),
               bubble);
  if (hint.kind == HintKind::RuledOut) paint.sprite("icon/cross", bubble);
}

void drawCall(Ui& ui, const Ring& ring, const Scene& scene) {
  const Moment& moment = scene.moment;
  std::string call;
  Colour colour = ink::plain;
  if (moment.beat == Beat::Countdown) {
    call = concat(Moment::countdownSteps - moment.percent * Moment::countdownSteps / 100);
  } else if (scene.showsResult() && scene.latest<MatchEnded>() == nullptr && moment.beat != Beat::Loot) {
    const auto outcome = static_cast<std::size_t>(scene.outcomeOnShow(scene.own()));
    colour = std::array{colour::red3, ink::plain, ink::gold}[outcome];
    // Once the next throw is being picked, it speaks of the past.
    constexpr std::array past{msgIn("round", "Lost"), msgIn("round", "Tied"), msgIn("round", "Won")};
    constexpr std::array present{msgIn("round", "Lose"), msgIn("round", "Tie"), msgIn("round", "Win!")};
    call = scene.rounds.back().erased ? tr("Again!")
                                      : tr((moment.beat == Beat::Waiting ? past : present)[outcome]);
  } else {
    return;
  }
  const Font font = moment.beat == Beat::Waiting ? Font::Heading : Font::Display;
  const int height = font == Font::Display ? 23 : 13;
  const int width = textWidth(ui, font, call) + 10;
  const Rect plate{ring.middle.x - width / 2, ring.middle.y - 24 - height, width, height};
  well(ui.paint(), plate, colour);
  label(ui, plate, call, {.font = font, .colour = colour, .align = Align::Centre, .spoken = false});
}

}  // namespace

void drawContestants(Ui& ui, const Ring& ring, const Scene& scene) {
  const int pumpHeight = 8 + ring.gap / 6;
  const Per<Seat, Pose> poses{
      {poseOf(ui, scene, Seat::A, pumpHeight), poseOf(ui, scene, Seat::B, pumpHeight)}};
  const auto forwards = [&](Seat seat, int distance) { return seat == scene.own() ? distance : -distance; };
  Per<Seat, Bust> busts;
  for (const Seat seat : every<Seat>()) {
    busts[seat] = ring.bust(scene.sideOf(seat), scene.people[seat].portrait, faceOf(scene, seat));
    busts[seat].at.x += forwards(seat, poses[seat].reach / 2);
    drawBust(ui, busts[seat]);
  }
  // The hand that reaches further is drawn last, over the other.
  const Seat front = poses[scene.rival()].reach > poses[scene.own()].reach ? scene.rival() : scene.own();
  for (const Seat seat : {opposite(front), front}) {
    const Point rest = ring.handOf(scene.sideOf(seat));
    drawArm(ui, busts[seat], {rest.x + forwards(seat, poses[seat].reach), rest.y - poses[seat].lift},
            poses[seat].name);
  }
  drawImpact(ui, ring, scene);
  if (const std::optional<Hint> hint = scene.hint()) drawHintBubble(ui, ring, scene, *hint);
  drawCall(ui, ring, scene);
}

std::array<Rect, 2> poolsOf(const Ring& ring) {
  const auto poolOf = [&](Side side) {
    const Point frame = ring.bust(side, "", Face::Calm).at;
    return Rect{frame.x, frame.y, bustSize.x, Ring::bustHeight};
  };
  return {poolOf(Side::Own), poolOf(Side::Rival)};
}

}  // namespace srps::web::classic
