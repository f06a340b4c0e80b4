#include "circuit/save/summary.h"

#include "circuit/save/code.h"
#include "circuit/save/lore.h"
#include "core/days.h"
#include "core/text.h"
#include "text/markdown.h"

namespace srps::circuit {
namespace {

class Page {
 public:
  explicit Page(const Language& language) : language_(language) {}

  void block(std::string_view mark, const Message& text) {
    text_ += concat(text_.empty() ? "" : "\n", mark, said(text), "\n");
  }

  void list(const Message& heading, const std::vector<Message>& items) {
    if (!items.empty())
      block("- ", msg("{heading}: {items}", {{"heading", heading}, {"items", listed(items)}}));
  }

  void table(const Content& content, const Message& heading, const Ledger::Shares& shares) {
    if (shares.empty()) return;
    block("## ", heading);
    text_ += concat("\n| ", said(msg("Source")), " | ", said(msg("Damage")), " |\n| --- | ---: |\n");
    for (const auto& [key, harm] : largestOf(shares, 10))
      text_ += concat("| ", said(sourceName(content, key)), " | ", harm, " |\n");
  }

  const std::string& text() const { return text_; }

 private:
  std::string said(const Message& message) const { return asMarkdownText(language_.say(message)); }

  const Language& language_;
  std::string text_;
};

void describeBuild(Page& page, Sight sight) {
  const auto& [content, run] = sight;
  Per<Side, std::vector<Message>> rings;
  for (const Place place : run.holdings.jewellery.places()) {
    if (place.side) rings[*place.side].push_back(ringName(content, *run.holdings.jewellery.at(place)));
  }
  const auto namesIn = [](const auto& abilities) {
    std::vector<Message> names(abilities.size());
    std::ranges::transform(abilities, names.begin(), [](const Ability* ability) { return ability->name; });
    return names;
  };
  std::vector<Message> crew(run.crew.size());
  std::ranges::transform(run.crew, crew.begin(), [&](const Member& member) {
    return Message::verbatim(content.mates[member.mate].name);
  });
  page.block("## ", msg("The build"));
  page.list(msg("Left hand"), rings[Side::Left]);
  page.list(msg("Right hand"), rings[Side::Right]);
  page.list(msg("Pairs"), namesIn(sight.namedPairs()));
  page.list(msg("Relics and paths"), namesIn(sight.perks()));
  page.list(msg("Crew"), crew);
}

}  // namespace

Message ringName(const Content& content, const Ring& ring) {
  Message kind = content.rings[ring.kind].name;
  if (ring.second)
    kind = msg("{one}-{another}", {{"one", kind}, {"another", content.rings[*ring.second].name}});
  if (const Union* fusion = fusionOf(content, ring)) kind = fusion->name;
  const Message name = ring.gild ? msg("{gild} {ring} {level}", {{"gild", content.gilds[*ring.gild].name}})
                                 : msg("{ring} {level}");
  return name.with({{"ring", kind}, {"level", ring.level}});
}

Message sourceName(const Content& content, std::string_view key) {
  if (const Ability* ability = content.abilityOf(key)) return ability->name;
  if (key == Ledger::fatigue) return msg("Fatigue");
  return key == Ledger::overheal ? msg("Overheal") : msg("A custom ring");
}

Message termsOf(const Run& run) {
  const RunView& view = run.view();
  Message terms = run.content().schools[view.terms.school].name;
  if (view.terms.heat > 0)
    terms = msg("{school}, heat {heat}", {{"school", terms}, {"heat", view.terms.heat}});
  if (view.day)
    terms = msg("{terms}, daily run of {date}", {{"terms", terms}, {"date", codeOfDay(*view.day)}});
  if (run.custom() != nullptr) terms = msg("{terms}, custom rules", {{"terms", terms}});
  return terms;
}

Message outcomeOf(const Run& run) {
  const Message story = run.view().phase == Phase::Won ? msg("You beat {foe} in the {world}.")
                                                       : msg("You fell to {foe} in the {world}.");
  return story.with({{"foe", lastFoeOf(run.sight()).name}, {"world", run.sight().world().name}});
}

std::string linkTo(const Run& run, std::string_view address) {
  return concat(address, "?run=", codeOf(run.setup()));
}

std::string runAsMarkdown(const Language& language, const Run& run, std::string_view address) {
  const RunView& view = run.view();
  Page page(language);
  page.block("# ", msg("Ring Circuit: {terms}", {{"terms", termsOf(run)}}));
  page.block("- ", outcomeOf(run));
  page.block("- ", msg("Bouts won: {bouts}. Rounds: {rounds}. Best round: {best}.",
                       {{"bouts", view.bouts}, {"rounds", view.rounds}, {"best", view.ledger.bestRound}}));
  if (run.custom() != nullptr)
    page.block("- ", msg("Rule pack: {name}", {{"name", run.custom()->pack.name}}));
  page.table(run.content(), msg("What dealt the damage"), view.ledger.dealt);
  if (view.phase == Phase::Lost) page.table(run.content(), msg("What ended it"), view.ledger.taken);
  describeBuild(page, run.sight());
  if (run.custom() != nullptr) return page.text();
  page.block("## ", msg("Play the same run"));
  return concat(page.text(), "\n<", linkTo(run, address), ">\n");
}

}  // namespace srps::circuit
