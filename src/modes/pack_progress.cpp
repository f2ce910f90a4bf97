#include "chimp/modes/pack_progress.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"

#include <algorithm>
#include <utility>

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

template <class Levels>
auto levels_in(Levels& levels, LevelRange range) {
    return std::span(levels).subspan(range.first, range.size());
}

PackLevel level_of(files::PackEntry entry, std::string_view mode) {
    PackLevel level{.bookmark = {.mode = std::string(mode),
                                 .name = files::printable(files::to_text(entry.path.stem())),
                                 .path = files::to_text(entry.path)},
                    .reading = std::move(entry.reading),
                    .has_own_file = !entry.is_inside_file()};
    if (const auto& read = level.reading.level) {
        level.bookmark.board = files::share_code(read->puzzle);
        level.bookmark.name = read->name;
    }
    return level;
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

/// Adds the level to the end of the pack, and of its trail in its chapter.
void append(PackProgress& pack, PackLevel level) {
    PackChapter& chapter = pack.chapters.at(level.chapter);
    LevelRange& trail = level.place.is_on_side_trail ? chapter.side : chapter.main;
    trail = {trail.empty() ? pack.levels.size() : trail.first, pack.levels.size() + 1};
    pack.levels.push_back(std::move(level));
}

PackProgress levels_of(files::Pack read, const std::filesystem::path& folder,
                       std::string_view mode) {
    PackProgress pack{
        .folder = folder, .title = read.name, .error = read.error, .author = read.author};
    for (const files::Problem& problem : read.errors.empty() ? read.warnings : read.errors) {
        pack.problems.push_back(files::describe(files::name_of(read.manifest), problem));
    }
    const std::vector<files::LevelPlace> places = files::level_places(read);
    std::vector<PackLevel> side_levels;
    std::optional<std::size_t> last_chapter;
    for (std::size_t i = 0; i < read.entries.size(); ++i) {
        const std::size_t in_file = read.entries[i].chapter;
        if (std::exchange(last_chapter, in_file) != in_file) {
            const files::Chapter& chapter = read.chapters[in_file];
            pack.chapters.push_back(
                {chapter.name, {files::lower_case(chapter.scene), pack.chapters.size()}});
        }
        PackLevel level = level_of(std::move(read.entries[i]), mode);
        level.chapter = pack.chapters.size() - 1;
        level.place = places[i];
        level.place.is_on_side_trail ? side_levels.push_back(std::move(level))
                                     : append(pack, std::move(level));
    }
    for (PackLevel& level : side_levels) {
        append(pack, std::move(level));
    }
    return pack;
}

bool was_reached(const PackLevel& level) {
    return level.result || level.begun || level.is_broken();
}

/// Each side level wants two more of its chapter's bananas than the one before.
void lock_side_trail(PackProgress& pack, const PackChapter& chapter) {
    constexpr int bananas_per_level = 2;
    int wanted = 0;
    for (PackLevel& level : levels_in(pack.levels, chapter.side)) {
        wanted += bananas_per_level;
        level.bananas_wanted = wanted;
        level.open = was_reached(level) || std::cmp_greater_equal(pack.bananas_in(chapter), wanted);
    }
}

void lock_campaign(PackProgress& pack) {
    lock_far_levels(levels_in(pack.levels, pack.main_trail()));
    lock_far_levels(levels_in(pack.levels, pack.finale()));
    for (PackLevel& level : levels_in(pack.levels, pack.finale())) {
        level.open =
            was_reached(level) || (level.open && pack.levels[pack.finale().first - 1].result);
    }
    for (const PackChapter& chapter : pack.chapters) {
        lock_side_trail(pack, chapter);
    }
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

void lock_far_levels(std::span<PackLevel> levels) {
    constexpr int open_at_a_time = 3;
    int unsolved = 0;
    for (PackLevel& level : levels) {
        const bool passed = level.result || level.is_broken();
        unsolved += passed ? 0 : 1;
        level.open = passed || level.begun || unsolved <= open_at_a_time;
    }
}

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
        levels_in(levels, range), [](const PackLevel& level) { return level.result.has_value(); }));
}

std::size_t PackProgress::bananas_in(LevelRange range) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(levels_in(levels, range), &PackLevel::has_banana));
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
        const std::string& name = levels[*index].bookmark.name;
        return {profile.tr("Level {}: {}", levels[*index].place.number, name),
                {PackMenu{folder}, open(*index)}};
    }
    if (unfinished) {
        return {bookmark.name,
                {with_stored_level({bookmark, {.next_button = i18n::message("Next")}})}};
    }
    return {title, {PackMenu{folder}}};
}

std::optional<SceneChoice> scene_in_folder(const std::filesystem::path& level_file) {
    const std::filesystem::path folder = level_file.parent_path();
    if (!files::is_there(folder / files::manifest_name)) {
        return std::nullopt;
    }
    const PackProgress pack = levels_of(files::read_pack_heading(folder), folder, pack_name);
    const std::optional<std::size_t> index = pack.find({.path = files::to_text(level_file)});
    return index ? std::optional(pack.chapters[pack.levels[*index].chapter].scene) : std::nullopt;
}

std::filesystem::path pack_path(const std::filesystem::path& named) {
    const std::filesystem::path whole = files::full_path(named);
    const bool is_manifest =
        files::has_manifest_name(whole) && files::read_pack_heading(whole).is_unpacked();
    return whole.has_filename() && !is_manifest ? whole : whole.parent_path();
}

std::shared_ptr<const PackProgress> read_campaign(const std::filesystem::path& folder) {
    PackProgress pack = levels_of(files::read_pack(folder), folder, campaign_name);
    pack.is_campaign = true;
    return std::make_shared<const PackProgress>(std::move(pack));
}

PackProgress campaign_progress(const Profile& profile) {
    PackProgress pack = *profile.campaign;
    pack.title = profile.tr("Levels");
    pack.update_from_save(profile);
    return pack;
}

PackProgress read_levels(const std::filesystem::path& folder, const std::atomic<bool>& cancelled) {
    const std::optional<files::FileStamp> stamp = files::stamp(folder);
    PackProgress pack = levels_of(files::read_pack(folder, &cancelled), folder, pack_name);
    pack.stamp = stamp;
    return pack;
}

} // namespace chimp::modes
