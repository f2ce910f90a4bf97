#include "app/virtual_pad.hpp"
#include "application.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <functional>
#include <sstream>

namespace chimp::test {
namespace {

using ui::View;

/// Runs the whole application as on its first start, with SDL's dummy video and audio drivers.
class RunningGame {
public:
    explicit RunningGame(const std::string& level = "") {
        SDL_SetMainReady();
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        application_.emplace(app::Options{.open = level,
                                          .save_folder = files::to_text(saves_.path()),
                                          .trace = true},
                             trace_);
    }

    const View& view() const { return application_->view(); }
    const app::AudioDevice& audio() const { return application_->audio(); }

    void run_until(const std::function<bool(const View&)>& test) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
        while (!test(view())) {
            if (!application_->run_once() || std::chrono::steady_clock::now() > deadline) {
                FAIL("the game stopped, or never showed what was wanted:\n" << trace_.str());
            }
        }
    }

    void run_until_resting_on(const char* cell) {
        run_until([cell](const View& view) {
            return view.board && view.board->hold && view.board->hold->rest == cell_of(cell);
        });
    }

    void run_until_won() {
        run_until([](const View& view) { return view.play && view.play->won; });
    }

    /// Handles every queued event. The extra event keeps the loop from waiting.
    void drain_events() {
        SDL_Event nudge{.type = SDL_KEYUP};
        SDL_PushEvent(&nudge);
        application_->run_once();
    }

    /// This bypasses the queue, because sdl2-compat crashes on a synthetic drop event.
    void drop(const char* file) {
        SDL_Event event{};
        event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file)};
        application_->handle_event(event);
    }

    void send_window_event(Uint8 change) {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = change};
        application_->handle_event(event);
    }

    void touch(Uint32 type, const char* cell) const {
        const ui::Point at = view().board.value().grid.centre(cell_of(cell));
        SDL_Event event{};
        event.tfinger = {.type = type,
                         .touchId = 1,
                         .x = at.x / view().size.width,
                         .y = at.y / view().size.height};
        SDL_PushEvent(&event);
    }

private:
    Scratch saves_;
    std::ostringstream trace_;
    std::optional<app::Application> application_;
};

void type_key(SDL_Scancode place, SDL_Keycode printed, Uint16 held = 0) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = printed, .mod = held}};
    SDL_PushEvent(&event);
}

} // namespace

TEST_CASE("a gamepad alone plays from the first start to a win") {
    RunningGame game;
    VirtualPad pad;
    game.drain_events();
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    game.run_until([](const View& view) { return view.screen == "play"; });

    pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    game.run_until_resting_on("b1");
    pad.flick(SDL_CONTROLLER_AXIS_LEFTX);
    pad.flick(SDL_CONTROLLER_AXIS_LEFTX);
    game.run_until_resting_on("d1");
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    game.run_until_won();
    CHECK(game.view().play->moves == Words{"a1-d1"});
}

TEST_CASE("a gamepad may be unplugged, and another carries on") {
    RunningGame game("levels/01-hello-ball.json");
    std::optional<VirtualPad> pad(std::in_place);
    game.drain_events();
    pad->tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad->tap(SDL_CONTROLLER_BUTTON_A);
    game.run_until_resting_on("a1");

    pad.reset();
    game.drain_events();
    pad.emplace();
    game.drain_events();
    pad->tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    game.run_until_resting_on("b1");
    CHECK(game.view().play->moves.empty());
}

TEST_CASE("a DualSense is shown its own labels") {
    RunningGame game("levels/01-hello-ball.json");
    VirtualPad pad(0x054C, 0x0CE6);
    game.drain_events();
    pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    // sdl2-compat gives every virtual pad one type, whoever made it.
    const std::string undo = pad.type() == SDL_CONTROLLER_TYPE_VIRTUAL ? "X" : "Square";
    game.run_until([&](const View& view) {
        return std::ranges::count(view.all<ui::Button>(), undo, &ui::Button::key) == 1;
    });
}

