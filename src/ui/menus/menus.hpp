#pragma once

#include "kit/screen.hpp"

#include "chimp/files/household.hpp"
#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

// The Router makes each menu with one of these functions. A menu leads to another screen only by
// its ScreenName, so it need not include that screen's code.

namespace chimp::ui {

/// A menu that shows the Daily checks the date this often, as it may be left open overnight.
inline constexpr Seconds date_check_interval = 60;

std::unique_ptr<Screen> make_title(Host host, const modes::Profile& profile);

std::unique_ptr<Screen> make_players(Host host, files::Household& household,
                                     const PlayersMenu& menu);
std::unique_ptr<Screen> make_player(Host host, files::Household& household, PlayerMenu menu);

/// Shows all that the player has solved, in every mode.
std::unique_ptr<Screen> make_progress(Host host, const modes::Profile& profile);

// Each of these four reads a pack in the background, and then gives way to the screen that is
// wanted. A folder whose menu is opened is also added to the library.
std::unique_ptr<Screen> make_pack_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress, const session::Wake& wake,
                                       const modes::PackMenu& menu);
std::unique_ptr<Screen> make_resumed_pack(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, const modes::ResumePack& pack);
std::unique_ptr<Screen> make_next_in_pack(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, const modes::NextInPack& pack);
std::unique_ptr<Screen> make_level_picker(Host host, const modes::Profile& profile,
                                          const session::Wake& wake);

/// Makes a map if the pack has chapters, and otherwise a grid of its levels.
std::unique_ptr<Screen> make_pack_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress, const session::Wake& wake,
                                       const LoadedPack& loaded);

std::unique_ptr<Screen> make_pack_import(Host host, const session::Wake& wake,
                                         const std::filesystem::path& save_folder,
                                         const ImportPack& pack);

/// Shows the levels of a pack that has chapters, such as the campaign, as stones on a trail.
std::unique_ptr<Screen> make_map(Host host, const modes::Profile& profile,
                                 files::Progress& progress, const session::Wake& wake,
                                 modes::PackProgress pack);

/// Shows a pack's levels as a grid. If `picks` is true, choosing a level opens it in the editor.
std::unique_ptr<Screen> make_level_select(Host host, const modes::Profile& profile,
                                          const session::Wake& wake, modes::PackProgress pack,
                                          bool picks);

/// Shows a month of Dailies and the streak. The chosen day can be played, or its result copied.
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
std::unique_ptr<Screen> make_finale(Host host, const modes::Finale& finale);
std::unique_ptr<Screen> make_how_to_play(Host host);
std::unique_ptr<Screen> make_settings(Host host, files::Progress& progress);
std::unique_ptr<Screen> make_languages(Host host);
std::unique_ptr<Screen> make_key_settings(Host host, files::Progress& progress);

/// Waits for the round to be dealt, and then replaces itself with it. Leaving cancels the deal.
std::unique_ptr<Screen> make_dealing(Host host, const session::Wake& wake,
                                     const modes::PendingRound& round);

/// Lists the reasons why a level cannot be opened. If the bookmark has a path, the screen is
/// replaced by the one that `reopen` returns each time that file is saved.
std::unique_ptr<Screen> make_problems(Host host, const files::Bookmark& bookmark,
                                      const std::vector<files::Problem>& problems,
                                      const std::function<ScreenName()>& reopen);
std::unique_ptr<Screen> make_problems(Host host, const modes::BrokenRound& broken);

} // namespace chimp::ui
