#include "app/dialogs.h"
#include "app/screens.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"
#include "platform/post.h"

namespace srps::web {
namespace versus {
namespace {

class FriendMode final : public Mode {
 public:
  FriendMode(App& app, const Content& content, const DataFiles& files) : mode_(app, content, files) {}

  void enter(std::string_view entry) override {
    if (entry == "send-save") {
      mode_.visit(sendScreen());
    } else if (mode_.isAtFault()) {
      mode_.app().modes().whenAllAreRunning([this] { mode_.app().visit(savesScreen()); });
    } else {
      mode_.visit(lobbyScreen());
    }
  }

  void follow(std::string_view parameter, const std::string& value) override {
    const std::optional<Invitation> invitation = invitationIn(concat("#", parameter, "=", value));
    enter("friend");
    if (mode_.isAtFault()) return;
    if (!post::hasRelays()) {
      mode_.openDialog(refusal(tr("No play by link"), tr("This site's host has given the game no relays.")));
    } else if (invitation) {
      mode_.visit(invitedScreen(*invitation));
    } else {
      mode_.openDialog(
          refusal(tr("Not a whole link"), tr("Part of this link is missing. Ask for it again.")));
    }
  }

  void update() override { mode_.update(); }

 private:
  Friend mode_;
};

/// Of the match that most needs the player, as it stood when last seen.
Message newsOfMatches(const Profiles& profiles) {
  const PlayerSaveKind<Matches> kind = matchesKind();
  const std::string id = playerSaveId(profiles.session().account);
  Matches matches;
  profiles.vault().peek(kind.unitOf(id),
                        [&](const BucketSource& source, bool) { matches = kind.decode(source, id); });
  for (const Standing wanted :
       {Standing::Unsent, Standing::YourMove, Standing::TheirMove, Standing::Unseated}) {
    const auto found = std::ranges::find(matches.links, wanted, &LinkRecord::standing);
    if (found != matches.links.end()) return standingText(*found);
  }
  return {};
}

}  // namespace
}  // namespace versus

ModeListing friendMode() {  // NOLINT(misc-use-internal-linkage): the table of modes declares it
  ModeListing listing{.name = "friend",
                      .entries = {{"friend", msg("Friend"), TitleEntry::Place::Main}},
                      .links = {"match", "save"},
                      .start = [](App& app, bridge::BundleFiles&& data) -> std::unique_ptr<Mode> {
                        const auto& rings = static_cast<const circuit::RingMode&>(
                            *app.modes().running(app.modes().named("circuit")));
                        return std::make_unique<versus::FriendMode>(app, rings.standard(), data);
                      },
                      .builtOn = "circuit",
                      .news = versus::newsOfMatches};
  if (post::hasRelays())
    listing.entries.push_back({"send-save", msg("Send a save"), TitleEntry::Place::Saves});
  return listing;
}

}  // namespace srps::web
