#pragma once

#include "kit/cues.hpp"
#include "kit/page.hpp"
#include "kit/requests.hpp"

#include "chimp/files/file_uri.hpp"
#include "chimp/files/link.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

namespace chimp::ui {

/// The services that the game gives every screen. A screen passes its parts only those they need.
struct Host {
    const Environment& env;
    Cues& cues;
    Requests& requests;
};

/// One screen of the game. Buttons, focus and hover are handled for it; it lays out a page and
/// takes whatever other input it wants. A handler returns true for input that it has used.
class Screen {
public:
    explicit Screen(Host host) : tr(host.env.tr), host_(host) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// This is called for every frame and every input, so it must be quick.
    virtual void lay_out(Page& page) const = 0;

    /// Returns the scene that gives the backdrop and the music. A screen with none of its own has
    /// the scene of the one beneath it.
    virtual std::optional<Scene> scene() const { return std::nullopt; }

    /// If true, the scene is dimmed. Otherwise the screen must put all its text on plates.
    virtual bool is_calmed() const { return !scene(); }

    /// This is called when the screen above has closed in order to open `next`. Returning true
    /// means that this screen will open it, as the map does after the chimp has walked there.
    virtual bool takes_over_opening(const ScreenName& /*next*/) { return false; }

    /// This is called when time has passed, or a background job has finished.
    virtual void advance() {}

    /// This is called whenever the screen comes to the top of the stack.
    virtual void shown() {}

    /// This is called when the screen is covered or closed, or the game is ending.
    virtual void covered() {}

    /// This gets a key press before it is mapped to an action.
    virtual bool key(const KeyPress& /*press*/) { return false; }

    /// This gets an action before it moves the focus, presses a button or closes the screen.
    virtual bool act(Command /*command*/) { return false; }

    /// This gets a press that began outside any button, until its release, and all hovering.
    virtual void point(const Pointer& /*pointer*/) {}

    virtual void typed(const std::string& /*text*/) {}
    virtual void composed(const std::string& /*text*/) {}

    /// This gets the mouse wheel, PageUp and PageDown: -1 is a page back, and 1 a page on.
    virtual bool turn_page(int /*by*/) { return false; }

    /// If these return false, the game tries to open the text or the file as a level.
    virtual bool pasted(const std::string& /*text*/) { return false; }
    virtual bool dropped(const std::string& /*path*/) { return false; }

    /// If true, a paste or a drop that is not a level is reported as a faulty Ball Sort board.
    virtual bool expects_tubes() const { return false; }

    /// The screen must cancel any drag, as the window has lost the focus or changed size, or the
    /// screen is being left.
    virtual void interrupted() {}

    /// The name of the control that has the focus.
    const std::string& focus() const { return focus_; }
    void set_focus(std::string name) { focus_ = std::move(name); }

    const Environment& env() const { return host_.env; }

    // These are not const, so that lay_out() can neither make a sound nor change the screen.
    // NOLINTBEGIN(readability-make-member-function-const)
    Cues& cues() { return host_.cues; }
    Requests& requests() { return host_.requests; }
    // NOLINTEND(readability-make-member-function-const)

    /// Puts the text on the clipboard, and tells the player so.
    void copy_text(const std::string& text, const std::string& remark) {
        requests().effects.emplace_back(CopyText{text});
        cues().notices.remark(remark);
    }

    /// Call this only if the platform has a web address.
    void copy_link(const std::string& code) {
        copy_text(files::link_to_board(env().platform.web_address, code),
                  tr("Copied a link to this board."));
    }

    /// Opens the folder in the system's file manager. The path is shown too, in case there is none.
    void show_folder(const std::filesystem::path& folder) {
        requests().effects.emplace_back(ShowFolder{files::uri_of(folder)});
        cues().notices.remark(files::printable(files::to_text(folder)));
    }

    const i18n::Translator& tr;

private:
    Host host_;
    std::string focus_;
};

/// Returns a handler that calls a method of the screen with `bound`, and then the handler's values.
template <class Owner, class Method, class... Bound>
auto calling(Method Owner::*method, Bound... bound) {
    return [=](Screen& screen, const auto&... values) {
        (static_cast<Owner&>(screen).*method)(bound..., values...);
    };
}

inline Handler opening(const ScreenName& next) {
    return [next](Screen& screen) { screen.requests().open(next); };
}

inline Handler asking_for(const Effect& effect) {
    return [effect](Screen& screen) { screen.requests().effects.push_back(effect); };
}

inline void close_screen(Screen& screen) {
    screen.requests().close();
}

} // namespace chimp::ui
