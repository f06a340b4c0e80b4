#include <algorithm>

#include "classic/strategy/habits.h"
#include "text/throws.h"

namespace srps {
namespace {

using Cue = Habit::Cue;
using Response = Habit::Response;

struct Wording {
  Cue cue;
  Response response;
  Phrase sentence;
};

/// For each response that habitsIn tries, but for those that name a throw.
constexpr std::array wordings{
    Wording{Cue::AfterAnyRound, Response::Repeat, msg("You repeat your throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::Change, msg("You change your throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::BeatOwn,
            msg("You go to what beats your last throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::LoseToOwn,
            msg("You go to what loses to your last throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::CopyRival,
            msg("You copy your rival's last throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::BeatRival,
            msg("You go to what beats your rival's last throw {percent}% of the time.")},
    Wording{Cue::AfterAnyRound, Response::LoseToRival,
            msg("You go to what loses to your rival's last throw {percent}% of the time.")},
    Wording{Cue::AfterWin, Response::Repeat,
            msg("After a win you repeat your throw {percent}% of the time.")},
    Wording{Cue::AfterWin, Response::Change,
            msg("After a win you change your throw {percent}% of the time.")},
    Wording{Cue::AfterWin, Response::BeatOwn,
            msg("After a win you go to what beats your last throw {percent}% of the time.")},
    Wording{Cue::AfterWin, Response::LoseToOwn,
            msg("After a win you go to what loses to your last throw {percent}% of the time.")},
    Wording{Cue::AfterTie, Response::Repeat,
            msg("After a tie you repeat your throw {percent}% of the time.")},
    Wording{Cue::AfterTie, Response::Change,
            msg("After a tie you change your throw {percent}% of the time.")},
    Wording{Cue::AfterTie, Response::BeatOwn,
            msg("After a tie you go to what beats your last throw {percent}% of the time.")},
    Wording{Cue::AfterTie, Response::LoseToOwn,
            msg("After a tie you go to what loses to your last throw {percent}% of the time.")},
    Wording{Cue::AfterLoss, Response::Repeat,
            msg("After a loss you repeat your throw {percent}% of the time.")},
    Wording{Cue::AfterLoss, Response::Change,
            msg("After a loss you change your throw {percent}% of the time.")},
    Wording{Cue::AfterLoss, Response::CopyRival,
            msg("After a loss you copy your rival's last throw {percent}% of the time.")},
    Wording{Cue::AfterLoss, Response::BeatRival,
            msg("After a loss you go to what beats your rival's last throw {percent}% of the time.")},
};

Message sentenceNaming(Throw sign, Cue cue) {
  switch (cue) {
    case Cue::AnyRound:
    case Cue::AfterAnyRound: return msg("You throw {throw} {percent}% of the time.");
    case Cue::Opening: return msg("You open with {throw} {percent}% of the time.");
    case Cue::AfterWin: return msg("After a win you go to {throw} {percent}% of the time.");
    case Cue::AfterLoss: return msg("After a loss you go to {throw} {percent}% of the time.");
    case Cue::AfterTie: return msg("After a tie you go to {throw} {percent}% of the time.");
    default: break;
  }
  const auto last = static_cast<Throw>(static_cast<int>(cue) - static_cast<int>(Cue::AfterRock));
  if (last == sign) return msg("After throwing {throw} you stay on {throw} {percent}% of the time.");
  return msg("After throwing {last} you go to {throw} {percent}% of the time.", {{"last", throwName(last)}});
}

}  // namespace

Message describe(const Habit& habit) {
  if (habit.response <= Response::Scissors) {
    const auto sign = static_cast<Throw>(habit.response);
    return sentenceNaming(sign, habit.cue).with({{"throw", throwName(sign)}, {"percent", habit.percent()}});
  }
  const auto fits = [&](const Wording& each) {
    return each.cue == habit.cue && each.response == habit.response;
  };
  return Message(std::ranges::find_if(wordings, fits)->sentence).with({{"percent", habit.percent()}});
}

}  // namespace srps
