#include "chimp/files/path.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/daily.hpp"
#include "chimp/modes/endless.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "chimp/modes/single.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <set>

namespace chimp::test {
namespace {

using modes::Round;

/// A new player, with the game's own campaign.
struct Player {
    Round campaign_round(std::size_t index) const {
        return std::get<Round>(modes::campaign_progress(profile).open(index));
    }

    void win(const Round& round, const files::Result& result = {1, 1, false}) {
        progress.set_bookmark(round.bookmark);
        progress.record_win(round.bookmark.board, result);
    }

    Round continued() const {
        return std::get<Round>(modes::continue_target(profile).route.back());
    }

    Round after(const Round& won) const {
        return std::get<Round>(modes::next_after(profile, won.bookmark).value());
    }

    Scratch folder;
    files::Progress progress{folder.path()};
    i18n::Translator tr;
    modes::Profile profile{.progress = progress,
                           .tr = tr,
                           .campaign = modes::read_campaign("levels"),
                           .today = [] { return deal::make_date(2027, 3, 14); },
                           .fresh_seed = [] { return deal::Seed{5}; }};
};

Round dealt(const modes::Destination& pending) {
    const std::atomic<bool> cancelled = false;
    return std::get<modes::PendingRound>(pending).deal(cancelled).value();
}

TEST_CASE("the modes have the names that released saves hold") {
    std::multiset<std::string_view> names;
    for (const modes::Mode& mode : modes::all_modes()) {
        names.insert(mode.name);
    }
    CHECK(names == std::multiset<std::string_view>{"campaign", "pack", "file", "code", "daily",
                                                   "endless", "sort-ladder", "sort-daily",
                                                   "sort-free"});
}

TEST_CASE("Continue leads to level 1, then to an unfinished level, then past a won one") {
    Player player;
    CHECK(player.continued().text.number == "1");
    CHECK(player.continued().milestone() == modes::Milestone::first_levels);

    player.progress.set_bookmark(player.campaign_round(1).bookmark);
    CHECK(player.continued().text.number == "2");

    player.win(player.campaign_round(1));
    CHECK(player.continued().text.number == "3");
}

TEST_CASE("Continue leads to the campaign from a mode that this version lacks") {
    Player player;
    player.progress.set_bookmark({.mode = "marathon", .board = "?"});
    CHECK(player.continued().bookmark == player.campaign_round(0).bookmark);
}

TEST_CASE("Continue leads to another mode only for an unfinished attempt, and says where") {
    Player player;
    const auto caption = [&] { return modes::continue_target(player.profile).caption; };
    player.progress.keep_attempt(player.campaign_round(1).bookmark.board, {{"a1-b1"}, 1});
    player.win(modes::ladder_round(player.profile, 1));
    CHECK(caption() == "Level 2: Better together");

    const Round second = modes::ladder_round(player.profile, 2);
    player.progress.set_bookmark(second.bookmark);
    CHECK(caption() == "Level 2: Better together");

    player.progress.keep_attempt(second.bookmark.board, {{"1>5"}, 1});
    CHECK(caption() == "Ball Sort 2");
    CHECK(player.continued().bookmark == second.bookmark);

    // Nothing else would lead back to a board that the player pasted.
    player.progress.set_bookmark(
        modes::pasted_sort_round(sort::parse_board("ABA,BAB,-").value()).bookmark);
    CHECK(caption() == "Ball Sort, pasted");
}

TEST_CASE(
    "the peak and the finale lead to their endings, and a finished campaign to missing bananas") {
    Player player;
    const std::size_t levels = player.profile.campaign->levels.size();
    for (std::size_t index = 0; index < levels; ++index) {
        const std::string& board = player.profile.campaign->levels[index].bookmark.board;
        player.progress.record_win(board, {index == 40 ? 2 : 1, 1, false});
    }
    CHECK(player.after(player.campaign_round(3)).text.number == "41");

    const auto after = [&](std::size_t number) {
        return modes::next_after(player.profile, player.campaign_round(number - 1).bookmark)
            .value();
    };
    const auto ending = std::get<modes::Ending>(after(90));
    CHECK(ending.solved == 90);
    CHECK(ending.bananas == 89);
    const auto finale = std::get<modes::Finale>(after(94));
    CHECK(finale.solved == levels);
    CHECK(finale.bananas == levels - 1);
}

TEST_CASE("a dealt board is saved with no title, and gets one in the player's language") {
    const Player player;
    const modes::Profile& profile = player.profile;
    const sort::TubeBoard tubes = sort::parse_board("ABA,BAB,-").value();
    const std::vector<std::pair<Round, std::string>> rounds{
        {modes::ladder_round(profile, 2), "Ball Sort"},
        {modes::sort_daily_round(profile, profile.today()), "Ball Sort Daily, 14 March"},
        {dealt(modes::new_endless_round(profile, deal::Difficulty::easy)), "Endless, easy"},
        {dealt(modes::free_sort_round(profile, {.colours = 3, .spares = 2})),
         "Ball Sort, 3 colours"},
        {modes::pasted_sort_round(tubes), "Ball Sort, pasted"},
        {modes::painted_sort_round(tubes), "Ball Sort, my board"}};
    const i18n::Translator pseudo(i18n::pseudo_language);
    for (const auto& [round, title] : rounds) {
        CHECK(round.bookmark.name.empty());
        CHECK(modes::title_of(player.tr, round.bookmark) == title);
        CHECK(modes::title_of(pseudo, round.bookmark).starts_with('['));
    }
}

TEST_CASE("a level from a share code has no name of its own") {
    const Player player;
    const files::OpenedSource opened =
        files::open_source(player.campaign_round(0).bookmark.board, files::InputChannel::pasted);
    const auto round =
        std::get<Round>(modes::with_code({modes::bookmark_for(opened)}, opened.reading));
    CHECK(round.bookmark.name.empty());
    CHECK(modes::title_of(player.tr, round.bookmark) == "Shared level");
}

TEST_CASE("the ladder leads on a level at a time, and keeps the board that was dealt") {
    Player player;
    const Round first = modes::ladder_round(player.profile, 1);
    player.win(first);
    CHECK(modes::next_ladder_level(player.profile) == 2);
    CHECK(player.after(first).text.number == "2");

    player.progress.set_bookmark({.mode = "sort-ladder", .board = "ABA,BAB,-", .key = "2"});
    CHECK(modes::ladder_round(player.profile, 2).bookmark.board == "ABA,BAB,-");
}

TEST_CASE("a level whose file has gone is resumed from the save") {
    Player player;
    const files::Bookmark gone{.mode = "file",
                               .board = player.campaign_round(0).bookmark.board,
                               .name = "Gone",
                               .path = files::to_text(player.folder / "gone.json")};
    player.progress.set_bookmark(gone);
    CHECK(player.continued().bookmark == gone);
}

} // namespace
TEST_CASE("the campaign is read with all of one language's lines, and no other's") {
    const i18n::Language language = GENERATE(from_range(i18n::languages()));
    const auto campaign = modes::read_campaign("levels", language);
    REQUIRE(campaign->levels.size() == 120);
    for (const modes::PackLevel& level : campaign->levels) {
        files::Level whole = files::read_level(files::to_path(level.bookmark.path)).level.value();
        std::erase_if(whole.translations,
                      [&](const auto& texts) { return texts.first != language.code; });
        CHECK(level.reading.level == whole);
    }
}

} // namespace chimp::test
