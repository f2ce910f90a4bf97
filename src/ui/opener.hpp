#pragma once

#include "kit/screen.hpp"

#include "chimp/files/open.hpp"
#include "chimp/session/job.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::ui {

/// Finds out in the background what a path or a pasted text is, and asks for its screen.
class Opener {
public:
    Opener(Host host, const session::Wake& wake) : host_(host), job_(wake) {}

    /// A file, a pack, a code, JSON or a Ball Sort board. See Screen::expects_tubes().
    void play(const std::string& text, files::Arrival arrival, bool expects_tubes = false);

    /// The editor, on a file, a pack or a code if one is named.
    void edit(const std::string& name);

    void advance() { finish(job_.take()); }

    /// For the start, when there is no window yet that could stand still.
    void wait() {
        job_.wait();
        advance();
    }

    bool is_reading() const { return job_.busy(); }

private:
    struct Found {
        std::string text;
        files::Arrival arrival = files::Arrival::named;
        bool is_to_edit = false;
        bool expects_tubes = false;
        files::Opened opened;
        std::optional<sort::Reading> tubes; ///< If it is a Ball Sort board, or is meant for one.
    };

    void begin(Found wanted);
    void finish(const std::optional<Found>& found) const;
    void show_in_editor(const files::Opened& opened) const;
    void show_to_play(const Found& found) const;
    std::vector<std::string> moves_to_watch(const files::Opened& opened) const;
    static std::optional<sort::Reading> tubes_in(const Found& found);
    void play_tubes(const sort::Reading& reading) const;

    Host host_;
    session::Job<Found> job_;
};

} // namespace chimp::ui
