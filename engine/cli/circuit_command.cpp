#include <chrono>
#include <iomanip>
#include <ostream>

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/ratio.h"
#include "core/checksum.h"
#include "json/codecs.h"
#include "parallel/threads.h"

namespace srps {
namespace {

using circuit::RunTotals;

void printRunsAsJson(const RunTotals& totals, double seconds, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.put("runs", std::to_string(totals.runs), codec::rawJson);
    archive.put("winRate", ratio(totals.wins, totals.runs), codec::real);
    archive.put("meanRounds", ratio(totals.rounds, totals.runs), codec::real);
    archive.put("meanRoundsOfAWin", ratio(totals.roundsOfWins, totals.wins), codec::real);
    archive.put("meanRoundsOfABout", ratio(totals.rounds, totals.bouts), codec::real);
    archive.put("meanWorlds", ratio(totals.worlds, totals.runs), codec::real);
    archive.put("checksum", totals.checksum, codec::word);
    archive.put("seconds", seconds, codec::real);
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

void printRunsAsTable(const RunTotals& totals, double seconds, std::ostream& out) {
  const auto row = [&](std::string_view label) -> std::ostream& {
    return out << std::left << std::setw(28) << label;
  };
  out << std::fixed << std::setprecision(2);
  row("Runs") << totals.runs << '\n';
  row("Runs won") << 100 * ratio(totals.wins, totals.runs) << "%\n";
  row("Worlds reached") << ratio(totals.worlds, totals.runs) << '\n';
  row("Rounds a run") << ratio(totals.rounds, totals.runs) << '\n';
  if (totals.wins > 0) row("Rounds a winning run") << ratio(totals.roundsOfWins, totals.wins) << '\n';
  row("Rounds a bout") << ratio(totals.rounds, totals.bouts) << '\n';
  row("Checksum") << toHex(totals.checksum) << '\n';
  row("Seconds") << seconds << '\n';
}

RunTotals simulate(const circuit::Content& content, const circuit::RunsPlan& plan, int threads,
                   std::ostream* terminal) {
  const auto play = [&](int number) { return playRun(content, plan, number); };
  if (terminal == nullptr) return sumInParallel<RunTotals>(plan.runs, threads, play);
  ProgressLine progress(*terminal, plan.runs, "runs");
  return sumInParallel<RunTotals>(plan.runs, threads, play, [&](int done) { progress.show(done); });
}

}  // namespace

void runCircuit(const circuit::Content& content, const circuit::RunsPlan& plan, int threads, bool asJson,
                std::ostream& out, std::ostream* terminal) {
  const auto start = std::chrono::steady_clock::now();
  const RunTotals totals = simulate(content, plan, threads, terminal);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  (asJson ? printRunsAsJson : printRunsAsTable)(totals, elapsed.count(), out);
}

}  // namespace srps
