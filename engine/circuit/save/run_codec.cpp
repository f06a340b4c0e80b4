#include "circuit/bout/bout.h"
#include "circuit/content/codecs.h"
#include "circuit/run/run.h"
#include "circuit/save/soundness.h"

namespace srps::circuit {
namespace {

constexpr codec::Between amount{0, mostAmount};
constexpr codec::Between few{0, 1000};
constexpr codec::Between inRow{0, 2};

void stream(Archive& archive, RandomStream& value) {
  std::uint64_t state = value.state();
  codec::word(archive, state);
  value = RandomStream(state);
}

void signs(Archive& archive, Signs& value) { codec::forEachName(codec::name)(archive, value); }

void shares(Archive& archive, Ledger::Shares& value) {
  for (const std::string& key : archive.isReading() ? archive.keys() : std::vector<std::string>()) value[key];
  for (auto& [key, harm] : value) archive.field(key, harm, amount);
}

void ledger(Archive& archive, Ledger& value) {
  archive.sparseField("counts", value.counts, forSomeNames(amount));
  archive.sparseField("dealt", value.dealt, shares);
  archive.sparseField("taken", value.taken, shares);
  archive.field("bestRound", value.bestRound, amount);
}

void mastery(Archive& archive, Mastery& value) {
  archive.field("wins", value.wins, few);
  archive.field("level", value.level, few);
  archive.field("misses", value.misses, few);
}

void fluxRoll(Archive& archive, FluxRoll& value) {
  archive.field("advantage", value.check.advantage, amount);
  archive.field("dice", value.check.dice, codec::name);
  archive.field("faces", value.check.faces, codec::name);
  const auto face = [](Archive& place, FluxRoll::Face& each) {
    place.field("die", each.die, codec::name);
    place.field("pips", each.pips, codec::Between{1, 6});
  };
  archive.field("rolled", value.faces, codec::listOf(face, FluxCheck::plainDice, 8));
}

void gems(Archive& archive, Purse& value) { forSomeNames(few)(archive, value); }

void fighter(Archive& archive, Fighter& value) {
  archive.field("life", value.life, amount);
  archive.field("ceiling", value.ceiling, amount);
  archive.sparseField("redShield", value.redShield, amount);
  archive.sparseField("blueShield", value.blueShield, amount);
  archive.sparseField("hasFallen", value.hasFallen, codec::flag);
  if (value.life > value.ceiling || value.hasFallen != (value.life == 0))
    archive.fail(msg("does not agree with its life"));
}

void affliction(Archive& archive, Affliction& value) {
  archive.field("amount", value.amount, few);
  archive.field("rounds", value.rounds, few);
}

/// The parts of a run that name records by their ids.
struct Describer {
  const Content& content;

  template <class T>
  auto with(void (Describer::*describe)(Archive&, T&) const) const {
    return [this, describe](Archive& archive, T& value) { (this->*describe)(archive, value); };
  }

  void ring(Archive& archive, Ring& value) const {
    archive.field("kind", value.kind, IdIn(content.rings));
    archive.field("level", value.level, codec::Between{1, topLevel});
    archive.sparseField("gild", value.gild, codec::orNull(IdIn(content.gilds)));
    archive.sparseField("second", value.second, codec::orNull(IdIn(content.rings)));
    if (value.second && (content.rings[value.kind].isForThumb() || content.rings[*value.second].isForThumb()))
      archive.fail(msg("is a fused thumb ring"));
  }

  void hand(Archive& archive, Hand& value) const {
    codec::arrayOf(codec::orNull(with(&Describer::ring)))(archive, value);
    if (!isWellWorn(content, value)) archive.fail(msg("has a ring where none can be"));
  }

  void holdings(Archive& archive, Holdings& value) const {
    archive.field("hands", value.jewellery.hands, codec::forEachName(with(&Describer::hand)));
    archive.field("pouch", value.jewellery.pouch,
                  codec::listOf(with(&Describer::ring), 0, content.tuning.pouch));
    archive.field("stances", value.stances, codec::forEachName(codec::forEachName(IdIn(content.stances))));
    archive.field("gems", value.gems, gems);
    archive.field("life", value.life, few);
    archive.field("melted", value.melted, amount);
    archive.sparseField("points", value.points, amount);
    ids(archive, "studied", value.studied, IdIn(content.studies));
  }

