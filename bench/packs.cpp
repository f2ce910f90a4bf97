#include "measure.hpp"
#include "sections.hpp"

#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "chimp/ui/game.hpp"
#include "support/scratch.hpp"
#include "support/text_width.hpp"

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

/// Runs frames until the screen has all that it shows.
Opening time_intents(ui::Game& game, const std::vector<ui::Intent>& intents) {
    Opening opening;
    ui::View view;
    const auto frame = [&](const Work& work) {
        const double seconds = wall_seconds([&] {
            work();
            view = game.view();
        });
        opening.longest_frame = std::max(opening.longest_frame, seconds);
    };
    opening.seconds = wall_seconds([&] {
        for (const ui::Intent& intent : intents) {
            frame([&] { game.handle(intent, 0); });
        }
        while (view.reading || view.saving) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            frame([&] { game.advance(0); });
        }
    });
    if (view.screen == "title") {
        throw std::runtime_error("the pack did not open");
    }
    return opening;
}

/// Drops the path on the title screen, if there is one, and then presses the button, if one is
/// named. The last of those is timed.
Opening time_opening(const fs::path& saves, const fs::path& dropped, const std::string& button) {
    ui::Game game({.save_folder = saves,
                   .campaign_folder = "levels",
                   .today = [] { return std::chrono::year{2026} / 1 / 1; },
                   .text_width = test::rough_text_width});
    const Opening dropping =
        dropped.empty() ? Opening{} : time_intents(game, {ui::Dropped{files::to_text(dropped)}});
    for (const ui::Button& shown : game.view().all<ui::Button>()) {
        if (shown.name == button) {
            return time_intents(game, {ui::Pointer{ui::Phase::down, shown.box.centre()},
                                       ui::Pointer{ui::Phase::up, shown.box.centre()}});
        }
    }
    if (!button.empty()) {
        throw std::runtime_error("there is no button " + button);
    }
    return dropping;
}

/// `prepare` fills a new folder with so many levels or packs, and returns the path to drop.
void measure_opening(const std::string& what, std::size_t count, const std::string& button,
                     const std::function<fs::path(const fs::path&, std::size_t)>& prepare) {
    constexpr int runs = 3;
    double longest_frame = 0;
    std::vector<double> medians;
    for (const std::size_t size : {count / 10, count}) {
        std::vector<double> times;
        for (int run = 0; run < runs; ++run) {
            const test::Scratch scratch;
            const Opening opening =
                time_opening(scratch / "saves", prepare(scratch.path(), size), button);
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
    measure_opening("200 packs", 200, "library", [](const fs::path& top, std::size_t count) {
        files::Pack pack = pack_of(30);
        for (std::size_t i = 0; i < count; ++i) {
            pack.name = fmt::format("Pack {}", i);
            put_pack_file(top / "saves" / "library" / (pack.name + ".json"), pack);
        }
        return fs::path();
    });
    measure_opening("5,000 in a file", 5'000, "", [](const fs::path& top, std::size_t count) {
        put_pack_file(top / "pack-file.json", pack_of(count));
        return top / "pack-file.json";
    });
    const auto folder = [](bool has_files) {
        return [=](const fs::path& top, std::size_t count) {
            put_folder(top / "pack", pack_of(count), has_files);
            return top / "pack";
        };
    };
    measure_opening("5,000 files", 5'000, "", folder(true));
    measure_opening("5,000 renamed", 5'000, "", folder(false));
    measure_opening("5,000 to edit", 5'000, "edit_pack", folder(true));
}

} // namespace chimp::bench
