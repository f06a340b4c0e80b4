#include "classic/save/migrations.h"

namespace srps {
namespace {

/// The prices, ratings and rivals of format 2's careers, which had no champions and no nemesis.
constexpr Per<Difficulty, std::string_view> tuningOfFormat2{{
    R"({"startingPoints":60,"leafSurcharge":0,"elo":{"playerK":96,"npcK":32,"bonusCeiling":2600},)"
    R"("npcs":{"budgets":[5,10,20,35,50],"stipendPerLevel":1,"oracles":0,"oracleHeadStart":0},)"
    R"("champions":{"count":0},"nemesis":{"on":false}})",
    R"({"startingPoints":15,"leafSurcharge":0,"elo":{"playerK":96,"npcK":32,"bonusCeiling":2500},)"
    R"("npcs":{"budgets":[5,15,35,55,75],"stipendPerLevel":2,"oracles":0,"oracleHeadStart":0},)"
    R"("champions":{"count":0},"nemesis":{"on":false}})",
    R"({"startingPoints":15,"leafSurcharge":15,"elo":{"playerK":64,"npcK":32,"bonusCeiling":2000},)"
    R"("npcs":{"budgets":[5,15,35,55,75],"stipendPerLevel":4,"oracles":8,"oracleHeadStart":575},)"
    R"("champions":{"count":0},"nemesis":{"on":false}})",
}};

}  // namespace

void migrate(Identity& identity, int format) {
  if (format == 2) identity.keptTuning = tuningOfFormat2[identity.difficulty];
}

}  // namespace srps
