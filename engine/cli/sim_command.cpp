#include <chrono>
#include <iomanip>
#include <ostream>

#include "cli/commands.h"
#include "core/checksum.h"
#include "json/codecs.h"

namespace srps {
namespace {

double ratio(int part, int whole) { return static_cast<double>(part) / whole; }

void printJson(const SimTotals& totals, double seconds, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.put("careers", totals.careers, codec::count);
    archive.put("matches", totals.matches, codec::count);
    archive.put("matchWinRate", ratio(totals.matchesWon, totals.matches), codec::real);
    archive.put("hallOfFameRate", ratio(totals.inductions, totals.careers), codec::real);
    archive.put("worldTitlesPerCareer", ratio(totals.worldTitles, totals.careers), codec::real);
    archive.put("meanLevel4Nodes", ratio(totals.level4Nodes, totals.careers), codec::real);
    archive.put("checksum", totals.checksum, codec::word);
    archive.put("seconds", seconds, codec::real);
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

void printTable(const SimTotals& totals, double seconds, std::ostream& out) {
  const auto row = [&](std::string_view label) -> std::ostream& {
    return out << std::left << std::setw(28) << label;
  };
  out << std::fixed << std::setprecision(2);
  row("Careers") << totals.careers << '\n';
  row("Matches") << totals.matches << '\n';
  row("Matches won") << 100 * ratio(totals.matchesWon, totals.matches) << "%\n";
  row("Hall of Fame") << 100 * ratio(totals.inductions, totals.careers) << "%\n";
  row("World titles a career") << ratio(totals.worldTitles, totals.careers) << '\n';
  row("Level 4 skills at the end") << ratio(totals.level4Nodes, totals.careers) << '\n';
  row("Checksum") << toHex(totals.checksum) << '\n';
  row("Seconds") << seconds << '\n';
}

}  // namespace

void runSim(const Content& content, const SimPlan& plan, bool asJson, std::ostream& out) {
  const auto start = std::chrono::steady_clock::now();
  const SimTotals totals = simulateCareers(content, plan);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  (asJson ? printJson : printTable)(totals, elapsed.count(), out);
}

}  // namespace srps
