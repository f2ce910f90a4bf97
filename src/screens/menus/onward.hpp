#pragma once

#include "context.hpp"

namespace chimp::screens {

/// True if winning here leads to another level, and not just back to a menu.
bool leads_on(const files::Place& place);

/// Replaces the screen of a won level with what follows it, or closes it if nothing does.
void go_onward(Context& context, const files::Place& won);

} // namespace chimp::screens
