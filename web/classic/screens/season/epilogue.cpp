#include <ranges>

#include "classic/records/saga.h"
#include "classic/screens/career.h"
#include "classic/screens/common/ring.h"
#include "classic/screens/common/throw_strip.h"
#include "classic/screens/common/words.h"
#include "classic/screens/front/screens.h"
#include "classic/screens/match/entrance.h"
#include "classic/screens/season/screens.h"
#include "ui/scroll.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

constexpr std::size_t mostChampions = 3;

struct Page {
  std::string_view screen;
  Message title;
  std::function<void(Classic&, Ui&, Rect)> drawScene;
  std::function<void(Classic&, Ui&, Rect& flow)> drawWords;
};

void drawPair(const Classic& mode, Ui& ui, Rect area, int venue, CompetitorId rival, Per<Seat, Face> faces) {
  const Ring ring(area, area, 8);
  drawRingside(ui, ring, venue, venue == 1 ? Crowd::Absent : Crowd::Cheering);
  drawBust(ui, ring.bust(Side::Own, mode.career().persona(playerId).portrait, faces[playerSeat]));
  drawBust(ui, ring.bust(Side::Rival, mode.career().persona(rival).portrait, faces[rivalSeat]));
  drawTable(ui.paint(), ring.table);
}

Page bestMatchPage(const Chronicle& chronicle, const PastMatch& match) {
  return {
      "epilogue-match", msg("Your finest hour"),
      [match](Classic& mode, Ui& ui, Rect area) {
        drawPair(mode, ui, area, match.tier, match.opponent, {{Face::Cheer, Face::Slump}});
        drawConfetti(ui, area, 10);
      },
      [match, rounds = chronicle.roundsOf(match.index)](Classic& mode, Ui& ui, Rect& flow) {
        textRow(
            ui, flow,
            tr("Season {season}, {round}. You beat {name}: {score}. People still say that they were there.",
               {{"season", match.season},
                {"round", match.title},
                {"name", mode.career().persona(match.opponent).name},
                {"score", finalScoreLine(match.score, match.format)}}));
        throwRows(ui, flow, rounds);
      }};
}

Page farewellPage(std::string_view screen, Message title, const Farewell& farewell) {
  const CompetitorId rival = farewell.history.rival;
  return {screen, std::move(title),
          [rival](Classic& mode, Ui& ui, Rect area) {
            if (hasAnEntrance(mode, rival)) {
              drawChampion(ui, area, mode.career().persona(rival).portrait);
            } else {
              drawPair(mode, ui, area, 1, rival, {{Face::Calm, Face::Calm}});
            }
          },
          [words = farewell.words, won = farewell.history.won, lost = farewell.history.lost, rival](
              Classic& mode, Ui& ui, Rect& flow) {
            headingRow(ui, flow, mode.career().persona(rival).name);
            textRow(ui, flow, quotation(lineFor(mode.content(), words, mode.career().persona(playerId))));
            textRow(ui, flow, tr("You won {won}, lost {lost}", {{"won", won}, {"lost", lost}}),
                    {Font::Small, ink::quiet});
          }};
}

void drawJazzHands(Classic& /*mode*/, Ui& ui, Rect area) {
  const Ring ring(area, area, 8);
  drawRingside(ui, ring, 1, Crowd::Absent);
  dim(ui.paint(), ring.venue, 130);
  drawRays(ui, ring.venue, {ring.middle.x, ring.table.y - 60}, colour::gold3.withAlpha(60));
  ui.paint().clipped(ring.venue, [&] {
    ui.paint().sprite(concat("jessie/jazz/", ui.clock().tick() % 2),
                      Rect(ring.venue).cutBottom(Ring::bustHeight).moved(0, 4));
  });
  drawConfetti(ui, ring.venue, 14);
  drawTable(ui.paint(), ring.table);
}

void drawJessiesGoodbye(Classic& mode, Ui& ui, Rect& flow) {
  const Message words = mode.career().honours().inducted
                            ? msg("One more time, {name}, now that the cameras have gone. Same gym, same "
                                  "thermos, best student I ever had.")
                            : msg("I always said I'd save these for the Hall of Fame. Well, {name}, I keep "
                                  "my own, and you're in it. Jazz hands!");
  headingRow(ui, flow, tr("Jessie"));
  textRow(ui, flow, quotation(tr(words.with({{"name", mode.career().persona(playerId).name}}))));
}

