#include "chimp/screens/game.hpp"

#include "controls.hpp"
#include "routes.hpp"

#include <utility>

namespace chimp::screens {

/// Keeps the stack of screens, and hands each intent to the one on top.
class Game::Director {
public:
    explicit Director(Launch launch) : context_(std::move(launch)), controls_(context_) {
        open_launch(context_);
        settle();
    }

    ~Director() { top().covered(); }
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    Context& context() { return context_; }

    void handle(const Intent& intent, Seconds now) {
        advance(now);
        std::visit([this](const auto& one) { take(one); }, intent);
        advance(now);
    }

    void advance(Seconds now) {
        context_.now = now;
        settle();
        top().advance();
        settle();
        context_.notices.advance(now);
    }

    View view() {
        Page shown = page();
        controls_.dress(top(), shown);
        context_.notices.show(shown.view, context_.scale());
        return std::move(shown.view);
    }

private:
    Screen& top() { return *stack_.back(); }

    Page page() {
        Page made;
        made.view.size = context_.size;
        made.view.high_contrast = context_.settings().high_contrast;
        top().lay_out(made);
        return made;
    }

    /// Carries out what the last input or job left to do.
    void settle() {
        while (!context_.passages.empty()) {
            for (Passage& passage : std::exchange(context_.passages, {})) {
                pass(std::move(passage));
            }
        }
        for (std::string& text : context_.progress.take_notices()) {
            context_.notify(std::move(text));
        }
    }

    void pass(Passage passage) {
        const std::size_t must_stay = passage.open ? 0 : 1;
        const std::size_t closing = std::min(passage.close, stack_.size() - must_stay);
        if (closing == 0 && !passage.open) {
            return;
        }
        if (!stack_.empty()) {
            interrupt();
            top().covered();
        }
        stack_.resize(stack_.size() - closing);
        if (passage.open) {
            stack_.push_back(std::move(passage.open));
        }
        top().shown();
    }

    void interrupt() {
        controls_.let_go();
        top().interrupted();
    }

    void take(const Pointer& pointer) {
        // A nudged mouse must not hide the focus from someone playing by keys.
        if (pointer.phase != Phase::move || !context_.shows_focus()) {
            context_.device = pointer.touch ? Device::touch : Device::mouse;
        }
        if (pointer.phase == Phase::down) {
            context_.notices.dismiss_remark();
        }
        controls_.point(top(), page(), pointer);
    }

    void take(const KeyPress& press) {
        const std::optional<Command> command = command_for(press, context_.settings().keys);
        // Undo by key in the middle of mouse play is no reason to show the focus.
        if (command && steers(command->action)) {
            context_.device = Device::keyboard;
        }
        keep_focus();
        if (!top().key(press) && command) {
            obey(*command);
        }
    }

    void take(const PadPress& press) {
        context_.device = Device::pad;
        keep_focus();
        if (const std::optional<Command> command = command_for(press)) {
            obey(*command);
        }
    }

    void take(const Typed& typed) { top().typed(typed.text); }
    void take(const Scrolled& scrolled) { top().scrolled(scrolled.notches); }
    void take(FocusLost /*lost*/) { interrupt(); }

    void take(const Pasted& pasted) {
        if (!top().pasted(pasted.text)) {
            open_pasted(context_, pasted.text);
        }
    }

    void take(const Dropped& dropped) {
        if (!top().dropped(dropped.path)) {
            open_path(context_, dropped.path);
        }
    }

    void take(const Resized& resized) {
        if (resized.size != context_.size) {
            interrupt();
            context_.size = resized.size;
        }
        files::Settings settings = context_.settings();
        settings.window_width = static_cast<int>(resized.size.width);
        settings.window_height = static_cast<int>(resized.size.height);
        if (resized.remember && settings != context_.settings()) {
            context_.progress.set_settings(std::move(settings));
        }
    }

    /// Lets the screen's handlers rely on focus() naming a control that exists.
    void keep_focus() {
        const Page now = page();
        const Control* focused = now.find_or_default(top().focus());
        top().set_focus(focused != nullptr ? focused->name : "");
    }

    void obey(Command command) {
        if (top().act(command) || (command.repeat && !steers(command.action))) {
            return;
        }
        switch (command.action) {
        case Action::back:
            context_.close();
            break;
        case Action::paste:
            context_.effects.emplace_back(AskClipboard{});
            break;
        case Action::mute:
            toggle(&files::Settings::muted);
            context_.notices.remark(context_.settings().muted ? "Sound off" : "Sound on");
            break;
        case Action::full_screen:
            toggle(&files::Settings::full_screen);
            break;
        default:
            controls_.act(top(), page(), command);
        }
    }

    void toggle(bool files::Settings::*setting) {
        files::Settings settings = context_.settings();
        settings.*setting = !(settings.*setting);
        context_.progress.set_settings(std::move(settings));
    }

    Context context_;
    Controls controls_;
    std::vector<std::shared_ptr<Screen>> stack_;
};

Game::Game(Launch launch) : director_(std::make_unique<Director>(std::move(launch))) {}

Game::~Game() = default;

void Game::handle(const Intent& intent, Seconds now) {
    director_->handle(intent, now);
}

void Game::advance(Seconds now) {
    director_->advance(now);
}

View Game::view() const {
    return director_->view();
}

std::vector<Effect> Game::take_effects() {
    return std::exchange(director_->context().effects, {});
}

const files::Settings& Game::settings() const {
    return director_->context().settings();
}

} // namespace chimp::screens
