#include "chimp/modes/pack_progress.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"

#include <algorithm>
#include <utility>

namespace chimp::modes {
namespace {

template <class Wanted>
std::optional<std::size_t> first_level(const PackProgress& pack, std::size_t start, Wanted wanted) {
    for (std::size_t step = 0; step < pack.levels.size(); ++step) {
        const std::size_t index = (start + step) % pack.levels.size();
        if (wanted(pack.levels[index])) {
            return index;
        }
    }
    return std::nullopt;
}

std::size_t count_solved(std::span<const PackLevel> levels) {
    return static_cast<std::size_t>(std::ranges::count_if(
        levels, [](const PackLevel& level) { return level.result.has_value(); }));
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
    if (chapter.scene.name == "treetops" && index + 1 == chapter.end) {
        return Milestone::top_banana;
    }
    if (level.chapter > 0) {
        return Milestone::past_first_chapter;
    }
    return index < demonstrated_levels && !level.result ? Milestone::first_levels
                                                        : Milestone::first_chapter;
}

/// A player who comes from another mode goes back to a level that they have begun, if there is one.
std::optional<std::size_t> level_to_continue(const PackProgress& pack,
                                             std::optional<std::size_t> won) {
    const auto begun = first_level(pack, 0, [](const PackLevel& level) { return level.begun; });
    return begun && !won ? begun : pack.next_to_play(won);
}

PackProgress levels_of(files::Pack read, const std::filesystem::path& folder,
                       std::string_view mode) {
    PackProgress pack{
        .folder = folder, .title = read.name, .error = read.error, .author = read.author};
    for (const files::Problem& problem : read.errors.empty() ? read.warnings : read.errors) {
        pack.problems.push_back(files::describe(files::name_of(read.manifest), problem));
    }
    std::optional<std::size_t> last_chapter;
    for (files::PackEntry& entry : read.entries) {
        if (std::exchange(last_chapter, entry.chapter) != entry.chapter) {
            const files::Chapter& chapter = read.chapters[entry.chapter];
            pack.chapters.push_back({chapter.name,
                                     {files::lower_case(chapter.scene), pack.chapters.size()},
                                     pack.levels.size()});
        }
        pack.levels.push_back(level_of(std::move(entry), mode));
        pack.levels.back().chapter = pack.chapters.size() - 1;
        pack.chapters.back().end = pack.levels.size();
    }
    return pack;
}

} // namespace

void lock_far_levels(std::vector<PackLevel>& levels) {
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
        lock_far_levels(levels);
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

std::size_t PackProgress::solved() const {
    return count_solved(levels);
}

bool PackProgress::has_chapters() const {
    return chapters.size() > 1 ||
           (chapters.size() == 1 && !(chapters[0].name.empty() && chapters[0].scene.name.empty()));
}

std::size_t PackProgress::solved_in(const PackChapter& chapter) const {
    return count_solved(std::span(levels).subspan(chapter.first, chapter.end - chapter.first));
}

bool PackProgress::is_finished(const PackChapter& chapter) const {
    return solved_in(chapter) == chapter.end - chapter.first;
}

std::size_t PackProgress::current(const std::optional<files::Bookmark>& bookmark) const {
    const std::optional<std::size_t> played = bookmark ? find(*bookmark) : std::nullopt;
    if (played && (!levels[*played].result || levels[*played].begun)) {
        return *played;
    }
    return next_to_play(played).value_or(played.value_or(0));
}

std::size_t PackProgress::bananas() const {
    return static_cast<std::size_t>(std::ranges::count_if(levels, &PackLevel::has_banana));
}

std::optional<std::size_t> PackProgress::find(const files::Bookmark& bookmark) const {
    const auto by_file = first_level(
        *this, 0, [&](const PackLevel& level) { return level.bookmark.path == bookmark.path; });
    const auto by_board = first_level(*this, by_file.value_or(0), [&](const PackLevel& level) {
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
    const auto unsolved = first_level(*this, start, is_waiting);
    return unsolved ? unsolved : first_level(*this, start, lacks_banana);
}

Destination PackProgress::open(std::size_t index) const {
    const PackLevel& level = levels.at(index);
    const bool is_own_level = is_campaign && !level.is_broken();
    Round round{level.bookmark,
                {.number = std::to_string(index + 1),
                 .author = author,
                 .next_button = i18n::message("Next")},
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

Ending PackProgress::ending() const {
    return {is_campaign ? "" : title, chapters.empty() ? SceneChoice{} : chapters.back().scene,
            levels.size(), solved(), bananas()};
}

std::optional<Destination> PackProgress::after_win(const files::Bookmark& won) const {
    const std::optional<std::size_t> index = find(won);
    const std::optional<std::size_t> next = next_to_play(index);
    // Only the campaign leads on to levels that are solved but lack a banana.
    const bool leads_on = next && next != index && (is_campaign || !levels[*next].result);
    if (leads_on && (is_my_levels || index != levels.size() - 1)) {
        return open(*next);
    }
    return is_my_levels || levels.empty() ? std::nullopt : std::optional<Destination>(ending());
}

ContinueTarget PackProgress::resume(const Profile& profile, const files::Bookmark& bookmark) const {
    const bool unfinished = !bookmark.board.empty() && !modes::is_finished(profile, bookmark);
    if (const auto index = unfinished ? find(bookmark) : level_to_continue(*this, find(bookmark))) {
        const std::string& name = levels[*index].bookmark.name;
        return {profile.tr("Level {}: {}", *index + 1, name), {PackMenu{folder}, open(*index)}};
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
