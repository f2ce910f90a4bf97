#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/ui/effect.hpp"
#include "chimp/ui/intent.hpp"
#include "chimp/ui/view.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

namespace chimp::ui {

/// What the game needs to know of the world it starts in.
struct Launch {
    std::filesystem::path save_folder;
    std::filesystem::path campaign_folder;
    std::filesystem::path home_folder; ///< The user's own, where Open and Save as begin.
    std::string open;  ///< A level, a pack or a share code to start on, if not empty.
    bool edit = false; ///< Start in the editor, on `open` if it is given.
    std::function<std::chrono::year_month_day()> today; ///< The local date.
    std::function<void()> wake; ///< Called from any thread when advance() has news to collect.
    std::uint64_t seed = 0;     ///< Differs from run to run; where Endless begins.
    i18n::Language language = i18n::Language::english;
    TextWidth text_width;
};

/// The whole game, with no window: intents in, a view and effects out.
class Game {
public:
    /// The size is assumed to be 1280 x 800 until the first Resized.
    explicit Game(const Launch& launch);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void handle(const Intent& intent, Seconds now);

    /// Call it on every wake, and when the view's `changes_at` has come.
    void advance(Seconds now);

    /// As of the last handle() or advance().
    View view() const;

    std::vector<Effect> take_effects();

    /// The platform follows the volume, full screen and window size that it finds here.
    const files::Settings& settings() const;

private:
    struct Dispatcher;
    std::unique_ptr<Dispatcher> dispatcher_;
};

} // namespace chimp::ui
