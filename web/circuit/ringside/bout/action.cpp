#include "circuit/ringside/bout/action.h"

#include "circuit/ringside/bout/strike.h"
#include "circuit/ringside/common/chrome.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

Phrase wordFor(Miss miss) {
  if (miss == Miss::Taunted) return msg("Taunted!");
  return miss == Miss::Dashed ? msg("Dashed!") : msg("Dodged!");
}

/// One frame's drawing.
class Director {
 public:
  Director(const Ringside& mode, Ui& ui, const Marks& marks, const Playback& playback, Cue cue, BoutView bout)
      : mode_(mode), ui_(ui), marks_(marks), playback_(playback), cue_(cue), bout_(bout) {}

  void draw() {
    const bool isHit = cue_.beat == Beat::Impact && volley(Seat::Player).landed > 0;
    const int fall = cue_.beat == Beat::Falls ? between(cue_.percent, 25, 95) : 0;
    drawCrew(mode_, ui_, marks_, bout_,
             {isHit ? shake(cue_.percent, isHuge(Seat::Player) ? 7 : 4) : Point(), isHit, fall});
    if (cue_.beat == Beat::Charge) dim(ui_.paint(), marks_.area, 130);
    if (!bout_.corner(Seat::Foe).isBeaten() || fall < 30) drawHands(Seat::Foe);
    drawHands(Seat::Player);
    switch (cue_.beat) {
      case Beat::Reveal: drawVerdict(); break;
      case Beat::Charge: chime(); break;
      case Beat::Impact:
        drawFlashOfImpact();
        for (const Seat seat : every<Seat>()) drawImpact(seat);
        break;
      case Beat::Falls: drawKnockout(); break;
      case Beat::Guards: drawCall(); [[fallthrough]];
      default:
        for (const Seat seat : every<Seat>()) drawChanges(seat);
    }
  }

 private:
  const Volley& volley(Seat seat) const { return playback_.volleyOf(seat); }
  Side kept(Seat seat) const { return playback_.round().report.keeps[seat].hand; }
  bool isHuge(Seat seat) const { return volley(seat).landed * 2 >= bout_.kit(other(seat)).life; }
  bool isCloseUp() const {
    return cue_.beat == Beat::Charge && playback_.outcomeFor(Seat::Player) != Outcome::Loss;
  }
  void sound(std::string_view name) const {
    ui_.speaker().playOnce(concat(name, "@", bout_.state.round), name);
  }

  Grip gripAt(Seat seat, Side side) const {
    Grip grip = gripOf(mode_, ui_, marks_, bout_, seat, side, bout_.corner(seat).signs[side]);
    const int moved = cue_.beat == Beat::Reveal ? 100 - stillToGo(between(cue_.percent, 0, 45), 100) : 100;
    const int towards = seat == Seat::Player ? -1 : 1;
    const int inwards = marks_.feet().x - grip.wrist.x;
    if (side != kept(seat) && !bout_.corner(seat).isJoined()) {
      grip.wrist = {grip.wrist.x - inwards * moved / 400, grip.wrist.y - towards * 16 * moved / 100};
      grip.tint = cue_.beat == Beat::Guards || moved < 50 ? untinted : colour::slate1;
      return grip;
    }
    const bool strikes = playback_.outcomeFor(seat) != Outcome::Loss;
    const int thrust = cue_.beat == Beat::Impact && strikes ? stillToGo(cue_.percent, 100) : 0;
    grip.wrist = {grip.wrist.x + inwards * (moved + 2 * thrust) / 500,
                  grip.wrist.y + (seat == Seat::Player ? -thrust / 5 : (moved + 3 * thrust) / 12)};
    return grip;
  }

  Knuckles guardingRings(Seat seat) const {
    Knuckles lit;
    for (const Event& event : playback_.round().report.events) {
      if (event.stage == Stage::Guards && event.cause.seat == seat && event.cause.knuckle != noKnuckle)
        lit[event.cause.knuckle] = true;
    }
    return lit;
  }

