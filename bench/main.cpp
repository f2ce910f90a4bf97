#include "sections.hpp"

#include <algorithm>
#include <exception>
#include <iomanip>
#include <iostream>
#include <vector>

namespace chimp::bench {
namespace {

void print_usage(std::ostream& out) {
    out << "Usage: bench/run [SECTION...]\nWith no section named, it runs them all.\n\n";
    for (const Section& section : sections) {
        out << "  " << std::left << std::setw(10) << section.name << section.title << '\n';
    }
}

int run_sections(const std::vector<std::string_view>& names) {
    for (const std::string_view name : names) {
        if (name == "--help") {
            print_usage(std::cout);
            return 0;
        }
        if (std::ranges::count(sections, name, &Section::name) == 0) {
            std::cerr << "There is no section called " << name << ".\n";
            print_usage(std::cerr);
            return 2;
        }
    }
    for (const Section& section : sections) {
        if (names.empty() || std::ranges::count(names, section.name) > 0) {
            std::cout << section.name << ": " << section.title << std::endl;
            section.run();
            std::cout << '\n';
        }
    }
    return 0;
}

} // namespace
} // namespace chimp::bench

int main(int argc, char** argv) {
    try {
        return chimp::bench::run_sections({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
