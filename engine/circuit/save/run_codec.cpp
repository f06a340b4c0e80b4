#include "circuit/bout/bout.h"
#include "circuit/content/codecs.h"
#include "circuit/run/run.h"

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

void signs(Archive& archive, Signs& value) {
  codec::forEachName(codec::name)(archive, value);
  if (value[Side::Left] == value[Side::Right]) archive.fail(msg("has the same sign on both hands"));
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
    archive.field("kind", value.kind, idIn(content.rings));
    archive.field("level", value.level, codec::Between{1, topLevel});
    archive.sparseField("gild", value.gild, codec::orNull(idIn(content.gilds)));
  }

  void hand(Archive& archive, Hand& value) const {
    codec::arrayOf(codec::orNull(with(&Describer::ring)))(archive, value);
    if (!isWellWorn(content, value)) archive.fail(msg("has a ring where none can be"));
  }

  void holdings(Archive& archive, Holdings& value) const {
    archive.field("hands", value.jewellery.hands, codec::forEachName(with(&Describer::hand)));
    archive.field("pouch", value.jewellery.pouch,
                  codec::listOf(with(&Describer::ring), 0, content.tuning.pouch));
    archive.field("gems", value.gems, gems);
    archive.field("life", value.life, few);
    archive.field("melted", value.melted, amount);
  }

  void stop(Archive& archive, Stop& value) const {
    archive.field("kind", value.kind, codec::name);
    if (value.kind <= StopKind::Boss)
      archive.field("foes", value.foes, codec::listOf(idIn(content.foes), 1, Tuning::mostInCrew));
    archive.field("next", value.next, codec::listOf(inRow, 0, 3));
  }

  void portal(Archive& archive, Portal& value) const {
    archive.field("world", value.world, idIn(content.worlds));
    archive.sparseField("gate", value.gate, codec::orNull(few));
  }

  void offer(Archive& archive, Offer& value) const {
    archive.field("rings", value.rings, codec::listOf(with(&Describer::ring), 0, Offer::mostRings));
    archive.field("gems", value.gems, codec::listOf(codec::name, 0, 3));
    archive.field("loot", value.loot, gems);
  }

  void footing(Archive& archive, Footing& value) const {
    archive.field("conditions", value.conditions, [&](Archive& place, auto& conditions) {
      for (int index = 0; index < sizeOf(content.conditions); ++index)
        place.sparseField(content.conditions[index].id, conditions[index], affliction);
    });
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
  }

  void view(Archive& archive, RunView& run) const {
    archive.field("school", run.school, idIn(content.schools));
    archive.field("step", run.step, codec::Between{0, sizeOf(content.tuning.steps) - 1});
    archive.field("knowsEsoterics", run.knowsEsoterics, codec::flag);
    archive.field("phase", run.phase, codec::name);
    holdings(archive, run.holdings);
    archive.sparseField("beforeEdit", run.beforeEdit, codec::orNull(with(&Describer::holdings)));
    archive.field("worlds", run.worlds,
                  codec::listOf(idIn(content.worlds), 1, content.tuning.steps[run.step].worlds));
    archive.field("isRich", run.isRich, codec::flag);
    archive.field("map", run.map, codec::listOf(codec::listOf(with(&Describer::stop), 1, 3), 1, 7));
    archive.field("path", run.path, codec::listOf(inRow, 0, run.map.size()));
    archive.field("portals", run.portals, codec::listOf(with(&Describer::portal), 0, 3));
    archive.sparseField("offer", run.offer, with(&Describer::offer));
    archive.field("beaten", run.beaten, codec::listOf(idIn(content.foes), 0, 1000));
    archive.field("bouts", run.bouts, amount);
    archive.field("rounds", run.rounds, amount);
    archive.field("bestRound", run.bestRound, amount);
  }
};

bool isSound(const Map& map, const std::vector<int>& path) {
  for (std::size_t row = 0; row < map.size(); ++row) {
    const int widthOfNext = row + 1 < map.size() ? sizeOf(map[row + 1]) : 0;
    if (row < path.size() && path[row] >= sizeOf(map[row])) return false;
    for (const Stop& stop : map[row]) {
      if (stop.next.empty() != (widthOfNext == 0) ||
          countIf(stop.next, [&](int to) { return to >= widthOfNext; }) > 0)
        return false;
    }
  }
  return map.back().size() == 1 && map.back().front().kind == StopKind::Boss;
}

bool arePortalsSound(const Content& content, const RunView& run) {
  if (sizeOf(run.worlds) == content.tuning.steps[run.step].worlds) return run.portals.empty();
  const auto isSound = [&](const Portal& portal) {
    return !contains(run.worlds, portal.world) &&
           portal.gate < sizeOf(content.tuning.depths[run.depth()].gates);
  };
  return !run.portals.empty() && !run.portals.front().gate && std::ranges::all_of(run.portals, isSound);
}

bool isPhaseSound(const RunView& run) {
  if ((run.holdings.life == 0) != (run.phase == Phase::Lost)) return false;
  if (run.beforeEdit && (run.isInBout() || run.isOver() || run.beforeEdit->life == 0)) return false;
  if (run.path.empty()) return run.phase == Phase::Map;
  const bool isAtEnd = run.stop().next.empty();
  switch (run.phase) {
    case Phase::Map:
    case Phase::Rest:
    case Phase::Forge: return !isAtEnd;
    case Phase::Reward: return !isAtEnd || !run.portals.empty();
    case Phase::Portal: return isAtEnd && !run.portals.empty();
    default: return !run.stop().foes.empty();
  }
}

}  // namespace

void Run::describe(Archive& archive, const Content& content) {
  const Describer describer{content};
  content_ = &content;
  archive.field("id", id_, codec::word);
  archive.field("actions", actionsTaken_, amount);
  describer.view(archive, view_);
  if (!isSound(view_.map, view_.path) || !arePortalsSound(content, view_) || !isPhaseSound(view_))
    archive.fail(msg("does not agree with its map"));
  if (view_.isInBout()) archive.field("bout", view_, describer.with(&Describer::bout));
  if (view_.phase == Phase::Show) archive.field("foeSigns", secrets_.foeSigns, signs);
  archive.field("rolls", secrets_.rolls, stream);
  archive.field("foes", secrets_.foes, stream);
  archive.field("loot", secrets_.loot, stream);
  archive.field("world", secrets_.world, stream);
  if (!archive.isReading() || !view_.isInBout()) return;
  lineUp();
  if (view_.phase == Phase::Show) view_.tell = tellOf(bout(), secrets_.foeSigns);
}

}  // namespace srps::circuit
