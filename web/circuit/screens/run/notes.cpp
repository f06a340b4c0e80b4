#include "circuit/screens/run/notes.h"

#include "circuit/ringside/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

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

/// Of fatigue, or else of a boss's rule or a hazard, in the first round and whenever it is due.
std::optional<Note> warningOf(BoutView bout) {
  if (std::optional<Note> fatigue = fatigueNote(bout, msg("If both sides fall, you win, and are left on 1.")))
    return fatigue;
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
  const Kit& kit = mode.bout().kit(Seat::Foe);
  if (std::optional<Note> warning = warningOf(mode.bout())) return warning;
  const Message talk = mode.rounds().empty() ? Message() : mode.knockoutTalk();
  if (!talk.empty() && run.phase == Phase::Show) return Note{"icon/speech", tr(talk)};

  if (run.phase != Phase::Show && run.bouts >= mode.content().tuning.steps[run.terms.step].dealtBouts)
    return {};
  if (!mode.rounds().empty()) return Note{"menu/log", summaryOf(mode.rounds().back())};
  return run.bout.round == 1 ? std::optional(Note{"icon/speech", tr(kit.foe->greeting)}) : std::nullopt;
}

}  // namespace

std::vector<Note> notesOf(const Circuit& mode, const Choosing& choosing) {
  std::vector notes{temperOf(mode.bout())};
  if (const std::optional<Throw> sign = mode.view().tell.somewhere)
    notes.push_back({concat("sign/small/", nameOf(*sign)),
                     tr("Always shows {sign} on one hand.", {{"sign", throwName(*sign)}})});
  const std::optional<Note> intent = intentOf(mode.bout(), choosing);
  if (const std::optional<Note> note = intent ? intent : newsOf(mode)) notes.push_back(*note);
  return notes;
}

}  // namespace srps::web::circuit
