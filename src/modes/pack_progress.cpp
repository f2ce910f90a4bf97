#include "chimp/modes/pack_progress.hpp"

#include "chimp/files/path.hpp"
#include "locks.hpp"

#include <algorithm>

namespace chimp::modes {
namespace {

/// Searches the range from `start`, or else from its first level, and wraps round at its end.
template <class Wanted>
std::optional<std::size_t> first_level(const PackProgress& pack, LevelRange range,
                                       std::size_t start, Wanted wanted) {
    const std::size_t skipped = range.contains(start) ? start - range.first : 0;
    for (std::size_t step = 0; step < range.size(); ++step) {
        const std::size_t index = range.first + (skipped + step) % range.size();
        if (wanted(pack.levels[index])) {
            return index;
        }
    }
    return std::nullopt;
}

Milestone milestone_at(const PackProgress& pack, std::size_t index) {
    constexpr std::size_t demonstrated_levels = 3;
    const PackLevel& level = pack.levels[index];
    const PackChapter& chapter = pack.chapters[level.chapter];
    if (chapter.scene.name == "treetops" && index + 1 == chapter.main.end) {
        return Milestone::top_banana;
    }
    if (level.chapter > 0 || level.place.is_on_side_trail) {
        return Milestone::past_first_chapter;
    }
    return index < demonstrated_levels && !level.result ? Milestone::first_levels
                                                        : Milestone::first_chapter;
}

/// A player who comes from another mode goes back to a level that they have begun, if there is one.
std::optional<std::size_t> level_to_continue(const PackProgress& pack,
                                             std::optional<std::size_t> won) {
    const auto begun =
        first_level(pack, pack.all(), 0, [](const PackLevel& level) { return level.begun; });
    return begun && !won ? begun : pack.next_to_play(won);
}

Ending ending_of(const PackProgress& pack) {
    const LevelRange trail = pack.main_trail();
    return {pack.is_campaign ? "" : pack.title,
            pack.chapters.at(pack.levels.at(trail.end - 1).chapter).scene,
            trail.size(),
            pack.solved_in(trail),
            pack.bananas_in(trail),
            !pack.finale().empty() && !pack.is_finished(pack.finale())};
}

Finale finale_of(const PackProgress& pack) {
    Finale finale{pack.levels.size(), pack.solved_in(pack.all()), pack.bananas_in(pack.all())};
    for (const PackChapter& chapter : pack.chapters) {
        if (pack.is_finished(chapter.main)) {
            finale.hats.push_back(chapter.scene);
        }
        if (pack.is_finished(chapter.side)) {
            finale.keepsakes.push_back(chapter.scene);
        }
    }
    return finale;
}

} // namespace

void PackProgress::update_from_save(const Profile& profile) {
    for (PackLevel& level : levels) {
        if (!level.is_broken()) {
            level.result = profile.progress.result(level.bookmark.board);
            level.begun = profile.progress.attempt(level.bookmark.board).has_value();
        }
    }
    // Other packs are never locked, as three levels that cannot be won would shut off the rest.
    if (is_campaign) {
        lock_campaign(*this);
    }
    const i18n::Language& language = profile.tr.language();
    title = files::translated(translations, language, "title", title);
    for (PackChapter& chapter : chapters) {
        chapter.name = files::translated(chapter.translations, language, "name", chapter.name);
    }
    is_my_levels = folder == profile.progress.my_levels();
    if (is_my_levels) {
        title = profile.tr("My levels");
        error = files::is_there(folder) ? error : "";
    }
}

bool PackProgress::may_have_changed() const {
    return !is_campaign && (!stamp || files::stamp(folder) != stamp);
}

bool PackProgress::has_chapters() const {
    return chapters.size() > 1 || std::ranges::any_of(chapters, [](const PackChapter& only) {
               return !only.name.empty() || !only.scene.name.empty() || !only.side.empty();
           });
}

LevelRange PackProgress::finale() const {
    const bool has_finale =
        is_campaign && chapters.size() > 1 && chapters.back().scene.name == "stars";
    return has_finale ? chapters.back().main : LevelRange{};
}

LevelRange PackProgress::main_trail() const {
    return {0, chapters.empty() ? 0 : chapters.back().main.end - finale().size()};
}

std::size_t PackProgress::solved_in(LevelRange range) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        range.of(levels), [](const PackLevel& level) { return level.result.has_value(); }));
}

std::size_t PackProgress::bananas_in(LevelRange range) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(range.of(levels), &PackLevel::has_banana));
}

std::size_t PackProgress::bananas_in(const PackChapter& chapter) const {
    return bananas_in(chapter.main) + bananas_in(chapter.side);
}

