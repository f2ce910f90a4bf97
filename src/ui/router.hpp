#pragma once

#include "kit/screen.hpp"

#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// The one place that knows every screen, and what each is given.
class Router {
public:
    /// `home` is the user's own folder.
    Router(Host host, modes::Profile profile, files::Progress& progress, session::Wake wake,
           std::filesystem::path home)
        : host_(host), profile_(std::move(profile)), progress_(progress), wake_(std::move(wake)),
          home_(std::move(home)) {}

    std::unique_ptr<Screen> screen_for(const ScreenName& name) const;

private:
    std::unique_ptr<Screen> mode_screen_for(const modes::Destination& destination) const;
    std::unique_ptr<Screen> editor_for(const EditLevel& wanted) const;
    std::unique_ptr<Screen> menu_for(const std::filesystem::path& pack) const;
    std::unique_ptr<Screen> menu_for(const LoadedPack& loaded) const;
    std::unique_ptr<Screen> picker() const;
    std::unique_ptr<Screen> resume_pack(const files::Bookmark& bookmark) const;
    std::unique_ptr<Screen> next_in_pack(const files::Bookmark& won) const;

    Host host_;
    modes::Profile profile_;
    files::Progress& progress_;
    session::Wake wake_;
    std::filesystem::path home_;
};

} // namespace chimp::ui
