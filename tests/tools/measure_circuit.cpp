// Prints the Circuit's tables for docs/circuit-balance.md, as JSON: measure_circuit RUNS
#include <iostream>
#include <map>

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
  const auto prospect = [&](Signs pair) { return prospectOf(run.bout(), run.view().tell, pair); };
  tally.note("tellsThatMatter", prospect(chosen) > prospect(readSigns(run.bout(), {})) ? 1 : 0);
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
  tally.note("lifeLost", run.view().holdings.life - after.view().holdings.life);
}

Tally measure(const Content& content, const RunsPlan& plan, Habit habit = nullptr) {
  return sumInParallel<Tally>(plan.runs, availableThreads(), [&](int number) {
    Tally tally;
    const RunTotals totals = playRun(content, plan, number, [&](const Run& run, Action& action) {
      if (habit != nullptr) habit(run, action);
      const auto* show = std::get_if<Show>(&action);
      if (show != nullptr && plan.bot == Bot::Reader && habit == nullptr) noteShow(run, show->signs, tally);
      if (const auto* keep = std::get_if<Keep>(&action)) noteKeep(run, *keep, tally);
    });
    tally.add({{{"runs", 1},
                {"runsWon", totals.wins},
                {"bouts", totals.bouts},
                {"rounds", totals.rounds},
                {"roundsOfWins", totals.roundsOfWins},
                {concat("reached", totals.worlds), 1}}});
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

std::map<std::string, Tally> measureAll(int runs) {
  const Content content = loadContent(builtInFiles());
  Content unwinded = content;
  unwinded.tuning.round.windedPercent = 100;
  std::map<std::string, Tally> all;
  for (const Bot bot : every<Bot>()) {
    all[std::string(nameOf(bot))] = measure(content, {runs, bot});
    for (int step = 0; step + 1 < sizeOf(content.tuning.steps); ++step)
      all[concat(nameOf(bot), " step ", step + 1)] =
          measure(content, {.runs = runs / 2, .bot = bot, .step = step});
    for (int school = 0; school < sizeOf(content.schools) && bot != Bot::Random; ++school)
      all[concat(nameOf(bot), " ", content.schools[school].id)] =
          measure(content, {runs / 2, bot, 1, school});
  }
  all["stalling"] = measure(content, {runs, Bot::Reader}, stall);
  all["lopsided"] = measure(content, {runs, Bot::Reader}, favourTheLeft);
  all["lopsided unwinded"] = measure(unwinded, {runs, Bot::Reader}, favourTheLeft);
  return all;
}

}  // namespace
}  // namespace srps::circuit

int main(int argc, char** argv) try {
  using namespace srps;
  if (argc != 2) return 2;
  std::cout << Archive::write([&](Archive& archive) {
    for (auto& [name, tally] : circuit::measureAll(std::stoi(argv[1]))) {
      archive.field(name, tally, [](Archive& place, const circuit::Tally& each) {
        for (const auto& [key, count] : each.counts) place.put(key, std::to_string(count), codec::rawJson);
      });
    }
  }) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
