#pragma once

#include <utility>
#include <variant>

namespace srps {

template <class... Cases>
struct Overloaded : Cases... {  // NOLINT(misc-multiple-inheritance): the usual way to overload lambdas
  using Cases::operator()...;
};

/// Calls whichever of `cases` takes the alternative that `variant` holds.
template <class Variant, class... Cases>
decltype(auto) visitWith(Variant&& variant, Cases... cases) {
  return std::visit(Overloaded<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

}  // namespace srps
