#include "opener.hpp"

#include "kit/editing.hpp"
#include "kit/quick_job.hpp"
#include "tubes/reading_notices.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/single.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::ui {
namespace {

/// An empty tube, or balls that add up, tell a faulty board from any other text.
bool is_meant_for_tubes(std::string_view text, const sort::TextFault& fault) {
    constexpr std::array empty_tubes{",-", ", -", "\n-\n", "\n-\r", "[]"};
    using enum sort::TextFaultKind;
    constexpr std::array of_boards{ball_above_gap, overfull_tube,   too_many_places, zero_in_doubt,
                                   two_readings,   rows_or_columns, order_in_doubt};
    const auto is_there = [&](const char* tube) { return text.find(tube) != std::string::npos; };
    return std::ranges::any_of(empty_tubes, is_there) || text.ends_with("\n-") ||
           std::ranges::count(of_boards, fault.kind) > 0;
}

} // namespace

void Opener::play(const std::string& text, files::Arrival arrival, bool expects_tubes) {
    begin({.text = text, .arrival = arrival, .expects_tubes = expects_tubes});
}

void Opener::edit(const std::string& name) {
    if (name.empty()) {
        host_.requests.open(EditLevel{});
    } else {
        begin({.text = name, .is_to_edit = true});
    }
}

void Opener::begin(Found wanted) {
    job_.start([found = std::move(wanted)](const std::atomic<bool>& /*cancelled*/) mutable {
        found.opened = files::open_source(found.text, found.arrival, modes::pasted_level_name);
        if (found.opened.kind == files::SourceKind::pack) {
            found.opened.path = modes::pack_path(found.opened.path);
        }
        found.tubes = tubes_in(found);
        return found;
    });
    finish(take_if_quick(job_));
}

void Opener::finish(const std::optional<Found>& found) const {
    if (found) {
        found->is_to_edit ? show_in_editor(found->opened) : show_to_play(*found);
    }
}

void Opener::show_in_editor(const files::Opened& opened) const {
    if (opened.kind == files::SourceKind::code && !opened.reading.draft) {
        host_.requests.open(modes::with_level({modes::bookmark_for(opened)}, opened.reading));
    } else {
        host_.requests.open(editing(opened));
    }
}

/// What comes from outside replaces what was open, unless it is broken.
void Opener::show_to_play(const Found& found) const {
    const files::Opened& opened = found.opened;
    if (opened.kind == files::SourceKind::pack) {
        host_.requests.go_home();
        host_.requests.open(files::is_folder(opened.path) ? ScreenName(modes::PackMenu{opened.path})
                                                          : ImportPack{opened.path});
        return;
    }
    if (found.tubes) {
        play_tubes(*found.tubes);
        return;
    }
    if (opened.kind == files::SourceKind::unknown && found.arrival == files::Arrival::pasted) {
        host_.cues.notices.remark("There is no level to paste. Copy a share code first.");
        return;
    }
    const files::Bookmark bookmark = modes::bookmark_for(opened);
    modes::Round round{bookmark};
    if (opened.reading.level) {
        std::vector<std::string> warnings;
        warnings.reserve(opened.reading.warnings.size());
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
std::vector<std::string> Opener::moves_to_watch(const files::Opened& opened) const {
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

std::optional<sort::Reading> Opener::tubes_in(const Found& found) {
    using enum files::SourceKind;
    const files::Opened& opened = found.opened;
    // A name with no comma is taken for a file that is missing.
    const bool is_missing_file = opened.kind == unknown &&
                                 found.arrival != files::Arrival::pasted &&
                                 found.text.find(',') == std::string::npos;
    if (opened.reading.level || opened.kind == pack || opened.kind == code || is_missing_file) {
        return std::nullopt;
    }
    const std::optional<std::string> text =
        opened.kind == file ? files::read_file(opened.path, files::max_level_bytes).bytes
                            : found.text;
    if (!text) {
        return std::nullopt;
    }
    const sort::Reading reading = sort::read_board(*text);
    const bool may_be_level = opened.kind == json || opened.path.extension() == ".json";
    const bool is_meant =
        reading.board || (!opened.reading.draft && found.expects_tubes) ||
        (!opened.reading.draft && !may_be_level && is_meant_for_tubes(*text, *reading.fault));
    return is_meant ? std::optional(reading) : std::nullopt;
}

/// Plays a Ball Sort board, or says what is wrong with it.
void Opener::play_tubes(const sort::Reading& reading) const {
    if (!reading.board) {
        host_.cues.notices.remark(refusal_of(host_.env.tr, *reading.fault));
        return;
    }
    tell_warnings(host_.env.tr, host_.cues.notices, reading);
    if (is_sorted(*reading.board)) {
        host_.cues.notices.add("That Ball Sort board is sorted already.");
    } else {
        host_.requests.go_home();
        host_.requests.open(modes::pasted_sort_round(*reading.board, reading.labels));
    }
}

} // namespace chimp::ui
