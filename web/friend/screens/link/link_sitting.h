#pragma once

#include "friend/link/link_match.h"
#include "friend/screens/link/inviting.h"
#include "friend/screens/match/sitting.h"

namespace srps::web::versus {

/// Joins a match by link to its room and to the save. All of it needs the library.
class LinkSitting final : public Sitting {
 public:
  /// These three sit down at the match. Call them in `later`.
  static void host(Friend& mode, const std::string& name, MatchTerms terms);
  static void join(Friend& mode, const std::string& name, const Invitation& invitation, const Log& hosts);
  static void resume(Friend& mode, const LinkRecord& record);
  LinkSitting(Friend& mode, const LinkRecord& record);

  const Match& match() const override { return link_.match(); }
  std::uint64_t id() const override { return record().id(); }
  Per<Party, Person> people() const override;
  std::optional<Ending> ending() const override { return record().own.ending; }
  Party viewer() const override { return link_.party(); }
  const Bookkeeping& books() const override { return record().books; }
  std::string ownName() const override { return ""; }

  void update() override;
  void keepBooks(const Bookkeeping& books) override;
  void choose(const Choice& choice) override;
  void taunt(int line) override;
  void rematch() override;

  // link_screens.cpp
  void drawTurn(Ui& ui) override;
  void menuRows(Ui& ui, Rect& flow) override;
  void endingRows(Ui& ui, Rect& flow) override;
  std::string whyNoRematch() const override;

 private:
  const LinkRecord& record() const { return link_.record(); }
  void hearTaunt();
  void storeAndSend();

  // link_screens.cpp
  Note status() const;
  void drawInvitation(Ui& ui);
  void drawWaiting(Ui& ui);
  void withdraw();

  LinkMatch link_;
  post::Room room_;
  bool hasRead_ = false;
  bool isCutOff_ = false;
  std::optional<Letter> unsent_;  // it waits until what it says is safely stored
  double checkedDeadline_ = 0;
  int tauntsHeard_;
  std::pair<std::uint64_t, bool> shown_;  // the match that the screen is for, and whether it was cut short
  Choosing choosing_;
  std::optional<Inviting> inviting_;
};

}  // namespace srps::web::versus
