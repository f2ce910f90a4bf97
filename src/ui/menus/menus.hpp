#pragma once

#include "kit/screen.hpp"

#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

// How the router makes each menu. A menu is one file, and leads to another only by its name.

namespace chimp::ui {

/// A menu that tells of the Daily may be left open overnight.
inline constexpr Seconds between_looks_at_date = 60;

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile);

/// The levels of a pack that has chapters, such as the journey.
std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const std::filesystem::path& folder);

/// The levels of any other pack.
std::unique_ptr<Screen> make_level_select(Host host, const modes::Profile& profile,
                                          const std::filesystem::path& folder);
std::unique_ptr<Screen> make_level_picker(Host host, const modes::Profile& profile);

/// A month of Dailies with the streak, and the chosen day to play or to copy the result of.
std::unique_ptr<Screen> make_calendar(Host host, const modes::Profile& profile,
                                      modes::GameKind game);

std::unique_ptr<Screen> make_library(Host host, const modes::Profile& profile,
                                     files::Progress& progress);
std::unique_ptr<Screen> make_form(Host host, const Form& form);
std::unique_ptr<Screen> make_endless(Host host, const modes::Profile& profile,
                                     files::Progress& progress);
std::unique_ptr<Screen> make_sort_menu(Host host, const modes::Profile& profile);
std::unique_ptr<Screen> make_ending(Host host, const modes::Profile& profile);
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
