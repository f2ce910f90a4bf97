#include "kit/paged_screen.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {
namespace {

constexpr int packs_a_page = 5;

struct ListedPack {
    std::string path;
    std::string title;
    std::string note; ///< Its author and its file, or that it is gone.
    std::optional<Puzzle> cover;
    std::size_t levels = 0;
    std::size_t solved = 0;
};

ListedPack listed_pack(const modes::Profile& profile, const std::string& path,
                       const std::string& last_title) {
    if (!files::is_there(files::to_path(path))) {
        return {.path = path,
                .title = files::printable(last_title),
                .note = files::printable(fmt::format("It is no longer at {}", path))};
    }
    const modes::PackProgress pack = pack_progress(profile, files::to_path(path));
    const std::string file = files::printable(files::name_of(pack.folder));
    const std::optional<std::size_t> next = pack.next_to_play();
    const auto cover =
        pack.levels.empty() ? std::nullopt : pack.levels[next.value_or(0)].reading.draft;
    return {.path = path,
            .title = pack.title,
            .note = pack.author.empty() ? fmt::format("in {}", file)
                                        : fmt::format("by {}, in {}", pack.author, file),
            .cover = cover ? std::optional(cover->puzzle) : std::nullopt,
            .levels = pack.levels.size(),
            .solved = pack.solved()};
}

class LibraryScreen final : public PagedScreen {
public:
    LibraryScreen(Host host, const modes::Profile& profile, files::Progress& progress)
        : PagedScreen(host, packs_a_page), profile_(profile), progress_(progress) {}

    void shown() override {
        packs_.clear();
        for (const auto& [path, title] : progress_.library()) {
            packs_.push_back(listed_pack(profile_, path, title));
        }
        std::ranges::stable_sort(packs_, files::natural_less, &ListedPack::title);
        set_count(packs_.size());
    }

    void lay_out(Page& page) const override {
        page.view.screen = "library";
        const float scale = env().scale();
        const Button new_pack{.name = "new_pack", .text = "New pack", .icon = Icon::plus};
        add_header(page, "Library", "",
                   add_header_buttons(page, {{new_pack, calling(&LibraryScreen::ask_for_title)}}));
        Rect area = menu_area(env(), {860, 680});
        add_page_buttons(page, cut_bottom(area, 52 * scale, 14 * scale).centre());
        for (std::size_t i = first(); i < end(); ++i) {
            add_pack(page,
                     grid_box(area, 1, packs_a_page, 12 * scale, static_cast<int>(i - first())), i);
        }
        if (packs_.empty()) {
            add_musing_chimp(page, area, "No packs here yet",
                             "Drop a pack file or a folder of levels on the window, and it stays "
                             "here. Or make your own.");
        }
        page.prefer(packs_.empty() ? "new_pack" : fmt::format("pack_{}", first() + 1));
    }

private:
    void ask_for_title() {
        const auto make = [this](const std::vector<FormField>& fields) {
            requests().open(EditPack{.title = fields[0].text.empty() ? "My pack" : fields[0].text});
        };
        requests().open(Form{.screen = "new_pack",
                             .title = "New pack",
                             .fields = {{"title", "Title"}},
                             .done = make});
    }

    void remove(std::size_t index) {
        const ListedPack pack = packs_.at(index);
        progress_.remove_from_library(pack.path);
        cues().notices.remark(files::printable(
            fmt::format("Taken off the list. Its files are still at {}", pack.path)));
        shown();
    }

    void add_pack(Page& page, Rect row, std::size_t index) const {
        const ListedPack& pack = packs_[index];
        const float scale = env().scale();
        const Rect side = cut_right(row, 52 * scale, 10 * scale);
        page.button({fmt::format("pack_{}", index + 1), row},
                    opening(modes::PackMenu{files::to_path(pack.path)}));
        page.button({.name = fmt::format("remove_{}", index + 1),
                     .box = fitted(side, {1, 1}),
                     .icon = Icon::cross,
                     .emphasis = Emphasis::bare},
                    calling(&LibraryScreen::remove, index), "Take off the list");
        Rect inside = row.inset(12 * scale);
        const Rect cover = cut_left(inside, inside.height * 1.3F, 16 * scale);
        if (pack.cover) {
            page.add(Thumbnail{*pack.cover, cover});
        }
        add_badge(page, cut_right(inside, 124 * scale),
                  {Icon::tick, Tone::cream, fmt::format("{} / {}", pack.solved, pack.levels)},
                  20 * scale);
        page.add(Label{cut_bottom(inside, inside.height * 0.42F), pack.note, 18 * scale, Tone::dim,
                       Align::left});
        page.add(Label{inside, pack.title, 27 * scale, Tone::cream, Align::left});
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    std::vector<ListedPack> packs_;
};

} // namespace

std::unique_ptr<Screen> make_library(Host host, const modes::Profile& profile,
                                     files::Progress& progress) {
    return std::make_unique<LibraryScreen>(host, profile, progress);
}

} // namespace chimp::ui
