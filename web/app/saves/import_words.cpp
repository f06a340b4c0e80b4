#include "app/saves/import_words.h"

#include "core/text.h"
#include "platform/language.h"

namespace srps::web {

std::string summaryOf(const SaveFile& file) {
  if (file.kind == FileKind::Character)
    return file.owner.empty() ? tr("One career.")
                              : tr("One career, from the account {name}.", {{"name", file.owner}});
  if (file.kind == FileKind::Progress)
    return tr("{save}, from another device. It is added to yours, and nothing here is lost.",
              {{"save", file.playerSaves.front().kind->layout().subject}});
  int careers = 0;
  for (const Parcel& parcel : file.parcels) careers += sizeOf(parcel.characters);
  if (file.kind == FileKind::Account)
    return tr("The account {name}, with {careers, plural, one {# career} other {# careers}}.",
              {{"name", file.parcels.front().account->username}, {"careers", careers}});
  const int accounts = countIf(file.parcels, [](const Parcel& parcel) { return parcel.account.has_value(); });
  const std::string holds =
      tr("A whole device: {accounts, plural, one {# account} other {# accounts}} and {careers, plural, one "
         "{# career} other {# careers}}.",
         {{"accounts", accounts}, {"careers", careers}});
  return file.settings
             ? concat(holds, " ", tr("Its settings replace this one's, and its streaks and runs are added."))
             : holds;
}

std::string fateOf(const Destination& destination) {
  using enum Destination::Kind;
  const auto naming = [&](const Message& sentence) {
    return tr(sentence.with({{"name", destination.username}}));
  };
  switch (destination.kind) {
    case NewAccount: return naming(msg("This adds the account {name}, with any password of its own."));
    case SignedIn:
      return naming(destination.isStranger ? msg("This goes into your account, {name}. The file's has "
                                                 "another password, and may be someone else's.")
                                           : msg("This goes into your account, {name}."));
    case OtherAccount:
      return naming(msg("This goes to the account {name}, behind any password that it has."));
    case Namesake:
      return naming(msg("Another account here is called {name}. Nothing goes into it unless it signs in."));
    case AtFault: return naming(msg("The account {name} did not open here. Deal with it under Saves first."));
    case Nobody: return tr("Sign in or make an account to import into.");
    case Shelf: break;
  }
  return tr("The file does not say whose these are. They go to the shelf, under Characters.");
}

std::string fateOf(const Arrival& arrival) {
  using enum Arrival::Standing;
  if (arrival.choice == ImportChoice::KeepBoth) return tr("It comes in beside the one that is here.");
  if (arrival.choice == ImportChoice::Take) {
    if (arrival.hereId.empty()) return tr("New here.");
    if (!arrival.here) return tr("It replaces the one here, which does not open.");
    return arrival.standing == Behind ? tr("It replaces later play, which goes to the shelf.")
                                      : tr("It replaces the one here, which goes to the shelf.");
  }
  if (arrival.standing == New)
    return arrival.hasRoom ? tr("Left out.")
                           : tr("Left out: an account holds up to {limit} characters.",
                                {{"limit", Account::maxCharacters}});
  if (arrival.standing == Same) return tr("Already here, exactly as it is.");
  return arrival.standing == Behind ? tr("The one here is further on, and stays.")
                                    : tr("The one here stays.");
}

}  // namespace srps::web
