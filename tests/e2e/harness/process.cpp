#include "e2e/harness/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace chimp::test {
namespace {

[[noreturn]] void become(Words command, int output, Process::Errors errors) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output, STDOUT_FILENO);
    if (errors == Process::Errors::read) {
        dup2(output, STDERR_FILENO);
    }
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    execvp(arguments.front(), arguments.data());
    _exit(Process::not_found);
}

} // namespace

Deadline patience() {
    return std::chrono::steady_clock::now() + std::chrono::seconds(40);
}

std::string read_some(int descriptor, Deadline deadline) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    pollfd watch{.fd = descriptor, .events = POLLIN};
    if (left.count() <= 0 || poll(&watch, 1, static_cast<int>(left.count())) <= 0) {
        throw std::runtime_error("gave up waiting");
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

Process::Process(const Words& command, Errors errors) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot make a pipe");
    }
    id_ = fork();
    if (id_ == 0) {
        become(command, ends[1], errors);
    }
    close(ends[1]);
    output_ = ends[0];
    if (id_ < 0) {
        close(output_);
        throw std::runtime_error("cannot start " + command.front());
    }
}

Process::~Process() {
    send(SIGKILL);
    wait();
    close(output_);
}

std::optional<std::string> Process::read_line(Deadline deadline) {
    while (unread_.find('\n') == std::string::npos) {
        const std::string bytes = read_some(output_, deadline);
        if (bytes.empty()) {
            return std::nullopt;
        }
        unread_ += bytes;
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

void Process::send(int signal) const {
    if (!status_) {
        kill(id_, signal);
    }
}

int Process::wait() {
    if (!status_) {
        int raw = 0;
        waitpid(id_, &raw, 0);
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    }
    return *status_;
}

int Process::end(int signal) {
    send(signal);
    const Deadline deadline = patience();
    while (read_line(deadline)) {
    }
    return wait();
}

Finished run_to_end(const Words& command) {
    Process process(command, Process::Errors::read);
    Finished finished;
    const Deadline deadline = patience();
    while (const auto line = process.read_line(deadline)) {
        finished.output += *line + '\n';
    }
    finished.status = process.wait();
    return finished;
}

std::string program(const std::string& name) {
    return CHIMP_PROGRAMS "/" + name;
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace chimp::test