bool PackProgress::is_finished(LevelRange range) const {
    return !range.empty() && solved_in(range) == range.size();
}

std::size_t PackProgress::current(const std::optional<files::Bookmark>& bookmark) const {
    const std::optional<std::size_t> played = bookmark ? find(*bookmark) : std::nullopt;
    if (played && (!levels[*played].result || levels[*played].begun)) {
        return *played;
    }
    return next_to_play(played).value_or(played.value_or(0));
}

std::optional<std::size_t> PackProgress::find(const files::Bookmark& bookmark) const {
    const auto by_file = first_level(*this, all(), 0, [&](const PackLevel& level) {
        return level.bookmark.path == bookmark.path;
    });
    const auto by_board =
        first_level(*this, all(), by_file.value_or(0), [&](const PackLevel& level) {
            return !level.is_broken() && level.bookmark.board == bookmark.board;
        });
    return by_board ? by_board : by_file;
}

std::optional<std::size_t> PackProgress::next_to_play(std::optional<std::size_t> after) const {
    const auto is_waiting = [](const PackLevel& level) {
        return level.open && !level.result && !level.is_broken();
    };
    const auto lacks_banana = [](const PackLevel& level) {
        return level.result && !level.has_banana();
    };
    const std::size_t start = after ? *after + 1 : 0;
    const bool is_on_side_trail = after && levels[*after].place.is_on_side_trail;
    const LevelRange own_side =
        is_on_side_trail ? chapters[levels[*after].chapter].side : LevelRange{};
    for (const LevelRange range :
         {own_side, LevelRange{0, main_trail().size() + finale().size()}, all()}) {
        if (const std::optional<std::size_t> unsolved =
                first_level(*this, range, start, is_waiting)) {
            return unsolved;
        }
    }
    return first_level(*this, all(), start, lacks_banana);
}

Destination PackProgress::open(std::size_t index) const {
    const PackLevel& level = levels.at(index);
    const bool is_own_level = is_campaign && !level.is_broken();
    Round round{
        level.bookmark,
        {.number = level.place.number, .author = author, .next_button = i18n::message("Next")},
        InPack{chapters.at(level.chapter).scene,
               is_own_level ? milestone_at(*this, index) : Milestone::none}};
    if (is_own_level) {
        round.bookmark.path.clear(); // The game's own files do not change, and need no watching.
    }
    return with_level(round, level.reading);
}

Destination PackProgress::open_afresh(std::size_t index) const {
    Destination as_read = open(index);
    if (is_campaign || !levels[index].has_own_file) {
        return as_read;
    }
    const auto* const broken = std::get_if<BrokenRound>(&as_read);
    Round round = broken != nullptr ? broken->round : std::get<Round>(as_read);
    round.text.author = author;
    return with_file(round);
}

std::optional<Destination> PackProgress::ending_earned_by(std::size_t index) const {
    if (finale().contains(index) && is_finished(finale())) {
        return finale_of(*this);
    }
    if (main_trail().contains(index) && is_finished(main_trail())) {
        return ending_of(*this);
    }
    return std::nullopt;
}

std::optional<Destination> PackProgress::after_win(const files::Bookmark& won) const {
    const std::optional<std::size_t> index = find(won);
    if (index && finale().contains(*index) && is_finished(finale())) {
        return finale_of(*this);
    }
    const std::optional<std::size_t> next = next_to_play(index);
    // Only the campaign leads on to levels that are solved but lack a banana.
    const bool leads_on = next && next != index && (is_campaign || !levels[*next].result);
    if (leads_on && (is_my_levels || index != main_trail().end - 1)) {
        return open(*next);
    }
    const bool was_side_level = index && levels[*index].place.is_on_side_trail;
    return is_my_levels || levels.empty() || was_side_level
               ? std::nullopt
               : std::optional<Destination>(ending_of(*this));
}

ContinueTarget PackProgress::resume(const Profile& profile, const files::Bookmark& bookmark) const {
    const bool unfinished = !bookmark.board.empty() && !modes::is_finished(profile, bookmark);
    if (const auto index = unfinished ? find(bookmark) : level_to_continue(*this, find(bookmark))) {
        const std::string name = levels[*index].name_in(profile.tr.language());
        return {profile.tr("Level {}: {}", levels[*index].place.number, name),
                {PackMenu{folder}, open(*index)}};
    }
    if (unfinished) {
        return {bookmark.name,
                {with_stored_level({bookmark, {.next_button = i18n::message("Next")}})}};
    }
    return {title, {PackMenu{folder}}};
}

PackProgress campaign_progress(const Profile& profile) {
    PackProgress pack = *profile.campaign;
    pack.title = profile.tr("Levels");
    pack.update_from_save(profile);
    return pack;
}

} // namespace chimp::modes
