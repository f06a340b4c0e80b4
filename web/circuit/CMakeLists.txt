srps_part(circuit/screens USES app circuit/save circuit/advice)
target_precompile_headers(srps_circuit_screens PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>)
srps_never_unwinds(srps_circuit_screens)
