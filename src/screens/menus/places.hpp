#pragma once

#include "context.hpp"

#include "chimp/files/level.hpp"

// From a place to the screen that plays it.

namespace chimp::screens {

/// The level that was read, or else its problems. The place gets the level's board and name.
std::shared_ptr<Screen> make_read_level(Context& context, files::Place place,
                                        files::Reading reading, std::string number = "");

/// The board that the place itself holds.
std::shared_ptr<Screen> make_stored_level(Context& context, const files::Place& place);

/// Won, and not begun again since.
bool is_finished(const Context& context, const files::Place& place);

/// What the title's first button does.
struct Resumption {
    std::string caption;
    /// Opens it, over the menu that it belongs to.
    std::function<void()> go;
};

/// The board that was being played; what follows it, if it was won; level 1 on a first start.
Resumption resumption(Context& context);

} // namespace chimp::screens
