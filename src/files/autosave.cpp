#include "autosave.hpp"

#include <algorithm>
#include <utility>

namespace chimp::files {
namespace {

/// The pause is a quarter of a second, or for a large save about a second for each MiB.
std::chrono::microseconds pause_after_write(std::size_t bytes) {
    return std::chrono::microseconds(std::max<std::size_t>(250'000, bytes));
}

} // namespace

Autosave::Autosave(SaveFolder folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)) {
    start();
}

Autosave::~Autosave() {
    close();
}

void Autosave::open(SaveFolder folder) {
    close();
    folder_ = std::move(folder);
    start();
}

void Autosave::start() {
    save_ = folder_.load();
    std::ranges::move(folder_.take_notices(), std::back_inserter(notices_));
    closing_ = false;
    writer_ = jobs::Thread([this] { write_until_closed(); });
}

void Autosave::close() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    writer_.join();
}

void Autosave::change(const std::function<void(Save&)>& edit) {
    const std::lock_guard lock(mutex_);
    edit(save_);
    ++change_count_;
    changed_.notify_all();
}

void Autosave::request_flush() {
    const std::lock_guard lock(mutex_);
    flush_target_ = change_count_;
    changed_.notify_all();
}

bool Autosave::is_flushing() const {
    const std::lock_guard lock(mutex_);
    return attempted_ < flush_target_;
}

std::vector<SaveNotice> Autosave::take_notices() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notices_, {});
}

void Autosave::write_until_closed() {
    bool failed = false;
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
        changed_.wait(lock, [this] { return attempted_ < change_count_ || closing_; });
        last = closing_;
        if (attempted_ == change_count_ && !failed) {
            continue;
        }
        const std::uint64_t included = change_count_;
        const Save copy = save_;
        lock.unlock();
        failed = !folder_.store(copy);
        lock.lock();
        std::ranges::move(folder_.take_notices(), std::back_inserter(notices_));
        const bool should_wake = attempted_ < flush_target_ || !notices_.empty();
        attempted_ = included;
        if (should_wake && wake_) {
            wake_();
        }
        changed_.wait_for(lock, pause_after_write(folder_.size()),
                          [this] { return attempted_ < flush_target_ || closing_; });
    }
}

} // namespace chimp::files
