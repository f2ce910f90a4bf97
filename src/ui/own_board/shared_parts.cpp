#include "own_board/shared_parts.hpp"

#include "kit/layout.hpp"
#include "own_board/painting.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/sort/tints.hpp"

namespace chimp::ui {

Rack numbered_rack(const Environment& env, Rect area, const sort::TubeBoard& board,
                   std::optional<int> per_row) {
    return {area, board, 64 * env.scale(), true, per_row};
}

OwnBoardFacts own_board_facts(const sort::TubeBoard& board, const std::vector<sort::Pour>& pours,
                              int step) {
    return {name(board, sort::tint_names()), names_of(pours), step};
}

void add_painter_status(Page& page, Rect box, const PainterStatus& status) {
    const float scale = page.env.scale();
    page.add(Panel{box, Surface::well, 18 * scale});
    page.add(Label{box.inset(spacing(page.env, 10)), status.text, 20 * scale, status.tone,
                   Align::centre, page.env.is_tall() ? 3 : 6});
}

bool paste_file(Screen& screen, const std::string& path) {
    const files::FileContents contents =
        files::read_file(files::to_path(path), files::max_level_bytes);
    if (!contents.bytes) {
        screen.cues().notices.remark(
            screen.tr("No board was read from that file: {}.", contents.error));
        return true;
    }
    return screen.pasted(*contents.bytes);
}

void copy_position(Screen& screen, const sort::TubeBoard& board, const OwnLabels& labels) {
    const BallCounts counts = ball_counts(board);
    std::vector<int> colours(sort::max_colours);
    sort::Labels own;
    bool has_all = true;
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        if (const auto label = labels.find(sort::label(tint)); label != labels.end()) {
            colours[tint] = static_cast<int>(own.size());
            own.push_back(files::printable(label->second));
        } else if (counts[tint] > 0) {
            has_all = false;
        }
    }
    screen.copy_text(has_all ? name(sort::in_tints(board, colours), own)
                             : name(board, sort::tint_names()),
                     screen.tr("Copied this position."));
}

} // namespace chimp::ui
