// Ball Sort's ladder has no end. Its levels are the same for everyone, and slowly gain colours.

#include "chimp/modes/ball_sort.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

constexpr const char* ladder_name = "sort-ladder";

constexpr std::array first_tips{
    i18n::message(
        "Give each colour a tube of its own. Choose a tube, then the one to pour it into."),
    i18n::message("Balls go onto their own colour, or into an empty tube. A run goes in one pour."),
    i18n::message("Any finish wins. For par, keep Fewest from rising: undo is free.")};

files::Bookmark ladder_bookmark(int number) {
    return {.mode = ladder_name, .key = std::to_string(number)};
}

Round round_without_board(const i18n::Translator& tr, int number) {
    const bool has_tip = number >= 1 && number <= std::ssize(first_tips);
    return {ladder_bookmark(number),
            {.number = std::to_string(number),
             .tip = has_tip ? tr(first_tips.at(number - 1)) : "",
             .next_button = i18n::message("Next")}};
}

std::string ladder_title(const i18n::Translator& tr, const files::Bookmark& /*bookmark*/) {
    return tr("Ball Sort");
}

std::optional<Destination> next_on_ladder(const Profile& profile, const files::Bookmark& won) {
    return ladder_round(profile, number_in(won.key) + 1);
}

ContinueTarget resume_ladder(const Profile& profile, const files::Bookmark& bookmark) {
    Round stored = round_without_board(profile.tr, number_in(bookmark.key));
    stored.bookmark.board = bookmark.board;
    ContinueTarget resumed{profile.tr("Ball Sort {}", stored.text.number), {SortMenu{}}};
    if (const std::optional<Round> round = with_stored_tubes(stored)) {
        resumed.route.emplace_back(*round);
    }
    return resumed;
}

} // namespace

Round with_series_tubes(const Profile& profile, Round round, deal::SortRequest order) {
    round.bookmark.board = profile.progress.dealt_board(round.bookmark).value_or("");
    const std::optional<Round> kept = with_stored_tubes(round);
    return kept ? *kept : with_board(round, deal::deal_sort(order).value().board);
}

int next_ladder_level(const Profile& profile) {
    for (int number = 1;; ++number) {
        const auto board = profile.progress.dealt_board(ladder_bookmark(number));
        if (!board || !profile.progress.result(*board)) {
            return number;
        }
    }
}

Round ladder_round(const Profile& profile, int number) {
    return with_series_tubes(profile, round_without_board(profile.tr, number),
                             deal::ladder_sort(number));
}

Results ladder_results(const Profile& profile) {
    return results_by_number(profile.progress, profile.progress.dealt(ladder_name));
}

Mode ladder_mode() {
    const auto open = [](const Profile& /*profile*/) -> Destination { return SortMenu{}; };
    return {.name = ladder_name,
            .deals_next_board = true,
            .button = TitleButton{"ball_sort", i18n::message("Ball Sort"), GameKind::sort, open},
            .title = ladder_title,
            .next = next_on_ladder,
            .resume = resume_ladder};
}

} // namespace chimp::modes
