#include "classic/career/coach.h"
#include "core/checksum.h"
#include "core/text.h"
#include "classic/records/achievements.h"
#include "classic/save/profiles.h"

namespace srps {

Complaint Profiles::checkRoomForCharacter() const {
  if (account() == nullptr) return "Sign in first.";
  if (characters_.size() < Account::maxCharacters) return std::nullopt;
  return concat("An account holds up to ", Account::maxCharacters, " characters. Delete one to make room.");
}

Complaint Profiles::createCharacter(Identity identity, std::uint64_t seed) {
  if (Complaint complaint = checkRoomForCharacter()) return complaint;
  const Name name = readName_(identity.name);
  if (Complaint complaint = checkName(name, "name")) return complaint;
  try {
    rulebooks_.get(identity.difficulty, identity.rulePack);
  } catch (const DataError& error) {
    return error.what();
  }
  const Content& content = rulebooks_.get(identity.difficulty, identity.rulePack);
  if (!contains(content.portraits, identity.portrait)) return "Choose a portrait.";
  for (const Character& other : characters_) {
    if (other.file && readName_(other.file->career.identity.name).folded == name.folded)
      return "You already have a character with that name.";
  }

  identity.name = name.text;
  RandomStream stream(seed);
  const std::string id = unusedId(toHex(stream.next()));
  Career begun = newCareer(content, std::move(identity), stream.next());
  if (settings().jessie) cueBeats(content, begun, CareerPhase::TreeChoice, {});
  session_.characterId = id;
  signedIn().list(id);
  characters_.push_back({id, CareerFile(content, id, std::move(begun))});
  commit(characters_.back().file->takeChanges());
  keepCopy(*chosen());
  return std::nullopt;
}

void Profiles::chooseCharacter(std::size_t index) {
  session_.characterId = characters_.at(index).id;
  justEarned_.clear();
  // A career that was finished before there were achievements takes no more actions.
  if (chosen() != nullptr) signedIn().award(achievementsEarnedIn(chosen()->content(), *career()));
  commit();
  if (chosen() != nullptr && !vault_.hasCopy(CareerFile::unitOf(chosen()->id()))) keepCopy(*chosen());
}

void Profiles::deleteCharacter(std::size_t index) {
  const std::string id = characters_.at(index).id;
  if (session_.characterId == id) session_.characterId.reset();
  std::erase(signedIn().characterIds, id);
  std::erase_if(signedIn().removedIds,
                [&](const std::string& each) { return vault_.bytesOf(CareerFile::unitOf(each)).empty(); });
  signedIn().removedIds.push_back(id);
  std::erase_if(characters_, [&](const Character& each) { return each.id == id; });
  vault_.close(CareerFile::unitOf(id));
  commit();
}

const CareerFile* Profiles::chosen() const {
  const std::size_t index = chosenIndex();
  return index < characters_.size() && characters_[index].file ? &*characters_[index].file : nullptr;
}

Verdict Profiles::play(const CareerAction& action, CareerEvents& events) {
  if (chosen() == nullptr) return Refusal{"Choose a character first."};
  CareerFile& file = *characters_[chosenIndex()].file;
  const CareerPhase before = file.career.progress.phase;
  const std::size_t firstNew = events.size();
  if (const Verdict refused = apply(file.content(), file.career, action, events)) return refused;
  if (settings().jessie) {
    cueBeats(file.content(), file.career, before, std::span(events).subspan(firstNew));
  } else {
    file.career.honours.coach.queue.clear();
  }
  justEarned_.clear();
  if (file.career.progress.phase == before || file.career.progress.phase == CareerPhase::Match) {
    store(file.takeChanges());
    return {};
  }
  justEarned_ = signedIn().award(achievementsEarnedIn(file.content(), file.career));
  commit(file.takeChanges());
  keepCopy(file);
  return {};
}

const Cue* Profiles::nextCue() const {
  if (!settings().jessie || career() == nullptr || career()->honours.coach.queue.empty()) return nullptr;
  return &career()->honours.coach.queue.front();
}

void Profiles::dismissCue() {
  if (nextCue() == nullptr) return;
  CareerFile& file = *characters_[chosenIndex()].file;
  std::vector<Cue>& queue = file.career.honours.coach.queue;
  queue.erase(queue.begin());
  store(file.takeChanges());
}

std::size_t Profiles::chosenIndex() const {
  const auto isChosen = [&](const Character& each) { return each.id == session_.characterId; };
  return static_cast<std::size_t>(std::ranges::find_if(characters_, isChosen) - characters_.begin());
}

bool Profiles::isUnused(const std::string& id) const {
  return !ownerOf(id) && vault_.bytesOf(CareerFile::unitOf(id)).empty();
}

std::string Profiles::unusedId(std::string wanted) const {
  while (!isUnused(wanted)) wanted = idDerivedFrom(wanted);
  return wanted;
}

}  // namespace srps
