#include "account/save_file.h"
#include "circuit/content/load.h"
#include "circuit/save/profile.h"
#include "classic/content/pack_review.h"
#include "classic/effects/behaviours.h"
#include "classic/player/side_games_save.h"
#include "classic/save/career_kind.h"
#include "cli/commands.h"
#include "cli/input_file.h"
#include "english/english.h"
#include "friend/save/matches.h"
#include "friend/save/people.h"
#include "json/codecs.h"

namespace srps {
namespace {

struct Report {
  std::string kind = "unknown";
  std::vector<std::string> contents;
  std::vector<std::string> problems;
  std::optional<PackReview> review;  ///< of a rule pack
};

/// What the file says that it is, however sound it turns out to be.
std::string kindClaimedBy(const TextFile& file) {
  if (claimsToBeRulePack(file.text)) return "rule-pack";
  FileKind kind{};
  try {
    Archive::read(file.name, file.text, [&](Archive& archive) { archive.field("srps", kind, codec::name); });
    return "save";
  } catch (const DataError&) {
    return "unknown";
  }
}

void checkSave(Rulebooks& rulebooks, const TextFile& file, Report& report) {
  const CareerKind careers(rulebooks);
  const circuit::Content rings = circuit::loadContent(circuit::builtInFiles());
  const PlayerSaveKind<circuit::Profile> runs = circuit::profileKindOf(rings);
  const PlayerSaveKind<versus::Matches> matches = versus::matchesKind();
  const PlayerSaveKind<versus::People> people = versus::peopleKind();
  const SaveFile save =
      readSaveFile({&careers, &sideGamesKind(), &runs, &matches, &people}, file.name, file.text);
  for (const Parcel& parcel : save.parcels) {
    if (parcel.account) report.contents.push_back("Account " + parcel.account->username);
    for (const Save& each : parcel.characters) {
      const Career career = careers.open(each).career;
      report.contents.push_back(concat("Character ", career.identity.name, ": ",
                                       nameOf(career.identity.difficulty), ", season ",
                                       career.progress.season, ", Elo ", career.progress.standing.elo, ", ",
                                       career.stats.matches.size(), " matches played"));
    }
  }
  for (const Save& each : save.playerSaves) {
    if (each.kind != &runs) continue;
    const circuit::Profile profile = runs.decode(sourceOf(each.buckets()), each.id);
    const bool isInARun = profile.run && !profile.run->view().isOver();
    report.contents.push_back(concat("Ring Circuit: ", profile.runsPlayed, " finished, ",
                                     sizeOf(profile.shelved) + (isInARun ? 1 : 0), " under way"));
  }
  for (const Message& problem : save.leftOut)
    report.problems.push_back(concat(file.name, ": ", inEnglish(problem)));
}

void checkCircuitPart(const TextFile& file, Report& report) {
  const circuit::Content standard = circuit::loadContent(circuit::builtInFiles());
  const auto rules = circuit::applyRulePack(standard, file.name, file.text);
  for (const Message& change : rules->pack.changes)
    report.contents.push_back("Ring Circuit: " + inEnglish(change));
}

void checkRulePack(const TextFile& file, Report& report) {
  const PackReview& review = report.review.emplace(reviewRulePack(builtInFiles(), file.name, file.text));
  if (const RulePack* pack = review.packOn(Difficulty::Normal)) {
    for (const Message& change : pack->changes) report.contents.push_back(inEnglish(change));
    checkCircuitPart(file, report);
    return;
  }
  report.problems = {inEnglish(review.problems[Difficulty::Normal])};
  for (const Message& problem : review.problems.values) {
    if (!contains(report.problems, inEnglish(problem))) report.problems.push_back(inEnglish(problem));
  }
}

void describeDifficulties(Archive& archive, const PackReview& review) {
  archive.put("difficulties", review.suited(), codec::listOf(codec::name));
  archive.put("unsuited", review.problems, [](Archive& place, const Per<Difficulty, Message>& problems) {
    for (const Difficulty each : every<Difficulty>()) {
      std::string problem = inEnglish(problems[each]);
      place.sparseField(nameOf(each), problem, codec::Text{});
    }
  });
}

void printDifficulties(const PackReview& review, std::ostream& out) {
  for (const Difficulty each : every<Difficulty>()) {
    if (review.packs[each]) {
      out << "Suits " << nameOf(each) << '\n';
    } else {
      out << "Does not suit " << nameOf(each) << ": " << inEnglish(review.problems[each]) << '\n';
    }
  }
}

void printReportAsJson(Report report, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.field("kind", report.kind, codec::Text{});
    archive.put("valid", report.problems.empty(), codec::flag);
    archive.field("problems", report.problems, codec::listOf(codec::Text{}));
    archive.field("contents", report.contents, codec::listOf(codec::Text{}));
    if (report.review) describeDifficulties(archive, *report.review);
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

}  // namespace

void runCheck(const std::string& path, bool asJson, std::istream& in, std::ostream& out) {
  const TextFile file = readInputFile(path, in);
  Rulebooks rulebooks(builtInFiles(), loadContent);
  Report report;
  report.kind = kindClaimedBy(file);
  try {
    file.check();
    if (report.kind == "rule-pack") {
      checkRulePack(file, report);
    } else {
      checkSave(rulebooks, file, report);
    }
  } catch (const DataError& error) {
    report.problems.push_back(inEnglish(error.message()));
  }
  if (asJson) {
    printReportAsJson(report, out);
  } else {
    if (report.problems.empty()) out << "A valid " << report.kind << '\n';
    for (const std::string& line : report.contents) out << "  " << line << '\n';
    // A mistake that is the same on every difficulty is told once, as the error.
    if (report.review && report.problems.size() != 1) printDifficulties(*report.review, out);
  }
  if (!report.problems.empty()) throw InputError(report.problems.front());
}

}  // namespace srps
