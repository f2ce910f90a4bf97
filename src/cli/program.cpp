#include "chimp/cli/run.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace chimp::cli {
namespace {

std::string_view environment(const char* variable) {
    const char* const value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

#ifdef _WIN32
/// Turns on escape codes for a Windows console, and returns false if the stream is not one.
bool is_terminal(std::FILE* stream) {
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0 &&
           SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

/// Switches the console to UTF-8 for this run only. Piped input is binary, as it may be UTF-16.
int run_on_console(const std::vector<std::string>& arguments, const Streams& streams) {
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (_isatty(_fileno(stdin)) == 0) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    const int status = run(arguments, streams);
    SetConsoleOutputCP(code_page);
    return status;
}
#else
bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && environment("TERM") != "dumb";
}

int run_on_console(const std::vector<std::string>& arguments, const Streams& streams) {
    return run(arguments, streams);
}
#endif

} // namespace

int run_program(int argc, const char* const* argv) {
    return run_on_console({argv + (argc > 0 ? 1 : 0), argv + argc},
                          {std::cin, std::cout, std::cerr,
                           is_terminal(stdout) && environment("NO_COLOR").empty(),
                           is_terminal(stderr), environment("GITHUB_ACTIONS") == "true"});
}

} // namespace chimp::cli
