#pragma once

#include "kit/screen.hpp"

#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

// How the router makes each menu. A menu is one file, and leads to another only by its name.

namespace chimp::ui {

/// A menu that tells of the Daily may be left open overnight.
inline constexpr Seconds between_looks_at_date = 60;

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile);

/// The screens to open, one over another, once a pack has been read.
using RouteInPack =
    std::function<std::vector<ScreenName>(const std::shared_ptr<modes::PackProgress>&)>;

/// Waits for a pack to be read, and then gives way to the route.
std::unique_ptr<Screen> make_pack_reading(Host host, const modes::Profile& profile,
                                          const session::Wake& wake,
                                          const std::filesystem::path& pack, RouteInPack route);

std::unique_ptr<Screen> make_pack_import(Host host, const session::Wake& wake,
                                         const std::filesystem::path& save_folder,
                                         const std::filesystem::path& file);

/// The levels of a pack that has chapters, such as the journey.
std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const session::Wake& wake,
                                 modes::PackProgress pack);

/// The levels of any other pack. With `picks`, choosing a level edits it.
std::unique_ptr<Screen> make_level_select(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, modes::PackProgress pack,
                                          bool picks);

/// A month of Dailies with the streak, and the chosen day to play or to copy the result of.
std::unique_ptr<Screen> make_calendar(Host host, const modes::Profile& profile,
                                      modes::GameKind game);

std::unique_ptr<Screen> make_library(Host host, files::Progress& progress,
                                     const session::Wake& wake);
std::unique_ptr<Screen> make_browser(Host host, files::Progress& progress,
                                     const session::Wake& wake, const std::filesystem::path& home,
                                     const Browse& browse);
std::unique_ptr<Screen> make_form(Host host, const Form& form);
std::unique_ptr<Screen> make_endless(Host host, const modes::Profile& profile,
                                     files::Progress& progress);
std::unique_ptr<Screen> make_sort_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress);
std::unique_ptr<Screen> make_ending(Host host, const modes::Ending& ending);
std::unique_ptr<Screen> make_how_to_play(Host host);
std::unique_ptr<Screen> make_settings(Host host, files::Progress& progress);
std::unique_ptr<Screen> make_key_settings(Host host, files::Progress& progress);

/// Waits for the round, and then gives way to it. Leaving cancels the deal.
std::unique_ptr<Screen> make_dealing(Host host, const session::Wake& wake,
                                     const modes::PendingRound& round);

/// Why a level cannot be opened. If the bookmark has a path, this gives way to `reopen`'s screen
/// each time the file is saved.
std::unique_ptr<Screen> make_problems(Host host, const files::Bookmark& bookmark,
                                      const std::vector<files::Problem>& problems,
                                      const std::function<ScreenName()>& reopen);

} // namespace chimp::ui
