#include "classic/screens/records/scouting.h"

#include <ranges>

#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/throw_strip.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/screens.h"

namespace srps::web::classic {
namespace {

constexpr std::size_t latestShown = 4;

std::string headToHead(const ScoutPage& page) {
  return tr("You won {won}, lost {lost}", {{"won", page.won}, {"lost", page.lost}});
}

void drawPerson(const Classic& mode, Ui& ui, Rect& flow, const ScoutPage& page) {
  const CareerView career = mode.career();
  const Persona rival = career.persona(page.rival);
  personRow(ui, flow, rival,
            {cityOf(rival), tr(ratingLine(career, page.rival)),
             page.hasMet() ? headToHead(page) : tr("First meeting")},
            Side::Rival);
  treesRow(ui, flow.cutTop(13, 2), career.treesOf(page.rival));
  roleRow(ui, flow, career, page.rival);
  if (page.isMarked())
    iconRow(ui, flow, "icon/flame",
            tr(R"(Marked rival. "{words}")",
               {{"words", lineFor(mode.content(), rival.rivalLine, career.persona(playerId))}}),
            ink::bad);
  if (!page.hasMet()) textRow(ui, flow, tr("This page fills in as you play them."), {.colour = ink::quiet});
}

void drawMeetings(Ui& ui, Rect& flow, const ScoutPage& page) {
  headingRow(ui, flow, tr("Latest meetings"));
  textRow(ui, flow,
          tr("The newest is on top. A boxed throw won, a struck one was erased, and a ? did not count. Items "
             "can disguise a style."),
          {Font::Small, ink::quiet});
  for (const std::vector<RoundSummary>& rounds :
       page.meetings | std::views::reverse | std::views::take(latestShown)) {
    throwRows(ui, flow, rounds);
    flow.cutTop(4);
  }
}

void drawFindings(Classic& mode, Ui& ui, Rect& flow, const ScoutPage& page) {
  headingRow(ui, flow, tr("Reads"));
  if (page.reads.empty()) textRow(ui, flow, tr("None yet."), {.colour = ink::quiet});
  for (int index = sizeOf(page.reads) - 1; index >= 0; --index) {
    const PastRead& read = page.reads[index];
    topicRow(mode, ui, flow, read.strategy,
             tr("Season {season}, round {round}: {percent}% sure",
                {{"season", read.season}, {"round", read.round}, {"percent", read.confidence.inPercent()}}),
             concat(index, "-"));
  }
  flow.cutTop(4);
  headingRow(ui, flow, tr("Skills seen"));
  if (page.skills.empty()) textRow(ui, flow, tr("None yet."), {.colour = ink::quiet});
  for (const EffectId skill : page.skills) {
    const auto added = std::ranges::find(page.additions, skill, &Addition::skill);
    topicRow(mode, ui, flow, skill,
             added != page.additions.end() ? tr("First seen in season {season}", {{"season", added->season}})
                                           : "");
  }
}

}  // namespace

void scoutingNoteRows(Ui& ui, Rect& flow, const Content& content, const ScoutPage& page) {
  const auto line = [&](const std::string& text, Colour colour) {
    paragraph(ui, flow.cutTop(paragraphHeight(ui, Font::Small, text, flow.w)), text, {Font::Small, colour});
  };
  const Message record = page.isMarked() ? msg("Marked! You won {won}, lost {lost}.")
                                         : msg("Met before. You won {won}, lost {lost}.");
  line(tr(record.with({{"won", page.won}, {"lost", page.lost}})), page.isMarked() ? ink::bad : ink::gold);
  const ThrowCounts shares = page.throws.sharePercents();
  line(tr("Rock {rock}%, Paper {paper}%, Scissors {scissors}%", {{"rock", shares[Throw::Rock]},
                                                                 {"paper", shares[Throw::Paper]},
                                                                 {"scissors", shares[Throw::Scissors]}}),
       ink::plain);
  const std::string read =
      page.reads.empty() ? tr("No read.")
                         : tr("Read: {strategy}.",
                              {{"strategy", content.strategyGlossary[page.reads.back().strategy].name}});
  line(concat(read, " ",
              tr("{count, plural, one {# skill} other {# skills}} seen.", {{"count", page.skills.size()}})),
       colour::cyan3);
}

void roleRow(Ui& ui, Rect& flow, const CareerView& career, CompetitorId rival) {
  if (const Champion* role = career.championRole(rival))
    iconRow(ui, flow, "icon/star", tr("Champion: {epithet}", {{"epithet", role->epithet}}), ink::gold);
  if (career.isNemesis(rival)) iconRow(ui, flow, "icon/flame", tr("Your nemesis"), ink::bad);
}

Screen scoutPageScreen(ScoutPage page) {
  return [page = std::move(page)](Classic& mode, Ui& ui) {
    ui.nameScreen("scouting-page");
    const CareerView career = mode.career();
    drawMenuBackdrop(ui);
    std::vector<Card> cards{
        {[&](Rect& flow) { drawPerson(mode, ui, flow, page); }, page.isMarked() ? Trim::Alert : Trim::Gold}};
    if (page.hasMet()) {
      cards.push_back({[&](Rect& flow) { drawMeetings(ui, flow, page); }});
      cards.push_back({[&](Rect& flow) { drawFindings(mode, ui, flow, page); }});
      cards.push_back(throwMixCard(ui, career.persona(page.rival).portrait, tr("Their throws"), page.throws));
    }
    drawCards(ui, "page", pageWithBack(mode, ui, tr("Scouting")), cards);
  };
}

Screen scoutingBookScreen(const Classic& opener) {
  return [book = opener.chronicle().scoutingBook()](Classic& mode, Ui& ui) {
    ui.nameScreen("scouting-book");
    drawMenuBackdrop(ui);
    const auto drawIndex = [&](Rect& flow) {
      if (book.empty())
        textRow(ui, flow, tr("Everyone you play gets a page here."), {.align = Align::Centre});
      for (const ScoutPage& page : book) {
        const Rival& rival = mode.content().roster[rosterIndex(page.rival)];
        if (listRow(ui, flow,
                    {.spec = {.id = "scout-" + rival.id, .label = rival.persona.name},
                     .detail = page.isMarked() ? tr("{record}. Marked", {{"record", headToHead(page)}})
                                               : headToHead(page),
                     .portrait = rival.persona.portrait,
                     .mark = page.isMarked() ? "icon/flame" : ""}))
          mode.visit(scoutPageScreen(page));
      }
    };
    drawCards(ui, "book", pageWithBack(mode, ui, tr("Scouting book")), {{drawIndex}});
  };
}

}  // namespace srps::web::classic
