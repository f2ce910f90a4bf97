#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/modes/destination.hpp"

#include <span>

namespace chimp::modes {

/// All that a mode may know of the player and their day. Nothing can be changed through it.
struct Profile {
    const files::Progress& progress;
    const i18n::Translator& tr;
    std::filesystem::path campaign_folder;
    std::function<deal::Date()> today;
    deal::Seed seed = 0;                                      ///< Differs from run to run.
    std::function<deal::Seed()> fresh_seed;                   ///< Differs from moment to moment.
    files::Pack campaign = files::read_pack(campaign_folder); ///< Its files do not change.
};

/// What the title's Continue does.
struct Resumption {
    std::string caption;
    std::vector<Destination> route; ///< Opened one over another: a menu, then its board.
};

/// A button in the title's row of games.
struct TitleButton {
    std::string name; ///< In the trace.
    std::string caption;
    GameKind game = GameKind::colours; ///< Chooses its icon.
    Destination (*open)(const Profile&) = nullptr;
};

/// The level that the bookmark holds, over no menu.
Resumption resume_stored_level(const Profile& profile, const files::Bookmark& bookmark);

/// One way of coming by boards.
struct Mode {
    std::string_view name; ///< In its bookmarks, and so in saves: it never changes.
    std::optional<TitleButton> button;

    /// What replaces a won round that has an `onward` button. With no answer it just closes.
    std::optional<Destination> (*next)(const Profile&, const files::Bookmark& won) = nullptr;

    Resumption (*resume)(const Profile&, const files::Bookmark&) = resume_stored_level;
};

std::vector<Mode> all_modes();

std::optional<Destination> next_after(const Profile& profile, const files::Bookmark& won);

/// The board that was being played; what follows it, if it was won; level 1 on a first start.
Resumption resumption(const Profile& profile);

/// Its board was won, in whatever mode, and has not been begun again since.
bool is_finished(const Profile& profile, const files::Bookmark& bookmark);

/// The number that a series gives one of its boards. 0 if the key, which came from a save, is none.
int number_in(std::string_view key);

} // namespace chimp::modes