  static void ids(Archive& archive, std::string_view key, std::vector<int>& value, const IdIn& id,
                  std::size_t most = 1000) {
    archive.sparseField(key, value, codec::listOf(id, 0, most));
  }

  void member(Archive& archive, Member& value) const {
    archive.field("mate", value.mate, IdIn(content.mates));
    archive.field("life", value.life, few);
    archive.field("wait", value.wait, few);
  }

  void opening(Archive& archive, Opening& value) const {
    archive.field("pack", value.pack, IdIn(content.packs));
    archive.sparseField("bridge", value.bridge, codec::orNull(IdIn(content.rings)));
    archive.sparseField("isAGift", value.isAGift, codec::flag);
  }

  void stop(Archive& archive, Stop& value) const {
    archive.field("kind", value.kind, codec::name);
    archive.sparseField("hasHazard", value.hasHazard, codec::flag);
    if (isABout(value.kind))
      archive.field("foes", value.foes, codec::listOf(IdIn(content.foes), 1, Tuning::mostInWave));
    archive.field("next", value.next, codec::listOf(inRow, 0, 3));
  }

  void portal(Archive& archive, Portal& value) const {
    archive.field("world", value.world, IdIn(content.worlds));
    archive.sparseField("gate", value.gate, codec::orNull(few));
  }

  void offer(Archive& archive, Offer& value) const {
    archive.field("rings", value.rings, codec::listOf(with(&Describer::ring), 0, Offer::mostRings));
    archive.field("gems", value.gems, codec::listOf(codec::name, 0, 3));
    archive.field("loot", value.loot, gems);
    ids(archive, "relics", value.relics, IdIn(content.relics), 3);
    ids(archive, "mates", value.mates, IdIn(content.mates), 3);
    archive.sparseField("hasOpenedAPack", value.hasOpenedAPack, codec::flag);
    archive.sparseField("opening", value.opening, codec::orNull(with(&Describer::opening)));
    archive.sparseField("option", value.option, inRow);
    archive.sparseField("changed", value.changed, codec::listOf(with(&Describer::ring), 0, 10));
    archive.sparseField("sign", value.sign, codec::name);
    archive.sparseField("roll", value.roll, codec::orNull(fluxRoll));
  }

  void afflictions(Archive& archive, Afflictions& value) const {
    for (int index = 0; index < sizeOf(content.conditions); ++index)
      archive.sparseField(content.conditions[index].id, value[index], affliction);
  }

  void footing(Archive& archive, Footing& value) const {
    archive.field("conditions", value.conditions, with(&Describer::afflictions));
    archive.sparseField("waits", value.waits, codec::forEachName(codec::arrayOf(few)));
    archive.sparseField("charges", value.charges, codec::forEachName(codec::arrayOf(amount)));
    archive.sparseField("winded", value.winded, codec::orNull(codec::name));
    archive.sparseField("lastHurtBy", value.lastHurtBy, codec::orNull(codec::name));
  }

  void corner(Archive& archive, Corner& value, int size) const {
    std::vector<Fighter> crew(value.crew.begin(), value.crew.begin() + size);
    archive.field("crew", crew, codec::listOf(fighter, size, size));
    std::ranges::copy(crew, value.crew.begin());
    archive.field("front", value.front, codec::Between{0, size - 1});
    footing(archive, value.footing);
    archive.field("signs", value.signs, signs);
    archive.sparseField("lastKept", value.lastKept, codec::orNull(codec::name));
    archive.field("kept", value.kept, forSomeNames(few));
    archive.sparseField("hasDashed", value.hasDashed, codec::flag);
    archive.sparseField("hasJoined", value.hasJoined, codec::flag);
    archive.sparseField("hasRevived", value.hasRevived, codec::flag);
    archive.sparseField("awaiting", value.awaiting, with(&Describer::afflictions));
    archive.sparseField("wins", value.wins, few);
    archive.sparseField("graveyard", value.graveyard, amount);
    archive.sparseField("gems", value.gems, amount);
    archive.sparseField("draws", value.draws, amount);
    if (value.isBeaten()) archive.fail(msg("does not agree with its life"));
  }

