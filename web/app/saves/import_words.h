#pragma once

#include "account/import_plan.h"

// What the import screen says of a plan.
namespace srps::web {

/// Whose the file is, and what it holds.
std::string summaryOf(const SaveFile& file);
/// Where these careers go, or why they cannot.
std::string fateOf(const Destination& destination);
/// What happens to one career, as things stand.
std::string fateOf(const Arrival& arrival);

}  // namespace srps::web
