#pragma once

#include "account/buckets.h"
#include "store/vault.h"

namespace srps {

/// Format 2 began with one daily challenge for the whole device, in its meta bucket. These changes give it,
/// as it is, to the guest and to each account that has no side games yet. They are empty if `meta` has none.
Changes shareOutDaily(const Vault& vault, const Meta& meta);

}  // namespace srps
