#include "kit/parts.hpp"
#include "menus/menus.hpp"

namespace chimp::ui {
namespace {

class DealingScreen final : public Screen {
public:
    DealingScreen(Host host, const session::Wake& wake, const modes::PendingRound& round)
        : Screen(host), title_(round.title), job_(wake), began_(env().now) {
        job_.start(round.deal);
    }

    void advance() override {
        if (const auto dealt = job_.take(); dealt && *dealt) {
            requests().replace(**dealt);
        }
    }

    void lay_out(Page& page) const override {
        page.view.screen = "dealing";
        page.view.working = true;
        add_header(page, title_);
        add_waiting_chimp(page, began_, tr("Dealing a level…"));
    }

private:
    std::string title_;
    session::Job<std::optional<modes::Round>> job_;
    Seconds began_;
};

} // namespace

std::unique_ptr<Screen> make_dealing(Host host, const session::Wake& wake,
                                     const modes::PendingRound& round) {
    return std::make_unique<DealingScreen>(host, wake, round);
}

} // namespace chimp::ui
