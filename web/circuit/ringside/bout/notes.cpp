#include "circuit/ringside/bout/notes.h"

#include "circuit/ringside/common/words.h"

namespace srps::web::circuit {

int heightOf(Ui& ui, const Note& note, int width) {
  return std::max(paragraphHeight(ui, Font::Small, note.text, width - 19), 12) + 2;
}

void drawNote(Ui& ui, Rect& flow, const Note& note) {
  Rect strip = flow.cutTop(heightOf(ui, note, flow.w));
  dim(ui.paint(), strip, 190);
  ui.paint().sprite(note.mark, strip.cutLeft(16));
  strip.cutRight(3);
  const int height = paragraphHeight(ui, Font::Small, note.text, strip.w);
  paragraph(ui, strip.centred(strip.w, height), note.text, {Font::Small, note.colour});
}

std::optional<Note> intentOf(BoutView bout, const Choosing& choosing) {
  const Keep declared = choosing.declared;
  const Kit& kit = bout.kit(Seat::Player);
  if (declared.call != Call::Nobody)
    return Note{"mark/crew",
                tr(namedText(*kit.skills[declared.call], bout.content().percentAt(kit.skillLevel))),
                ink::good};
  if (declared.dashes)
    return Note{"mark/dash", tr("You will take no hit this round. Now keep a hand."), ink::good};
  if (!choosing.picking.isJoined()) return std::nullopt;
  return Note{"mark/heart_hands", tr("Heart Hands: both hands strike as one, and nothing guards."),
              ink::good};
}

std::optional<Note> fatigueNote(BoutView bout, const Message& ifBothFall) {
  const int untilFatigue = bout.content().tuning.round.fatigueFrom - bout.state.round;
  if (untilFatigue == 1)
    return Note{"mark/winded", tr("Fatigue starts next round, and takes a share of both sides' life."),
                ink::bad};
  return untilFatigue < -1 ? std::optional(Note{"mark/winded", tr(ifBothFall), ink::bad}) : std::nullopt;
}

}  // namespace srps::web::circuit
