#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/modes/destination.hpp"

#include <memory>

namespace chimp::modes {

struct PackProgress;

/// Everything that a mode may know about the player. It cannot change the save through this.
struct Profile {
    const files::Progress& progress;
    const i18n::Translator& tr;
    std::shared_ptr<const PackProgress> campaign; ///< As read_campaign() returned it, with no wins.
    std::function<deal::Date()> today;
    deal::Seed seed = 0;                    ///< This differs from run to run.
    std::function<deal::Seed()> fresh_seed; ///< This differs from call to call.
};

/// Where the title screen's Continue button leads.
struct ContinueTarget {
    std::string caption;
    std::vector<Destination> route; ///< These open one over another, so that Back leads to a menu.
};

/// A game's tile on the title screen.
struct TitleButton {
    std::string name; ///< The button's id in the trace.
    i18n::Message caption;
    GameKind game = GameKind::colours; ///< This chooses its picture.
    Destination (*open)(const Profile&) = nullptr;
};

/// Resumes the level whose share code is in the bookmark, with no menu beneath it.
ContinueTarget resume_stored_level(const Profile& profile, const files::Bookmark& bookmark);

/// One source of boards, such as the campaign or the Daily.
struct Mode {
    std::string_view name;         ///< Saves hold this in their bookmarks, so it must never change.
    bool deals_next_board = false; ///< True if the button after a win deals a new board.
    std::optional<TitleButton> button;

    /// Words the title of a board that has no name of its own.
    std::string (*title)(const i18n::Translator&, const files::Bookmark&) = nullptr;

    /// Returns what follows a won round that has a next button, or nothing to close the round.
    std::optional<Destination> (*next)(const Profile&, const files::Bookmark& won) = nullptr;

    /// Returns the way back to a board that is not finished. Only the campaign is given any other.
    ContinueTarget (*resume)(const Profile&, const files::Bookmark&) = resume_stored_level;
};

std::vector<Mode> all_modes();

/// Returns the level's own name or, for a dealt board, a title in the player's language.
std::string title_of(const i18n::Translator& tr, const files::Bookmark& bookmark);

/// Unlike a bookmark, a round has its level's name in other languages too.
std::string title_of(const i18n::Translator& tr, const Round& round);

std::optional<Destination> next_after(const Profile& profile, const files::Bookmark& won);

/// Continue leads to the board that was last played if it is unfinished, and else to the campaign.
ContinueTarget continue_target(const Profile& profile);

/// True if the bookmark's board was won, in any mode, and has not been begun again since.
bool is_finished(const Profile& profile, const files::Bookmark& bookmark);

/// The player's win on each of several boards, which is empty where a board is unsolved.
using Results = std::vector<std::optional<files::Result>>;

int wins_among(const Results& results);

/// Returns the results on the boards of a numbered series, in the order of their numbers.
Results results_by_number(const files::Progress& progress, const files::Series& series);

/// Reads a level's number from a Bookmark::key. Returns 0 if a damaged save holds something else.
int number_in(std::string_view key);

} // namespace chimp::modes
