#include "friend/screens/front/chrome.h"
#include "friend/screens/link/link_sitting.h"
#include "friend/screens/screens.h"
#include "friend/screens/shared/shared_sitting.h"
#include "friend/screens/words.h"
#include "ui/scroll.h"

namespace srps::web::versus {
namespace {

class Setup {
 public:
  explicit Setup(bool isByLink) : isByLink_(isByLink) {}

  void operator()(Friend& mode, Ui& ui) {
    ui.nameScreen("friend-setup");
    Rect body = frontPage(mode, ui, isByLink_ ? tr("Invite a friend") : tr("On this device"), Flow::None);
    Rect side = ui.isPortrait() ? body.atMostWide(280) : body.cutLeft(body.w * 2 / 5, 4);
    const Rect footer = footerOf(ui, side);
    drawNames(mode, ui, side);
    const Card card{[&](Rect& flow) { optionRows(mode, ui, flow); }};
    scrollPanel(ui, "terms", ui.isPortrait() ? side : body.atMostWide(280),
                [&](Rect& flow) { drawCard(ui, flow, card); });
    if (button(ui, footer,
               {.id = "start", .label = isByLink_ ? tr("Make a link") : tr("Start"), .flow = Flow::Next}))
      start(mode, ui);
  }

 private:
  MatchTerms terms() const { return {crew_, length_ + 1, static_cast<Pace>(pace_)}; }

  void drawNames(Friend& mode, Ui& ui, Rect& area) const {
    if (isByLink_) {
      nameField(ui, area.cutTop(heightOfNameField(ui), 4), "name", tr("Your name"), ownNameOf(mode));
      return;
    }
    const Per<Party, std::string> names = sharedNamesOf(mode);
    nameField(ui, area.cutTop(heightOfNameField(ui), 2), "name", tr("First player"), names[Party::Host]);
    nameField(ui, area.cutTop(heightOfNameField(ui), 4), "second-name", tr("Second player"),
              names[Party::Guest]);
  }

  void optionRows(const Friend& mode, Ui& ui, Rect& flow) {
    const MatchTerms before = terms();
    textRow(ui, flow, tr("Fighters with rings, on each side:"), {Font::Small, ink::quiet});
    tabs(ui, flow.cutTop(ui.tap(), 3),
         {{"bare", trIn("fighters", "Bare")}, {"crew-1", "1"}, {"crew-2", "2"}, {"crew-3", "3"}}, crew_);
    if (isByLink_ &&
        tabs(ui, flow.cutTop(ui.tap(), 3), {{"live", tr("Live")}, {"days", tr("Over days")}}, pace_))
      length_ = terms().pace == Pace::Live ? 1 : 0;
    tabs(ui, flow.cutTop(ui.tap(), 3), {{"one-bout", tr("One bout")}, {"three-bouts", tr("Best of three")}},
         length_);
    if (isByLink_) textRow(ui, flow, tr(paceText(mode.book(), terms().pace)), {Font::Small, ink::quiet});
    if (terms() != before) ui.needAnotherPass();
  }

  void start(Friend& mode, Ui& ui) const {
    const std::optional<std::string> name = typedName(mode, ui, "name");
    if (!name) return;
    if (isByLink_) {
      mode.back();
      mode.visit(
          libraryScreen([&mode, name = name, terms = terms()] { LinkSitting::host(mode, *name, terms); }));
      return;
    }
    const std::optional<std::string> second = typedName(mode, ui, "second-name");
    if (!second) return;
    if (mode.personHere(*name).key == mode.personHere(*second).key) {
      ui.notify(tr("The two names must differ."));
      return;
    }
    mode.later([&mode, names = Per<Party, std::string>{{*name, *second}}, terms = terms()] {
      mode.matches().change([&](Matches& matches) { matches.names = names; });
      SharedSitting::begin(mode, terms, names);
    });
  }

  bool isByLink_;
  // The tab that is selected in each row.
  int crew_ = 1;
  int length_ = 1;
  int pace_ = 0;
};

}  // namespace

Screen setupScreen(bool isByLink) { return Setup(isByLink); }

}  // namespace srps::web::versus
