#include "tests/installer/fault_sweep.h"

#include <sys/wait.h>

namespace test {

using Kind = Injection::Kind;

void runUntilKilled(const std::function<Result<>()>& operation, size_t at) {
    const pid_t child = fork();
    if (child == 0) {
        const Interposer interposer({Kind::Kill, at});
        _exit(operation() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status)) << "call " << at << " was never reached";
}

std::vector<Call> callsOf(const std::function<Result<>()>& operation) {
    const Interposer interposer;
    EXPECT_EQ(errorCodeOf(operation()), std::nullopt);
    return interposer.calls();
}

/// What the journal holds, with anything else that lies in its folder.
static std::string storyOf(const Workbench& bench) {
    const Ledger ledger = readLedger(bench.state);
    return ledger.fingerprint() + std::to_string(listFolder(bench.state / "journal").size() - ledger.records.size());
}

void sweep(const Sweep& one) {
    const auto state = [&] { return std::pair(snapshotOf(one.watched), storyOf(one.bench)); };
    one.arrange();
    ASSERT_TRUE(one.bench.recover());
    const auto before = state();
    one.arrange();
    const std::vector<Call> calls = callsOf(one.operation);
    const auto after = state();

    std::vector<Injection> injections;
    for (size_t at = 0; at < calls.size(); ++at) {
        injections.push_back({Kind::Kill, at});
        for (const int error : one.errors)
            injections.insert(injections.end(), {{Kind::Once, at, error}, {Kind::FromThenOn, at, error}});
    }
    for (const Injection& injection : injections) {
        const Call& call = calls[injection.at];
        SCOPED_TRACE(testing::Message() << "kind " << static_cast<int>(injection.kind) << ", errno " << injection.error
                                        << ", call " << injection.at << ": " << call.name << " " << call.path);
        one.arrange();
        const Snapshot start = snapshotOf(one.watched);
        if (injection.kind == Kind::Kill) {
            runUntilKilled(one.operation, injection.at);
        } else if (const Result<> done = (Interposer(injection), one.operation()); done) {
            ASSERT_EQ(differences(after.first, snapshotOf(one.watched)), "") << "it claimed success";
        } else if (done.error().aftermath != Aftermath::NeedsRecovery) {
            ASSERT_EQ(differences(start, snapshotOf(one.watched)), "") << "it claimed to have changed nothing";
        }
        ASSERT_EQ(errorCodeOf(one.bench.recover()), std::nullopt);
        const auto now = state();
        ASSERT_TRUE(now == before || now == after) << "against the old:\n"
                                                   << differences(before.first, now.first) << "against the new:\n"
                                                   << differences(after.first, now.first);
    }
    std::printf("sweep: %zu fault points, %zu runs\n", calls.size(), injections.size());
}

} // namespace test
