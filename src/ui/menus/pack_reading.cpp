#include "kit/parts.hpp"
#include "kit/quick_job.hpp"
#include "menus/menus.hpp"

namespace chimp::ui {
namespace {

class PackReadingScreen final : public Screen {
public:
    PackReadingScreen(Host host, const modes::Profile& profile, const session::Wake& wake,
                      const std::filesystem::path& pack, RouteInPack route)
        : Screen(host), profile_(profile), route_(std::move(route)), job_(wake), began_(env().now) {
        job_.start([pack](const std::atomic<bool>& cancelled) {
            return modes::read_levels(pack, cancelled);
        });
    }

    void shown() override { go_on(take_if_quick(job_)); }
    void advance() override { go_on(job_.take()); }

    void lay_out(Page& page) const override {
        page.view.screen = "reading";
        page.view.reading = true;
        add_header(page, "");
        add_waiting_chimp(page, began_, "Reading the pack…");
    }

private:
    void go_on(std::optional<modes::PackProgress> pack) {
        if (!pack) {
            return;
        }
        pack->follow(profile_);
        const std::vector<ScreenName> route =
            route_(std::make_shared<modes::PackProgress>(std::move(*pack)));
        if (route.empty()) {
            requests().close();
        }
        for (const ScreenName& step : route) {
            &step == &route.front() ? requests().replace(step) : requests().open(step);
        }
    }

    const modes::Profile& profile_;
    RouteInPack route_;
    session::Job<modes::PackProgress> job_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_pack_reading(Host host, const modes::Profile& profile,
                                          const session::Wake& wake,
                                          const std::filesystem::path& pack, RouteInPack route) {
    return std::make_unique<PackReadingScreen>(host, profile, wake, pack, std::move(route));
}

} // namespace chimp::ui
