#include "save/packed_log.h"

#include "core/lists.h"
#include "json/codecs.h"

namespace srps::codec {
namespace {

/// The words of one event, being either read or written.
class Words {
 public:
  Words(const Archive& place, std::string& packed) : place_(place), packed_(&packed) {}
  Words(const Archive& place, std::string_view event)
      : place_(place), event_(event), words_(split(event, ' ')) {}

  bool isReading() const { return packed_ == nullptr; }

  void check(bool isSound) const {
    if (!isSound) place_.fail(concat("holds the malformed event \"", event_.substr(0, 40), "\""));
  }

  void finish() const { check(!isReading() || taken_ == words_.size()); }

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

  template <class T>
  void field(Per<Seat, T>& values) {
    fields(values[Seat::A], values[Seat::B]);
  }

  template <class... Fields>
  void fields(Fields&... each) {
    (field(each), ...);
  }

 private:
  const Archive& place_;
  std::string* packed_ = nullptr;
  std::string_view event_;
  std::vector<std::string_view> words_;
  std::size_t taken_ = 0;
};

// One letter for each alternative of Happening, in its order. Saves hold them, so a letter never changes
// meaning.
constexpr std::string_view kindLetters = "NWPRSE";
static_assert(kindLetters.size() == std::variant_size_v<Happening>);

void describe(Words& words, RoundBegan& event) { words.fields(event.round); }
void describe(Words& words, StrategySwitched& event) { words.fields(event.seat, event.to); }
void describe(Words& words, ThrowPicked& event) { words.fields(event.seat, event.sign); }
void describe(Words& words, ThrowsRevealed& event) { words.fields(event.throws); }
void describe(Words& words, RoundSettled& event) { words.fields(event.winner, event.score); }
void describe(Words& words, MatchEnded& event) { words.fields(event.winner); }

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
  words.letter(event.cause, "-!");
  words.finish();
}

}  // namespace

void packedLog(Archive& archive, MatchLog& log) {
  std::string packed;
  if (archive.isReading()) {
    archive.string(packed);
    log.clear();
    for (const std::string_view event : split(packed, '|'))
      describe(Words(archive, event), log.emplace_back());
    return;
  }
  for (MatchEvent& event : log) {
    if (!packed.empty()) packed += '|';
    describe(Words(archive, packed), event);
  }
  archive.string(packed);
}

}  // namespace srps::codec
