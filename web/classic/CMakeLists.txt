srps_part(classic/screens USES app classic/player classic/effects)
target_precompile_headers(srps_classic_screens PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>)
srps_never_unwinds(srps_classic_screens)
