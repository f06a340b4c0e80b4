#include "classic/records/saga.h"

#include <ranges>

#include "classic/content/labels.h"

namespace srps {
namespace {

const NemesisLines* nemesisLinesOf(const Content& content, CompetitorId rival) {
  const auto found =
      std::ranges::find(content.nemesisLines, static_cast<int>(rosterIndex(rival)), &NemesisLines::rival);
  return found != content.nemesisLines.end() ? &*found : nullptr;
}

int weightOf(const CareerView& career, const PastMatch& match) {
  const int stage = 20 * match.tier + 40 / match.playersLeft;
  const bool isNotable = career.isChampion(match.opponent) || career.isNemesis(match.opponent);
  return stage + (isNotable ? 8 : 0) + 2 * match.score[rivalSeat];
}

std::optional<Farewell> farewellOfRival(const Chronicle& chronicle, const std::vector<ScoutPage>& book) {
  const CareerView career = chronicle.view();
  for (const ScoutPage& page : book) {
    const NemesisLines* lines = nemesisLinesOf(chronicle.content(), page.rival);
    if (lines != nullptr && career.isNemesis(page.rival)) return Farewell{page, lines->farewell};
  }
  const auto familiar =
      std::ranges::find_if(book, [&](const ScoutPage& page) { return !career.isChampion(page.rival); });
  if (familiar == book.end()) return std::nullopt;
  const Persona person = career.persona(familiar->rival);
  return Farewell{*familiar, familiar->won >= familiar->lost ? person.loseLine : person.winLine};
}

}  // namespace

Persona personaAfter(const Content& content, const Career& career, CompetitorId rival, int played,
                     bool isFinal) {
  Persona persona = content.roster[rosterIndex(rival)].persona;
  const MatchRecord* last = nullptr;
  for (const MatchRecord& match : std::span(career.stats.matches).first(played)) {
    if (match.opponent == rival) last = &match;
  }
  if (last == nullptr) return persona;
  if (const std::string& line = last->won ? persona.afterLossLine : persona.afterWinLine; !line.empty())
    persona.greeting = line;
  const NemesisLines* lines = isNemesis(career.world, rival) ? nemesisLinesOf(content, rival) : nullptr;
  if (lines == nullptr) return persona;
  if (last->season == 1) {
    persona.greeting = lines->rising;
  } else if (isFinal && last->playersLeft > 2) {
    persona.greeting = lines->inFinal;
  }
  return persona;
}

const std::string& entranceOf(const Chronicle& chronicle, CompetitorId champion) {
  const Champion& role = *chronicle.view().championRole(champion);
  const bool hasAdapted =
      std::ranges::any_of(chronicle.view().honours().seasons, [&](const SeasonResult& season) {
        return std::ranges::count(season.retoolings, champion, &Retooling::champion) > 0;
      });
  return hasAdapted && chronicle.scoutPage(champion).won > 0 ? role.adapted : role.entrance;
}

std::vector<Message> gossipOf(const Content& content, const Career& career, int season) {
  const auto nameOf = [&](CompetitorId id) { return content.roster[rosterIndex(id)].persona.name; };
  std::vector<Message> gossip;
  if (season == 1 && career.world.nemesis)
    gossip.push_back(
        msg("{name} has sworn to follow you to the top.", {{"name", nameOf(career.world.nemesis->rival)}}));
  for (const Retooling& retooling : career.honours.seasons[season - 1].retoolings) {
    gossip.push_back(msg("{name} has been training against {tree}.",
                         {{"name", nameOf(retooling.champion)}, {"tree", treeName(retooling.against)}}));
  }
  if (content.champions.empty()) return gossip;
  // Each takes a turn, and the season's first winner varies which of their stories is told.
  const Champion& champion = content.champions[(season - 1) % content.champions.size()];
  const std::size_t story =
      rosterIndex(career.honours.seasons[season - 1].champions.front()) % champion.news.size();
  gossip.push_back(champion.news[story].with({{"name", content.roster[champion.rival].persona.name}}));
  return gossip;
}

Epilogue epilogueOf(const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  Epilogue epilogue;
  for (int index = 0; index < chronicle.matchCount(); ++index) {
    const PastMatch match = chronicle.match(index);
    if (match.won &&
        (!epilogue.bestMatch || weightOf(career, match) >= weightOf(career, *epilogue.bestMatch)))
      epilogue.bestMatch = match;
  }
  std::vector<ScoutPage> book = chronicle.scoutingBook();
  std::ranges::sort(book, std::greater(),
                    [](const ScoutPage& page) { return std::pair(page.meetings.size(), page.rival); });
  epilogue.rival = farewellOfRival(chronicle, book);
  for (const ScoutPage& page : book) {
    if (const Champion* role = career.championRole(page.rival))
      epilogue.champions.push_back({page, role->farewell});
  }
  return epilogue;
}

}  // namespace srps
