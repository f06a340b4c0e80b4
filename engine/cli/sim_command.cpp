#include <chrono>
#include <iomanip>
#include <ostream>

#include "classic/sim/parallel.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/ratio.h"
#include "core/checksum.h"
#include "json/codecs.h"

namespace srps {
namespace {

void printCareersAsJson(const SimTotals& totals, double seconds, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.put("careers", std::to_string(totals.careers), codec::rawJson);
    archive.put("matches", std::to_string(totals.matches), codec::rawJson);
    archive.put("matchWinRate", ratio(totals.matchesWon, totals.matches), codec::real);
    archive.put("lateWorldMatches", std::to_string(totals.lateWorldMatches), codec::rawJson);
    archive.put("lateWorldWinRate", ratio(totals.lateWorldWins, totals.lateWorldMatches), codec::real);
    archive.put("lateWorldChampionRate", ratio(totals.lateWorldChampions, totals.lateWorldMatches),
                codec::real);
    archive.put("nemesisFinalsPerCareer", ratio(totals.nemesisFinals, totals.careers), codec::real);
    archive.put("goalsMetPerCareer", ratio(totals.goalsMet, totals.careers), codec::real);
    archive.put("hallOfFameRate", ratio(totals.inductions, totals.careers), codec::real);
    archive.put("worldTitlesPerCareer", ratio(totals.worldTitles, totals.careers), codec::real);
    archive.put("meanLevel4Nodes", ratio(totals.level4Nodes, totals.careers), codec::real);
    archive.put("nationalsRate", ratio(totals.reachedNationals, totals.careers), codec::real);
    archive.put("worldEntriesPerCareer", ratio(totals.worldEntries, totals.careers), codec::real);
    archive.put("meanFinalElo", ratio(totals.finalElo, totals.careers), codec::real);
    archive.put("highestElo", totals.highestElo, codec::count);
    archive.put("mostItemsInAMatch", totals.mostItemsInAMatch, codec::count);
    archive.put("mostThrowsInAMatch", totals.mostThrowsInAMatch, codec::count);
    archive.put("checksum", totals.checksum, codec::word);
    archive.put("seconds", seconds, codec::real);
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

void printCareersAsTable(const SimTotals& totals, double seconds, std::ostream& out) {
  const auto row = [&](std::string_view label) -> std::ostream& {
    return out << std::left << std::setw(28) << label;
  };
  out << std::fixed << std::setprecision(2);
  row("Careers") << totals.careers << '\n';
  row("Matches") << totals.matches << '\n';
  row("Matches won") << 100 * ratio(totals.matchesWon, totals.matches) << "%\n";
  if (totals.lateWorldMatches > 0)
    row("Late World matches won") << 100 * ratio(totals.lateWorldWins, totals.lateWorldMatches) << "%\n";
  row("Hall of Fame") << 100 * ratio(totals.inductions, totals.careers) << "%\n";
  row("Reached the Nationals") << 100 * ratio(totals.reachedNationals, totals.careers) << "%\n";
  row("World titles a career") << ratio(totals.worldTitles, totals.careers) << '\n';
  row("Level 4 skills at the end") << ratio(totals.level4Nodes, totals.careers) << '\n';
  row("Elo at the end") << ratio(totals.finalElo, totals.careers) << '\n';
  row("Checksum") << toHex(totals.checksum) << '\n';
  row("Seconds") << seconds << '\n';
}

SimTotals simulate(const Content& content, const SimPlan& plan, int threads, std::ostream* terminal) {
  if (terminal == nullptr) return simulateCareersInParallel(content, plan, threads);
  ProgressLine progress(*terminal, plan.careers, "careers");
  return simulateCareersInParallel(content, plan, threads, [&](int done) { progress.show(done); });
}

}  // namespace

void runSim(const Content& content, const SimPlan& plan, int threads, bool asJson, std::ostream& out,
            std::ostream* terminal) {
  const auto start = std::chrono::steady_clock::now();
  const SimTotals totals = simulate(content, plan, threads, terminal);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  (asJson ? printCareersAsJson : printCareersAsTable)(totals, elapsed.count(), out);
}

}  // namespace srps
