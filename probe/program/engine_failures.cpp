#include "probe/program/engine_failures.h"

namespace probe {

void EngineFailures::reportInstallFaults() const {
    for (const Failure& failure : m_failures)
        reportInstallFault(failure);
}

void EngineFailures::giveUp() const {
    for (const Failure& failure : m_failures)
        if (failure.installFault())
            throw Failure(failure);
    if (!m_failures.empty())
        throw Failure(m_failures.front());
    if (m_forAnotherGpu)
        throw Failure(*m_forAnotherGpu);
    throw Failure(Failure::Kind::NotSupported, "cuDNN offers no engine for it");
}

} // namespace probe
