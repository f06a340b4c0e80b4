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

/// Of a boss's rule or a hazard, in the first round and whenever it is due.
std::optional<Note> ruleNote(BoutView bout) {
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

/// The most pressing first.
std::vector<Note> warningsOf(BoutView bout) {
  std::vector<Note> warnings;
  for (const std::optional<Note>& each :
       {fatigueNote(bout, msg("If both sides fall, you win, and are left on 1.")), ruleNote(bout)}) {
    if (each) warnings.push_back(*each);
  }
  return warnings;
}

std::optional<Note> newsOf(const Circuit& mode) {
  const RunView& run = mode.view();
  const Kit& kit = mode.bout().kit(Seat::Foe);
  if (const std::vector<Note> warnings = warningsOf(mode.bout()); !warnings.empty()) return warnings.front();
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

std::vector<Note> asidesOf(const Circuit& mode) {
  std::vector<Note> asides = warningsOf(mode.bout());
  if (asides.empty() || mode.view().phase != Phase::Show) return {};
  asides.erase(asides.begin());
  if (!mode.rounds().empty()) asides.push_back({"menu/log", summaryOf(mode.rounds().back())});
  return asides;
}

}  // namespace srps::web::circuit
