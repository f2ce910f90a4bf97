#include "router.hpp"

#include "editor/editor.hpp"
#include "menus/menus.hpp"
#include "own_board/own_board.hpp"
#include "play/play_screen.hpp"
#include "tubes/reading_notices.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/sort_fault.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "chimp/modes/single.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// An empty tube, or balls that add up, tell a faulty board from any other text.
bool is_meant_for_tubes(std::string_view text, const sort::TextFault& fault) {
    constexpr std::array empty_tubes{",-", ", -", "\n-\n", "\n-\r", "[]"};
    const auto is_there = [&](const char* tube) { return text.find(tube) != std::string::npos; };
    return std::ranges::any_of(empty_tubes, is_there) || text.ends_with("\n-") ||
           fault.kind == sort::TextFaultKind::two_readings ||
           fault.kind == sort::TextFaultKind::zero_in_doubt;
}

} // namespace

std::unique_ptr<Screen> Router::screen_for(const ScreenName& name) const {
    return std::visit(
        Overloaded{
            [&](const modes::Destination& place) { return mode_screen_for(place); },
            [&](Title) { return make_title(host_, profile_); },
            [&](HowToPlay) { return make_how_to_play(host_); },
            [&](SettingsMenu) { return make_settings(host_, progress_); },
            [&](KeysMenu) { return make_key_settings(host_, progress_); },
            [&](LevelPicker) { return make_level_picker(host_, profile_); },
            [&](const EditLevel& level) { return editor_for(level); },
            [&](const EditPack& pack) { return make_pack_editor(host_, progress_, wake_, pack); },
            [&](LibraryMenu) { return make_library(host_, profile_, progress_); },
            [&](PaintTubes) { return make_tube_painter(host_, progress_, wake_); },
            [&](const FollowPours& answer) { return make_pour_stepper(host_, answer); },
            [&](const Form& form) { return make_form(host_, form); }},
        name);
}

std::unique_ptr<Screen> Router::mode_screen_for(const modes::Destination& destination) const {
    using namespace modes;
    return std::visit(
        Overloaded{[&](const Round& round) {
                       return make_play_screen(host_, profile_, progress_, wake_, round);
                   },
                   [&](const BrokenRound& broken) {
                       return make_problems(host_, broken.round.bookmark, broken.problems,
                                            [round = broken.round] { return with_file(round); });
                   },
                   [&](const PendingRound& round) { return make_dealing(host_, wake_, round); },
                   [&](const PackMenu& pack) { return menu_for(pack.folder); },
                   [&](DailyMenu daily) { return make_calendar(host_, profile_, daily.game); },
                   [&](EndlessMenu) { return make_endless(host_, profile_, progress_); },
                   [&](SortMenu) { return make_sort_menu(host_, profile_); },
                   [&](Ending) { return make_ending(host_, profile_); }},
        destination);
}

/// A pack that has been opened stays in the library.
std::unique_ptr<Screen> Router::menu_for(const std::filesystem::path& pack) const {

    const modes::PackProgress read = modes::pack_progress(profile_, pack);
    if (pack != profile_.campaign_folder && !read.levels.empty()) {
        progress_.add_to_library(files::to_text(pack), read.title);
    }
    return read.has_chapters() ? make_map(host_, profile_, progress_, pack)
                               : make_level_select(host_, profile_, pack);
}

/// Or the file's errors, if it is too broken to draw.
std::unique_ptr<Screen> Router::editor_for(const EditLevel& wanted) const {
    const edit::Folders folders{progress_.my_levels(), progress_.folder() / "drafts"};
    std::filesystem::path file;
    if (!wanted.file) {
        const std::vector<edit::KeptDraft> left = edit::left_drafts(folders.drafts);
        file = left.empty() ? file : left.front().origin.path;
    } else if (!wanted.file->empty()) {
        file = files::full_path(*wanted.file);
    }
    const auto document = std::make_shared<edit::Document>(
        folders, file, wake_, files::printable(progress_.settings().author));
    if (document->problems().empty()) {
        return make_editor(host_, progress_, wake_, document, wanted);
    }
    return make_problems(
        host_, modes::bookmark_for({files::SourceKind::file, file}), document->problems(),
        [file, wanted] { return EditLevel{.file = file, .is_in_pack = wanted.is_in_pack}; });
}

