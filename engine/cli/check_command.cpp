#include "cli/commands.h"
#include "cli/input_file.h"
#include "content/rule_pack.h"
#include "effects/behaviours.h"
#include "json/codecs.h"
#include "save/save_file.h"

namespace srps {
namespace {

struct Report {
  std::string kind = "unknown";
  std::vector<std::string> contents;
  std::vector<std::string> problems;
};

/// What the file says that it is, however sound it turns out to be.
std::string kindClaimedBy(const InputFile& file) {
  if (claimsToBeRulePack(file.bytes)) return "rule-pack";
  SaveKind kind{};
  try {
    Archive::read(file.name, file.bytes, [&](Archive& archive) { archive.field("srps", kind, codec::name); });
    return "save";
  } catch (const DataError&) {
    return "unknown";
  }
}

void checkSave(Rulebooks& rulebooks, const InputFile& file, Report& report) {
  const SaveFile save = readSaveFile(rulebooks, file.name, file.bytes);
  for (const Parcel& parcel : save.parcels) {
    if (parcel.account) report.contents.push_back("Account " + parcel.account->username);
    for (const CareerFile& each : parcel.careers) {
      const Career& career = each.career;
      report.contents.push_back(concat("Character ", career.identity.name, ": ",
                                       nameOf(career.identity.difficulty), ", season ",
                                       career.progress.season, ", Elo ", career.progress.standing.elo, ", ",
                                       career.stats.matches.size(), " matches played"));
    }
  }
  for (const std::string& problem : save.leftOut) report.problems.push_back(concat(file.name, ": ", problem));
}

void printJson(Report report, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.field("kind", report.kind, codec::Text{});
    archive.put("valid", report.problems.empty(), codec::flag);
    archive.field("problems", report.problems, codec::listOf(codec::Text{}));
    archive.field("contents", report.contents, codec::listOf(codec::Text{}));
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

}  // namespace

void runCheck(const std::string& path, bool asJson, std::istream& in, std::ostream& out) {
  const InputFile file = readInputFile(path, in);
  Rulebooks rulebooks(loadContent);
  Report report;
  report.kind = kindClaimedBy(file);
  try {
    if (report.kind == "rule-pack") {
      report.contents = readRulePack(rulebooks.standard(), file.name, file.bytes).changes;
    } else {
      checkSave(rulebooks, file, report);
    }
  } catch (const DataError& error) {
    report.problems.emplace_back(error.what());
  }
  if (asJson) {
    printJson(report, out);
  } else {
    if (report.problems.empty()) out << "A valid " << report.kind << '\n';
    for (const std::string& line : report.contents) out << "  " << line << '\n';
  }
  if (!report.problems.empty()) throw InputError(report.problems.front());
}

}  // namespace srps
