#include "chimp/modes/endless.hpp"

#include "chimp/deal/fresh.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

constexpr const char* endless_name = "endless";

/// Returns 0 if no level has been dealt at this difficulty.
int last_number(const Profile& profile, deal::Difficulty difficulty) {
    int last = 0;
    for (const auto& [key, board] : profile.progress.dealt(endless_name, name(difficulty))) {
        last = std::max(last, number_in(key));
    }
    return last;
}

files::Bookmark endless_bookmark(deal::Difficulty difficulty, int number) {
    return {.mode = endless_name,
            .key = std::to_string(number),
            .difficulty = std::string(name(difficulty))};
}

std::string endless_round_title(const i18n::Translator& tr, const files::Bookmark& bookmark) {
    const std::optional<deal::Difficulty> difficulty = deal::parse_difficulty(bookmark.difficulty);
    return difficulty ? endless_title(tr, *difficulty) : tr("Endless");
}

std::vector<Puzzle> boards_before(const Profile& profile, deal::Difficulty difficulty, int number) {
    std::vector<Puzzle> boards;
    for (int earlier = number - deal::signatures_remembered; earlier < number; ++earlier) {
        const auto code = profile.progress.dealt_board(endless_bookmark(difficulty, earlier));
        if (const auto level = code ? files::read_code(*code).level : std::nullopt) {
            boards.push_back(level->puzzle);
        }
    }
    return boards;
}

Round endless_round(const files::Bookmark& bookmark) {
    return {bookmark,
            {.number = files::printable(bookmark.key), .next_button = i18n::message("Next")}};
}

std::optional<Destination> next_endless(const Profile& profile, const files::Bookmark& won) {
    const auto difficulty = deal::parse_difficulty(won.difficulty);
    return difficulty ? std::optional(new_endless_round(profile, *difficulty)) : std::nullopt;
}

ContinueTarget resume_endless(const Profile& profile, const files::Bookmark& bookmark) {
    return {title_of(profile.tr, bookmark),
            {EndlessMenu{}, with_stored_level(endless_round(bookmark))}};
}

} // namespace

int endless_primaries(const Profile& profile) {
    return std::clamp(profile.progress.settings().endless_primaries, deal::min_primaries,
                      deal::max_primaries);
}

std::string endless_title(const i18n::Translator& tr, deal::Difficulty difficulty) {
    using i18n::message;
    constexpr std::array titles{message("Endless, easy"), message("Endless, medium"),
                                message("Endless, hard"), message("Endless, expert")};
    return tr(titles.at(static_cast<std::size_t>(difficulty)));
}

Destination new_endless_round(const Profile& profile, deal::Difficulty difficulty) {
    const int number = last_number(profile, difficulty) + 1;
    const Round round = endless_round(endless_bookmark(difficulty, number));
    const deal::Seed seed = profile.seed + static_cast<deal::Seed>(number);
    const int primaries = endless_primaries(profile);
    const auto deal_it = [=, recent = boards_before(profile, difficulty, number)](
                             const std::atomic<bool>& cancelled) {
        const auto dealt = deal::fresh_deal(seed, difficulty, primaries, recent, &cancelled);
        return dealt ? std::optional(with_board(round, dealt->puzzle)) : std::nullopt;
    };
    return PendingRound{title_of(profile.tr, round.bookmark), deal_it};
}

std::optional<Destination> unfinished_endless_round(const Profile& profile,
                                                    deal::Difficulty difficulty) {
    files::Bookmark last = endless_bookmark(difficulty, last_number(profile, difficulty));
    const std::optional<std::string> board = profile.progress.dealt_board(last);
    if (!board || profile.progress.result(*board)) {
        return std::nullopt;
    }
    last.board = *board;
    return with_stored_level(endless_round(last));
}

Results endless_results(const Profile& profile, deal::Difficulty difficulty) {
    return results_by_number(profile.progress,
                             profile.progress.dealt(endless_name, name(difficulty)));
}

int endless_wins(const Profile& profile, deal::Difficulty difficulty) {
    return wins_among(endless_results(profile, difficulty));
}

Mode endless_mode() {
    const auto open = [](const Profile& /*profile*/) -> Destination { return EndlessMenu{}; };
    return {.name = endless_name,
            .deals_next_board = true,
            .button = TitleButton{"endless", i18n::message("Endless"), GameKind::colours, open},
            .title = endless_round_title,
            .next = next_endless,
            .resume = resume_endless};
}

} // namespace chimp::modes
