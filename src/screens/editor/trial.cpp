#include "editor/trial.hpp"

#include "level/level_table.hpp"
#include "playing/play_screen.hpp"

#include "chimp/files/share.hpp"

namespace chimp::screens {
namespace {

class TrialScreen final : public PlayScreen {
public:
    TrialScreen(Context& context, const files::Level& level)
        : PlayScreen(context,
                     {.place = {.board = files::share_code(level.puzzle), .name = level.name},
                      .tip = level.tip,
                      .remembered = false},
                     std::make_unique<LevelTable>(context, level.puzzle)) {}

    bool key(const KeyPress& press) override {
        const bool ends = is_trial_key(press, context());
        if (ends) {
            context().close();
        }
        return ends;
    }
};

} // namespace

bool is_trial_key(const KeyPress& press, const Context& context) {
    return press.key == trial_key && !press.repeat && !command_for(press, context.settings().keys);
}

std::shared_ptr<Screen> make_trial(Context& context, const files::Level& level) {
    return std::make_shared<TrialScreen>(context, level);
}

} // namespace chimp::screens
