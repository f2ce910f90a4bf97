#include "chimp/draw/png.hpp"

#include <zlib.h>

#include <array>
#include <new>
#include <span>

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
std::vector<Bytef> row_bytes(const Image& image, int y) {
    const auto width = static_cast<std::size_t>(image.width);
    std::vector<Bytef> bytes(1 + sizeof(Pixel) * width);
    auto next = bytes.begin() + 1;
    for (const Pixel pixel : std::span(image.pixels).subspan(width * y, width)) {
        for (const unsigned shift : {16U, 8U, 0U, 24U}) {
            *next++ = static_cast<Bytef>(pixel >> shift);
        }
    }
    return bytes;
}

/// Compresses one zlib stream, piece by piece.
class Deflater {
public:
    Deflater() {
        if (deflateInit(&stream_, Z_DEFAULT_COMPRESSION) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~Deflater() { deflateEnd(&stream_); }
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;

    /// Returns the output that is ready. After the last piece, that is all the rest.
    std::string add(std::vector<Bytef> piece, bool is_last) {
        stream_.next_in = piece.data();
        stream_.avail_in = static_cast<uInt>(piece.size());
        std::string output;
        std::array<Bytef, 4096> block{};
        do {
            stream_.next_out = block.data();
            stream_.avail_out = static_cast<uInt>(block.size());
            deflate(&stream_, is_last ? Z_FINISH : Z_NO_FLUSH);
            output.append(block.data(), stream_.next_out);
        } while (stream_.avail_out == 0);
        return output;
    }

private:
    z_stream stream_{};
};

} // namespace

std::string png_of(const Image& image) {
    std::string file;
    write_png(
        image.width, image.height, [&](int /*top*/) { return image; },
        [&](std::string_view bytes) { file += bytes; });
    return file;
}

void write_png(int width, int height, const std::function<Image(int top)>& band_from,
               const files::ByteSink& sink) {
    const std::string eight_bit_rgba{8, 6, 0, 0, 0};
    sink("\x89PNG\r\n\x1A\n");
    sink(png_chunk("IHDR", big_endian(width) + big_endian(height) + eight_bit_rgba));
    Deflater deflater;
    for (int top = 0; top < height;) {
        const Image band = band_from(top);
        std::string compressed;
        for (int y = 0; y < band.height; ++y) {
            compressed += deflater.add(row_bytes(band, y), top + y + 1 == height);
        }
        sink(png_chunk("IDAT", compressed));
        top += band.height;
    }
    sink(png_chunk("IEND", ""));
}

} // namespace chimp::draw