  void bout(Archive& archive, RunView& run) const {
    archive.field("round", run.bout.round, codec::Between{1, 1000});
    for (const Seat seat : every<Seat>()) {
      archive.field(nameOf(seat), run.bout.corners[seat], [&](Archive& place, Corner& value) {
        corner(place, value, seat == Seat::Player ? 1 : sizeOf(run.stop().foes));
      });
    }
    std::ranges::copy(run.crew, run.bout.corners[Seat::Player].allies.begin());
  }

  void terms(Archive& archive, Terms& value) const {
    archive.field("school", value.school, IdIn(content.schools));
    archive.field("step", value.step, codec::Between{0, sizeOf(content.tuning.steps) - 1});
    archive.field("heat", value.heat, codec::Between{0, sizeOf(content.tuning.heats) - 1});
    archive.field("knowsEsoterics", value.knowsEsoterics, codec::flag);
    archive.field("gifts", value.gifts, codec::Between{0, allGifts});
  }

  void view(Archive& archive, RunView& run) const {
    terms(archive, run.terms);
    archive.sparseField("day", run.day, codec::orNull(amount));
    archive.field("phase", run.phase, codec::name);
    holdings(archive, run.holdings);
    archive.sparseField("beforeEdit", run.beforeEdit, codec::orNull(with(&Describer::holdings)));
    ids(archive, "relics", run.relics, IdIn(content.relics));
    archive.sparseField("crew", run.crew, codec::listOf(with(&Describer::member), 0, mostAllies));
    ids(archive, "packs", run.packs, IdIn(content.packs));
    ids(archive, "withheld", run.withheld, IdIn(content.rings));
    archive.sparseField("mastery", run.mastery, forSomeNames(mastery));
    archive.field("worlds", run.worlds,
                  codec::listOf(IdIn(content.worlds), 1, content.tuning.steps[run.terms.step].worlds));
    archive.field("isRich", run.isRich, codec::flag);
    archive.field("map", run.map,
                  codec::listOf(codec::listOf(with(&Describer::stop), 1, 3), 2, Tuning::mostRows));
    archive.field("path", run.path, codec::listOf(inRow, 0, run.map.size()));
    archive.field("portals", run.portals, codec::listOf(with(&Describer::portal), 0, 3));
    archive.sparseField("offer", run.offer, with(&Describer::offer));
    ids(archive, "events", run.encounters, IdIn(content.encounters));
    ids(archive, "beaten", run.beaten, IdIn(content.foes));
    archive.field("bouts", run.bouts, amount);
    archive.field("rounds", run.rounds, amount);
    archive.field("lifeBefore", run.lifeBefore, few);
    archive.sparseField("lostToFront", run.lostToFront, few);
    archive.field("ledger", run.ledger, ledger);
  }
};

}  // namespace

void Run::describe(Archive& archive, const Content& standard) {
  std::string pack = custom_ ? custom_->pack.json : "";
  archive.sparseField("rulePack", pack, codec::anyText);
  if (archive.isReading()) custom_ = pack.empty() ? nullptr : applyRulePack(standard, "rulePack", pack);
  content_ = custom_ ? &custom_->content : &standard;
  const Describer describer{*content_};
  archive.field("id", id_, codec::word);
  archive.field("actions", actionsTaken_, amount);
  describer.view(archive, view_);
  if (archive.isReading() && !isSound(sight())) archive.fail(msg("does not agree with its map"));
  if (view_.isInBout()) archive.field("bout", view_, describer.with(&Describer::bout));
  if (view_.phase == Phase::Show) archive.field("foeSigns", secrets_.foeSigns, signs);
  archive.field("seed", secrets_.seed, codec::word);
  archive.field("rolls", secrets_.rolls, stream);
  archive.field("foes", secrets_.foes, stream);
  archive.field("loot", secrets_.loot, stream);
  archive.field("world", secrets_.world, stream);
  archive.field("flux", secrets_.flux, stream);
  if (!archive.isReading() || !view_.isInBout()) return;
  lineUp();
  const bool isShowing = view_.phase == Phase::Show;
  const bool isWronglyJoined =
      bout().corner(Seat::Player).isJoined() && (isShowing || !canJoin(bout(), Seat::Player));
  if (isWronglyJoined || bout().corner(Seat::Foe).isJoined() ||
      (isShowing && secrets_.foeSigns[Side::Left] == secrets_.foeSigns[Side::Right]))
    archive.fail(msg("has the same sign on both hands"));
  if (isShowing) view_.tell = tellOf(bout(), secrets_.foeSigns);
}

}  // namespace srps::circuit
