#pragma once

#include "circuit/ringside/ringside.h"
#include "circuit/save/summary.h"
#include "platform/language.h"
#include "text/throws.h"

// What the Circuit's things are called.
namespace srps::web::circuit {

Phrase sideName(Side side);
Phrase rankName(Rank rank);
Phrase elementName(Element element);
Phrase categoryName(Category category);
Phrase gemName(Gem gem);
Phrase axisName(Axis axis);
Phrase linkName(LinkKind kind);
Phrase stopName(StopKind kind);

/// "Eruption. Every 3 rounds..."
Message namedText(const Ability& ability, int percent = 100);
/// The name of the stance, ring or garb that the feat earns, if any.
std::optional<Message> giftOf(const Content& content, int feat);
/// "Left hand, index finger, row 1"
Message placeName(Place place);
/// Its colour and category, and how often it fires.
Message cadenceOf(const RingKind& kind, const Features& features);
/// "+25% power"
Message traitText(Trait trait, int amount);
/// "2 white gems and 1 red gem"
Message gemsText(const Purse& gems);
/// What a portal's clause asks, beside what the run has.
Message demandText(const Clause& clause, int had);
/// Its name, its effect at that amount, and its end, with `rounds` still to go.
Message conditionText(const Condition& condition, int amount, int rounds);
/// How the round went, in a sentence or two.
std::string summaryOf(const PlayedRound& round);

std::string figure(int amount);
/// For a label: "about 12" if it is an average.
Message roughly(std::string_view figure, bool isExact);
/// "+12"
std::string signedFigure(int amount);

}  // namespace srps::web::circuit
