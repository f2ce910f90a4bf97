#include "chimp/links/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace chimp::links {

std::string compressed(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string stream(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(stream.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()),
                  Z_BEST_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.resize(size);
    return stream;
}

std::optional<std::string> decompressed(std::string_view stream, std::size_t limit) {
    z_stream inflater{.next_in = reinterpret_cast<const Bytef*>(stream.data()),
                      .avail_in = static_cast<uInt>(stream.size())};
    int status = inflateInit(&inflater);
    std::string bytes;
    std::array<Bytef, 4096> block{};
    while (status == Z_OK && bytes.size() <= limit) {
        inflater.next_out = block.data();
        inflater.avail_out = static_cast<uInt>(block.size());
        status = inflate(&inflater, Z_NO_FLUSH);
        bytes.append(block.data(), inflater.next_out);
    }
    inflateEnd(&inflater);
    return status == Z_OK || status == Z_STREAM_END ? std::optional(bytes) : std::nullopt;
}

} // namespace chimp::links
