#include "opener.hpp"

#include "kit/editing.hpp"
#include "kit/quick_job.hpp"
#include "tubes/reading_notices.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/player_file.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/single.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::ui {
namespace {

/// Guesses whether a text that failed to read was meant as a Ball Sort board, so that the player is
/// told its fault. It was if it has an empty tube, or a fault that only a board can have.
bool is_meant_for_tubes(std::string_view text, const sort::TextFault& fault) {
    constexpr std::array empty_tubes{",-", ", -", "\n-\n", "\n-\r", "[]"};
    using enum sort::TextFaultKind;
    constexpr std::array faults_of_boards{ball_above_gap, overfull_tube,      too_many_places,
                                          zero_in_doubt,  two_readings,       rows_or_columns,
                                          order_in_doubt, picture_from_floor, single_balls};
    const auto is_in_text = [&](const char* tube) { return text.find(tube) != std::string::npos; };
    return std::ranges::any_of(empty_tubes, is_in_text) || text.ends_with("\n-") ||
           std::ranges::count(faults_of_boards, fault.kind) > 0;
}

std::string fault_text(const i18n::Translator& tr, links::LinkFault fault) {
    return fault == links::LinkFault::damaged
               ? tr("This link is damaged or cut short. Ask for all of it again.")
               : tr("This link is too big to open. Ask for the pack as a file.");
}

} // namespace

void Opener::play(const std::string& text, files::InputChannel channel, bool expects_tubes) {
    begin({.text = text, .channel = channel, .expects_tubes = expects_tubes});
}

void Opener::edit(const std::string& name) {
    if (name.empty()) {
        host_.requests.open(EditLevel{});
    } else {
        begin({.text = name, .is_to_edit = true});
    }
}

void Opener::begin(Source wanted) {
    job_.start([source = std::move(wanted),
                tr = host_.env.tr](const std::atomic<bool>& /*cancelled*/) mutable {
        if (!source.is_to_edit && links::is_pack_link(source.text)) {
            source.linked = pack_in_link(source.text);
            return source;
        }
        source.opened = files::open_source(source.text, source.channel, "", tr);
        if (source.opened.kind == files::SourceKind::pack) {
            source.opened.path = modes::pack_path(source.opened.path);
        }
        source.is_player = source.opened.kind == files::SourceKind::file &&
                           !source.opened.reading.draft &&
                           files::read_player_file(source.opened.path, tr).is_meant;
        source.tubes = tubes_in(source);
        return source;
    });
    finish(take_if_quick(job_));
}

void Opener::finish(const std::optional<Source>& source) const {
    if (source) {
        source->is_to_edit ? show_in_editor(source->opened) : show_to_play(*source);
    }
}

void Opener::show_in_editor(const files::OpenedSource& opened) const {
    if (opened.kind == files::SourceKind::code && !opened.reading.draft) {
        host_.requests.open(modes::with_level({modes::bookmark_for(opened)}, opened.reading));
    } else {
        host_.requests.open(editing(opened));
    }
}

/// A level or a pack from outside closes every open screen, unless it is broken.
void Opener::show_to_play(const Source& source) const {
    const files::OpenedSource& opened = source.opened;
    if (source.linked) {
        import_pack(*source.linked);
        return;
    }
    if (opened.kind == files::SourceKind::pack) {
        host_.requests.go_home();
        host_.requests.open(files::is_folder(opened.path) ? ScreenName(modes::PackMenu{opened.path})
                                                          : ImportPack{opened.path});
        return;
    }
    if (source.is_player) {
        host_.requests.go_home();
        host_.requests.open(PlayersMenu{.file_to_import = opened.path});
        return;
    }
    if (source.tubes) {
        play_tubes(*source.tubes);
        return;
    }
    if (opened.kind == files::SourceKind::unknown &&
        source.channel == files::InputChannel::pasted) {
        host_.cues.notices.remark(
            host_.env.tr("There is no level to paste. Copy a share code first."));
        return;
    }
    if (opened.kind == files::SourceKind::unknown && source.text.starts_with('#')) {
        host_.cues.notices.add(fault_text(host_.env.tr, links::LinkFault::damaged));
        return;
    }
    play_level(opened);
}