  void drawHands(Seat seat) {
    for (const Side side : {other(kept(seat)), kept(seat)}) {
      Grip grip = gripAt(seat, side);
      const Plan& plan = bout_.plan(seat, side, bout_.corner(seat).signs[side]);
      if (cue_.beat == Beat::Guards && side != kept(seat)) grip.lit = guardingRings(seat);
      if (seat == Seat::Player && side == kept(seat) && isCloseUp()) {
        // It keeps clear of the foe's hand.
        grip.wrist.x = marks_.feet().x + (kept(Seat::Foe) == Side::Left ? 36 : -36);
        drawCloseUp(mode_, ui_, marks_.area, grip, plan, volley(seat), cue_);
      } else if (cue_.beat == Beat::Charge || cue_.beat == Beat::Impact) {
        drawCharging(mode_, ui_, grip, plan, volley(seat), cue_);
        if (cue_.beat == Beat::Charge && side == kept(seat) && volley(seat).total > 0)
          drawBigFigure(ui_, {grip.wrist.x, grip.box().y - 4}, figure(countBy(volley(seat), cue_)),
                        seat == Seat::Foe ? ink::bad : ink::plain);
      } else {
        drawGrip(mode_, ui_, grip);
      }
    }
  }

  std::string verdictOf(Outcome outcome) const {
    constexpr Per<Outcome, Phrase> words{{msg("They strike!"), msg("Clash!"), msg("You strike!")}};
    if (outcome == Outcome::Tie || mode_.ownName().empty()) return tr(words[outcome]);
    return tr("{name} strikes!", {{"name", outcome == Outcome::Win ? Message::verbatim(mode_.ownName())
                                                                   : mode_.lookOf(bout_.lineup, 0).name}});
  }

  void drawVerdict() {
    const Outcome outcome = playback_.outcomeFor(Seat::Player);
    constexpr Per<Outcome, const Shades*> hues{{&shades::red, &shades::violet, &shades::green}};
    sound("ring-pull");
    if (outcome == Outcome::Tie && cue_.percent > 35) sound("ring-clash");
    drawStamp(ui_, marks_.area, {marks_.feet().x, marks_.feet().y + 10}, verdictOf(outcome), *hues[outcome],
              between(cue_.percent, 30, 55));
  }

  /// Whoever was called leans in from the side, under the name of their skill.
  void drawCall() {
    const Call call = playback_.round().report.keeps[Seat::Player].call;
    if (call == Call::Nobody) return;
    const Kit& kit = bout_.kit(Seat::Player);
    const int away = stillToGo(between(cue_.percent, 0, 30), 60);
    sound("crew-call");
    for (int ally = 0; ally < sizeOf(kit.mates); ++ally) {
      if (!includes(call, ally)) continue;
      const Rect frame{ally == 0 ? marks_.area.x + 2 - away : marks_.area.right() - 54 + away,
                       marks_.feet().y - 30, 52, 52};
      socket(ui_.paint(), frame, shades::violet);
      ui_.paint().sprite(concat("crew/", bout_.content().mates[kit.mates[ally]].id), frame);
    }
    drawStamp(ui_, marks_.area, {marks_.feet().x, marks_.feet().y + 10}, tr(kit.skills[call]->name),
              shades::violet, between(cue_.percent, 10, 35));
  }

  void chime() const {
    const Seat loudest = isCloseUp() ? Seat::Player : Seat::Foe;
    const int count = sparksBy(volley(loudest), cue_);
    if (count == 0) return;
    const int all = std::max(sizeOf(volley(loudest).sparks), 12);
    const std::string moment = concat("spark ", count, "@", bout_.state.round);
    ui_.speaker().playOnce(moment, concat("ring-", (count - 1) * 12 / all));
    if (volley(loudest).sparks[count - 1].isPair()) ui_.speaker().playOnce(moment + "link", "ring-link");
  }

  void drawFlashOfImpact() {
    const bool hurts = volley(Seat::Foe).landed * 10 >= bout_.kit(Seat::Player).life;
    if (hurts || isHuge(Seat::Player))
      drawFlash(ui_.paint(), marks_.area, 60 + cue_.percent, hurts ? colour::red2 : colour::slate5);
  }

  void drawImpact(Seat seat) {
    const Volley& blow = volley(seat);
    if (blow.total == 0) return;
    const Point at = marks_.heartOf(other(seat));
    if (blow.miss != Miss::None) {
      sound("ring-dodge");
      drawStamp(ui_, marks_.area, at, tr(wordFor(blow.miss)), shades::cyan, between(cue_.percent, 0, 30));
      return;
    }
    sound(isHuge(seat) ? "ring-smash" : "ring-hit");

    for (int burst = isHuge(seat) ? 2 : 0; burst >= 0; --burst) {
      const int frame = (cue_.percent - burst * 12) / 14;
      const Point offset = std::array<Point, 3>{{{0, 0}, {-22, -14}, {22, 10}}}[burst];
      if (cue_.percent >= burst * 12 && frame < 5)
        ui_.paint().sprite(concat("impact/", frame), Rect{at.x + offset.x, at.y + offset.y, 0, 0});
    }
    drawBigFigure(ui_, {at.x, at.y - 38 + stillToGo(cue_.percent, 20) + (seat == Seat::Foe ? 16 : 0)},
                  figure(-blow.landed), seat == Seat::Foe ? ink::bad : ink::gold);
  }

