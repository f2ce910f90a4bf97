#pragma once

#include "context.hpp"

#include "chimp/files/level.hpp"

namespace chimp::screens {

std::shared_ptr<Screen> make_title(Context& context);

/// The levels of the campaign, of My levels or of any other pack.
std::shared_ptr<Screen> make_level_select(Context& context, std::filesystem::path folder);

/// My levels, where choosing one calls `pick` with its file and does not play it.
using Pick = std::function<void(Context&, const std::filesystem::path&)>;
std::shared_ptr<Screen> make_level_picker(Context& context, Pick pick);

std::shared_ptr<Screen> make_endless(Context& context);
std::shared_ptr<Screen> make_how_to_play(Context& context);
std::shared_ptr<Screen> make_settings(Context& context);
std::shared_ptr<Screen> make_key_settings(Context& context);
std::shared_ptr<Screen> make_ending(Context& context);

using Reopen = std::function<std::shared_ptr<Screen>(Context&)>;

/// Why a level cannot be opened. If the place has a path, this gives way to `reopen`'s screen each
/// time the file is saved.
std::shared_ptr<Screen> make_problems(Context& context, files::Place place,
                                      std::vector<files::Problem> problems, Reopen reopen);

} // namespace chimp::screens
