#include "menus/progress_rows.hpp"

#include "kit/scenery.hpp"
#include "menus/title_pictures.hpp"

#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/daily.hpp"
#include "chimp/modes/endless.hpp"

namespace chimp::ui {
namespace {

modes::Results results_in(const modes::PackProgress& pack, modes::LevelRange range) {
    modes::Results results;
    for (const modes::PackLevel& level : range.of(pack.levels)) {
        results.push_back(level.result);
    }
    return results;
}

std::vector<Trophy> trophies_of(const modes::PackProgress& pack,
                                const modes::PackChapter& chapter) {
    std::vector<Trophy> earned;
    for (const auto& [kind, trail] : {std::pair(TrophyKind::hat, chapter.main),
                                      std::pair(TrophyKind::keepsake, chapter.side)}) {
        if (pack.is_finished(trail)) {
            earned.push_back({.scene = scene_of(chapter.scene), .kind = kind, .is_earned = true});
        }
    }
    return earned;
}

ProgressRow chapter_row(const modes::PackProgress& pack, const modes::PackChapter& chapter) {
    const ScenePicture picture{.scene = scene_of(chapter.scene),
                               .dimmed = !pack.levels[chapter.main.first].open};
    return {.title = chapter.name,
            .add_picture =
                [picture](View& view, Rect box) {
                    view.add(ScenePicture{box, picture.scene, picture.dimmed});
                },
            .lines = {results_in(pack, chapter.main)},
            .side = results_in(pack, chapter.side),
            .trophies = trophies_of(pack, chapter)};
}

/// Shows the last four weeks, two to a line, so that today's mark is the last.
ProgressRow daily_row(const modes::Profile& profile, modes::GameKind game) {
    constexpr int days_per_line = 2 * deal::days_in_week;
    const i18n::Translator& tr = profile.tr;
    const deal::Date today = profile.today();
    const std::set<deal::Date> solved = modes::solved_days(profile.progress, game);
    const int streak = modes::streak(solved, today);
    ProgressRow row{
        .title = game == modes::GameKind::sort ? tr("Ball Sort Daily") : tr("Daily"),
        .summary = tr.plural("{} solved, best streak {}", "{} solved, best streak {}",
                             solved.size(), modes::longest_streak(solved)),
        .add_picture = [streak](View& view, Rect box) { add_streak_picture(view, box, streak); },
        .lines = {{}, {}}};
    for (int day = 0; day < 2 * days_per_line; ++day) {
        const deal::Date date = deal::days_after(today, day + 1 - 2 * days_per_line);
        row.lines.at(day / days_per_line)
            .push_back(profile.progress.result(modes::daily_board(profile.progress, game, date)));
    }
    return row;
}

/// Shows the latest boards of a series that has no end.
ProgressRow series_row(const i18n::Translator& tr, const std::string& title, modes::Results results,
                       void (*add_picture)(View&, Rect)) {
    const int solved = modes::wins_among(results);
    if (results.size() > marks_per_line) {
        results.erase(results.begin(), results.end() - marks_per_line);
    }
    results.resize(marks_per_line);
    return {title, tr.plural("{} solved", "{} solved", solved), add_picture, {results}};
}

} // namespace

std::vector<ProgressRow> chapter_rows(const modes::Profile& profile) {
    const modes::PackProgress campaign = modes::campaign_progress(profile);
    std::vector<ProgressRow> rows;
    rows.reserve(campaign.chapters.size());
    for (const modes::PackChapter& chapter : campaign.chapters) {
        rows.push_back(chapter_row(campaign, chapter));
    }
    return rows;
}

std::vector<ProgressRow> mode_rows(const modes::Profile& profile) {
    const i18n::Translator& tr = profile.tr;
    std::vector<ProgressRow> rows{daily_row(profile, modes::GameKind::colours)};
    for (const deal::Difficulty difficulty : deal::difficulties) {
        rows.push_back(series_row(tr, modes::endless_title(tr, difficulty),
                                  modes::endless_results(profile, difficulty),
                                  add_endless_picture));
    }
    rows.push_back(
        series_row(tr, tr("Ball Sort"), modes::ladder_results(profile), add_sort_picture));
    rows.push_back(daily_row(profile, modes::GameKind::sort));
    return rows;
}

} // namespace chimp::ui
