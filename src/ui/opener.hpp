#pragma once

#include "kit/screen.hpp"

#include "chimp/files/open.hpp"
#include "chimp/links/pack_link.hpp"
#include "chimp/session/job.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::ui {

/// Finds out in the background what a path or a pasted text is, and asks for its screen.
class Opener {
public:
    Opener(Host host, const session::Wake& wake) : host_(host), job_(wake) {}

    /// The text may name a level, a pack or a player, or be a link, a share code, JSON or a Ball
    /// Sort board. Screen::expects_tubes() explains the last argument.
    void play(const std::string& text, files::InputChannel channel, bool expects_tubes = false);

    /// Opens the editor on a file, a pack or a share code, or with an empty name on the last draft.
    void edit(const std::string& name);

    void advance() { finish(job_.take()); }

    /// Blocks until the text is read. This is only for start-up, when there is no window to freeze.
    void wait() {
        job_.wait();
        advance();
    }

    bool is_reading() const { return job_.busy(); }

private:
    using LinkedPack = std::variant<ImportPack, links::LinkFault>;

    struct Source {
        std::string text;
        files::InputChannel channel = files::InputChannel::named;
        bool is_to_edit = false;
        bool expects_tubes = false;
        files::OpenedSource opened;
        std::optional<sort::ParsedBoard>
            tubes;              ///< This is set if the text is meant as a Ball Sort board.
        bool is_player = false; ///< True if it names a file that is meant as an exported player.
        std::optional<LinkedPack> linked; ///< This is set if the text is meant as a link to a pack.
    };

    void begin(Source wanted);
    void finish(const std::optional<Source>& source) const;
    void show_in_editor(const files::OpenedSource& opened) const;
    void show_to_play(const Source& source) const;
    static LinkedPack pack_in_link(const std::string& link);
    void import_pack(const LinkedPack& linked) const;
    void play_level(const files::OpenedSource& opened) const;
    std::vector<std::string> moves_to_watch(const files::OpenedSource& opened) const;
    static std::optional<sort::ParsedBoard> tubes_in(const Source& source);
    void play_tubes(const sort::ParsedBoard& reading) const;

    Host host_;
    session::Job<Source> job_;
};

} // namespace chimp::ui
