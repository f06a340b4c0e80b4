#include "circuit/ringside/hands/panels.h"

#include "circuit/hands/radar.h"
#include "circuit/ringside/common/sign_face.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"
#include "circuit/run/gems.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// Those that the ring at that place of those hands is part of, in each of its hand's stances.
std::vector<Link> linksAt(const Ringside& mode, const Hands& hands, Place place) {
  std::vector<Link> links = linksOf(mode.rules(), hands, *place.side, mode.stances());
  std::erase_if(links,
                [&](const Link& link) { return link.lower != place.index && link.upper != place.index; });
  return links;
}

std::string changeFigure(int change) { return concat(change < 0 ? "" : "+", change); }

Colour colourOfChange(int change) {
  if (change == 0) return ink::plain;
  return change > 0 ? colour::green4 : ink::bad;
}

int gainOf(const HandWorth& now, const HandWorth& then, Throw sign) {
  return then.strikes[sign].amount + then.guards[sign] - now.strikes[sign].amount - now.guards[sign];
}

std::array<int, 6> percentsOf(const Content& content, const Hands& hands) {
  std::array<int, 6> percents = radarOf(content, hands).values;
  for (int& each : percents) each = hundredthsOfLevel(content, each) / topLevel;
  return percents;
}

}  // namespace

Radar radarFor(const Ringside& mode) {
  Radar radar{{}, percentsOf(*mode.rules().content, mode.jewellery().hands)};
  std::ranges::transform(every<Axis>(), radar.names.begin(), [](Axis axis) { return tr(axisName(axis)); });
  return radar;
}

GaugeTaps drawGauges(const Ringside& mode, Ui& ui, Rect column, Side side, const Jewellery* proposed) {
  const Hands& hands = mode.jewellery().hands;
  const HandWorth now = worthOfHand(mode, hands, side);
  const HandWorth then = proposed != nullptr ? worthOfHand(mode, proposed->hands, side) : now;
  const int height = std::max(ui.tap(), 31);

  const Rect dial = column.cutTop(column.h - 3 * (height + 1), 1);
  Radar radar = radarFor(mode);
  if (proposed != nullptr) radar.proposed = percentsOf(*mode.rules().content, proposed->hands);
  GaugeTaps taps{ui.control({.id = "radar", .label = tr("Radar and kit"), .isIcon = true}, dial).activated};
  radar.names = {};
  drawRadar(ui, dial.centred(dial.w - 2, std::min(dial.h, 60)), radar);

  for (const Throw sign : every<Throw>()) {
    const Rect area = column.cutTop(height, 1);
    const int strikeChange = then.strikes[sign].amount - now.strikes[sign].amount;
    const int guardChange = then.guards[sign] - now.guards[sign];
    const std::string strike =
        proposed != nullptr ? changeFigure(strikeChange) : figure(now.strikes[sign].amount);
    const std::string guard = proposed != nullptr ? changeFigure(guardChange) : figure(now.guards[sign]);
    const ControlState state = ui.control(
        {.id = concat("sign-", nameOf(sign)),
         .label =
             tr("{hand}: {sign}. Hits for {strike}, guards {guard}.",
                {{"hand", sideName(side)}, {"sign", throwName(sign)}, {"strike", strike}, {"guard", guard}})},
        area);
    well(ui.paint(), area, state.hovered ? colour::blue5 : colour::blue3);
    drawSignFace(ui, area.inset(2), {sign, strike, now.guards[sign] > 0 || guardChange != 0 ? guard : ""},
                 {.colour = colourOfChange(gainOf(now, then, sign))});
    if (state.activated) taps.sign = sign;
  }
  return taps;
}

std::string drawGains(Ui& ui, Rect area, const HandWorth& now, const HandWorth& then) {
  constexpr Per<Throw, Phrase> lines{
      {msgIn("rock", "R{gain}"), msgIn("paper", "P{gain}"), msgIn("scissors", "S{gain}")}};
  Per<Throw, std::string> gains;
  Rect rows = area.centred(29, 29);
  well(ui.paint(), rows, colour::green3);
  for (const Throw sign : every<Throw>()) {
    const int gain = gainOf(now, then, sign);
    gains[sign] = changeFigure(gain);
    const Rect row = rows.cutTop(9);
    const std::string text = tr(Message(lines[sign]).with({{"gain", gains[sign]}}));
    ui.paint().glyphs(Font::Small, text, {row.centre().x - textWidth(ui, Font::Small, text) / 2 + 1, row.y},
                      gain == 0 ? ink::faint : colourOfChange(gain));
  }
  return tr(
      "Rock {rock}, Paper {paper}, Scissors {scissors}.",
      {{"rock", gains[Throw::Rock]}, {"paper", gains[Throw::Paper]}, {"scissors", gains[Throw::Scissors]}});
}

std::string markNamedPair(const Ringside& mode, Ui& ui, Rect area, const Hands& hands, Place place) {
  for (const Link& link : linksAt(mode, hands, place)) {
    if (link.pair == nullptr || !link.pair->isNamed()) continue;
    ui.paint().sprite("mark/star", Point{area.centre().x + 8, area.centre().y - 20});
    return concat(" ", tr("Makes {pair}.", {{"pair", link.pair->name}}));
  }
  return "";
}

void heldRingRows(const Ringside& mode, Ui& ui, Rect& flow, Place place, int nextLevel) {
  const Content& content = *mode.rules().content;
  const Features features = mode.rules().features;
  const Jewellery& jewellery = mode.jewellery();
  const Ring& ring = *jewellery.at(place);
  const RingKind& kind = content.rings[ring.kind];
  blurbRow(ui, flow, blurbOfOwn(mode, ring));
  const TextStyle small{Font::Small, ink::quiet};
  if (ring.level < nextLevel && nextLevel <= topLevel && !ring.second) {
    textRow(ui, flow,
            tr("At level {level}: {effect}",
               {{"level", nextLevel}, {"effect", describe(kind, content.percentAt(nextLevel))}}),
            small);
    if (features[Feature::Gems] && nextLevel == ring.level + 1)
      textRow(ui, flow,
              tr("That takes: {gem}, or a finer one. The forge merges lesser gems.",
                 {{"gem", gemName(gemFor(ring.level))}}),
              small);
  }
  if (!place.side) return;
  const Hand& hand = jewellery.hands[*place.side];
  std::vector<Message> signs;
  for (const Throw sign : every<Throw>()) {
    if (content.stances[mode.stances()[*place.side][sign]].fires[place.index])
      signs.emplace_back(throwName(sign));
  }
  textRow(ui, flow, tr("Here it works with {signs}.", {{"signs", listed(signs)}}), {Font::Small, ink::good});
  const int copies = countIf(jewellery.places(), [&](Place each) {
    return each.side == place.side && fingerOf(each.index) == fingerOf(place.index) &&
           jewellery.at(each)->kind == ring.kind && jewellery.at(each)->second == ring.second;
  });
  if (copies > 1)
    textRow(ui, flow, tr("Copies on one finger fire once, at the sum of their levels."),
            {Font::Small, ink::gold});
  Remarks links;
  for (const Link& link : linksAt(mode, jewellery.hands, place))
    links.push_back(remarkOn(content, hand, link));
  remarkRows(ui, flow, links);
}

}  // namespace srps::web::circuit
