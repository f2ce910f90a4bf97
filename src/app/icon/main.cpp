// The build runs this program to write the icon into the current folder, in each system's format.

#include "chimp/draw/painter.hpp"
#include "chimp/draw/png.hpp"

#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>

namespace {

/// Maps each size in pixels to the bytes of a PNG file.
using Pictures = std::map<int, std::string>;

std::string little_endian(std::size_t value, int count) {
    std::string bytes;
    for (int i = 0; i < count; ++i) {
        bytes += static_cast<char>((value >> (8 * i)) & 0xFF);
    }
    return bytes;
}

/// A Windows icon file has a header, a table of the pictures, and then the pictures.
std::string ico(const Pictures& pictures) {
    constexpr std::array sizes{16, 24, 32, 48, 64, 256};
    constexpr std::size_t table_end = 6 + 16 * sizes.size();
    std::string table = little_endian(0, 2) + little_endian(1, 2) + little_endian(sizes.size(), 2);
    std::string body;
    for (const int size : sizes) {
        const std::string& picture = pictures.at(size);
        table += little_endian(size, 1) + little_endian(size, 1); // 256 is written as 0.
        table += little_endian(0, 2) + little_endian(1, 2);       // It has no palette, and 1 plane.
        table += little_endian(32, 2) + little_endian(picture.size(), 4);
        table += little_endian(table_end + body.size(), 4);
        body += picture;
    }
    return table + body;
}

/// A chunk's length is big-endian, and counts its own header.
std::string icns_chunk(const char* type, const std::string& content) {
    const std::string length = little_endian(8 + content.size(), 4);
    return type + std::string(length.rbegin(), length.rend()) + content;
}

/// A macOS icon file is a chunk that holds one chunk for each size. Types from ic10 on are Retina.
std::string icns(const Pictures& pictures) {
    const std::map<std::string, int> sizes{{"ic07", 128},  {"ic08", 256}, {"ic09", 512},
                                           {"ic10", 1024}, {"ic11", 32},  {"ic12", 64},
                                           {"ic13", 256},  {"ic14", 512}};
    std::string chunks;
    for (const auto& [type, size] : sizes) {
        chunks += icns_chunk(type.c_str(), pictures.at(size));
    }
    return icns_chunk("icns", chunks);
}

void write_or_throw(const std::string& name, const std::string& bytes) {
    if (!(std::ofstream(name, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + name);
    }
}

} // namespace

int main() {
    try {
        Pictures pictures;
        for (const int size : {16, 24, 32, 48, 64, 128, 256, 512, 1024}) {
            pictures[size] = chimp::draw::png_of(chimp::draw::paint_icon(size));
            write_or_throw(std::to_string(size) + ".png", pictures[size]);
        }
        write_or_throw("cheery-chimp.icns", icns(pictures));
        write_or_throw("cheery-chimp.ico", ico(pictures));
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "chimp-icon: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