TEST_CASE("a finger mixes two balls and wins") {
    RunningGame game("levels/02-better-together.json");
    game.touch(SDL_FINGERDOWN, "a1");
    game.touch(SDL_FINGERMOTION, "c1");
    game.run_until([](const View& view) { return !view.play->moves.empty(); });
    game.touch(SDL_FINGERUP, "c1");

    game.touch(SDL_FINGERDOWN, "c1");
    game.touch(SDL_FINGERMOTION, "e1");
    game.touch(SDL_FINGERUP, "e1");
    game.run_until_won();
    CHECK(game.view().play->moves == Words{"a1+c1", "c1-e1"});
}

TEST_CASE("a cancelled touch drops its ball and makes no move") {
    RunningGame game("levels/01-hello-ball.json");
    game.touch(SDL_FINGERDOWN, "a1");
    game.touch(SDL_FINGERMOTION, "c1");
    game.run_until_resting_on("c1");
    game.touch(app::finger_cancelled, "c1");
    game.run_until([](const View& view) { return !view.board->hold; });
    CHECK(game.view().play->moves.empty());
}

TEST_CASE("the window is redrawn at a new size while the loop is kept waiting") {
    const RunningGame game;
    SDL_Event shown{};
    while (shown.type != SDL_WINDOWEVENT) {
        REQUIRE(SDL_PollEvent(&shown) == 1);
    }
    SDL_SetWindowSize(SDL_GetWindowFromID(shown.window.windowID), 700, 500);
    CHECK(game.view().size == ui::Size{700, 500});
}

TEST_CASE("a level is pasted from the clipboard, or dropped on the window") {
    RunningGame game;
    SECTION("pasted") {
        SDL_SetClipboardText(files::share_code(puzzle({"g . (g)"})).c_str());
#ifdef __APPLE__
        type_key(SDL_SCANCODE_V, SDLK_v, KMOD_LGUI);
#else
        type_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL);
#endif
        game.run_until([](const View& view) { return view.board.has_value(); });
        CHECK(game.view().board->balls == puzzle({"g . (g)"}).start);
    }
    SECTION("dropped") {
        game.drop("levels/02-better-together.json");
        game.run_until([](const View& view) { return view.play.has_value(); });
        CHECK(game.view().play->level == "Better together");
    }
}

TEST_CASE("music starts after the first frame, and stops while the focus is elsewhere",
          "[threads]") {
    RunningGame game;
    CHECK_FALSE(game.audio().is_open());
    game.run_until([&](const View&) { return game.audio().is_music_audible(); });

    game.send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    game.drain_events();
    CHECK(game.audio().is_music_audible());
    game.run_until([&](const View&) { return !game.audio().is_open(); });

    game.send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    game.run_until([&](const View&) { return game.audio().is_music_audible(); });
}

TEST_CASE("the first window fits the screen, and a later one keeps its size if it can") {
    using ui::Size;
    CHECK(app::initial_window_size({}, {1920, 1040}) == Size{1280, 800});
    CHECK(app::initial_window_size({}, {1366, 720}) == Size{1037, 648});
    CHECK(app::initial_window_size({}, {3840, 2160}) == Size{2074, 1296});
    CHECK(app::initial_window_size({}, {640, 480}) == Size{640, 480});

    CHECK(app::initial_window_size({900, 700}, {1920, 1040}) == Size{900, 700});
    CHECK(app::initial_window_size({3000, 700}, {1920, 1040}) == Size{1920, 700});
    CHECK(app::initial_window_size({5, 5}, {1920, 1040}) == Size{640, 480});
    CHECK(app::initial_window_size({5, 700}, {1920, 1040}) == Size{360, 700});
}

TEST_CASE("a window can be narrow or low, but not both") {
    using ui::Size;
    CHECK(app::min_window_size({1280, 800}) == Size{360, 480});
    CHECK(app::min_window_size({500, 800}) == Size{360, 640});
    CHECK(app::min_window_size({1280, 600}) == Size{640, 480});
}

} // namespace chimp::test