/// Everyone who was met walks past.
void drawParade(Ui& ui, Rect area, const std::vector<std::string>& portraits) {
  constexpr int pitch = bustSize.x - 20;
  const Ring ring(area, area, 8);
  drawHall(ui, area, ring.middle.x);
  const int walked = ui.clock().tick() * 4;
  ui.paint().clipped(area, [&] {
    for (int place = walked / pitch; place <= (walked + area.w) / pitch + 1; ++place) {
      drawBust(ui, {portraits[place % portraits.size()],
                    {area.x + place * pitch - walked - pitch, ring.table.y - Ring::bustHeight},
                    place % 2 == 0 ? Face::Cheer : Face::Calm});
    }
  });
  drawTable(ui.paint(), ring.table);
}

void drawCredits(Classic& mode, Ui& ui, Rect& flow) {
  const auto credit = [&](const std::string& part, const std::string& who) {
    textRow(ui, flow, part, {Font::Small, ink::quiet, Align::Centre});
    textRow(ui, flow, who, {.colour = ink::gold, .align = Align::Centre});
  };
  credit(tr("Starring"), mode.career().persona(playerId).name);
  credit(tr("Career design"), tr("Jeff Sandler"));
  credit(tr("Fonts"), tr("Galmuri by Lee Minseo, and Press Start 2P by CodeMan38"));
  credit(tr("How people really throw"), tr("Data from Erik Brockbank and Edward Vul"));
  textRow(ui, flow, tr("Thank you for playing."), {.align = Align::Centre});
}

std::vector<Page> pagesOf(const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  const Epilogue epilogue = epilogueOf(chronicle);
  std::vector<Page> pages;
  if (epilogue.bestMatch) pages.push_back(bestMatchPage(chronicle, *epilogue.bestMatch));
  for (const Farewell& farewell : epilogue.champions | std::views::take(mostChampions))
    pages.push_back(
        farewellPage("epilogue-champion", career.championRole(farewell.history.rival)->epithet, farewell));
  if (const std::optional<Farewell>& rival = epilogue.rival)
    pages.push_back(farewellPage(
        "epilogue-rival", career.isNemesis(rival->history.rival) ? msg("Your nemesis") : msg("An old rival"),
        *rival));
  pages.push_back({"epilogue-jessie", msg("Back at the gym"), drawJazzHands, drawJessiesGoodbye});

  std::vector<std::string> cast{career.persona(playerId).portrait};
  for (const ScoutPage& page : chronicle.scoutingBook()) cast.push_back(career.persona(page.rival).portrait);
  pages.push_back({"credits", msg("The end"),
                   [cast](Classic&, Ui& ui, Rect area) { drawParade(ui, area, cast); }, drawCredits});
  return pages;
}

void drawWaysOut(Classic& mode, Ui& ui, Rect row) {
  if (plainButton(ui, row.cutLeft(row.w * 2 / 5, 2), {.id = "title", .label = tr("Title screen")}))
    leaveCareer(mode);
  if (button(ui, row, {.id = "new-career", .label = tr("New career"), .flow = Flow::Next}))
    leaveCareer(mode, mode.profiles().checkRoomForCharacter() ? charactersScreen() : newCharacterScreen());
}

Screen pageScreen(const std::shared_ptr<const std::vector<Page>>& pages, std::size_t place) {
  return [pages, place](Classic& mode, Ui& ui) {
    const Page& page = (*pages)[place];
    ui.nameScreen(page.screen);
    ui.speaker().setMusic("hall");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr(page.title), Flow::None);
    const Rect scene = ui.isPortrait() ? body.cutTop(body.h * 3 / 5, 4) : body.cutLeft(body.w * 11 / 20, 4);
    ui.paint().clipped(scene, [&] { page.drawScene(mode, ui, scene); });
    const Rect footer = footerOf(ui, body);
    const Card words{[&](Rect& flow) { page.drawWords(mode, ui, flow); }, Trim::Gold};
    scrollPanel(ui, "words", body, [&](Rect& flow) { drawCard(ui, flow, words); }, {.centred = true});
    if (place + 1 == pages->size()) {
      drawWaysOut(mode, ui, footer);
    } else if (button(ui, footer, {.id = "continue", .label = tr("Continue"), .flow = Flow::Next})) {
      mode.visit(pageScreen(pages, place + 1));
    }
  };
}

}  // namespace

Screen epilogueScreen(const Classic& opener) {
  return pageScreen(std::make_shared<const std::vector<Page>>(pagesOf(opener.chronicle())), 0);
}

}  // namespace srps::web::classic
