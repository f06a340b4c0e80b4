#include <chrono>
#include <iomanip>

#include "classic/sim/duel.h"
#include "cli/commands.h"
#include "cli/input_file.h"
#include "json/codecs.h"

namespace srps {
namespace {

void printDuelAsJson(DuelTotals totals, double seconds, std::ostream& out) {
  const auto firstRound = [](Archive& archive, Per<Outcome, int>& counts) {
    archive.field("a", counts[Outcome::Win], codec::count);
    archive.field("b", counts[Outcome::Loss], codec::count);
    archive.field("tie", counts[Outcome::Tie], codec::count);
  };
  const auto describe = [&](Archive& archive) {
    archive.field("wins", totals.wins, codec::forEachName(codec::count));
    archive.field("firstRound", totals.firstRounds, firstRound);
    archive.put("seconds", seconds, codec::real);
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

void printDuelAsTable(DuelTotals totals, double seconds, std::ostream& out) {
  const double matches = totals.wins[Seat::A] + totals.wins[Seat::B];
  const auto row = [&](std::string_view label, std::initializer_list<int> counts) {
    out << std::left << std::setw(14) << label << std::right;
    for (const int count : counts)
      out << std::setw(11) << count << std::setw(7) << 100 * count / matches << '%';
    out << '\n';
  };
  out << std::fixed << std::setprecision(2) << std::setw(33) << "a" << std::setw(19) << "b" << std::setw(19)
      << "tie" << '\n';
  row("Matches won", {totals.wins[Seat::A], totals.wins[Seat::B]});
  row("First round", {totals.firstRounds[Outcome::Win], totals.firstRounds[Outcome::Loss],
                      totals.firstRounds[Outcome::Tie]});
  out << "Seconds       " << seconds << '\n';
}

}  // namespace

void runDuel(const Content& content, const std::string& file, bool asJson, std::istream& in,
             std::ostream& out) {
  const TextFile input = readInputFile(file, in);
  input.check();
  const DuelPlan plan = readDuelPlan(content, input.name, input.text);
  const auto start = std::chrono::steady_clock::now();
  const DuelTotals totals = playDuel(content, plan);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  (asJson ? printDuelAsJson : printDuelAsTable)(totals, elapsed.count(), out);
}

}  // namespace srps
