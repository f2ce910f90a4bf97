#pragma once

#include "support/boards.hpp"

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

namespace chimp::test {

using Deadline = std::chrono::steady_clock::time_point;

/// When to stop waiting for what should have come at once. Only a failing test waits so long.
Deadline patience();

/// Waits for bytes from a file descriptor, and returns none at its end. Throws at the deadline.
std::string read_some(int descriptor, Deadline deadline);

/// A child process whose output can be read. It is ended when this goes, or if the tests crash.
class Process {
public:
    enum class Errors : bool { shown, read };

    /// The program is looked for on the PATH. One that is not there exits with `not_found`.
    explicit Process(const Words& command, Errors errors = Errors::shown);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    static constexpr int not_found = 127;

    /// Nothing once its output has ended. Throws at the deadline.
    std::optional<std::string> read_line(Deadline deadline);

    pid_t id() const { return id_; }
    void send(int signal) const;

    /// Waits for it to end, and returns its exit status, or 128 and the signal that ended it.
    int wait();
    /// Sends the signal, and then is like wait(). Throws if its output does not end in time.
    int end(int signal);

private:
    pid_t id_ = -1;
    int output_ = -1;
    std::string unread_;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string output; ///< Standard output and standard error together.
};

Finished run_to_end(const Words& command);

/// The path of "chimp" or "cheery-chimp" in this build.
std::string program(const std::string& name);

Words operator+(Words first, const Words& second);

} // namespace chimp::test
