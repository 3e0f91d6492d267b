#include "probe/program/measurement.h"

#include "probe/program/engine_failures.h"
#include "probe/program/reference.h"
#include "probe/program/timing.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

namespace probe {
namespace {

struct Contender {
    Candidate candidate;
    double milliseconds = 0;
};

/// The search for a candidate that gives the right answer to one pass.
class Search {
public:
    Search(const Session& session, const Tensors& tensors, Pass pass, Event& result)
        : m_device(session.device), m_tensors(tensors), m_pass(pass), m_result(result),
          m_candidates(session.cudnn.isAtLeast(9) ? graphCandidates(session, tensors, pass)
                                                  : legacyCandidates(session, tensors, pass)) {}

    /// Tries cuDNN's best candidates, so that `next` gives the fastest first.
    void rank();
    /// Nothing once the result must be called wrong. Throws if no candidate could run at all.
    std::optional<Contender> next();
    /// Whether what `launch` writes matches the CPU's result.
    bool isRight(const Candidate& candidate, const Launch& launch);

private:
    std::optional<Contender> nextThatRuns(Compiling compiling);

    const Device& m_device;
    const Tensors& m_tensors;
    Pass m_pass;
    Event& m_result;
    Candidates m_candidates;
    std::deque<Contender> m_ranked;
    EngineFailures m_failures;
    std::vector<double> m_wrongErrors;
    std::set<int> m_wrongEngines; ///< Several candidates can be one engine, tuned in different ways.
};

std::optional<Contender> Search::nextThatRuns(Compiling compiling) {
    return m_failures.retry([&]() -> std::optional<Contender> {
        const std::optional<Candidate> candidate = m_candidates(compiling);
        if (!candidate)
            return std::nullopt;
        candidate->launch(); // The first launch loads the kernel.
        return Contender{*candidate, m_device.milliseconds(candidate->launch)};
    });
}

void Search::rank() {
    constexpr size_t mostCandidates = 10; // As many as PyTorch tries.
    while (m_ranked.size() < mostCandidates) {
        // One compiled kernel is worth its second, and only if cuDNN thinks it the best or the next best.
        const bool mayCompile = m_ranked.empty() || (m_ranked.size() == 1 && !m_ranked[0].candidate.wasCompiled);
        const std::optional<Contender> contender = nextThatRuns(mayCompile ? Compiling::Allowed : Compiling::Avoided);
        if (!contender)
            break;
        m_ranked.push_back(*contender);
    }
    const auto isFaster = [](const Contender& a, const Contender& b) { return a.milliseconds < b.milliseconds; };
    if (m_ranked.size() < 2)
        return;
    // A single launch includes the CPU's delay, which can hide a 10 µs kernel, so those near the best are timed again.
    constexpr double delayMilliseconds = 0.05;
    const double nearTheBest =
        1.3 * std::min_element(m_ranked.begin(), m_ranked.end(), isFaster)->milliseconds + delayMilliseconds;
    for (auto& [candidate, milliseconds] : m_ranked)
        if (milliseconds <= nearTheBest)
            milliseconds = Round(m_device, candidate.launch, milliseconds).estimate();
    std::stable_sort(m_ranked.begin(), m_ranked.end(), isFaster);
}

std::optional<Contender> Search::next() {
    constexpr size_t mostWrong = 3;
    std::optional<Contender> contender;
    if (m_wrongEngines.size() < mostWrong && !m_ranked.empty()) {
        contender = m_ranked.front();
        m_ranked.pop_front();
    } else if (m_wrongEngines.size() < mostWrong) {
        contender = nextThatRuns(Compiling::Allowed);
    }
    if (!contender && m_wrongErrors.empty())
        m_failures.giveUp();
    if (!contender)
        m_result.number("error", m_wrongErrors.front())
            .number("tolerance", toleranceOf(m_tensors.configuration.precision));
    return contender;
}

bool Search::isRight(const Candidate& candidate, const Launch& launch) {
    const Configuration& configuration = m_tensors.configuration;
    // Earlier launches have written right answers already, so only now does poison prove anything.
    m_tensors.result.poison();
    launch();
    const double error =
        relativeError(configuration, m_pass, m_tensors.result.download(configuration.bytesOf(resultOf(m_pass))));
    const double tolerance = toleranceOf(configuration.precision);
    if (std::isnan(error) || error > tolerance) {
        m_wrongErrors.push_back(error);
        m_wrongEngines.insert(candidate.number);
        return false;
    }
    m_failures.reportInstallFaults();
    m_result.number("error", error)
        .number("tolerance", tolerance)
        .number("algorithm", candidate.number)
        .flag("compiled", candidate.wasCompiled)
        .number("rejected", static_cast<double>(m_wrongErrors.size() + m_failures.count()));
    return true;
}

} // namespace

Verdict check(const Session& session, const Tensors& tensors, Pass pass, Event& result) {
    Search search(session, tensors, pass, result);
    while (const std::optional<Contender> contender = search.next())
        if (search.isRight(contender->candidate, contender->candidate.launch))
            return Verdict::Passed;
    return Verdict::Wrong;
}

Verdict measure(const Session& session, const Sensors& sensors, const Tensors& tensors, Pass pass, Event& result) {
    Search search(session, tensors, pass, result);
    search.rank();
    while (const std::optional<Contender> contender = search.next()) {
        const Round round(session.device, contender->candidate.launch, contender->milliseconds);
        Readings readings;
        const Timing timing = round.time([&] { readings = sensors.read(); });
        // Through the very round that was timed, and after it, when the card is hot.
        if (!search.isRight(contender->candidate, [&] { round.queue(); }))
            continue;
        const std::string api = session.cudnn.isAtLeast(9) ? "graph" : "legacy";
        result.text("method", api + (round.isReplayed() ? "-replayed" : "-launched"))
            .flag("launch_bound", timing.isLaunchBound)
            .number("milliseconds", timing.milliseconds)
            .number("spread", timing.spread)
            .number("tflops", tensors.configuration.layer.operations() / timing.milliseconds / 1e9);
        readings.addTo(result);
        return Verdict::Passed;
    }
    return Verdict::Wrong;
}

} // namespace probe
