#pragma once

#include <future>

namespace core {

/// Runs work on a thread of its own or, where the system has none to spare, when its result is asked for. An exception
/// comes out of `get`.
template <class Work>
auto inBackground(Work work) {
    try {
        return std::async(std::launch::async, work);
    } catch (const std::system_error&) {
        return std::async(std::launch::deferred, work);
    }
}

} // namespace core
