#include "measure.hpp"
#include "sections.hpp"

#include <iostream>

#ifdef CHIMP_PROGRAMS

#include "chimp/files/pack.hpp"
#include "chimp/ui/picture.hpp"
#include "process_use.hpp"

#include <thread>

namespace chimp::bench {
namespace {

/// Fills a folder with so many of the campaign's levels, over and over.
void copy_levels(const std::filesystem::path& folder, std::size_t count) {
    const auto levels = files::list_levels("levels").paths;
    for (std::size_t i = 0; i < count; ++i) {
        test::put_file(folder / (std::to_string(i) + ".json"),
                       test::file_bytes(levels[i % levels.size()]));
    }
}

void print_picture_cost(std::size_t levels) {
    constexpr double mebibyte = 1 << 20;
    const test::Scratch scratch;
    copy_levels(scratch / "pack", levels);
    test::Process game({test::program("cheery-chimp"), "--picture",
                        (scratch / "sheet.png").string(), (scratch / "pack").string()});
    double peak = 0;
    while (const std::optional<double> so_far = peak_mebibytes(game)) {
        peak = *so_far;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    const double seconds = cpu_milliseconds(game) / 1000;
    if (game.wait() != 0) {
        throw std::runtime_error("The picture was not drawn.");
    }
    files::Pack pack;
    const auto pack_bytes =
        static_cast<double>(peak_bytes([&] { pack = files::read_pack(scratch / "pack"); }));
    const ui::Size size = ui::picture_of(i18n::Translator(), std::move(pack)).size;
    print_row({std::to_string(levels), fixed(seconds, 1), fixed(peak, 0),
               fixed(pack_bytes / mebibyte, 1), fixed(4 * size.width * size.height / mebibyte, 0)});
}

} // namespace

void pictures_section() {
    print_row({"levels", "seconds", "peak MiB", "to read MiB", "pixels MiB"});
    for (const std::size_t levels : {5, 50, 500, 5'000}) {
        print_picture_cost(levels);
    }
}

} // namespace chimp::bench

#else

void chimp::bench::pictures_section() {
    std::cout << "This is measured only on Linux, with the game built.\n";
}

#endif