auto Opener::pack_in_link(const std::string& link) -> LinkedPack {
    const std::variant<std::string, links::LinkFault> read = links::read_pack_link(link);
    if (const auto* const fault = std::get_if<links::LinkFault>(&read)) {
        return *fault;
    }
    const auto& bytes = std::get<std::string>(read);
    const files::Pack pack = files::parse_pack_file(bytes, "link.json");
    if (pack.entries.empty()) {
        return links::LinkFault::damaged;
    }
    return ImportPack{files::json_file_name(pack.name), bytes};
}

void Opener::import_pack(const LinkedPack& linked) const {
    if (const auto* const fault = std::get_if<links::LinkFault>(&linked)) {
        host_.cues.notices.add(fault_text(host_.env.tr, *fault));
    } else {
        host_.requests.go_home();
        host_.requests.open(std::get<ImportPack>(linked));
    }
}

void Opener::play_level(const files::OpenedSource& opened) const {
    modes::Round round{modes::bookmark_for(opened)};
    if (opened.reading.level) {
        const std::string title = modes::title_of(host_.env.tr, round.bookmark);
        std::vector<std::string> warnings;
        warnings.reserve(opened.reading.warnings.size());
        for (const files::Problem& warning : opened.reading.warnings) {
            warnings.push_back(files::describe(title, warning));
        }
        host_.cues.notices.add_first_few(warnings);
        if (std::vector<std::string> moves = moves_to_watch(opened); !moves.empty()) {
            round.context = modes::SharedWin{std::move(moves)};
        }
        host_.requests.go_home();
    }
    host_.requests.open(opened.kind == files::SourceKind::code
                            ? modes::with_code(round, opened.reading)
                            : modes::with_level(round, opened.reading));
}

/// Returns the moves that follow a share code, if they win. A level file's own answer is never
/// shown unasked.
std::vector<std::string> Opener::moves_to_watch(const files::OpenedSource& opened) const {
    const files::Level& level = opened.reading.level.value();
    if (opened.kind != files::SourceKind::code || level.pins.answer.empty()) {
        return {};
    }
    if (!is_answer(level.puzzle, level.pins.answer)) {
        host_.cues.notices.add(host_.env.tr(
            "The moves that came with this board do not win it: some may be missing."));
        return {};
    }
    return names_of(level.pins.answer);
}

std::optional<sort::ParsedBoard> Opener::tubes_in(const Source& source) {
    using enum files::SourceKind;
    const files::OpenedSource& opened = source.opened;
    // A Ball Sort board on a command line has commas, so a name with none is a missing file.
    const bool is_missing_file = opened.kind == unknown &&
                                 source.channel != files::InputChannel::pasted &&
                                 source.text.find(',') == std::string::npos;
    if (opened.reading.level || opened.kind == pack || opened.kind == code || is_missing_file) {
        return std::nullopt;
    }
    const std::optional<std::string> text =
        opened.kind == file ? files::read_file(opened.path, files::max_level_bytes).bytes
                            : source.text;
    if (!text) {
        return std::nullopt;
    }
    const sort::ParsedBoard reading = sort::read_board(*text);
    const bool may_be_level = opened.kind == json || opened.path.extension() == ".json";
    const bool is_meant =
        reading.board || (!opened.reading.draft && source.expects_tubes) ||
        (!opened.reading.draft && !may_be_level && is_meant_for_tubes(*text, *reading.fault));
    return is_meant ? std::optional(reading) : std::nullopt;
}

void Opener::play_tubes(const sort::ParsedBoard& reading) const {
    if (!reading.board) {
        host_.cues.notices.remark(refusal_of(host_.env.tr, *reading.fault));
        return;
    }
    tell_warnings(host_.env.tr, host_.cues.notices, reading);
    if (is_sorted(*reading.board)) {
        host_.cues.notices.add(host_.env.tr("That Ball Sort board is sorted already."));
    } else {
        host_.requests.go_home();
        host_.requests.open(modes::pasted_sort_round(*reading.board, reading.labels));
    }
}

} // namespace chimp::ui
