#include "circuit/ringside/common/words.h"

#include "core/text.h"

namespace srps::web::circuit {

Phrase sideName(Side side) { return side == Side::Left ? msg("Left hand") : msg("Right hand"); }

Phrase rankName(Rank rank) {
  return Per<Rank, Phrase>{{msg("Minion"), msg("Brute"), msg("Elite"), msg("Boss")}}[rank];
}

Phrase elementName(Element element) {
  return Per<Element, Phrase>{{msg("Fire"), msg("Water"), msg("Earth"), msg("Wind"), msg("Lightning"),
                               msg("Ice"), msg("Light"), msg("Shadow"), msg("Plant"), msg("Metal")}}[element];
}

Phrase categoryName(Category category) {
  return Per<Category, Phrase>{
      {msg("Elemental"), msg("Esoteric"), msg("Mechanical"), msg("Stat"), msg("Thumb ring")}}[category];
}

Phrase gemName(Gem gem) {
  return Per<Gem, Phrase>{{msg("White gem"), msg("Yellow gem"), msg("Green gem"), msg("Blue gem"),
                           msg("Purple gem"), msg("Red gem")}}[gem];
}

Phrase axisName(Axis axis) {
  return Per<Axis, Phrase>{
      {msg("Offence"), msg("Defence"), msg("Mobility"), msg("Utility"), msg("Spread"), msg("Sustain")}}[axis];
}

Phrase linkName(LinkKind kind) {
  return Per<LinkKind, Phrase>{{msg("Blend"), msg("Sequence"), msg("Bleed")}}[kind];
}

Phrase stopName(StopKind kind) {
  return Per<StopKind, Phrase>{{msg("Minions"), msg("Brute"), msg("Elite"), msg("Boss"), msg("Wave"),
                                msg("Rest"), msg("Forge"), msg("Cache"), msg("Event"),
                                msg("Back room")}}[kind];
}

Message namedText(const Ability& ability, int percent) {
  return msg("{name}. {effect}", {{"name", ability.name}, {"effect", describe(ability, percent)}});
}

std::optional<Message> giftOf(const Content& content, int feat) {
  std::optional<Message> gift;
  const auto look = [&](const auto& record) { gift = record.earnedBy == feat ? record.name : gift; };
  look(content.heart);
  std::ranges::for_each(content.stances, look);
  std::ranges::for_each(content.rings, look);
  std::ranges::for_each(content.wardrobe, look);
  return gift;
}

Message placeName(Place place) {
  if (!place.side) return msg("Pouch, place {place}", {{"place", place.index + 1}});
  constexpr Per<Finger, Phrase> fingers{{msg("Index finger, row {row}"), msg("Middle finger, row {row}"),
                                         msg("Ring finger, row {row}"), msg("Little finger, row {row}"),
                                         msg("Thumb, row {row}")}};
  return Message(fingers[fingerOf(place.index)]).with({{"row", rowOf(place.index) + 1}});
}

Message cadenceOf(const RingKind& kind, const Features& features) {
  constexpr Per<RingColour, Phrase> ready{
      {msg("{category}, red."), msg("{category}, blue."), msg("{category}, green.")}};
  const Phrase waiting = kind.colour == RingColour::Blue
                             ? msg("{category}, blue. Ready every {rounds} rounds.")
                             : msg("{category}, green. Ready every {rounds} rounds.");
  const Message text = kind.countdown == 0 || !features[Feature::Cadence] ? ready[kind.colour] : waiting;
  return text.with({{"category", categoryName(kind.category)}, {"rounds", kind.countdown}});
}

Message traitText(Trait trait, int amount) {
  constexpr Per<Trait, Phrase> texts{{msg("{amount}% power"),
                                      msg("{amount}% speed"),
                                      msg("{amount}% crit"),
                                      msg("{amount}% through shields"),
                                      msg("ignores resistance"),
                                      msg("{amount}% spread"),
                                      msg("{amount}% leech"),
                                      msg("{amount} armour"),
                                      msg("{amount}% dodge"),
                                      msg("{amount}% force"),
                                      msg("{amount}% when winded"),
                                      msg("no guard"),
                                      msg("pinned"),
                                      msg("a dash"),
                                      msg("{amount} red shield"),
                                      msg("{amount} blue shield"),
                                      msg("{amount}% healing"),
                                      msg("{amount}% overheal"),
                                      msg("a revival"),
                                      msg("no spells"),
                                      msg("a clutch"),
                                      msg("a taunt"),
                                      msg("a tether"),
                                      msg("a mirror")}};
  return Message(texts[trait]).with({{"amount", signedFigure(amount)}});
}

Message gemsText(const Purse& gems) {
  constexpr Per<Gem, Phrase> counts{{msg("{count, plural, one {# white gem} other {# white gems}}"),
                                     msg("{count, plural, one {# yellow gem} other {# yellow gems}}"),
                                     msg("{count, plural, one {# green gem} other {# green gems}}"),
                                     msg("{count, plural, one {# blue gem} other {# blue gems}}"),
                                     msg("{count, plural, one {# purple gem} other {# purple gems}}"),
                                     msg("{count, plural, one {# red gem} other {# red gems}}")}};
  std::vector<Message> parts;
  for (const Gem gem : every<Gem>()) {
    if (gems[gem] > 0) parts.push_back(Message(counts[gem]).with({{"count", gems[gem]}}));
  }
  return parts.empty() ? msg("No gems") : listed(parts);
}

Message demandText(const Clause& clause, int had) {
  const std::optional<Axis> axis = axisOf(clause.fact);
  const Message text =
      axis ? msg("Asks for {axis} level {wanted}. You have {had}.", {{"axis", axisName(*axis)}})
           : msg("Asks for a total power of {wanted}. You have {had}.");
  return text.with({{"wanted", clause.atLeast}, {"had", had}});
}

Message conditionText(const Condition& condition, int amount, int rounds) {
  Message text =
      condition.endsOnStriking ? msg("{name}. {effect}") : msg("{name}, for the rest of the bout. {effect}");
  if (rounds > 0)
    text = msg("{name}, for {rounds, plural, one {# more round} other {# more rounds}}. {effect}");
  return text.with(
      {{"name", condition.name}, {"rounds", rounds}, {"effect", describe(condition, 100 * amount)}});
}

std::string summaryOf(const PlayedRound& round) {
  const BoutView bout = round.bout();
  Per<Seat, Throw> signs;
  Per<Seat, int> lost;
  for (const Seat seat : every<Seat>()) signs[seat] = bout.corner(seat).signs[round.report.keeps[seat].hand];
  bool isDodged = false;
  int healed = 0;
  for (const Event& event : round.report.events) {
    lost[event.to] += event.to == Seat::Player ? event.lifeTaken() : event.harm();
    isDodged = isDodged || (event.to == Seat::Foe && event.working.miss == Miss::Dodged);
    if (event.to == Seat::Foe && event.kind == Primitive::Heal && event.what == Stuff::Life)
      healed += event.amount;
  }
  constexpr Per<Outcome, Phrase> sentences{
      {msg("Their {theirs} beat your {yours}. Dealt {dealt}, lost {taken} life."),
       msg("{yours} clashed with {theirs}. Dealt {dealt}, lost {taken} life."),
       msg("Your {yours} beat their {theirs}. Dealt {dealt}, lost {taken} life.")}};
  std::string summary = tr(Message(sentences[outcomeOf(signs[Seat::Player], signs[Seat::Foe])])
                               .with({{"yours", throwName(signs[Seat::Player])},
                                      {"theirs", throwName(signs[Seat::Foe])},
                                      {"dealt", lost[Seat::Foe]},
                                      {"taken", lost[Seat::Player]}}));
  if (isDodged) summary += concat(" ", tr("They dodged!"));
  if (healed > 0) summary += concat(" ", tr("They healed {life}.", {{"life", healed}}));
  return summary;
}

std::string figure(int amount) { return std::to_string(amount); }

Message roughly(std::string_view figure, bool isExact) {
  return isExact ? Message::verbatim(figure) : msg("about {figure}", {{"figure", figure}});
}

std::string signedFigure(int amount) { return concat(amount > 0 ? "+" : "", amount); }

}  // namespace srps::web::circuit