  /// A mark and a figure for what the event changed, if it is one to show.
  static std::optional<std::pair<std::string, int>> changeIn(const Event& event) {
    if (event.ally) return {{"mark/crew", -event.amount}};
    if (event.condition != nullptr) return {{concat("condition/", event.condition->id), 0}};
    if (event.what == Stuff::Gems) return {{"gem/white", event.amount}};
    if (event.kind == Primitive::Fatigue) return {{"mark/winded", -event.amount}};
    if (event.kind == Primitive::Damage || event.kind == Primitive::Fall)
      return {{"mark/strike", -event.amount}};
    if (event.kind != Primitive::Heal) return std::nullopt;
    if (event.what == Stuff::Life) return {{"mark/life", event.amount}};
    return {{event.what == Stuff::RedShield ? "mark/red_shield" : "mark/blue_shield", event.amount}};
  }

  void drawChanges(Seat seat) {
    std::map<std::string, int> changes;
    for (const Event& event : playback_.round().report.events) {
      const auto change =
          beatOf(event.stage) == cue_.beat && event.to == seat ? changeIn(event) : std::nullopt;
      if (change) changes[change->first] += change->second;
    }
    if (changes.empty()) return;
    const Point at = marks_.heartOf(seat);
    if (cue_.beat == Beat::Guards) {
      const Grip guard = gripAt(seat, other(kept(seat)));
      ui_.paint().sprite(concat("barrier/", cue_.percent / 34), Rect{guard.wrist.x, guard.box().y + 4, 0, 0},
                         {colour::cyan3});
    }
    const bool heals = std::ranges::any_of(changes, [](const auto& change) { return change.second > 0; });
    if (cue_.beat == Beat::Guards)
      sound("ring-guard");
    else
      sound(heals ? "ring-heal" : "ring-afflict");
    Rect place{at.x - 19 * sizeOf(changes), at.y - 16 + stillToGo(cue_.percent, 14), 37, 16};
    for (const auto& [mark, amount] : changes) {
      const Rect badge = place.centred(amount != 0 ? place.w : 18, place.h);
      well(ui_.paint(), badge, colour::ink0);
      drawFigure(ui_, badge.inset(3, 0), mark, amount != 0 ? signedFigure(amount) : "",
                 {.font = Font::Body, .colour = amount > 0 ? ink::good : ink::bad});
      place.x += place.w + 1;
    }
  }

  void drawKnockout() {
    if (playback_.revives() && cue_.percent > 45) {
      sound("ring-revive");
      drawRays(ui_, marks_.area, marks_.heartOf(Seat::Player), colour::orange2.withAlpha(90));
      drawBanner(ui_, {marks_.area.x, marks_.feet().y + 4, marks_.area.w, 0},
                 {tr("Not yet!"), "", shades::violet}, between(cue_.percent, 45, 60));
      return;
    }
    sound("ring-fall");
    const bool isOwn = bout_.corner(Seat::Player).isBeaten();
    const bool isBoss = bout_.kit(Seat::Foe).isBoss() && bout_.corner(Seat::Foe).isBeaten();
    if (isOwn) dim(ui_.paint(), marks_.area, static_cast<std::uint8_t>(cue_.percent * 2));
    if (isBoss) drawFireworks(ui_, marks_.area, 5);
    drawBanner(ui_, {marks_.area.x, marks_.feet().y + 4, marks_.area.w, 0},
               {tr("K.O.!"), "", isOwn ? shades::red : shades::blue}, between(cue_.percent, 0, 35));
  }

  const Ringside& mode_;
  Ui& ui_;
  const Marks& marks_;
  const Playback& playback_;
  Cue cue_;
  BoutView bout_;
};

}  // namespace

void drawAction(const Ringside& mode, Ui& ui, const Marks& marks, const Playback& playback, Cue cue,
                BoutView bout) {
  Director(mode, ui, marks, playback, cue, bout).draw();
}

}  // namespace srps::web::circuit
