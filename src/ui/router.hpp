#pragma once

#include "kit/screen.hpp"

#include "chimp/files/open.hpp"
#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// The one place that knows every screen, and what each is given.
class Router {
public:
    Router(Host host, modes::Profile profile, files::Progress& progress, session::Wake wake)
        : host_(host), profile_(std::move(profile)), progress_(progress), wake_(std::move(wake)) {}

    std::unique_ptr<Screen> screen_for(const ScreenName& name) const;

    /// Asks for the screen that plays a file, a pack, a code, JSON or a Ball Sort board.
    void play(const std::string& text, files::Arrival arrival) const;

    /// Asks for the editor, on a file, a pack or a code if one is named.
    void edit(const std::string& name) const;

private:
    std::unique_ptr<Screen> mode_screen_for(const modes::Destination& destination) const;
    std::unique_ptr<Screen> editor_for(const EditLevel& wanted) const;
    std::unique_ptr<Screen> menu_for(const std::filesystem::path& pack) const;
    std::vector<std::string> moves_to_watch(const files::Opened& opened) const;
    bool play_tubes_in(const files::Opened& opened, const std::string& text) const;
    bool play_tubes(std::string_view text) const;

    Host host_;
    modes::Profile profile_;
    files::Progress& progress_;
    session::Wake wake_;
};

} // namespace chimp::ui
