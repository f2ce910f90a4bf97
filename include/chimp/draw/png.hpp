#pragma once

#include "chimp/draw/pixels.hpp"
#include "chimp/files/disk.hpp"

#include <functional>
#include <string>

namespace chimp::draw {

/// Encodes the image as a PNG file. Its alpha must not be premultiplied.
std::string png_of(const Image& image);

/// Encodes an image a band at a time. `band_from` returns one or more rows, from the given one
/// down.
void write_png(int width, int height, const std::function<Image(int top)>& band_from,
               const files::ByteSink& sink);

} // namespace chimp::draw
