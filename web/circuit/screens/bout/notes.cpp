#include "circuit/screens/bout/notes.h"

#include "circuit/screens/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

struct Note {
  std::string mark;
  std::string text;
  Colour colour = ink::plain;
};

void drawNote(Ui& ui, Rect& flow, const Note& note) {
  const int height = paragraphHeight(ui, Font::Small, note.text, flow.w - 19);
  Rect strip = flow.cutTop(std::max(height, 12) + 2);
  dim(ui.paint(), strip, 190);
  ui.paint().sprite(note.mark, strip.cutLeft(16));
  strip.cutRight(3);
  paragraph(ui, strip.centred(strip.w, height), note.text, {Font::Small, note.colour});
}

/// A temper that goes by an earlier round names the sign, so that the player need not remember it.
Note temperOf(BoutView bout) {
  const Temper& temper = bout.content().tempers[bout.kit(Seat::Foe).foe->temper];
  const std::optional<Throw> kept = bout.corner(Seat::Player).lastKept;
  const std::optional<Throw> hurt = bout.corner(Seat::Foe).footing.lastHurtBy;
  Message habit = temper.text;
  if (temper.keeps == Leaning::Copy && kept)
    habit = msg("Keeps {sign}, as you just did. Without it, hits hardest.", {{"sign", throwName(*kept)}});
  if (temper.keeps == Leaning::Avenge && hurt)
    habit = msg("Keeps {sign}, since {hurt} hurt it. Without it, hits hardest.",
                {{"sign", throwName(counterTo(*hurt))}, {"hurt", throwName(*hurt)}});
  return {concat("temper/", temper.id), tr("{temper}: {habit}", {{"temper", temper.name}, {"habit", habit}}),
          colour::gold4};
}

/// Whether it runs on a countdown that ends in this round.
bool isDue(const Ability& ability, int round) {
  return std::ranges::any_of(ability.rules, [&](const Rule& rule) {
    return std::ranges::any_of(rule.when.all, [&](const Clause& clause) {
      return clause.fact == Fact::Round && clause.admits(round);
    });
  });
}

/// What the player is about to do, beyond choosing signs.
std::optional<Note> intentOf(BoutView bout, Keep declared, bool isJoined) {
  const Kit& kit = bout.kit(Seat::Player);
  if (declared.call != Call::Nobody)
    return Note{"mark/crew",
                tr(namedText(*kit.skills[declared.call], bout.content().percentAt(kit.skillLevel))),
                ink::good};
  if (declared.dashes)
    return Note{"mark/dash", tr("You will take no hit this round. Now keep a hand."), ink::good};
  if (!isJoined) return std::nullopt;
  return Note{"mark/heart_hands", tr("Heart Hands: both hands strike as one, and nothing guards."),
              ink::good};
}

/// Of fatigue, or else of a boss's rule or a hazard, in the first round and whenever it is due.
std::optional<Note> warningOf(BoutView bout) {
  const int untilFatigue = bout.content().tuning.round.fatigueFrom - bout.state.round;
  if (untilFatigue == 1)
    return Note{"mark/winded", tr("Fatigue starts next round, and takes a share of both sides' life."),
                ink::bad};
  if (untilFatigue < -1)
    return Note{"mark/winded", tr("If both sides fall, you win, and are left on 1."), ink::bad};
  for (const auto& [ability, percent] : bout.kit(Seat::Foe).passives) {
    if (isDue(*ability, bout.state.round))
      return Note{"icon/warning",
                  tr("{name}, this round! {effect}",
                     {{"name", ability->name}, {"effect", describe(*ability, percent)}}),
                  ink::bad};
    if (bout.state.round == 1) return Note{"icon/warning", tr(namedText(*ability, percent)), ink::bad};
  }
  return std::nullopt;
}

std::optional<Note> newsOf(const Circuit& mode) {
  const RunView& run = mode.view();
  const Kit& kit = mode.run().bout().kit(Seat::Foe);
  if (std::optional<Note> warning = warningOf(mode.run().bout())) return warning;
  const std::string talk = mode.rounds().empty() ? "" : knockoutTalkOf(mode.rounds().back());
  if (!talk.empty() && run.phase == Phase::Show) return Note{"icon/speech", talk};

  if (run.phase != Phase::Show && run.bouts >= mode.content().tuning.steps[run.terms.step].dealtBouts)
    return {};
  if (!mode.rounds().empty()) return Note{"menu/log", summaryOf(mode.rounds().back())};
  return run.bout.round == 1 ? std::optional(Note{"icon/speech", tr(kit.foe->greeting)}) : std::nullopt;
}

}  // namespace

void drawNotes(const Circuit& mode, Ui& ui, Rect& flow, Keep declared, bool isJoined) {
  drawNote(ui, flow, temperOf(mode.run().bout()));
  if (const std::optional<Throw> sign = mode.view().tell.somewhere)
    drawNote(ui, flow,
             {concat("sign/small/", nameOf(*sign)),
              tr("Always shows {sign} on one hand.", {{"sign", throwName(*sign)}})});
  for (const Side side : every<Side>()) {
    const Message told = side == Side::Left ? msg("Their left hand will show {sign}.")
                                            : msg("Their right hand will show {sign}.");
    if (const std::optional<Throw> sign = mode.view().tell.signs[side])
      ui.mirror(tr(told.with({{"sign", throwName(*sign)}})), flow);
  }
  const std::optional<Note> intent = intentOf(mode.run().bout(), declared, isJoined);
  if (const std::optional<Note> note = intent ? intent : newsOf(mode)) drawNote(ui, flow, *note);
}

}  // namespace srps::web::circuit
