#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>

namespace chimp::test {

/// An empty folder that lasts as long as this does. Its name is not ASCII, as a player's may not
/// be.
class Scratch {
public:
    Scratch() : path_(std::filesystem::temp_directory_path() / u8"chimp-\u00e9\u733f-") {
        path_ += std::to_string(std::random_device()());
        std::filesystem::create_directories(path_);
    }

    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

/// Writes in place and makes missing folders, with none of the game's own care.
inline void put_file(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

/// Empty if there is no such file.
inline std::string file_bytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace chimp::test
