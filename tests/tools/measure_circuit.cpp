// Prints the Circuit's tables for docs/circuit-balance.md, as JSON: measure_circuit RUNS [PREFIX...]
// With prefixes, it measures only the columns whose names start with one.
#include <iostream>
#include <map>

#include "circuit/advice/judge.h"
#include "circuit/bout/bout.h"
#include "circuit/content/load.h"
#include "circuit/sim/best.h"
#include "circuit/sim/runs.h"
#include "circuit/sim/throwing.h"
#include "core/text.h"
#include "json/codecs.h"
#include "parallel/threads.h"

namespace srps::circuit {
namespace {

using enum Side;

/// Counts by name.
struct Tally {
  std::map<std::string, std::int64_t> counts;

  void note(std::string_view name, std::int64_t count = 1) { counts[std::string(name)] += count; }
  void add(const Tally& more) {
    for (const auto& [name, count] : more.counts) counts[name] += count;
  }
};

using Habit = void (*)(const Run&, Action&);

void noteShow(const Run& run, Signs chosen, Tally& tally) {
  if (!run.view().tell.signs[Left]) return;
  tally.note("tells");
  const Reader reader(run.bout());
  const auto prospect = [&](Signs pair) { return reader.prospectOf(run.view().tell, pair); };
  tally.note("tellsThatMatter", prospect(chosen) > prospect(reader.signs({})) ? 1 : 0);
}

void noteKeep(const Run& run, Keep keep, Tally& tally) {
  const BoutView bout = run.bout();
  const Table table = tableOf(bout, Seat::Player);
  const auto lead = [&](Side column) {
    return std::int64_t{table[Left][column].net()} - table[Right][column].net();
  };
  tally.note("dilemmas", lead(Left) * lead(Right) < 0 ? 1 : 0);
  tally.note(nameOf(bout.corner(Seat::Player).signs[keep.hand]));
  tally.note(nameOf(keep.hand));
  tally.note("keptWinded", bout.corner(Seat::Player).footing.winded == keep.hand ? 1 : 0);

  Run after = run;
  RoundReport report;
  after.apply(keep, &report);
  tally.note(nameOf(table[keep.hand][report.keeps[Seat::Foe].hand].outcome));
  if (after.view().bouts > run.view().bouts || after.view().isOver())
    tally.note(concat("length/", bout.state.round));
  tally.note(concat("lifeLost/", run.view().depth()), run.view().holdings.life - after.view().holdings.life);
  tally.note(concat("rounds/", run.view().depth()));
  tally.note("lifeLost", run.view().holdings.life - after.view().holdings.life);
}

/// A ring leads the damage, or the defence, if taking every copy of it off would cost the most of that.
void noteWinningBuild(Sight sight, Tally& tally) {
  const Judge judge(sight);
  const Worth whole = judge.worthWith(judge.hands());
  std::map<std::string, Worth> losses;
  for (int kind = 0; kind < sizeOf(sight.content.rings); ++kind) {
    Hands without = judge.hands();
    for (Hand& hand : without.values) {
      for (std::optional<Ring>& ring : hand) {
        if (!ring || !ring->is(kind)) continue;
        ring = ring->second ? std::optional(Ring{ring->kind + *ring->second - kind, ring->level, ring->gild})
                            : std::nullopt;
      }
    }
    if (without != judge.hands())
      losses[sight.content.rings[kind].id] = whole + judge.worthWith(without) * -1;
  }
  for (const auto& [id, loss] : losses) tally.note("worn/" + id);
  const std::string offence = bestOf(losses, [](const auto& each) { return each.second.offence; }).first;
  const std::string defence = bestOf(losses, [](const auto& each) { return each.second.defence; }).first;
  tally.note("leads/" + offence);
  if (defence != offence) tally.note("leads/" + defence);
}

void noteEnding(const Run& run, const RunTotals& totals, Tally& tally) {
  tally.add({{{"runs", 1},
              {"runsWon", totals.wins},
              {"bouts", totals.bouts},
              {"rounds", totals.rounds},
              {"roundsOfWins", totals.roundsOfWins},
              {concat("reached/", totals.worlds), 1},
              {"rings", run.sight().valueOf({Fact::Rings})}}});
  for (const int pack : run.view().packs) tally.note("pack/" + run.content().packs[pack].id);
  for (const Count count : every<Count>())
    tally.note(concat("count/", nameOf(count)), run.view().ledger.counts[count]);
  if (totals.wins == 1) noteWinningBuild(run.sight(), tally);
}

Tally measure(const Content& content, const RunsPlan& plan, Habit habit = nullptr) {
  return sumInParallel<Tally>(plan.runs, availableThreads(), [&](int number) {
    Tally tally;
    Run played = startRun(content, plan, number);
    const RunTotals totals = playOut(played, plan, [&](const Run& run, Action& action) {
      if (habit != nullptr) habit(run, action);
      const auto* show = std::get_if<Show>(&action);
      if (show != nullptr && plan.bot == Bot::Reader && habit == nullptr) noteShow(run, show->signs, tally);
      if (const auto* keep = std::get_if<Keep>(&action)) noteKeep(run, *keep, tally);
    });
    noteEnding(played, totals, tally);
    return tally;
  });
}

/// Until fatigue is near, keeps whichever hand is least likely to end the bout, and costs least.
void stall(const Run& run, Action& action) {
  if (run.view().phase != Phase::GutCheck ||
      run.view().bout.round + 1 >= run.content().tuning.round.fatigueFrom)
    return;
  const Table table = tableOf(run.bout(), Seat::Player);
  const bool canFell =
      std::ranges::any_of(table.values, [](const auto& row) { return row[Left].fells || row[Right].fells; });
  if (!canFell) return;
  const Side expected = chanceOfLeft(run.bout()) >= Chance::percent(50) ? Left : Right;
  action = Keep{bestOf(every<Side>(), [&](Side side) {
    return -table[side][expected].taken - (table[side][expected].fells ? 1000 : 0);
  })};
}

/// Wears every ring that attacks on the left hand, while it has room, and every other on the right.
void favourTheLeft(const Run& run, Action& action) {
  const auto* move = std::get_if<Move>(&action);
  if (move == nullptr) return;
  const Jewellery& jewellery = run.view().holdings.jewellery;
  const Side side =
      run.content().rings[jewellery.at(move->from)->kind].radar[Axis::Offence] >= 2 ? Left : Right;
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
    const Move instead{move->from, {side, knuckle}};
    if (jewellery.at(instead.to) != nullptr || run.check(instead)) continue;
    action = instead;
    return;
  }
}

bool isGreen(const RingKind& ring) { return ring.colour == RingColour::Green; }
bool isBlue(const RingKind& ring) { return ring.colour == RingColour::Blue; }

const std::map<std::string, Style> styles{
    {"fast blue",
     [](const RingKind& ring) {
       return (isBlue(ring) && ring.countdown <= 2) || ring.id == "speed" || ring.id == "metronome";
     }},
    {"slow blue",
     [](const RingKind& ring) {
       return (isBlue(ring) && ring.countdown > 2) || ring.id == "delay" || ring.id == "power" ||
              ring.id == "signet";
     }},
    {"red with green", [](const RingKind& ring) { return !isBlue(ring); }},
    {"blue with green", [](const RingKind& ring) { return isBlue(ring) || isGreen(ring); }}};

std::map<std::string, Tally> measureAll(int runs, const std::vector<std::string>& prefixes) {
  const Content content = loadContent(builtInFiles());
  std::map<std::string, Tally> all;
  const auto column = [&](const std::string& name, const RunsPlan& plan, Habit habit = nullptr) {
    if (prefixes.empty() ||
        std::ranges::any_of(prefixes, [&](const std::string& each) { return name.starts_with(each); }))
      all[name] = measure(content, plan, habit);
  };
  column("random", {runs, Bot::Random});
  column("greedy", {runs, Bot::Greedy});
  for (int school = 0; school < sizeOf(content.schools); ++school)
    column("school " + content.schools[school].id, {runs, Bot::Expert, 2U + school, school});
  for (int heat = 1; heat < sizeOf(content.tuning.heats); ++heat)
    column(concat("heat ", heat), {.runs = runs, .bot = Bot::Expert, .heat = heat});
  for (const auto& [name, style] : styles)
    column("style " + name, {.runs = runs, .bot = Bot::Expert, .style = style});
  for (int step = 0; step + 1 < sizeOf(content.tuning.steps); ++step)
    column(concat("step ", step + 1), {.runs = runs, .bot = Bot::Greedy, .step = step});
  column("reader", {runs / 4, Bot::Reader});
  column("stalling", {runs / 4, Bot::Reader}, stall);
  column("lopsided", {runs / 4, Bot::Reader}, favourTheLeft);
  return all;
}

}  // namespace
}  // namespace srps::circuit

int main(int argc, char** argv) try {
  using namespace srps;
  if (argc < 2) return 2;
  std::cout << Archive::write([&](Archive& archive) {
    for (auto& [name, tally] : circuit::measureAll(std::stoi(argv[1]), {argv + 2, argv + argc})) {
      archive.field(name, tally, [](Archive& place, const circuit::Tally& each) {
        for (const auto& [key, count] : each.counts) place.put(key, std::to_string(count), codec::rawJson);
      });
    }
  }) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
