#include "classic/save/packed_log.h"

#include "core/lists.h"
#include "json/codecs.h"

namespace srps::codec {
namespace {

/// The words of one event, being either read or written.
class Words {
 public:
  Words(const Archive& place, const Content& content, std::string& packed)
      : place_(place), content_(content), packed_(&packed) {}
  Words(const Archive& place, const Content& content, std::string_view event)
      : place_(place), content_(content), event_(event), words_(split(event, ' ')) {}

  bool isReading() const { return packed_ == nullptr; }

  void check(bool isSound) const {
    if (!isSound)
      place_.fail(msg(R"(holds the malformed event "{event}")", {{"event", excerptOf(event_, 40)}}));
  }

  /// The last field, which takes no word when it is empty.
  void finishWith(std::optional<EffectId>& cause) {
    if (isReading() ? taken_ < words_.size() : cause.has_value()) field(cause);
    check(!isReading() || taken_ == words_.size());
  }

  std::string_view word(std::string_view toWrite) {
    if (isReading()) {
      check(taken_ < words_.size());
      return words_[taken_++];
    }
    packed_->append(taken_++ > 0 ? " " : "").append(toWrite);
    return toWrite;
  }

  /// A value that counts from 0, as that letter of `letters`.
  template <class T>
  void letter(T& value, std::string_view letters) {
    const std::string_view found = word(letters.substr(static_cast<std::size_t>(value), 1));
    check(found.size() == 1 && letters.find(found) != std::string_view::npos);
    value = static_cast<T>(letters.find(found));
  }

  void field(int& value) {
    const std::optional<int> number = parseInt(word(std::to_string(value)));
    check(number && *number >= count.least && *number <= count.most);
    value = *number;
  }

  void field(Throw& sign) { letter(sign, "RPS"); }
  void field(bool& value) { letter(value, "ny"); }

  void field(EffectId& id) {
    const std::string_view name = word(content_[id].id);
    if (!isReading()) return;
    const std::optional<EffectId> found = content_.findEffect(name);
    check(found.has_value());
    id = *found;
  }

  void field(Odds& odds) { fields(odds.base.basisPoints, odds.value.basisPoints, odds.modifier); }

  template <NamedEnum E>
  void field(E& value) {
    const std::optional<E> found = named<E>(word(nameOf(value)));
    check(found.has_value());
    value = *found;
  }

  template <class T>
  void field(std::optional<T>& value) {
    if (isReading()) {
      const bool isPresent = taken_ < words_.size() && words_[taken_] != "-";
      value = isPresent ? std::optional<T>(T{}) : std::nullopt;
    }
    if (value) {
      field(*value);
    } else {
      word("-");
    }
  }

  template <class E, class T>
  void field(Per<E, T>& values) {
    for (T& value : values.values) field(value);
  }

  template <class... Fields>
  void fields(Fields&... each) {
    (field(each), ...);
  }

 private:
  const Archive& place_;
  const Content& content_;
  std::string* packed_ = nullptr;
  std::string_view event_;
  std::vector<std::string_view> words_;
  std::size_t taken_ = 0;
};

// One letter for each alternative of Happening, in its order. Saves hold them, so a letter never changes
// meaning.
constexpr std::string_view kindLetters = "NWPRSEUFCDHTIZLX";
static_assert(kindLetters.size() == std::variant_size_v<Happening>);

void describe(Words& words, RoundBegan& event) { words.fields(event.round); }
void describe(Words& words, StrategySwitched& event) { words.fields(event.seat, event.to); }
void describe(Words& words, ThrowPicked& event) { words.fields(event.seat, event.sign); }
void describe(Words& words, ThrowsRevealed& event) { words.fields(event.throws, event.forShow); }
void describe(Words& words, RoundSettled& event) { words.fields(event.winner, event.score, event.erased); }
void describe(Words& words, MatchEnded& event) { words.fields(event.winner); }
void describe(Words& words, EffectUsed& event) { words.fields(event.seat, event.effect); }
void describe(Words& words, EffectFired& event) { words.fields(event.seat, event.result, event.odds); }
void describe(Words& words, Countered& event) {
  words.fields(event.seat, event.attempt, event.odds, event.disclosedRound);
}
void describe(Words& words, StrategyRead& event) {
  words.fields(event.seat, event.strategy, event.confidence);
}
void describe(Words& words, HintGiven& event) { words.fields(event.seat, event.hint.kind, event.hint.sign); }
void describe(Words& words, TendenciesSeen& event) { words.fields(event.seat, event.throws); }
void describe(Words& words, ItemMoved& event) { words.fields(event.seat, event.item, event.gained); }
void describe(Words& words, MatchRestarted& event) { words.fields(event.seat); }
void describe(Words& words, CameToNothing& event) { words.fields(event.seat, event.why, event.because); }
void describe(Words& words, ThrowSwitched& event) { words.fields(event.seat, event.from, event.to); }

template <std::size_t... Kinds>
Happening blankOfKind(std::size_t kind, std::index_sequence<Kinds...>) {
  return std::array{Happening(std::in_place_index<Kinds>)...}[kind];
}

void describe(Words words, MatchEvent& event) {
  std::size_t kind = event.what.index();
  words.letter(kind, kindLetters);
  if (words.isReading()) event.what = blankOfKind(kind, std::make_index_sequence<kindLetters.size()>());
  words.letter(event.audience, "*ab-");
  std::visit([&](auto& what) { describe(words, what); }, event.what);
  words.finishWith(event.cause);
}

}  // namespace

void PackedLog::operator()(Archive& archive, MatchLog& log) const {
  std::string packed;
  if (archive.isReading()) {
    archive.string(packed);
    log.clear();
    for (const std::string_view event : split(packed, '|'))
      describe(Words(archive, content, event), log.emplace_back());
    return;
  }
  for (MatchEvent& event : log) {
    if (!packed.empty()) packed += '|';
    describe(Words(archive, content, packed), event);
  }
  archive.string(packed);
}

}  // namespace srps::codec
