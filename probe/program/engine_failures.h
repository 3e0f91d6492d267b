#pragma once

#include "probe/program/report.h"

#include <vector>

namespace probe {

/// One engine's failure is no reason to give up while another may serve. This keeps such failures until that is known.
class EngineFailures {
public:
    /// Calls `attempt`, which gives an optional, until it returns. Gives nothing after too many real failures.
    template <class Attempt>
    auto retry(const Attempt& attempt) -> decltype(attempt()) {
        constexpr size_t mostFailures = 4;
        while (m_failures.size() < mostFailures) {
            try {
                return attempt();
            } catch (const Failure& failure) {
                if (failure.installFault() == InstallFault::UnsupportedGpu)
                    m_forAnotherGpu = failure;
                else if (failure.kind() != Failure::Kind::NotSupported)
                    m_failures.push_back(failure);
            }
        }
        return std::nullopt;
    }

    /// For when another engine served.
    void reportInstallFaults() const;
    /// How many engines failed that should have worked.
    size_t count() const { return m_failures.size(); }
    /// For when none did: throws the failure that explains most, or else "not supported".
    [[noreturn]] void giveUp() const;

private:
    std::vector<Failure> m_failures;
    /// cuDNN lists engines for other GPUs too, so such a refusal means something only if no engine serves.
    std::optional<Failure> m_forAnotherGpu;
};

} // namespace probe
