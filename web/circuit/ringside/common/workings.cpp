#include "circuit/ringside/common/workings.h"

#include "circuit/ringside/common/chrome.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "text/numbers.h"

namespace srps::web::circuit {
namespace {

using Steps = std::vector<Message>;

/// Who gave the ring at that knuckle, or with none its whole hand, that trait.
Steps sourcesOf(BoutView bout, const Cause& cause, Throw sign, Trait trait) {
  const Kit& kit = bout.kit(cause.seat);
  std::vector<Contribution> all;
  planOf(bout.lineup, kit.hands, bout.sourceOf(cause.seat, *cause.hand),
         bout.stance(cause.seat, *cause.hand, sign), &all);
  const auto addGrants = [&](const Ability& ability, int percent) {
    for (const Grant& grant : ability.grants)
      all.push_back({noKnuckle, grant.trait, amountOf(grant, percent), &ability});
  };
  for (const Passive& passive : kit.passives) addGrants(*passive.ability, passive.percent);
  for (int index = 0; index < sizeOf(bout.content().conditions); ++index) {
    if (const int amount = bout.corner(cause.seat).footing.conditions[index].amount; amount > 0)
      addGrants(bout.content().conditions[index], 100 * amount);
  }
  Steps sources;
  if (const int bonus = kit.traits[trait] - traitsOf(bout.lineup, kit)[trait]; bonus != 0)
    sources.push_back(msg("this deep in the run {amount}", {{"amount", signedFigure(bonus)}}));
  for (const Contribution& each : all) {
    const bool isOwn =
        each.knuckle == noKnuckle || (each.knuckle == cause.knuckle && cause.partner == noKnuckle);
    if (each.trait == trait && isOwn)
      sources.push_back(
          msg("{source} {amount}", {{"source", each.from->name}, {"amount", signedFigure(each.amount)}}));
  }
  return sources;
}

Message stepOf(BoutView bout, const Event& event, Factor factor, const Per<Seat, Signs>& signs) {
  constexpr Per<Factor, Phrase> steps{{msg("×{times} level"), msg("×{times} power"),
                                       msg("×{times} resistance"), msg("×{times} crit"),
                                       msg("×{times} stance"), msg("×{times} world"), msg("×{times} winded"),
                                       msg("×{times} force"), msg("×{times} spread"), msg("×{times} dodge")}};
  const int percent = event.working.percents[factor];
  const Cause& cause = event.cause;
  Message step = steps[factor];
  if (factor == Factor::Resistance && percent > 100) step = msg("×{times} weakness");
  if (factor == Factor::Crit && percent < bout.content().tuning.round.critPercent)
    step = msg("×{times} for the chance of a crit");
  if (factor == Factor::Level && !cause.hand) step = msg("×{times} strength");
  step = step.with({{"times", inHundredths(percent)}});
  Steps sources;
  for (const auto& [each, trait] :
       {std::pair{Factor::Power, Trait::Power}, {Factor::Crit, Trait::Crit}, {Factor::Force, Trait::Force}}) {
    if (each == factor && cause.hand) sources = sourcesOf(bout, cause, signs[cause.seat][*cause.hand], trait);
  }
  return sources.empty() ? step : msg("{step} ({sources})", {{"step", step}, {"sources", listed(sources)}});
}

Steps stepsOf(BoutView bout, const Event& event, const Per<Seat, Signs>& signs) {
  const Working& working = event.working;
  if (event.deed == nullptr || event.deed->isFlat || event.what == Stuff::Gems || working.base < 0) return {};
  const Message rolled =
      event.deed->amount > 0 ? msg("{base} on {dice}d{sides}+{plus}") : msg("{base} on {dice}d{sides}");
  const Message base =
      event.deed->dice > 0 ? rolled.with({{"plus", event.deed->amount}}) : msg("{base} base");
  Steps steps{base.with(
      {{"base", inHundredths(working.base / 10)}, {"dice", event.deed->dice}, {"sides", event.deed->sides}})};
  for (const Factor factor : every<Factor>()) {
    if (working.percents[factor] != 100) steps.push_back(stepOf(bout, event, factor, signs));
  }
  if (steps.size() == 1 && event.deed->dice == 0) steps.clear();  // there is no sum to show
  if (!steps.empty()) steps.push_back(msg("= {total}.", {{"total", working.total}}));
  if (working.blocked > 0) steps.push_back(msg("Armour stops {amount}.", {{"amount", working.blocked}}));
  if (working.shielded > 0) steps.push_back(msg("A shield takes {amount}.", {{"amount", working.shielded}}));
  if (working.overkill > 0) steps.push_back(msg("Overkill: {amount}.", {{"amount", working.overkill}}));
  return steps;
}

Remark hitOf(const Event& event) {
  switch (event.working.miss) {
    case Miss::Dodged: return {"mark/dash", msg("{source}: dodged by {target}")};
    case Miss::Dashed: return {"mark/dash", msg("{source}: escaped by a dash")};
    case Miss::Taunted: return {"mark/crew", msg("{source}: drawn off by a taunt")};
    case Miss::Immune: return {"mark/guard", msg("{source}: nothing, against an immune {target}")};
    default: break;
  }
  if (event.ally) return {"mark/crew", msg("{target} shares the blow: {amount}")};
  return {"mark/strike", event.cause.ability != nullptr ? msg("{source}: {amount} to {target}")
                                                        : msg("Overheal: {amount} to {target}")};
}

Remark healingOf(const Event& event) {
  if (event.what == Stuff::RedShield)
    return {"mark/red_shield", msg("{source}: {amount} red shield for {target}")};
  if (event.what == Stuff::BlueShield)
    return {"mark/blue_shield", msg("{source}: {amount} blue shield for {target}")};
  return {"mark/life", event.cause.ability != nullptr ? msg("{source}: {amount} life for {target}")
                                                      : msg("Leech: {amount} life for {target}")};
}

Remark patternOf(const Event& event) {
  switch (event.kind) {
    case Primitive::Strike:
    case Primitive::Damage: return hitOf(event);
    case Primitive::Heal: return healingOf(event);
    case Primitive::Enter:
      if (event.condition == nullptr) return {"mark/eye", msg("Next up: {target}")};
      return {concat("condition/", event.condition->id),
              msg("{source}: {condition} on {target}", {{"condition", event.condition->name}})};
    case Primitive::Fall:
      return {"mark/star",
              event.deed != nullptr ? msg("{source}: finishes {target}") : msg("Knocked out: {target}")};
    case Primitive::Discard:
      return {"mark/guard", event.what == Stuff::Shields
                                ? msg("{source}: strips {amount} shield from {target}")
                                : msg("{source}: washes conditions off {target}")};
    case Primitive::Supply:
      return event.what == Stuff::Gems ? Remark{"gem/white", msg("{source}: finds a gem")}
                                       : Remark{"mark/wait", msg("{source}: stores {amount}")};
    case Primitive::Countdown:
      return {"mark/wait", event.amount > 0 ? msg("{source}: longer countdowns for {target}")
                                            : msg("{source}: shorter countdowns for {target}")};
    case Primitive::Fatigue: return {"mark/winded", msg("Fatigue: {amount} to {target}")};
    case Primitive::Draw: return {"mark/star", msg("{source}: {amount} more in the draft")};
    default:
      return {"mark/star", event.deed != nullptr ? msg("{source}: {amount} more in the graveyard")
                                                 : msg("Revived with {amount} life: {target}")};
  }
}

Message nameOfTarget(BoutView bout, const Event& event) {
  if (event.ally)
    return Message::verbatim(bout.content().mates[bout.kit(event.to).mates[*event.ally]].shortName);
  if (event.to == Seat::Player) return msgIn("target", "you");
  const Foe* foe = bout.lineup.crews[event.to][event.fighter].foe;
  return foe != nullptr ? foe->name : msgIn("target", "a foe");
}

void append(Remarks& remarks, const Remarks& more) {
  remarks.insert(remarks.end(), more.begin(), more.end());
}

}  // namespace

Remarks remarksOn(BoutView bout, const Events& events, const Per<Seat, Signs>& signs) {
  Remarks remarks;
  for (const Event& event : events) {
    Remark remark = patternOf(event);
    remark.text =
        remark.text.with({{"source", event.cause.ability != nullptr ? event.cause.ability->name : Message()},
                          {"amount", event.amount + event.working.shielded},
                          {"target", nameOfTarget(bout, event)}});
    remark.steps = stepsOf(bout, event, signs);
    remarks.push_back(std::move(remark));
  }
  return remarks;
}

Remarks remarksOn(BoutView bout, const Events& events) {
  return remarksOn(bout, events, {{bout.corner(Seat::Player).signs, bout.corner(Seat::Foe).signs}});
}

Remark remarkOn(const Content& content, const Hand& hand, const Link& link) {
  const RingKind& lower = content.rings[hand[link.lower]->kind];
  const RingKind& upper = content.rings[hand[link.upper]->kind];
  Remark remark{"spark/1", msg("{link} of {lower} and {upper}: {pair}")};
  if (link.pair != nullptr) {
    remark.text = remark.text.with({{"pair", link.pair->name}});
    remark.steps = {describe(*link.pair, content.percentAt(link.level))};
  } else {
    remark.text = msg("{link} of {lower} and {upper}");
    for (const int knuckle : {link.lower, link.upper}) {
      const RingKind& kind = content.rings[hand[knuckle]->kind];
      const int amount = amountOf(kind.lends, content.percentAt(hand[knuckle]->level));
      remark.steps.push_back(msg("{ring} lends {trait}.",
                                 {{"ring", kind.name}, {"trait", traitText(kind.lends.trait, amount)}}));
    }
  }
  remark.text =
      remark.text.with({{"link", linkName(link.kind)}, {"lower", lower.name}, {"upper", upper.name}});
  return remark;
}

Remarks remarksOnSign(BoutView bout, Seat seat, Side side, Throw sign) {
  const Content& content = bout.content();
  const Plan& plan = bout.plan(seat, side, sign);
  Per<Seat, Signs> signs;
  signs[seat] = {{sign, sign}};
  Events events;
  const Estimate strike = strikeOf(bout, seat, side, sign, &events);
  const Message strikes =
      strike.isExact ? msg("Kept, it hits for {amount}") : msg("Kept, it averages {amount}");
  Remarks remarks{
      {"", strikes.with({{"amount", strike.amount}}), {bout.stance(seat, side, sign).text}, true}};
  append(remarks, remarksOn(bout, std::exchange(events, {}), signs));
  for (const Firing& firing : plan.firings) {
    const int wait = firing.countdown > 0 ? bout.corner(seat).footing.waits[side][firing.knuckle] : 0;
    if (wait > 0)
      remarks.push_back({"mark/wait", msg("{ring}: ready in {rounds, plural, one {# round} other {# rounds}}",
                                          {{"ring", firing.ability->name}, {"rounds", wait}})});
  }
  if (const int guard = guardOf(bout, seat, side, sign, &events); guard > 0) {
    const RoundTuning& tuning = content.tuning.round;
    remarks.push_back({"",
                       msg("Pulled back, it guards {amount}", {{"amount", guard}}),
                       {msg("That is against {blow} damage in {hits} hits, with room to heal.",
                            {{"blow", tuning.ordinaryBlow}, {"hits", tuning.ordinaryHits}})},
                       true});
    append(remarks, remarksOn(bout, events, signs));
    for (const Trait trait : {Trait::Armour, Trait::Dodge}) {
      if (plan.traits[trait] > 0)
        remarks.push_back({"mark/guard",
                           traitText(trait, plan.traits[trait]),
                           {listed(sourcesOf(bout, {seat, nullptr, side}, sign, trait))}});
    }
  }
  for (const Link& link : plan.links) remarks.push_back(remarkOn(content, bout.hand(seat, side), link));
  return remarks;
}

void remarkRows(Ui& ui, Rect& flow, const Remarks& remarks) {
  for (const Remark& remark : remarks) {
    if (remark.isHeading) {
      textRow(ui, flow, tr(remark.text), {.colour = ink::gold});
    } else {
      iconRow(ui, flow, remark.mark, tr(remark.text));
    }
    std::string steps;
    for (const Message& step : remark.steps) steps += concat(steps.empty() ? "" : " ", tr(step));
    const int indent = remark.isHeading ? 0 : 16;
    Rect indented{flow.x + indent, flow.y - 2, flow.w - indent, flow.h};
    if (!steps.empty()) textRow(ui, indented, steps, {Font::Small, ink::quiet});
    flow.cutTop(std::max(indented.y - flow.y, 0));
  }
}

App::Screen workingsDialog(Ringside& mode, Message heading, Remarks remarks,
                           std::optional<std::pair<Message, Action>> action) {
  return [&mode, heading = std::move(heading), remarks = std::move(remarks), action = std::move(action)](
             App&, Ui& ui) {
    ui.nameScreen("circuit-working");
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) {
                                     headingRow(ui, flow, tr(heading));
                                     remarkRows(ui, flow, remarks);
                                   }},
                                   260);
    closeButton(mode, ui, buttons.column(0, action ? 2 : 1, 3));
    if (action &&
        plainButton(ui, buttons.column(1, 2, 3), {.id = "take-action", .label = tr(action->first)})) {
      mode.app().back();
      mode.play(action->second);
    }
  };
}

App::Screen signDialog(Ringside& mode, BoutView bout, Seat seat, Side side, Throw sign) {
  return workingsDialog(
      mode,
      msg("{sign}: {stance}", {{"sign", throwName(sign)}, {"stance", bout.stance(seat, side, sign).name}}),
      remarksOnSign(bout, seat, side, sign));
}

}  // namespace srps::web::circuit
