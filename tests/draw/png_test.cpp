#include "chimp/draw/painter.hpp"
#include "chimp/draw/png.hpp"
#include "paths.hpp"
#include "support/catch.hpp"

#include <zlib.h>

#include <random>

namespace chimp::test {
namespace {

using draw::Image;

/// Returns the inflated contents of a PNG file's IDAT chunks, which must fit in `most` bytes.
std::vector<Bytef> png_rows(std::string_view file, uLongf most) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t chunk_overhead = 12;
    std::vector<Bytef> compressed;
    for (file.remove_prefix(signature); !file.empty();) {
        std::size_t length = 0;
        for (const char byte : file.substr(0, 4)) {
            length = length << 8U | static_cast<Bytef>(byte);
        }
        if (file.substr(4, 4) == "IDAT") {
            const std::string_view content = file.substr(8, length);
            compressed.insert(compressed.end(), content.begin(), content.end());
        }
        file = file.substr(length + chunk_overhead);
    }
    std::vector<Bytef> rows(most);
    REQUIRE(uncompress(rows.data(), &most, compressed.data(),
                       static_cast<uLong>(compressed.size())) == Z_OK);
    rows.resize(most);
    return rows;
}

TEST_CASE("A PNG file that is written in bands holds every pixel, in order") {
    constexpr int width = 1500;
    constexpr int height = 23;
    std::mt19937 random(1);
    std::vector<Bytef> expected;
    const auto band_from = [&](int top) {
        Image band(width, std::min(5, height - top));
        for (std::size_t i = 0; i < band.pixels.size(); ++i) {
            if (i % width == 0) {
                expected.push_back(0);
            }
            band.pixels[i] = static_cast<draw::Pixel>(random());
            for (const unsigned shift : {16U, 8U, 0U, 24U}) {
                expected.push_back(static_cast<Bytef>(band.pixels[i] >> shift));
            }
        }
        return band;
    };
    std::string file;
    draw::write_png(width, height, band_from, [&](std::string_view bytes) { file += bytes; });
    REQUIRE(expected.size() == height * (4 * width + 1));
    CHECK((png_rows(file, static_cast<uLongf>(expected.size())) == expected));
}

/// Returns the greatest difference between two pixels in any channel.
int difference(draw::Pixel a, draw::Pixel b) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        most = std::max(most,
                        std::abs(static_cast<Bytef>(a >> shift) - static_cast<Bytef>(b >> shift)));
    }
    return most;
}

TEST_CASE("A level's picture puts a badge on a ring that the wrong ball covers") {
    const auto has_badge = [](const std::string& cell) {
        const files::LevelReading reading =
            files::parse_level(R"({"board": [")" + cell + R"~( . (y)"]})~", "");
        const ui::Picture picture = ui::picture_of(i18n::Translator(), reading.level.value());
        const auto painted = [&](const ui::Thumbnail& thumbnail) {
            Image image(static_cast<int>(picture.size.width),
                        static_cast<int>(picture.size.height));
            draw::Painter(app::font_source()).paint({.items = {thumbnail}}, 1, image.target());
            return image;
        };
        const auto board = std::get<ui::Thumbnail>(picture.items_between(0, 1).back());
        return painted(board) != painted({board.puzzle, board.box});
    };
    CHECK(has_badge("y(r)"));
    CHECK_FALSE(has_badge("r(r)"));
}

TEST_CASE("A pack's sheet looks the same in bands as it does whole") {
    files::Pack pack = files::read_pack("levels");
    pack.entries.resize(5);
    const ui::Picture picture = ui::picture_of(i18n::Translator(), pack);
    draw::Painter painter(app::font_source());
    Image whole(static_cast<int>(picture.size.width), static_cast<int>(picture.size.height));
    painter.paint({.items = picture.items_between(0, picture.size.height)}, 1, whole.target());

    std::vector<draw::Pixel> joined;
    int bands = 0;
    for (int top = 0; top < whole.height; ++bands) {
        const Image band = painter.paint_band(picture, top);
        joined.insert(joined.end(), band.pixels.begin(), band.pixels.end());
        top += band.height;
    }
    CHECK(bands > 3);
    REQUIRE(joined.size() == whole.pixels.size());
    int most = 0;
    for (std::size_t i = 0; i < joined.size(); ++i) {
        most = std::max(most, difference(joined[i], whole.pixels[i]));
    }
    CHECK(most <= 2); // Moving the origin changes how coordinates are rounded.
}

} // namespace
} // namespace chimp::test
