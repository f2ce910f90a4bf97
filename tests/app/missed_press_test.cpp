#include "missed_press.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// Simulates a mouse whose button is down when its window is hidden.
class InterruptedMouse {
public:
    explicit InterruptedMouse(Uint8 button) : button_(button) {
        report(SDL_MOUSEBUTTONDOWN);
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED};
        missed_.press_before(event);
    }

    std::optional<SDL_Event> report(Uint32 type) {
        SDL_Event event{};
        event.button = {.type = type, .button = button_};
        return missed_.press_before(event);
    }

    std::optional<SDL_Event> move(int x, bool is_really_down) {
        real_ = is_really_down ? SDL_BUTTON(button_) : 0;
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .x = x};
        return missed_.press_before(event);
    }

private:
    Uint8 button_;
    Uint32 real_ = 0;
    app::MissedPress missed_{[this] { return real_; }};
};

} // namespace

TEST_CASE("the press that SDL leaves out after a lost release is put back, once") {
    const Uint8 button = GENERATE(Uint8{SDL_BUTTON_LEFT}, Uint8{SDL_BUTTON_RIGHT});
    InterruptedMouse mouse(button);
    CHECK_FALSE(mouse.move(10, false));
    CHECK_FALSE(mouse.move(20, false));
    const bool drags = GENERATE(true, false);
    const SDL_Event press =
        (drags ? mouse.move(30, true) : mouse.report(SDL_MOUSEBUTTONUP)).value();
    CHECK(press.type == SDL_MOUSEBUTTONDOWN);
    CHECK(press.button.button == button);
    CHECK(press.button.x == 20);
    CHECK_FALSE(mouse.move(40, drags));
    CHECK_FALSE(mouse.report(SDL_MOUSEBUTTONUP));
}

TEST_CASE("a button that stayed down all along is no new press") {
    InterruptedMouse mouse(SDL_BUTTON_LEFT);
    CHECK_FALSE(mouse.move(10, true));
    CHECK_FALSE(mouse.report(SDL_MOUSEBUTTONUP));
}

TEST_CASE("a press that SDL does report is not doubled") {
    InterruptedMouse mouse(SDL_BUTTON_LEFT);
    mouse.move(10, false);
    CHECK_FALSE(mouse.report(SDL_MOUSEBUTTONDOWN));
    CHECK_FALSE(mouse.move(20, true));
}

} // namespace chimp::test
