#include "circuit/ringside/common/foes.h"

#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "ui/cards.h"

namespace srps::web::circuit {

void foeRows(Ui& ui, Rect& flow, const Arena& arena, const Kit& kit, int life) {
  const Content& content = *arena.content;
  const Foe& foe = *kit.foe;
  const Temper& temper = content.tempers[foe.temper];
  headingRow(ui, flow, tr(foe.name));
  iconRow(ui, flow, "mark/life",
          tr("{rank}, with {life} life.", {{"rank", rankName(foe.rank)}, {"life", life}}));
  iconRow(ui, flow, concat("temper/", temper.id),
          tr("{temper}: {habit}", {{"temper", temper.name}, {"habit", temper.text}}));
  if (arena.features[Feature::Elements])
    iconRow(ui, flow, concat("element/", nameOf(foe.element)),
            tr("Takes {less}% less from {element}, and {more}% more from {opposite}.",
               {{"less", foe.resistance},
                {"element", elementName(foe.element)},
                {"more", content.tuning.round.weakness},
                {"opposite", elementName(oppositeOf(foe.element))}}));
  if (foe.alwaysShows)
    iconRow(ui, flow, "mark/eye",
            tr("Always shows {sign} on one hand.", {{"sign", throwName(*foe.alwaysShows)}}));
  for (const Passive& passive : kit.passives)
    iconRow(ui, flow, "icon/warning", tr(namedText(*passive.ability, passive.percent)));
  textRow(ui, flow, tr(foe.greeting), {Font::Small, ink::quiet});
}

}  // namespace srps::web::circuit
