#include "circuit/content/rule_pack.h"

#include <cctype>

#include "circuit/content/codecs.h"
#include "json/handwriting.h"

namespace srps::circuit {
namespace {

constexpr std::size_t mostEntries = 100;

/// A player's text is never a pattern: it goes into slots as it is, around the plain {slots} that it names.
void playersWording(Archive& archive, Message& value) {
  std::string text;
  codec::Text{240}(archive, text);
  const auto isLetter = [](unsigned char letter) { return std::isalpha(letter) != 0 || letter == '_'; };
  std::string pattern;
  std::vector<std::string_view> pieces;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t open = std::min(rest.find_first_of("{}"), rest.size());
    pattern += concat("{piece", pieces.size(), "}");
    pieces.push_back(rest.substr(0, open));
    if (open == rest.size()) break;
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos || close <= open + 1 ||
        !std::ranges::all_of(rest.substr(open + 1, close - open - 1), isLetter))
      archive.fail(msg("has a brace that is not round the name of a slot"));
    pattern += rest.substr(open, close + 1 - open);
    rest.remove_prefix(close + 1);
  }
  value = Message(pattern);
  for (std::size_t index = 0; index < pieces.size(); ++index)
    value = value.with({{concat("piece", index), pieces[index]}});
}

void checkSlots(const Archive& entry, std::initializer_list<Message> texts) {
  for (const Message& text : texts) {
    if (text.empty()) continue;
    for (const std::string_view slot : slotsIn(text.parts().pattern)) {
      if (std::ranges::count(text.parts().fillings, slot, &Message::Parts::Filling::name) == 0)
        entry.fail(msg(R"(has nothing to fill the slot "{slot}" with)", {{"slot", excerptOf(slot)}}));
    }
  }
}

void checkTexts(const Archive& entry, const Ability& ability) {
  checkSlots(entry, {ability.name, describe(ability)});
}

void checkTexts(const Archive& entry, const Foe& foe) {
  checkSlots(entry, {foe.name, foe.greeting});
  if (foe.rule) checkTexts(entry, *foe.rule);
}

void checkTexts(const Archive& entry, const Encounter& encounter) {
  checkSlots(entry, {encounter.name, encounter.text});
  for (const Option& option : encounter.options)
    checkSlots(entry, {option.text, option.success.text, option.failure.text});
}

void checkTone(Archive& entry, Foe& foe, const std::vector<Foe>& originals) {
  std::vector<std::string_view> tones(originals.size());
  std::ranges::transform(originals, tones.begin(), &Foe::tone);
  entry.member("tone").respell(foe.tone, tones);
}

Message gistOf(const Ability& ability) { return describe(ability); }
Message gistOf(const Foe& foe) { return foe.greeting; }
Message gistOf(const Encounter& encounter) { return encounter.text; }

/// Gives the entry every key that it lacks from the game's own record with that id.
void inherit(Archive& entry, const std::string& file, int index) {
  Archive::read("", file, [&](Archive& list) {
    Archive record = list.element(index);
    for (const std::string& key : record.keys()) {
      std::string json;
      record.field(key, json, codec::rawJson);
      entry.supply(key, json);
    }
  });
}

class PackReader {
 public:
  PackReader(const Content& standard, CustomRules& rules) : standard_(standard), rules_(rules) {}

  void operator()(Archive& archive) {
    readPackHeader(archive, rules_.pack);
    for (const char* career : {"tuning", "npcs", "dialogue"}) passOver(archive, career);
    archive.allowGaps();
    archive.field("circuit", rules_, [&](Archive& place, CustomRules&) {
      readList(place, "rings", &Content::rings);
      readList(place, "pairs", &Content::pairs);
      readList(place, "foes", &Content::foes);
      readList(place, "events", &Content::encounters);
    });
  }

