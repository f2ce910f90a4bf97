#pragma once

#include "menus/places.hpp"

// The ways into Ball Sort.

namespace chimp::screens {

/// The ladder, the Daily and a free choice of size.
std::shared_ptr<Screen> make_sort_menu(Context& context);

/// Where Continue leads from one of Ball Sort's places.
Resumption sort_resumption(Context& context, const files::Place& place);

/// Plays a pasted board, or says what is wrong with it. False if the text is not meant for one.
bool open_sort_text(Context& context, const std::string& text);

} // namespace chimp::screens
