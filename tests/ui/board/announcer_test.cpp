#include "play/announcer.hpp"
#include "support/catch.hpp"
#include "support/text_width.hpp"

namespace chimp::test {

TEST_CASE("a win waits for a slow disk for a second, and then the player is told") {
    const files::Settings settings;
    ui::Environment env{settings, {}, rough_text_width};
    ui::Cues cues;
    ui::Announcer announcer(env, cues, false);
    const session::AttemptStatus won{.now = {.fewest = 1}, .won = true};
    announcer.moved(0);
    announcer.advance(won, true, 0);
    CHECK_FALSE(announcer.as_announced(won).won);
    CHECK(cues.sounds.empty());
    CHECK(announcer.next_due(won, 0) == 1);

    const bool is_still_saving = GENERATE(false, true);
    env.now = is_still_saving ? 1 : 0.1;
    announcer.advance(won, is_still_saving, 0);
    CHECK(announcer.as_announced(won).won);
    CHECK(cues.sounds == std::vector{ui::Sound{ui::Cue::win}});
    ui::View view;
    cues.notices.show(view, env);
    CHECK(view.notice ==
          (is_still_saving ? "The disk is slow, so this win is still being saved." : ""));
}

} // namespace chimp::test