 private:
  template <class Record>
  void readList(Archive& archive, const char* name, std::vector<Record> Content::* list) {
    archive.field(name, rules_.content.*list, [&](Archive& entries, std::vector<Record>& records) {
      codec::checkLength(entries, entries.list(0), 0, mostEntries);
      seen_.clear();
      for (std::size_t index = 0; index < entries.list(0); ++index) {
        Archive entry = entries.element(index);
        place(records, readEntry(entry, standard_.*list, standard_.files.at(concat(name, ".json"))));
      }
    });
  }

  /// A record that the game has is changed. A new one starts as a copy of the one that it is `like`.
  template <class Record>
  Record readEntry(Archive& entry, const std::vector<Record>& originals, const std::string& file) {
    std::string id;
    entry.field("id", id, codec::Text{40});
    const auto same =
        std::ranges::find_if(originals, [&](const Record& each) { return matchesInAnyCase(id, each.id); });
    const bool isNew = same == originals.end();
    int model = static_cast<int>(same - originals.begin());
    if (isNew && !entry.has("like"))
      entry.fail(msg(R"("{id}" is new, so it needs a "like". The nearest that is known is "{nearest}")",
                     {{"id", id}, {"nearest", nearestName(id, IdIn(originals).ids())}}));
    if (isNew) entry.field("like", model, IdIn(originals));
    if (!isNew) id = same->id;
    if (contains(seen_, id)) entry.fail(msg(R"("{id}" is given twice)", {{"id", id}}));
    seen_.push_back(id);

    std::vector<Message> keys;
    for (const std::string& key : entry.keys()) {
      if (key != "id") keys.push_back(Message::verbatim(excerptOf(key)));
    }
    inherit(entry, file, model);
    Record record;
    RecordReader{rules_.content, playersWording}(entry, record);
    entry.close();
    checkTexts(entry, record);
    if constexpr (std::same_as<Record, Foe>) checkTone(entry, record, originals);
    adopt(record, id, originals[model]);
    const Message change = isNew ? msg("New: {name}. {gist}")
                                 : msg("{name}, changed in {keys}. {gist}", {{"keys", listed(keys)}});
    if (!keys.empty())
      rules_.pack.changes.push_back(change.with({{"name", record.name}, {"gist", gistOf(record)}}));
    return record;
  }

  /// It takes its model's pictures, and an id in the game's own letter case.
  template <class Record>
  static void adopt(Record& record, const std::string& id, const Record& model) {
    record.id = id;
    if constexpr (std::derived_from<Record, Ability>)
      record.key = model.key.substr(0, model.key.find('/') + 1) + id;
    if constexpr (requires { record.art; }) record.art = model.art;
  }

  /// A new pair goes first, since the first that fits two rings is theirs.
  template <class Record>
  static void place(std::vector<Record>& records, Record record) {
    if (const std::optional<int> index = indexOf(records, record.id)) {
      records[*index] = std::move(record);
    } else {
      records.insert(std::same_as<Record, Pair> ? records.begin() : records.end(), std::move(record));
    }
  }

  const Content& standard_;
  CustomRules& rules_;
  std::vector<std::string> seen_;
};

}  // namespace

std::shared_ptr<const CustomRules> applyRulePack(const Content& standard, std::string_view fileName,
                                                 std::string_view bytes) {
  const auto rules = std::make_shared<CustomRules>(CustomRules{{}, standard});
  Archive::readHandwritten(fileName, bytes, PackReader(standard, *rules));
  settle(rules->content, concat(fileName, ".circuit"));
  return rules;
}

PackReview reviewRulePack(const Content& standard, std::string_view fileName, std::string_view bytes) {
  try {
    std::shared_ptr<const CustomRules> rules = applyRulePack(standard, fileName, bytes);
    if (rules->pack.changes.empty()) throw DataError(fileName, msg(R"(changes nothing under "circuit")"));
    return {std::move(rules)};
  } catch (const DataError& error) {
    return {nullptr, error.message()};
  }
}

}  // namespace srps::circuit
