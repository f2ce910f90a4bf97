#pragma once

#include "chimp/draw/pixels.hpp"

#include <string>

namespace chimp::draw {

/// Encodes the image as a PNG file. Its alpha must not be premultiplied.
std::string png_of(const Image& image);

} // namespace chimp::draw
