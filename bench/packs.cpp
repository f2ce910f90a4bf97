#include "measure.hpp"
#include "sections.hpp"

#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "chimp/ui/game.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace chimp::bench {
namespace {

namespace fs = std::filesystem;

/// So many of the campaign's levels, over and over, in chapters of ten.
files::Pack pack_of(std::size_t count) {
    const files::Pack campaign = files::read_pack("levels");
    files::Pack pack{.name = fmt::format("Pack of {}", count)};
    for (std::size_t i = 0; i < count; ++i) {
        pack.entries.push_back(campaign.entries[i % campaign.entries.size()]);
        pack.entries.back().chapter = i / 10;
    }
    pack.chapters.resize(pack.entries.back().chapter + 1, {"Chapter"});
    return pack;
}

void put_folder(const fs::path& folder, files::Pack pack, bool has_files) {
    for (std::size_t i = 0; i < pack.entries.size(); ++i) {
        files::PackEntry& entry = pack.entries[i];
        entry.path = folder / fmt::format("level-{}.json", i);
        test::put_file(has_files ? entry.path : folder / fmt::format("renamed-{}.json", i),
                       files::level_text(entry.reading.level.value()));
    }
    test::put_file(folder / "pack.json", files::manifest_text(pack));
}

void put_pack_file(const fs::path& file, const files::Pack& pack) {
    test::put_file(file,
                   std::get<files::WriteStep>(plan_pack_file(file, pack).commit.value()).bytes);
}

struct Opening {
    double seconds = 0;       ///< Until the screen has all that it shows.
    double longest_frame = 0; ///< On the main thread, less the painting.
};

/// Drops the path on the title screen or, with none, presses Library.
Opening time_opening(const fs::path& saves, const fs::path& dropped) {
    ui::Game game({.save_folder = saves, .campaign_folder = "levels", .today = [] {
                       return std::chrono::year{2026} / 1 / 1;
                   }});
    const auto buttons = game.view().all<ui::Button>();
    const ui::Point library =
        std::ranges::find(buttons, "library", &ui::Button::name)->box.centre();
    game.handle(ui::Pointer{dropped.empty() ? ui::Phase::down : ui::Phase::move, library}, 0);

    Opening opening;
    ui::View view;
    const auto frame = [&](const Work& work) {
        opening.longest_frame = std::max(opening.longest_frame, wall_seconds([&] {
                                             work();
                                             view = game.view();
                                         }));
    };
    opening.seconds = wall_seconds([&] {
        frame([&] {
            game.handle(dropped.empty() ? ui::Intent(ui::Pointer{ui::Phase::up, library})
                                        : ui::Dropped{files::to_text(dropped)},
                        0);
        });
        while (view.reading || view.saving) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            frame([&] { game.advance(0); });
        }
    });
    if (view.screen != (dropped.empty() ? "library" : "levels")) {
        throw std::runtime_error("the pack did not open");
    }
    return opening;
}

/// `prepare` fills a new folder with so many levels or packs, and returns the path to drop.
void measure_opening(const std::string& what, std::size_t count,
                     const std::function<fs::path(const fs::path&, std::size_t)>& prepare) {
    constexpr int runs = 3;
    double longest_frame = 0;
    std::vector<double> medians;
    for (const std::size_t size : {count / 10, count}) {
        std::vector<double> times;
        for (int run = 0; run < runs; ++run) {
            const test::Scratch scratch;
            const Opening opening = time_opening(scratch / "saves", prepare(scratch.path(), size));
            times.push_back(opening.seconds);
            longest_frame = std::max(longest_frame, opening.longest_frame);
        }
        medians.push_back(median(times));
    }
    print_row({what, fixed(1000 * longest_frame, 0), fixed(1000 * medians[1], 0),
               fixed(1000 * medians[0], 0), fixed(medians[1] / medians[0], 1)});
}

} // namespace

void packs_section() {
    print_row({"opening", "frame ms", "whole ms", "a tenth ms", "ratio"});
    measure_opening("200 packs", 200, [](const fs::path& top, std::size_t count) {
        files::Pack pack = pack_of(30);
        for (std::size_t i = 0; i < count; ++i) {
            pack.name = fmt::format("Pack {}", i);
            put_pack_file(top / "saves" / "library" / (pack.name + ".json"), pack);
        }
        return fs::path();
    });
    measure_opening("5,000 in a file", 5'000, [](const fs::path& top, std::size_t count) {
        put_pack_file(top / "pack-file.json", pack_of(count));
        return top / "pack-file.json";
    });
    for (const bool has_files : {true, false}) {
        measure_opening(has_files ? "5,000 files" : "5,000 renamed", 5'000,
                        [=](const fs::path& top, std::size_t count) {
                            put_folder(top / "pack", pack_of(count), has_files);
                            return top / "pack";
                        });
    }
}

} // namespace chimp::bench
