#pragma once

#include "kit/cues.hpp"
#include "kit/page.hpp"
#include "kit/requests.hpp"

#include "chimp/files/file_uri.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

namespace chimp::ui {

/// What the game lends every screen. A screen hands its parts only what they need of it.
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

    /// Called for every frame and every input, so it must be quick.
    virtual void lay_out(Page& page) const = 0;

    /// What goes behind it, and whose music plays. With none, the last music plays on.
    virtual std::optional<Scene> scene() const { return std::nullopt; }

    /// The screen over it has closed, and `next` is to follow. True if it will open that itself.
    virtual bool lead_to(const ScreenName& /*next*/) { return false; }

    /// Time has passed, or a job has finished.
    virtual void advance() {}

    /// It is now the screen on show, for the first time or again.
    virtual void shown() {}

    /// It is no longer on show: it is covered or closed, or the game is ending.
    virtual void covered() {}

    /// Comes before the key's meaning is looked up.
    virtual bool key(const KeyPress& /*press*/) { return false; }

    /// Comes before the focus moves, a button is pressed or `back` leaves the screen.
    virtual bool act(Command /*command*/) { return false; }

    /// A press that began on no button, through to its release; and every move between presses.
    virtual void point(const Pointer& /*pointer*/) {}

    virtual void typed(const std::string& /*text*/) {}
    virtual void composed(const std::string& /*text*/) {}

    /// The wheel, PageUp or PageDown: -1 is a page back, and 1 a page on.
    virtual bool turn(int /*by*/) { return false; }

    /// Unless used, a share code or a path is opened.
    virtual bool pasted(const std::string& /*text*/) { return false; }
    virtual bool dropped(const std::string& /*path*/) { return false; }

    /// True if a text or a file that is no level is taken for a Ball Sort board with a fault.
    virtual bool expects_tubes() const { return false; }

    /// Whatever is held is let go, to no effect: the window lost the focus or changed size, or the
    /// screen is being left.
    virtual void interrupted() {}

    /// The name of the control that has the focus.
    const std::string& focus() const { return focus_; }
    void set_focus(std::string name) { focus_ = std::move(name); }

    const Environment& env() const { return host_.env; }

    // Not const, so that laying out can neither make a sound nor go anywhere.
    // NOLINTBEGIN(readability-make-member-function-const)
    Cues& cues() { return host_.cues; }
    Requests& requests() { return host_.requests; }
    // NOLINTEND(readability-make-member-function-const)

    /// Puts the text on the clipboard, and tells the player so.
    void copy_text(const std::string& text, const std::string& remark) {
        requests().effects.emplace_back(CopyText{text});
        cues().notices.remark(remark);
    }

    /// Opens the system's file manager there. The remark is for a system that has none.
    void show_folder(const std::filesystem::path& folder) {
        requests().effects.emplace_back(ShowFolder{files::uri_of(folder)});
        cues().notices.remark(files::printable(files::to_text(folder)));
    }

    const i18n::Translator& tr;

private:
    Host host_;
    std::string focus_;
};

/// A handler that calls a method of the screen, with these arguments and then with its own.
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
