#include "kit/parts.hpp"
#include "kit/quick_job.hpp"
#include "menus/menus.hpp"

#include "chimp/files/disk.hpp"

namespace chimp::ui {
namespace {

using SharedPack = std::shared_ptr<modes::PackProgress>;

/// Returns the screens to open, one over another, once the pack has been read.
using ScreensToOpen = std::function<std::vector<ScreenName>(const SharedPack&)>;

std::filesystem::path pack_of(const files::Bookmark& bookmark) {
    return files::to_path(bookmark.path).parent_path();
}

class PackReadingScreen final : public Screen {
public:
    PackReadingScreen(Host host, const modes::Profile& profile, const session::Wake& wake,
                      const std::filesystem::path& pack, ScreensToOpen route)
        : Screen(host), profile_(profile), screens_to_open_(std::move(route)), job_(wake),
          began_(env().now) {
        job_.start([pack](const std::atomic<bool>& cancelled) {
            return modes::read_levels(pack, cancelled);
        });
    }

    void shown() override { open_screens(take_if_quick(job_)); }
    void advance() override { open_screens(job_.take()); }

    void lay_out(Page& page) const override {
        page.view.screen = "reading";
        page.view.reading = true;
        add_header(page, "");
        add_waiting_chimp(page, began_, tr("Reading the pack…"));
    }

private:
    void open_screens(std::optional<modes::PackProgress> pack) {
        if (!pack) {
            return;
        }
        pack->update_from_save(profile_);
        const std::vector<ScreenName> route =
            screens_to_open_(std::make_shared<modes::PackProgress>(std::move(*pack)));
        if (route.empty()) {
            requests().close();
        }
        for (const ScreenName& step : route) {
            &step == &route.front() ? requests().replace(step) : requests().open(step);
        }
    }

    const modes::Profile& profile_;
    ScreensToOpen screens_to_open_;
    session::Job<modes::PackProgress> job_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_pack_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress, const session::Wake& wake,
                                       const LoadedPack& loaded) {
    modes::PackProgress pack = std::move(*loaded.pack);
    return pack.has_chapters() && !loaded.is_to_pick_from
               ? make_map(host, profile, progress, wake, std::move(pack))
               : make_level_select(host, profile, wake, std::move(pack), loaded.is_to_pick_from);
}

std::unique_ptr<Screen> make_pack_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress, const session::Wake& wake,
                                       const modes::PackMenu& menu) {
    if (menu.folder == profile.campaign->folder) {
        const LoadedPack campaign{
            std::make_shared<modes::PackProgress>(modes::campaign_progress(profile))};
        return make_pack_menu(host, profile, progress, wake, campaign);
    }
    const auto route = [&progress](const SharedPack& read) {
        if (!read->levels.empty() && files::is_folder(read->folder)) {
            progress.link_to_library(read->folder, read->written_title);
        }
        return std::vector<ScreenName>{LoadedPack{read}};
    };
    return std::make_unique<PackReadingScreen>(host, profile, wake, menu.folder, route);
}

std::unique_ptr<Screen> make_resumed_pack(Host host, const modes::Profile& profile,
                                          const session::Wake& wake,
                                          const modes::ResumePack& pack) {
    const auto route = [&profile, pack](const SharedPack& read) {
        std::vector<ScreenName> screens;
        for (const modes::Destination& step : read->resume(profile, pack.bookmark).route) {
            const bool is_menu = std::holds_alternative<modes::PackMenu>(step);
            screens.push_back(is_menu ? ScreenName(LoadedPack{read}) : step);
        }
        return screens;
    };
    return std::make_unique<PackReadingScreen>(host, profile, wake, pack_of(pack.bookmark), route);
}

std::unique_ptr<Screen> make_next_in_pack(Host host, const modes::Profile& profile,
                                          const session::Wake& wake,
                                          const modes::NextInPack& pack) {
    const auto route = [pack](const SharedPack& read) {
        const std::optional<modes::Destination> next = read->after_win(pack.won);
        return next ? std::vector<ScreenName>{*next} : std::vector<ScreenName>{};
    };
    return std::make_unique<PackReadingScreen>(host, profile, wake, pack_of(pack.won), route);
}

std::unique_ptr<Screen> make_level_picker(Host host, const modes::Profile& profile,
                                          const session::Wake& wake) {
    const auto route = [](const SharedPack& read) {
        return std::vector<ScreenName>{LoadedPack{read, true}};
    };
    return std::make_unique<PackReadingScreen>(host, profile, wake, profile.progress.my_levels(),
                                               route);
}

} // namespace chimp::ui
