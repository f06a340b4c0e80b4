#pragma once

#include "friend/match/match.h"
#include "friend/match/shared_record.h"

namespace srps::versus {

/// Two people at one device. It keeps the first choice of a step to itself until the second is made.
class SharedMatch {
 public:
  /// `luck` is its id too.
  static SharedRecord begin(const Rulebook& book, MatchTerms terms, Per<Party, std::string> players,
                            std::uint64_t luck);
  /// One that these rules cannot replay is void.
  SharedMatch(const Rulebook& book, SharedRecord record);

  const SharedRecord& record() const { return record_; }
  Bookkeeping& books() { return record_.books; }
  const Match& match() const { return match_; }
  std::optional<Ending> ending() const { return isVoid_ ? Ending{Ground::OtherRules} : match_.ending(); }
  bool hasChosen(Party party) const { return !record_.chosen[party].empty(); }
  /// If they take turns: whoever has the device, unless they have chosen.
  Party nextToChoose() const { return hasChosen(record_.holder) ? rivalOf(record_.holder) : record_.holder; }

  /// `luck` must be new, and seeds the step if this ends it. A refused choice changes nothing.
  Verdict choose(Party party, const Choice& choice, std::uint64_t luck);

 private:
  std::optional<Choice> legalChoiceIn(Party party, std::string_view text) const;
  bool play(const SharedRecord::Played& step);

  SharedRecord record_;
  Match match_;
  bool isVoid_ = false;
};

}  // namespace srps::versus
