#include "classic/player/careers.h"

#include "classic/career/coach.h"
#include "classic/records/achievements.h"
#include "classic/save/career_kind.h"
#include "core/checksum.h"

namespace srps {
namespace {

/// Null if the rule pack does not suit the difficulty.
const Content* contentFor(Rulebooks& rulebooks, const Identity& identity) {
  try {
    return &rulebooks.get(identity.difficulty, identity.rulePack);
  } catch (const DataError&) {
    return nullptr;
  }
}

}  // namespace

Chronicle Character::chronicle() const { return {file->content(), file->career}; }

Careers::Careers(Rulebooks& rulebooks, Profiles& profiles)
    : rulebooks_(rulebooks), profiles_(profiles), kind_(std::make_unique<CareerKind>(rulebooks)) {
  profiles_.add(*this);
}

Verdict Careers::check(const Identity& identity) const {
  if (const Verdict refused = checkCharacterName(profiles_.readName(identity.name))) return refused;
  const Content* content = contentFor(rulebooks_, identity);
  if (content == nullptr) return Refusal{msg("The rule pack does not suit that difficulty.")};
  return require(contains(content->portraits, identity.portrait), msg("Choose a portrait."));
}

std::vector<std::string> Careers::lessonsHeard() const {
  if (profiles_.account() == nullptr) return {};
  Account account = *profiles_.account();
  for (const Character& character : characters_) {
    if (character.file) account.hear(lessonsIn(character.file->career.honours.coach));
  }
  return account.lessons;
}

Verdict Careers::create(Identity identity, std::uint64_t seed, CareerPrelude prelude) {
  if (const Verdict refused = profiles_.checkRoomForCharacter()) return refused;
  if (const Verdict refused = check(identity)) return refused;
  const Name name = profiles_.readName(identity.name);
  const Content* content = contentFor(rulebooks_, identity);
  for (const Character& other : characters_) {
    if (other.file && profiles_.readName(other.file->career.identity.name).folded == name.folded)
      return Refusal{msg("You already have a character with that name.")};
  }

  identity.name = name.text;
  RandomStream stream(seed);
  const std::string id = profiles_.unusedId(toHex(stream.next()));
  Career begun = newCareer(*content, std::move(identity), stream.next());
  begun.stats.sparring = std::move(prelude.sparring);
  if (prelude.skipsLessonsHeard) begun.honours.coach.oneShots = lessonsHeard();
  if (profiles_.settings().jessie) cueBeats(*content, begun, CareerPhase::TreeChoice, {});
  const auto file = std::make_shared<CareerFile>(*content, id, std::move(begun));
  characters_.push_back({id, file});
  profiles_.signedIn().list(id);
  profiles_.choose(id);
  profiles_.commit(file->takeChanges());
  keepCopy(*file);
  return std::nullopt;
}

void Careers::choose(std::size_t index) {
  const Character& character = characters_.at(index);
  justEarned_.clear();
  profiles_.choose(character.id);
  profiles_.commit();
  if (character.file && !profiles_.vault().hasCopy(kind_->unitOf(character.id))) keepCopy(*character.file);
}

const Character* Careers::chosen() const {
  const auto found = std::ranges::find_if(characters_, [&](const Character& each) {
    return each.file && each.id == profiles_.session().characterId;
  });
  return found != characters_.end() ? &*found : nullptr;
}

Verdict Careers::play(const CareerAction& action, CareerEvents& events) {
  if (chosen() == nullptr) return Refusal{msg("Choose a character first.")};
  CareerFile& file = *chosen()->file;
  const CareerPhase before = file.career.progress.phase;
  const std::size_t firstNew = events.size();
  if (const Verdict refused = apply(file.content(), file.career, action, events)) return refused;
  if (profiles_.settings().jessie) {
    cueBeats(file.content(), file.career, before, std::span(events).subspan(firstNew));
  } else {
    file.career.honours.coach.queue.clear();
  }
  justEarned_.clear();
  if (file.career.progress.phase == before || file.career.progress.phase == CareerPhase::Match) {
    profiles_.store(file.takeChanges());
    return {};
  }
  justEarned_ = profiles_.signedIn().award(achievementsEarnedIn(file.content(), file.career));
  profiles_.signedIn().hear(lessonsIn(file.career.honours.coach));
  profiles_.commit(file.takeChanges());
  keepCopy(file);
  return {};
}

const Cue* Careers::nextCue() const {
  if (!profiles_.settings().jessie || chosen() == nullptr) return nullptr;
  const std::vector<Cue>& queue = chosen()->file->career.honours.coach.queue;
  return queue.empty() ? nullptr : &queue.front();
}

void Careers::dismissCue() {
  if (nextCue() == nullptr) return;
  CareerFile& file = *chosen()->file;
  std::vector<Cue>& queue = file.career.honours.coach.queue;
  queue.erase(queue.begin());
  profiles_.store(file.takeChanges());
}

void Careers::reopen() {
  characters_.clear();
  justEarned_.clear();
  if (profiles_.account() == nullptr) return;
  for (const std::string& id : profiles_.account()->characterIds) {
    Character& character = characters_.emplace_back(Character{id, nullptr});
    profiles_.open(*kind_, id, [&](const BucketSource& source, bool isTrial) {
      auto file = std::make_shared<CareerFile>(CareerFile::load(rulebooks_, source, id));
      if (!isTrial) character.file = std::move(file);
    });
  }
}

Buckets Careers::inHand() const {
  Buckets buckets;
  for (const Character& character : characters_) {
    if (character.file) buckets.merge(Buckets(character.file->buckets()));
  }
  return buckets;
}

void Careers::keepCopy(const CareerFile& file) {
  profiles_.keepCopy(kind_->unitOf(file.id()), file.buckets());
}

}  // namespace srps
