#pragma once

#include "kit/screen.hpp"

#include "chimp/files/household.hpp"
#include "chimp/modes/mode.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// Turns the name of a screen into that screen, and gives it the services that it needs.
class Router {
public:
    /// The file browser begins in `home`, which is the user's home folder.
    Router(Host host, modes::Profile profile, files::Household& household, session::Wake wake,
           std::filesystem::path home)
        : host_(host), profile_(std::move(profile)), household_(household),
          progress_(household.progress()), wake_(std::move(wake)), home_(std::move(home)) {}

    /// A screen that is open already gets this campaign when it is next shown.
    void set_campaign(std::shared_ptr<const modes::PackProgress> campaign) {
        profile_.campaign = std::move(campaign);
    }

    std::unique_ptr<Screen> screen_for(const ScreenName& name) const;

private:
    std::unique_ptr<Screen> mode_screen_for(const modes::Destination& destination) const;

    Host host_;
    modes::Profile profile_;
    files::Household& household_;
    files::Progress& progress_;
    session::Wake wake_;
    std::filesystem::path home_;
};

} // namespace chimp::ui
