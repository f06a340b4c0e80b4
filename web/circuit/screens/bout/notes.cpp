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

std::optional<Note> newsOf(const Circuit& mode, bool dashes) {
  const RunView& run = mode.view();
  const Kit& kit = mode.run().bout().kit(Seat::Foe);
  if (dashes) return Note{"mark/dash", tr("You will take no hit this round. Now keep a hand."), ink::good};
  if (kit.passive != nullptr && (run.bout.round == 1 || isDue(*kit.passive, run.bout.round))) {
    const Message text = run.bout.round == 1 ? msg("{name}. {effect}") : msg("{name}, this round! {effect}");
    return Note{
        "icon/warning",
        tr(text.with({{"name", kit.passive->name},
                      {"effect", describe(*kit.passive, mode.content().percentAt(kit.passiveLevel))}})),
        ink::bad};
  }
  if (run.tell.somewhere)
    return Note{concat("sign/small/", nameOf(*run.tell.somewhere)),
                tr("Always shows {sign} on one hand.", {{"sign", throwName(*run.tell.somewhere)}})};
  if (run.phase != Phase::Show && run.bouts >= mode.content().tuning.steps[run.step].dealtBouts) return {};
  if (!mode.rounds().empty()) return Note{"menu/log", summaryOf(mode.rounds().back())};
  return run.bout.round == 1 ? std::optional(Note{"icon/speech", tr(kit.foe->greeting)}) : std::nullopt;
}

}  // namespace

void drawNotes(const Circuit& mode, Ui& ui, Rect& flow, bool dashes) {
  drawNote(ui, flow, temperOf(mode.run().bout()));
  for (const Side side : every<Side>()) {
    const Message told = side == Side::Left ? msg("Their left hand will show {sign}.")
                                            : msg("Their right hand will show {sign}.");
    if (const std::optional<Throw> sign = mode.view().tell.signs[side])
      ui.mirror(tr(told.with({{"sign", throwName(*sign)}})), flow);
  }
  if (const std::optional<Note> news = newsOf(mode, dashes)) drawNote(ui, flow, *news);
}

}  // namespace srps::web::circuit
