#include "app/saves/import_words.h"

#include "core/text.h"

namespace srps::web {

std::string summaryOf(const SaveFile& file) {
  if (file.kind == FileKind::Character)
    return file.owner.empty() ? "One career." : concat("One career, from the account ", file.owner, ".");
  int careers = 0;
  for (const Parcel& parcel : file.parcels) careers += sizeOf(parcel.characters);
  if (file.kind == FileKind::Account)
    return concat("The account ", file.parcels.front().account->username, ", with ",
                  counted(careers, "career"), ".");
  const int accounts = countIf(file.parcels, [](const Parcel& parcel) { return parcel.account.has_value(); });
  return concat("A whole device: ", counted(accounts, "account"), " and ", counted(careers, "career"), ".",
                file.settings ? " Its settings replace this one's, and its streaks are added." : "");
}

std::string fateOf(const Destination& destination) {
  using enum Destination::Kind;
  const std::string& name = destination.username;
  switch (destination.kind) {
    case NewAccount: return concat("This adds the account ", name, ", with its own password.");
    case SignedIn:
      return concat(
          "This goes into your account, ", name, ".",
          destination.isStranger ? " The file's has another password, and may be someone else's." : "");
    case OtherAccount: return concat("This goes to the account ", name, ", behind its password.");
    case Namesake:
      return concat("Another account here is called ", name, ". Nothing goes into it unless it signs in.");
    case AtFault: return concat("The account ", name, " did not open here. Deal with it under Saves first.");
    case Nobody: return "Sign in or make an account to import into.";
    case Shelf: break;
  }
  return "The file does not say whose these are. They go to the shelf, under Characters.";
}

std::string fateOf(const Arrival& arrival) {
  using enum Arrival::Standing;
  if (arrival.choice == ImportChoice::KeepBoth) return "It comes in beside the one that is here.";
  if (arrival.choice == ImportChoice::Take) {
    if (arrival.hereId.empty()) return "New here.";
    return concat(arrival.standing == Behind ? "It replaces later play" : "It replaces the one here",
                  arrival.here ? ", which goes to the shelf." : ", which does not open.");
  }
  if (arrival.standing == New)
    return arrival.hasRoom
               ? "Left out."
               : concat("Left out: an account holds up to ", Account::maxCharacters, " characters.");
  if (arrival.standing == Same) return "Already here, exactly as it is.";
  return arrival.standing == Behind ? "The one here is further on, and stays." : "The one here stays.";
}

}  // namespace srps::web
