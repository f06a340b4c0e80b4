#include "support/untrusted.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "classic/content/rule_pack.h"
#include "classic/effects/behaviours.h"
#include "classic/match/narration.h"
#include "classic/records/markdown.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

constexpr int actionsPlayed = 25;

void lookAt(const CareerFile& file) {
  const CareerView career(file.content(), file.career);
  career.table(&Standing::elo);
  if (career.hasTournament()) career.tournamentMatches();
  const Chronicle chronicle(file.content(), file.career);
  chronicle.scoutingBook();
  chronicle.hiddenTree();
  careerAsMarkdown(English(), chronicle);
  if (chronicle.matchCount() > 0) matchAsMarkdown(English(), chronicle, 0);
  if (career.progress().phase != CareerPhase::Match) return;
  const Per<Seat, std::string> names{{"a", career.persona(career.opponent()).name}};
  for (const MatchEvent& event : career.match().events) inEnglish(narrate(file.content(), event, names));
}

void playOn(Device& device) {
  RandomStream dice(1);
  for (int turn = 0; turn < actionsPlayed && device.file() != nullptr; ++turn) {
    lookAt(*device.file());
    const std::vector<CareerAction> legal = legalActions(device.file()->content(), *device.career());
    if (legal.empty() && device.career()->progress.phase != CareerPhase::Finished)
      throw std::logic_error("an accepted career is stuck");
    CareerEvents events;
    if (!legal.empty()) device.careers().play(legal[dice.below(sizeOf(legal))], events);
  }
}

}  // namespace

std::string sourceFile(const std::string& path) {
  const std::ifstream file(SRPS_SOURCE_DIR "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

bool importAndPlay(std::string_view bytes) {
  SaveFile file;
  try {
    file = fileOf(bytes);
  } catch (const DataError&) {
    return false;
  }
  Device device;
  device->createAccount("importer", hashed("aa"));
  carryOut(*device, planImport(*device, file));
  if (!Device(device.store.values)->faults().empty()) throw std::logic_error("an import does not open");
  for (const Parcel& parcel : file.parcels) {
    if (parcel.account) device->signIn(parcel.account->username, parcel.account->password.hash);
  }
  if (!device.careers().all().empty()) device.careers().choose(0);
  playOn(device);
  return true;
}

bool applyPackAndPlay(std::string_view bytes) {
  DataFiles files = builtInFiles();
  try {
    files[rulePackFile] = readRulePack(rulebooks().standard(), "file", bytes).json;
  } catch (const DataError&) {
    return false;
  }
  const Content content = loadContent(files);
  Career career = newCareer(content, {"Alex", "male_1"}, 1);
  RandomStream dice(1);
  for (int turn = 0; turn < 8 * actionsPlayed && career.progress.phase != CareerPhase::Finished; ++turn) {
    CareerEvents events;
    apply(content, career, dice.pickFrom(legalActions(content, career)), events);
  }
  return true;
}

void storeAndPlay(std::string_view bytes) {
  Buckets buckets;
  try {
    Archive::read("file", bytes,
                  [&](Archive& archive) { archive.field("buckets", buckets, codec::bucketBytes); });
  } catch (const DataError&) {
    return;
  }
  Device device(buckets);
  if (!device->faults().empty()) device->recover(0);
  playOn(device);
}

}  // namespace srps::test
