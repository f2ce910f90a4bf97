#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/ui/effect.hpp"
#include "chimp/ui/intent.hpp"
#include "chimp/ui/platform.hpp"
#include "chimp/ui/view.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

namespace chimp::ui {

/// The folders, options and callbacks that the platform gives the game at start-up.
struct Launch {
    std::filesystem::path save_folder;
    std::filesystem::path campaign_folder;
    std::filesystem::path home_folder; ///< The file browser begins in the user's home folder.
    std::string open;   ///< A level, a pack, a share code or a link to start on, if not empty.
    bool edit = false;  ///< If true, the game starts in the editor, on `open` if given.
    std::string player; ///< The name of the player to start as, if not empty.
    std::function<std::chrono::year_month_day()> today; ///< This returns the local date.
    std::function<void()> wake; ///< Any thread calls this when advance() has results to collect.
    std::uint64_t seed = 0;     ///< This differs from run to run, and seeds Endless.
    /// If set, this is shown until the player chooses a language, whatever their settings say.
    std::optional<i18n::Language> language;
    i18n::Language system_language; ///< This is shown to a player who has not chosen one.
    TextWidth text_width;
    Platform platform;
};

/// The whole game without a window. It takes the player's intents, and gives a View and Effects.
class Game {
public:
    /// The size is assumed to be 1280 x 800 until the first Resized. Throws a runtime_error if
    /// the player is new and cannot be added.
    explicit Game(const Launch& launch);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void handle(const Intent& intent, Seconds now);

    /// Call this after every Launch::wake, and when the view's `changes_at` has come.
    void advance(Seconds now);

    /// While the window is hidden, the game leaves out background work that can wait.
    void set_hidden(bool is_hidden, Seconds now);

    /// Records that the platform has entered or left full screen by itself.
    void set_full_screen(bool is_full_screen);

    /// Returns what should be shown as of the last handle() or advance().
    View view() const;

    std::vector<Effect> take_effects();

    /// The platform takes the volume, the full-screen mode and the window size from these.
    const files::Settings& settings() const;

    /// Returns how many boards the player has won.
    std::size_t wins() const;

    /// The platform picks its fonts by this.
    const i18n::Language& language() const;

private:
    struct Dispatcher;
    std::unique_ptr<Dispatcher> dispatcher_;
};

} // namespace chimp::ui
