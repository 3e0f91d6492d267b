#pragma once

// Times work on the GPU itself, so that the cost of launching it is left out.

#include "probe/program/device.h"

namespace probe {

struct Timing {
    double milliseconds = 0; ///< Of one launch: the median of the batches.
    double spread = 0;       ///< Their range over that median.
    /// The CPU needed about as long to queue the work as the GPU to do it, so the time may be the CPU's.
    bool isLaunchBound = false;
};

/// Enough launches to keep the GPU busy for about a millisecond, replayed as one CUDA graph where that works.
class Round {
public:
    /// `launch` must have run once already, so that it loads nothing while it is captured.
    Round(const Device& device, const Launch& launch, double roughMilliseconds);

    void queue() const { m_queue(); }
    bool isReplayed() const { return m_isReplayed; }
    /// One launch's time from a single round, which is enough to rank candidates.
    double estimate() const;
    /// Times batches of rounds, and calls `whileBusy` under the same load but outside the timing.
    Timing time(const std::function<void()>& whileBusy) const;

private:
    const Device* m_device;
    int m_launches;
    Launch m_queue;
    bool m_isReplayed = false;
};

} // namespace probe