void Router::edit(const std::string& name) const {
    if (name.empty()) {
        host_.requests.open(EditLevel{});
        return;
    }
    const files::Opened opened = files::open_source(name, files::Arrival::named);
    if (opened.kind == files::SourceKind::code && !opened.reading.draft) {
        host_.requests.open(modes::with_level({modes::bookmark_for(opened)}, opened.reading));
    } else {
        host_.requests.open(editing(opened));
    }
}

/// What comes from outside replaces what was open, unless it is broken.
void Router::play(const std::string& text, files::Arrival arrival) const {
    const files::Opened opened = files::open_source(text, arrival, modes::pasted_level_name);
    const bool is_pasted = arrival == files::Arrival::pasted;
    if (!opened.reading.level && play_tubes_in(opened, text)) {
        return;
    }
    if (opened.kind == files::SourceKind::unknown) {
        // A name with no comma is taken for a file that is missing.
        if ((is_pasted || text.find(',') != std::string::npos) && play_tubes(text)) {
            return;
        }
        if (is_pasted) {
            host_.cues.notices.remark("There is no level to paste. Copy a share code first.");
            return;
        }
    }
    const files::Bookmark bookmark = modes::bookmark_for(opened);
    if (opened.kind == files::SourceKind::pack) {
        host_.requests.go_home();
        host_.requests.open(modes::PackMenu{modes::pack_path(opened.path)});
        return;
    }
    modes::Round round{bookmark};
    if (opened.reading.level) {
        std::vector<std::string> warnings;
        for (const files::Problem& warning : opened.reading.warnings) {
            warnings.push_back(files::describe(bookmark.name, warning));
        }
        host_.cues.notices.add_first_few(warnings);
        round.watched = moves_to_watch(opened);
        host_.requests.go_home();
    }
    host_.requests.open(modes::with_level(round, opened.reading));
}

/// Those after a share code, if they win. A file's own answer is never shown unasked.
std::vector<std::string> Router::moves_to_watch(const files::Opened& opened) const {
    const files::Level& level = opened.reading.level.value();
    if (opened.kind != files::SourceKind::code || level.pins.answer.empty()) {
        return {};
    }
    if (!is_answer(level.puzzle, level.pins.answer)) {
        host_.cues.notices.add(
            "The moves that came with this board do not win it: some may be missing.");
        return {};
    }
    return names_of(level.pins.answer);
}

/// A file or JSON that is no level may be a Ball Sort board.
bool Router::play_tubes_in(const files::Opened& opened, const std::string& text) const {
    std::string written = opened.kind == files::SourceKind::json ? text : "";
    if (opened.kind == files::SourceKind::file) {
        written = files::read_file(opened.path, files::max_level_bytes).bytes.value_or("");
    }
    return sort::read_board(written).board && play_tubes(written);
}

/// Plays a Ball Sort board, or says what is wrong with it. False if the text is not meant for one.
bool Router::play_tubes(std::string_view text) const {
    const sort::Reading reading = sort::read_board(text);
    if (!reading.board) {
        const bool is_meant = is_meant_for_tubes(text, *reading.fault);
        if (is_meant) {
            host_.cues.notices.add(
                fmt::format("That is not a Ball Sort board: {}.", files::describe(*reading.fault)));
        }
        return is_meant;
    }
    tell_warnings(host_.cues.notices, reading);
    if (is_sorted(*reading.board)) {
        host_.cues.notices.add("That Ball Sort board is sorted already.");
    } else {
        host_.requests.go_home();
        host_.requests.open(modes::pasted_sort_round(*reading.board, reading.labels));
    }
    return true;
}

} // namespace chimp::ui
