#pragma once

#include "context.hpp"

// Which screen follows from what the player asks for.

namespace chimp::screens {

/// Opens the first screen, and over it whatever the launch names.
void open_launch(Context& context);

/// A level's file or a pack's folder.
void open_path(Context& context, const std::string& path);

/// A share code, or anything else that was pasted.
void open_pasted(Context& context, const std::string& text);

} // namespace chimp::screens
