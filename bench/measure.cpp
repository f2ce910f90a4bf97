#include "measure.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <stdexcept>

namespace chimp::bench {

double cpu_seconds(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double wall_seconds(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Puzzle load_puzzle(const std::string& path) {
    const files::LevelReading reading = files::read_level(files::to_path(path));
    if (!reading.level) {
        throw std::runtime_error(files::describe(path, reading.errors.front()));
    }
    return reading.level->puzzle;
}

std::string fixed(double value, int decimals) {
    return fmt::format("{:.{}f}", value, decimals);
}

void print_row(const std::vector<std::string>& cells) {
    std::cout << "  " << std::left;
    for (const std::string& cell : cells) {
        std::cout << std::setw(13) << cell << std::right;
    }
    std::cout << std::endl;
}

} // namespace chimp::bench
