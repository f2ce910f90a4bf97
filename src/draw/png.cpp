#include "chimp/draw/png.hpp"

#include <zlib.h>

#include <bit>
#include <new>

// PNG files are written with zlib alone, because no PNG library is available in every cross build.

namespace chimp::draw {
namespace {

std::string big_endian(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 8U), static_cast<char>(value)};
}

std::string png_chunk(const std::string& type, const std::string& content) {
    const std::string checked = type + content;
    const uLong checksum =
        crc32(0, reinterpret_cast<const Bytef*>(checked.data()), static_cast<uInt>(checked.size()));
    return big_endian(static_cast<std::uint32_t>(content.size())) + checked +
           big_endian(static_cast<std::uint32_t>(checksum));
}

/// In PNG each row is a zero byte, meaning no filter, followed by its pixels in RGBA order.
std::string compressed_rows(const Image& image) {
    std::string rows;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        if (i % static_cast<std::size_t>(image.width) == 0) {
            rows += '\0';
        }
        rows += big_endian(std::rotl(image.pixels[i], 8));
    }
    uLongf size = compressBound(static_cast<uLong>(rows.size()));
    std::string bytes(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                 reinterpret_cast<const Bytef*>(rows.data()),
                 static_cast<uLong>(rows.size())) != Z_OK) {
        throw std::bad_alloc();
    }
    bytes.resize(size);
    return bytes;
}

} // namespace

std::string png_of(const Image& image) {
    const std::string eight_bit_rgba{8, 6, 0, 0, 0};
    const std::string header = big_endian(image.width) + big_endian(image.height) + eight_bit_rgba;
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) +
           png_chunk("IDAT", compressed_rows(image)) + png_chunk("IEND", "");
}

} // namespace chimp::draw
