#include "friend/screens/words.h"

#include "text/throws.h"

namespace srps::web::versus {

Message termsText(const MatchTerms& terms) {
  const Message crews = terms.crew == 0 ? msg("Bare hands")
                                        : msg("{crew, plural, one {One fighter each} other {Crews of #}}",
                                              {{"crew", terms.crew}});
  const Message text = terms.wins == 1 ? msg("{crews}, one bout.") : msg("{crews}, best of three.");
  return text.with({{"crews", crews}});
}

Message paceText(const Rulebook& book, Pace pace) {
  return msg("Whoever keeps the other waiting for {time} forfeits.",
             {{"time", lengthOfTime(book.secondsAMove[pace])}});
}

Message lengthOfTime(double seconds) {
  const auto in = [&](int unit) {
    return std::max(static_cast<int>(std::ceil(std::min(seconds, 1e8) / unit)), 1);
  };
  if (in(3600) > 48) return msg("{count, plural, one {# day} other {# days}}", {{"count", in(86'400)}});
  if (in(60) > 90) return msg("{count, plural, one {# hour} other {# hours}}", {{"count", in(3600)}});
  return msg("{count, plural, one {# minute} other {# minutes}}", {{"count", in(60)}});
}

Message standingText(const LinkRecord& link) {
  if (!link.peer)
    return link.own.ending ? msg("Invitation withdrawn") : msg("Nobody had taken your invitation");
  constexpr Per<Standing, Phrase> texts{{msg("Waiting for {name} to start"), msg("Your move against {name}"),
                                         msg("Your move against {name} has not gone out"),
                                         msg("It was {name}'s move"), msg("Playing {name} on another device"),
                                         msg("Finished, against {name}")}};
  return Message(texts[link.standing()]).with({{"name", link.peer->who.name}});
}

Message relayNotice() {
  return msg("Links go through public relays, which see your IP address but not your game.");
}

Message accountOf(const Match& match, int round, const Per<Party, std::string>& players) {
  const PlayedRound played = match.roundSeenBy(round, Party::Host);
  const auto signOf = [&](Seat seat) {
    return played.state.corners[seat].signs[played.report.keeps[seat].hand];
  };
  Per<Seat, int> lost;
  for (const Event& event : played.report.events) lost[event.to] += event.lifeTaken();
  constexpr Per<Outcome, Phrase> sentences{
      {msg("{guest}'s {guestSign} beat {host}'s {hostSign}. {host} took {hostLoss}, and {guest} took "
           "{guestLoss}."),
       msg("{hostSign} clashed with {guestSign}. {host} took {hostLoss}, and {guest} took {guestLoss}."),
       msg("{host}'s {hostSign} beat {guest}'s {guestSign}. {guest} took {guestLoss}, and {host} took "
           "{hostLoss}.")}};
  return Message(sentences[outcomeOf(signOf(Seat::Player), signOf(Seat::Foe))])
      .with({{"host", players[Party::Host]},
             {"guest", players[Party::Guest]},
             {"hostSign", throwName(signOf(Seat::Player))},
             {"guestSign", throwName(signOf(Seat::Foe))},
             {"hostLoss", lost[Seat::Player]},
             {"guestLoss", lost[Seat::Foe]}});
}

Message scoreText(const Match& match, const Per<Party, std::string>& players) {
  return msg("{host} {hostWins}, {guest} {guestWins}", {{"host", players[Party::Host]},
                                                        {"hostWins", match.winsOf(Party::Host)},
                                                        {"guest", players[Party::Guest]},
                                                        {"guestWins", match.winsOf(Party::Guest)}});
}

}  // namespace srps::web::versus
