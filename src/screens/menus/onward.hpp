#pragma once

#include "context.hpp"

namespace chimp::screens {

/// A button to show after a win.
struct Offer {
    std::string name;
    std::string text;
    Icon icon = Icon::none;
    std::function<void()> take;
};

/// Where a won level leads. The first offer is named "next": it replaces or closes the screen on
/// show. Ball Sort's ladder and free play have their own.
std::vector<Offer> offers_after_win(Context& context, const files::Place& place);

} // namespace chimp::screens
