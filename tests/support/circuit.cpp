#include "support/circuit.h"

#include <cctype>

#include "circuit/bout/conditions.h"
#include "circuit/bout/preview.h"
#include "core/text.h"

namespace srps::circuit::test {
namespace {

constexpr int sparringLife = 100;
constexpr int allyLife = 30;

Signs signsIn(std::string_view text) {
  const auto signOf = [](char letter) {
    return throwFromLetter(static_cast<char>(std::toupper(letter))).value();
  };
  return {{signOf(text.at(0)), signOf(text.at(1))}};
}

Keep keepIn(std::string_view text) {
  return {std::isupper(text.at(0)) != 0 ? Side::Left : Side::Right, text.ends_with('!'),
          std::isdigit(text.back()) != 0 ? static_cast<Call>(text.back() - '0') : Call::Nobody};
}

void addTo(std::string& list, std::string_view name, int amount) {
  list += concat(list.empty() ? "" : ", ", name, " ", amount);
}

}  // namespace

const Content& content() {
  static const Content loaded = loadContent(builtInFiles());
  return loaded;
}

const PlayerSaveKind<Profile>& profileKind() {
  static const PlayerSaveKind<Profile> kind = profileKindOf(content());
  return kind;
}

Content contentWith(const std::string& file, std::string_view records) {
  DataFiles files = builtInFiles();
  files.at(file).insert(1, concat(records, ","));
  return loadContent(files);
}

const Features& allFeatures() { return content().tuning.steps.back().features; }

Hand handOf(std::string_view rings, const Content& rules) {
  Hand hand;
  int knuckle = 0;
  for (const std::string_view word : split(rings, ' ')) {
    std::optional<Ring>& place = hand.at(knuckle++);
    if (word == "-") continue;
    const std::vector<std::string_view> parts = split(word, ':');
    const std::vector<std::string_view> kinds = split(parts[0], '+');
    Ring ring{indexOf(rules.rings, kinds[0]).value(), parts.size() > 1 ? parseInt(parts[1]).value() : 1};
    if (parts.size() > 2) ring.gild = indexOf(rules.gilds, parts[2]);
    if (kinds.size() > 1) ring.second = indexOf(rules.rings, kinds[1]);
    place = ring;
  }
  return hand;
}

Plan planFor(std::string_view rings, Throw sign, std::vector<Contribution>* contributions) {
  return planOf({&content(), allFeatures()}, {{handOf(rings), {}}}, Side::Left,
                content().stances[static_cast<int>(sign)], contributions);
}

std::string textOf(const Hand& hand) {
  std::string text;
  for (const std::optional<Ring>& ring : hand)
    text += ring
                ? concat(content().rings[ring->kind].id, ring->level > 1 ? concat(":", ring->level) : "", " ")
                : "- ";
  return text.substr(0, text.find_last_not_of("- ") + 1);
}

Spar::Spar(const Setup& setup, Content rules)
    : rules_(std::move(rules)), lineup_{{{&rules_, setup.features}, setup.world}} {
  Outfit own{{{handOf(setup.left, rules_), handOf(setup.right, rules_)}}, {}, sparringLife};
  if (!setup.perk.empty()) own.passives.push_back({rules_.abilityOf(setup.perk)});
  if (const std::optional<int> stance = indexOf(rules_.stances, setup.stance)) {
    for (auto& hand : own.stances.values) hand[rules_.stances[*stance].sign] = *stance;
  }
  own.knowsHeart = setup.stance == rules_.heart.id;
  Baggage baggage{sparringLife};
  for (const std::string_view skill : split(setup.skills, ' ')) {
    baggage.allies.at(own.mates.size()).life = allyLife;
    own.mates.push_back(placesWhere(sizeOf(rules_.mates), [&](int mate) {
                          return rules_.skills[rules_.mates[mate].skill].id == skill;
                        }).at(0));
  }
  lineup_.crews[Seat::Player].push_back(kitOf(lineup_, own));

  if (!setup.foe.empty()) foe_ = rules_.foes[indexOf(rules_.foes, setup.foe).value()];
  Kit front =
      kitOf(lineup_, {{{handOf(setup.foeLeft, rules_), handOf(setup.foeRight, rules_)}}, {}, sparringLife});
  if (foe_.rule) front.passives.push_back({&*foe_.rule});
  if (!setup.foe.empty()) front.resistances = kitOf(lineup_, foe_, 1, 100).resistances;
  lineup_.crews[Seat::Foe].push_back(front);
  lineup_.crews[Seat::Foe].resize(setup.crew, kitOf(lineup_, {{}, {}, sparringLife}));
  for (Kit& kit : lineup_.crews[Seat::Foe]) kit.foe = &foe_;
  state = startBout(lineup_, baggage, dice_, &events);
}

void Spar::show(std::string_view own, std::string_view theirs) {
  showSigns(state, {{signsIn(own), signsIn(theirs)}});
}

void Spar::foresee(std::string_view own, std::string_view theirs) {
  show(own, theirs);
  events.clear();
  cellOf(view(), Seat::Player, keepIn(own), keepIn(theirs).hand, &events);
}

void Spar::play(std::string_view own, std::string_view theirs, std::initializer_list<Roll> rolls) {
  show(own, theirs);
  events.clear();
  dice_.expect(rolls);
  resolveRound(lineup_, state, {{keepIn(own), keepIn(theirs)}}, dice_, &events);
  dice_.verify();
}

std::string Spar::did(Primitive kind, Seat by) const {
  std::string list;
  for (const Event& event : events) {
    if (event.kind == kind && event.cause.seat == by)
      addTo(list, event.cause.ability != nullptr ? event.cause.ability->id : "rule",
            kind == Primitive::Strike ? event.working.total : event.amount);
  }
  return list;
}

std::string Spar::conditionsOf(Seat seat) const {
  std::string list;
  for (int index = 0; index < sizeOf(rules_.conditions); ++index) {
    if (const int amount = state.corners[seat].footing.conditions[index].amount; amount > 0)
      addTo(list, rules_.conditions[index].id, amount);
  }
  return list;
}

void Spar::afflict(Seat seat, std::string_view condition, int amount) {
  circuit::afflict(rules_, state.corners[seat].footing.conditions,
                   indexOf(rules_.conditions, condition).value(), amount);
}

}  // namespace srps::circuit::test
